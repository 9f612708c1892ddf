"""The card that a lesson speaks from, and where it can lie without being in the way."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from pygame import FRect, Vector2

from scenes.boxes import around, part
from scenes.widgets import Button, Look, Widget
from sprites import panels, theme
from sprites.canvas import Canvas
from sprites.glyphs import glyph
from sprites.panels import Board, draw_panel
from sprites.text import Style, write

NARROWEST, WIDEST = 900, 1140
SHORTEST_UPRIGHT = 480
MARGIN = 14
BUTTON_WIDTH = 200
PIP_STEP = 17
GREEN = Board("#3aa869", "#1f7a45", "#8fe0b0", theme.CREAM, "#0f4526")


class Areas(NamedTuple):
    badge: FRect
    heading: FRect
    pips: FRect
    words: FRect
    main: FRect
    lesser: FRect


def _lying(card: FRect, pips: int) -> Areas:
    page = part(card, 114, 10, -BUTTON_WIDTH - 38, -8)
    trail = min(PIP_STEP * pips, page.width / 2)
    return Areas(
        badge=around((card.left + 58, card.centery), (76, 76)),
        heading=part(page, 0, 0, -trail - 8, 32),
        pips=FRect(page.right - trail, page.top, trail, 32),
        words=part(page, 0, 32, 0, 0),
        main=part(card, -BUTTON_WIDTH - 18, 16, BUTTON_WIDTH, -70),
        lesser=part(card, -BUTTON_WIDTH - 18, -58, BUTTON_WIDTH, 42),
    )


def _upright(card: FRect, pips: int) -> Areas:
    page = part(card, 18, 12, -18, -16)
    return Areas(
        badge=part(page, 0, 4, 76, 76),
        heading=part(page, 88, 0, 0, 84),
        pips=around((page.centerx, page.top + 96), (min(PIP_STEP * pips, page.width), 16)),
        words=part(page, 0, 108, 0, -116),
        main=part(page, 0, -110, 0, 58),
        lesser=part(page, 0, -42, 0, 42),
    )


@dataclass(kw_only=True)
class Card(Widget):
    heading: str
    words: str
    sign: str = "bolt"
    badge: Board = panels.TEAL
    pips: tuple[int, int] = (0, 0)  # how many are lit, of how many
    waiting: str = ""  # in the place of the main button, while there is none
    draw_beneath: Callable[[Canvas], None] | None = None

    def with_buttons(self, main: Button | None, lesser: Button) -> list[Widget]:
        buttons = [replace(lesser, rect=self._areas.lesser)]
        if main:
            buttons.insert(0, replace(main, rect=self._areas.main, board=panels.GOLD, size=theme.LARGE))
        return [self, *buttons]

    @property
    def _areas(self) -> Areas:
        return (_upright if self.rect.height >= SHORTEST_UPRIGHT else _lying)(self.rect, self.pips[1])

    def draw(self, canvas: Canvas, look: Look) -> None:
        if self.draw_beneath:
            self.draw_beneath(canvas)
        draw_panel(canvas, self.rect, panels.PAPER._replace(rim=theme.GOLD))
        areas, (lit, count) = self._areas, self.pips
        draw_panel(canvas, areas.badge, self.badge, 38)
        canvas.show(glyph(self.sign, self.badge.ink), areas.badge.center, 1.8)
        for pip in range(count):
            at = areas.pips.left + (pip + 0.5) * areas.pips.width / count, areas.pips.centery
            canvas.show(glyph("dot", theme.BRIGHT_TEAL if pip < lit else "#d6c197"), at, 0.55)
        write(canvas, self.heading, areas.heading, Style(theme.BODY, theme.BRIGHT_TEAL, theme.HEAVY))
        write(canvas, self.words, areas.words, Style(28))
        if self.waiting:
            draw_panel(canvas, areas.main, panels.INSET)
            style = Style(theme.BODY, theme.MUTED, theme.HEAVY, "centre")
            write(canvas, self.waiting, areas.main.inflate(-16, -4), style)


def home_of_card(prompt: FRect, window: FRect, text_scale: float) -> FRect:
    """Over the table's prompt, whose work it takes on."""
    size = min(WIDEST, max(NARROWEST, prompt.width)), round(158 + 110 * (text_scale - 1))
    home = around(prompt.center, size)
    home.top = prompt.top
    return home.clamp(window.inflate(-2 * MARGIN, -2 * MARGIN))


def clear_place(home: FRect, window: FRect, needed: Sequence[FRect], useful: Sequence[FRect]) -> FRect:
    """The nearest place that hides nothing needed, and as little as it can of what is useful."""
    if home.collidelist([*needed, *useful]) < 0:
        return home
    room = window.inflate(-2 * MARGIN, -2 * MARGIN)
    across = (room.left, home.left, room.centerx - home.width / 2, room.right - home.width)
    down = (home.top, *(room.top + (room.height - home.height) * row / 12 for row in range(13)))

    def cost(place: FRect) -> tuple[float, float]:
        distance = Vector2(place.center).distance_to(home.center)
        return _hidden(place, needed), _hidden(place, useful) + 20 * distance

    return min((FRect((x, y), home.size) for x in across for y in down), key=cost)


def _hidden(card: FRect, things: Sequence[FRect]) -> float:
    return sum(overlap.width * overlap.height for overlap in map(card.clip, things))
