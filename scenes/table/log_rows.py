"""Drawing the rows of the log."""

from collections.abc import Sequence
from textwrap import shorten

from pygame import FRect

from game.core.words import Words
from game.play.seats import Seat
from scenes.table.log import MARK, WORDS, shortened
from scenes.table.story import Icon, Line, Mark, Remark, Turn
from scenes.ui.boxes import around, part, rows
from sprites.render.canvas import Canvas
from sprites.ui import panels, theme
from sprites.ui.glyphs import glyph
from sprites.ui.panels import block, draw_panel
from sprites.ui.text import Stress, Style, measure, write

PORTRAIT = 42  # the width of its column
FEWEST_FOR_WORDS, ICON_HEIGHT, ICON_GAP = 88, 38, 3
LETTERS_IN_A_LOW_ROW = 36
NUMBER = Style(19, theme.GOLD, theme.HEAVY, wraps=False, is_scaled=False)
ROUND = Style(14, theme.MIST, theme.HEAVY, wraps=False)
RULE = "#3c7478"


def draw_mark(canvas: Canvas, words: Words, mark: Mark, rect: FRect) -> None:
    style = ROUND._replace(colour=theme.CORAL) if mark.is_urgent else ROUND
    used = write(canvas, words.say(mark.phrase).upper(), part(rect, 10, 0, -10, 0), style).width + 18
    if (rest := round(rect.width - used - 4)) > 0:
        canvas.show(block(rest, 2, RULE), (rect.left + used + rest / 2, rect.centery))


def draw_remark(canvas: Canvas, words: Words, remark: Remark, rect: FRect) -> None:
    canvas.show(glyph("info", theme.MINT), (rect.left + PORTRAIT / 2, rect.centery), 0.7)
    said, style = words.say(remark.phrase), WORDS._replace(colour=theme.MINT)
    if rect.height <= MARK:  # cut, since the whole would shrink past reading
        said, style = shorten(said, LETTERS_IN_A_LOW_ROW, placeholder="…"), style._replace(wraps=False)
    write(canvas, said, part(rect, PORTRAIT + 4, 0, -4, 0), style)


def draw_turn(canvas: Canvas, words: Words, turn: Turn, seat: Seat, rect: FRect) -> None:
    """All of a turn's row but the portrait."""
    room = part(rect, PORTRAIT + 4, 1, -4, -1)
    taken = _draw_icons(canvas, turn.summary.icons, part(room, FEWEST_FOR_WORDS, 0, 0, 0))
    name, deed = rows(part(room, 0, 0, -taken - 4, 0), 2, -2)
    plain = WORDS._replace(wraps=False)
    colour = theme.SEATS[seat.colour].on_dark
    write(canvas, shortened(seat.name), name, plain._replace(colour=colour, weight=theme.HEAVY))
    write(canvas, words.say(turn.summary.phrase), deed, plain)


def draw_replay_badge(canvas: Canvas, rect: FRect, *, is_lit: bool) -> None:
    badge = around((rect.right - 9, rect.centery + 10), (18, 18))
    skin = (panels.GOLD if is_lit else panels.PAPER)._replace(edge=None)
    draw_panel(canvas, badge, skin, 9)
    canvas.show(glyph("play", theme.TEAL), badge.center, 0.48)


def draw_line(
    canvas: Canvas, words: Words, line: Line, mover: int, seats: Sequence[Seat], rect: FRect
) -> None:
    """A step of an open turn. It names its seat only if that is not the mover."""
    canvas.show(block(2, round(rect.height), RULE), (rect.left + PORTRAIT / 2, rect.centery))
    said = words.say(line.phrase)
    text: tuple[str | Stress, ...] = (Stress(said, theme.GOLD),) if line.seat is None else (said,)
    if line.seat is not None and line.seat != mover:
        seat = seats[line.seat]
        text = Stress(shortened(seat.name), theme.SEATS[seat.colour].on_dark), " " + said
    icons = [Icon(line.icon, line.icon_scale, line.icon_width)] if line.icon else []
    room = part(rect, PORTRAIT - 8, 1, -4, -1)
    write(canvas, text, part(room, 0, 0, -_draw_icons(canvas, icons, room) - 4, 0), WORDS)


def portrait_of(row: FRect) -> FRect:
    return part(row, 0, 0, PORTRAIT, 0)


def _draw_icons(canvas: Canvas, icons: Sequence[Icon], box: FRect) -> float:
    """Against the right of the box, as large as fits. Gives the width that they took."""
    numbers = [icon.cost or icon.gain for icon in icons]
    widths = [measure(canvas, number, NUMBER, box.width).width if number else 0 for number in numbers]
    whole = sum(icon.width * bool(icon.picture) + ICON_GAP for icon in icons) + sum(widths)
    scale = int(20 * min(1, box.width / max(1, whole), box.height / ICON_HEIGHT)) / 20
    left = box.right - whole * scale
    for icon, number, width in zip(icons, numbers, widths, strict=True):
        left += ICON_GAP * scale
        if icon.picture:
            canvas.show(icon.picture, (left + icon.width * scale / 2, box.centery), icon.scale * scale)
            left += icon.width * scale
        if number:
            style = NUMBER._replace(size=NUMBER.size * scale, colour=theme.CORAL if icon.cost else theme.GOLD)
            write(canvas, number, FRect(left, box.top, width + 8, box.height), style)
            left += width * scale
    return whole * scale
