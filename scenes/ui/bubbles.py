"""A few words beside the thing that they are about."""

from dataclasses import dataclass
from math import dist

from pygame import FRect

from scenes.ui.boxes import around
from sprites.render.canvas import Canvas
from sprites.ui import panels, theme
from sprites.ui.panels import Skin, draw_panel
from sprites.ui.text import Style, Text, measure, write

WIDEST = 440
GAP = 12


def _clear_of(areas: list[FRect], rect: FRect, room: FRect) -> FRect:
    """The nearest place in the room, just past an edge of one of the areas, that covers none of them."""
    rect = rect.clamp(room)
    if rect.collidelist(areas) < 0:
        return rect
    moved = (
        rect.move_to(**edge).clamp(room)
        for area in areas
        for edge in (
            {"bottom": area.top - GAP},
            {"top": area.bottom + GAP},
            {"right": area.left - GAP},
            {"left": area.right + GAP},
        )
    )
    clear = (place for place in moved if place.collidelist(areas) < 0)
    return min(clear, key=lambda place: dist(place.center, rect.center), default=rect)


def draw_bubble(canvas: Canvas, text: Text, beside: FRect, skin: Skin = panels.NIGHT) -> FRect:
    style = Style(theme.BODY, skin.ink, theme.BOLD, "centre")
    widest = WIDEST * canvas.text_scale
    block = measure(canvas, text, style, widest)
    rect = around(beside.center, (round(block.width) + 36, round(block.height) + 22))
    rect.bottom = beside.top - GAP
    kept_clear = [area for area in canvas.keep_clear if not area.collidepoint(beside.center)]
    for area in rect.collideobjectsall(kept_clear):  # beside it, it only has to slide along
        if beside.centerx >= area.right:
            rect.left = area.right + GAP
        elif beside.centerx < area.left:
            rect.right = area.left - GAP
    if rect.top < GAP or rect.collidelist(kept_clear) >= 0:
        rect.top = beside.bottom + GAP
    rect = _clear_of(kept_clear, rect, canvas.rect.inflate(-2 * GAP, -2 * GAP))
    draw_panel(canvas, rect, skin)
    write(canvas, text, around(rect.center, (widest, 10_000)), style)
    return rect


@dataclass
class Notice:
    """A bubble that stays for long enough to be read."""

    text: str
    beside: FRect
    skin: Skin
    age: float = 0
    rect: FRect | None = None  # where it was last drawn

    @property
    def seconds_left(self) -> float:
        return 2.2 + len(self.text) / 22 - self.age

    def draw(self, canvas: Canvas) -> None:
        with canvas.faded(min(1, self.seconds_left / 0.25)):
            self.rect = draw_bubble(canvas, self.text, self.beside, self.skin)
