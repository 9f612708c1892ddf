"""The card that a lesson speaks from, and where it can lie without being in the way."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from pygame import FRect, Vector2

from scenes.boxes import around, part
from scenes.widgets import Button, Look, Widget
from sprites import panels, theme
from sprites.canvas import Canvas
from sprites.glyphs import glyph
from sprites.panels import Board, draw_panel
from sprites.text import Style, write

NARROWEST, WIDEST = 900, 1140
MARGIN = 14
BUTTON_WIDTH = 200
PIP_STEP = 17
GREEN = Board("#3aa869", "#1f7a45", "#8fe0b0", theme.CREAM, "#0f4526")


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
        buttons = [replace(lesser, rect=part(self.rect, -BUTTON_WIDTH - 18, -58, BUTTON_WIDTH, 42))]
        if main:
            buttons.insert(0, replace(main, rect=self._main_place, board=panels.GOLD, size=theme.LARGE))
        return [self, *buttons]

    @property
    def _main_place(self) -> FRect:
        return part(self.rect, -BUTTON_WIDTH - 18, 16, BUTTON_WIDTH, -70)

    def draw(self, canvas: Canvas, look: Look) -> None:
        if self.draw_beneath:
            self.draw_beneath(canvas)
        draw_panel(canvas, self.rect, panels.PAPER._replace(rim=theme.GOLD))
        badge = around((self.rect.left + 58, self.rect.centery), (76, 76))
        draw_panel(canvas, badge, self.badge, 38)
        canvas.show(glyph(self.sign, self.badge.ink), badge.center, 1.8)
        page = part(self.rect, 114, 10, -BUTTON_WIDTH - 38, -8)
        lit, count = self.pips
        step = min(PIP_STEP, page.width / 2 / max(1, count))
        for pip in range(count):
            at = page.right - (count - pip - 0.5) * step, page.top + 16
            canvas.show(glyph("dot", theme.BRIGHT_TEAL if pip < lit else "#d6c197"), at, 0.55)
        heading = part(page, 0, 0, -count * step - 8, 32)
        write(canvas, self.heading, heading, Style(theme.BODY, theme.BRIGHT_TEAL, theme.HEAVY))
        write(canvas, self.words, part(page, 0, 32, 0, 0), Style(28))
        if self.waiting:
            draw_panel(canvas, self._main_place, panels.INSET)
            style = Style(theme.BODY, theme.MUTED, theme.HEAVY, "centre")
            write(canvas, self.waiting, self._main_place.inflate(-16, -4), style)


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
