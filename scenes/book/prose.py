"""The words of a page: paragraphs, and the badge on the rules that are ours."""

from collections.abc import Sequence

from pygame import FRect

from scenes.ui.boxes import around, part
from sprites.render.canvas import Canvas
from sprites.ui import panels, theme
from sprites.ui.glyphs import glyph
from sprites.ui.panels import draw_panel
from sprites.ui.text import SMALLEST, Stress, Style, Text, measure, write

LARGEST = 33
GAP = 22
UNBOUNDED = 10_000  # the height that `measure` assumes, so that its lines are used again
PADDING = 20
TIP_MARGIN = 80
BADGE = 190, 40


def stressed(text: str, colour: str) -> Text:
    """Text in which the words between double asterisks stand out."""
    return tuple(Stress(run, colour) if place % 2 else run for place, run in enumerate(text.split("**")))


def draw_badge(canvas: Canvas, label: str, rect: FRect) -> None:
    draw_panel(canvas, rect, panels.GOLD, round(rect.height / 2))
    canvas.show(glyph("flag", theme.INK), (rect.left + rect.height * 0.7, rect.centery), rect.height / 48)
    style = Style(rect.height * 0.52, weight=theme.HEAVY, align="centre")
    write(canvas, label, part(rect, rect.height, 2, -12, -2), style)


def draw_prose(canvas: Canvas, text: str, ours: str, badge: str, box: FRect) -> float:
    """Set each line as a paragraph, as large as will fit, and return the height used."""
    paragraphs, rulings = _paragraphs(text), _paragraphs(ours)
    inner = box.width - 2 * PADDING
    frame = BADGE[1] + PADDING if rulings else 0
    size = round(LARGEST * canvas.text_scale)
    while True:
        style = Style(size / canvas.text_scale, weight=theme.SEMIBOLD)
        above, below = _height(canvas, paragraphs, style, box.width), _height(canvas, rulings, style, inner)
        share = (box.height - frame) / (above + below)
        if share >= 1 or size <= SMALLEST:
            break
        size = min(size - 1, round(size * share**0.35))  # a little short of the likely answer
    # A small window will not set text below a certain size, but `write` does, in a box that is too low.
    squeeze = min(1, share)
    _write_down(canvas, paragraphs, style, box, squeeze)
    if rulings:
        panel = part(box, 0, above * squeeze + BADGE[1] / 2, 0, below * squeeze + frame - BADGE[1] / 2)
        draw_panel(canvas, panel, panels.INSET)
        draw_badge(canvas, badge, around((panel.left + PADDING + BADGE[0] / 2, panel.top), BADGE))
        _write_down(canvas, rulings, style, part(panel, PADDING, BADGE[1] - 2, -PADDING, 0), squeeze)
    return (above + below) * squeeze + frame


def draw_tip(canvas: Canvas, tip: str, room: FRect) -> None:
    """Set a tip at the foot of the room, but only if the rules have left enough of it."""
    text, style = stressed(tip, theme.GOLD), Style(theme.LARGE, theme.CREAM, theme.SEMIBOLD)
    height = round(measure(canvas, text, style, room.width - TIP_MARGIN - PADDING).height) + 2 * PADDING
    if height + GAP <= room.height:
        panel = part(room, 0, -height, 0, 0)
        draw_panel(canvas, panel, panels.TEAL)
        canvas.show(glyph("star", theme.GOLD), (panel.left + TIP_MARGIN / 2, panel.centery), 1.6)
        write(canvas, text, part(panel, TIP_MARGIN, 0, -PADDING, 0), style)


def _paragraphs(text: str) -> list[Text]:
    return [stressed(line, theme.BRIGHT_TEAL) for line in text.splitlines()]


def _height(canvas: Canvas, paragraphs: Sequence[Text], style: Style, width: float) -> float:
    return sum(measure(canvas, paragraph, style, width).height + GAP for paragraph in paragraphs)


def _write_down(canvas: Canvas, paragraphs: Sequence[Text], style: Style, box: FRect, squeeze: float) -> None:
    top = box.top
    for paragraph in paragraphs:
        height = measure(canvas, paragraph, style, box.width).height * squeeze
        room = FRect(box.left, top, box.width, height if squeeze < 1 else UNBOUNDED)
        write(canvas, paragraph, room, style, top=True)
        top += height + GAP * squeeze
