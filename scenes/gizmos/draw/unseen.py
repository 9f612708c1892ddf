"""Drawing what a deck may still hold."""

import math
from collections import Counter
from collections.abc import Sequence

from pygame import FRect, Vector2

from game.gizmos.actions import Research
from game.gizmos.cards import ENERGIES
from scenes.gizmos.draw.cards import draw_slot
from scenes.gizmos.draw.seats import draw_count
from scenes.gizmos.model.counting import Pile
from scenes.gizmos.model.keys import DECK_KEYS
from scenes.gizmos.model.model import GizmosModel
from scenes.gizmos.model.slots import SHORT_PRICED_CHIP, laid
from scenes.table.timeline import Pose
from scenes.ui.boxes import columns, part
from sprites.gizmos.icons import icon
from sprites.render.canvas import Canvas
from sprites.ui import panels, theme
from sprites.ui.text import Style, write

ABREAST, MOST_ROWS = 3, 12
CELL = Vector2(SHORT_PRICED_CHIP.width + 3, SHORT_PRICED_CHIP.height + 2)
HEADING = 26
SECONDS_TO_DEAL = 0.3


def draw_unseen(canvas: Canvas, model: GizmosModel, level: int) -> None:
    """On the desk: how many there are of each colour, and as many of the cards as fit.

    They are dealt a row at a time, as painting them all at once would hold up a frame.
    """
    dealt = ABREAST * math.ceil(MOST_ROWS * model.ui.progress(model.peek_age, SECONDS_TO_DEAL))
    canvas.layer("unseen", (level, model.view, dealt), lambda _: _draw_panel(canvas, model, level, dealt))


def _draw_panel(canvas: Canvas, model: GizmosModel, level: int, dealt: int) -> None:
    desk, piles = model.layout.desk, model.piles(level)
    panels.draw_panel(canvas, desk, panels.PAPER._replace(rim=theme.BRASS), 18)
    canvas.show(icon(f"level {level}", 34), desk.topleft + Vector2(32, 28))
    write(
        canvas, heading_of(model, piles[0]), part(desk, 56, 10, -14, 36), Style(23, theme.TEAL, theme.HEAVY)
    )
    draw_colours(canvas, piles[0], part(desk, 18, 46, -14, 30))
    left_off = _draw_chips(canvas, model, piles, part(desk, 10, 82, -10, -66), dealt)
    foot = part(desk, 10, -62, -10, 54)
    panels.draw_panel(canvas, foot, panels.INSET, 10)
    write(canvas, _advice(model, level, left_off), foot.inflate(-12, -2), Style(17, align="centre"))


def heading_of(model: GizmosModel, pile: Pile) -> str:
    return model.say(f"pile.{pile.name}" if pile.cards else f"pile.none.{pile.name}", count=len(pile.cards))


def draw_colours(canvas: Canvas, pile: Pile, box: FRect) -> None:
    counts: Counter[str] = Counter(card.energy for card in pile.cards)
    energies = [energy for energy in (*ENERGIES, "any") if energy in ENERGIES or energy in counts]
    for energy, cell in zip(energies, columns(box, len(energies)), strict=True):
        draw_count(canvas, energy, str(counts[energy]), cell, theme.INK)


def _draw_chips(canvas: Canvas, model: GizmosModel, piles: Sequence[Pile], box: FRect, dealt: int) -> int:
    """Gives the number of cards that there was no room for."""
    wanted = [math.ceil(len(pile.cards) / ABREAST) for pile in piles]
    first = min(wanted[0], max(MOST_ROWS // 2, MOST_ROWS - sum(wanted[1:])))
    given = [first, *(min(count, MOST_ROWS - first) for count in wanted[1:])]
    height = (box.height - HEADING * (len(piles) - 1)) / max(1, sum(given))
    scale = math.floor(100 * min(box.width / ABREAST / CELL.x, height / CELL.y)) / 100
    step, top = Vector2(box.width / ABREAST, min(height, CELL.y * scale + 6)), box.top
    for pile, count in zip(piles, given, strict=True):
        if pile is not piles[0]:
            line = FRect(box.left + 6, top + 2, box.width - 12, HEADING - 4)
            panels.draw_heading(canvas, heading_of(model, pile), line, theme.MUTED)
            top += HEADING
        for place, card in enumerate(pile.cards[: min(count * ABREAST, dealt)]):
            cell = Vector2(place % ABREAST + 0.5, place // ABREAST + 0.5)
            slot = laid(card, Pose((box.left, top) + step.elementwise() * cell, scale), SHORT_PRICED_CHIP)
            draw_slot(canvas, slot)
        top, dealt = top + count * step.y, max(0, dealt - count * ABREAST)
    return sum(len(pile.cards[count * ABREAST :]) for pile, count in zip(piles, given, strict=True))


def _advice(model: GizmosModel, level: int, left_off: int) -> str:
    lines = [model.say("pile.more", count=left_off) if left_off else model.say("pile.open")]
    if model.may(Research(level)):
        count = min(model.places.lab.player.limits.research, model.view.deck_sizes[level])
        lines.insert(0, model.say("pile.research", count=count, key=chr(DECK_KEYS[level]).upper()))
    return "\n".join(lines)
