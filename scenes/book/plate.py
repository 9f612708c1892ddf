"""The dark panel on which a page is illustrated, and the ways of labelling what lies on it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from pygame import FRect
from pygame.typing import Point

from scenes.book.prose import draw_badge, stressed
from scenes.coach.card import GREEN
from scenes.ui.boxes import around, columns, part, rows
from scenes.ui.context import UiContext
from scenes.ui.diorama import COVER
from sprites.render.canvas import Canvas, Drawing
from sprites.render.picture import Picture
from sprites.ui import panels, theme
from sprites.ui.glyphs import glyph
from sprites.ui.panels import draw_panel
from sprites.ui.text import Style, Text, write

CAPTION = Style(26, theme.CREAM, align="centre")
CAPTION_HEIGHT = 76
TALLEST_ROW = 300


class Entry(NamedTuple):
    """A picture that is about `size` across, and what it means."""

    picture: Picture
    size: float
    text: Text


@dataclass(frozen=True)
class Plate:
    app: UiContext
    rect: FRect
    page: str  # the key of the page's words
    numbers: Mapping[str, object]
    moving: list[Drawing] = field(default_factory=list)  # drawn in each frame, over the rest, which is kept

    @property
    def canvas(self) -> Canvas:
        return self.app.canvas

    def say(self, key: str, **values: object) -> Text:
        return stressed(self.app.words(f"{self.page}.{key}", **{**self.numbers, **values}), theme.GOLD)

    def label(self, text: Text, box: FRect, size: float = CAPTION.size) -> None:
        write(self.canvas, text, box, CAPTION._replace(size=size))

    def note(self, text: Text, box: FRect, size: float = CAPTION.size) -> None:
        """A label that starts from the left."""
        write(self.canvas, text, box, CAPTION._replace(size=size, align="left"))

    def arrow(self, at: Point) -> None:
        self.canvas.show(glyph("arrow", theme.GOLD), at, 1.8)

    def before_and_after(self, room: FRect) -> list[FRect]:
        self.arrow(room.center)
        return columns(room, 2, 60)

    def tag(self, words: str, at: Point, width: float = 110) -> None:
        rect = around(at, (width, 48))
        draw_panel(self.canvas, rect, panels.GOLD, 24)
        write(self.canvas, words, rect.inflate(-16, -4), Style(26, weight=theme.HEAVY, align="centre"))

    def mark(self, at: Point, right: bool) -> None:
        draw_panel(self.canvas, around(at, (56, 56)), GREEN if right else panels.RED, 28)
        self.canvas.show(glyph("check" if right else "close", theme.CREAM), at, 1.3)

    def figure(self, box: FRect, caption: Text, right: bool | None = None) -> FRect:
        """Frame an example, with a tick or a cross if it is right or wrong. Returns the room inside."""
        draw_panel(self.canvas, box, panels.WELL)
        foot = part(box, 14, -CAPTION_HEIGHT - 6, -14, CAPTION_HEIGHT)
        if right is not None:
            self.mark((foot.left + 30, foot.centery), right)
            self.note(caption, part(foot, 74, 0, 0, 0))
        else:
            self.label(caption, foot)
        return part(box, 12, 12, -12, -CAPTION_HEIGHT - 6)

    def grid(self, across: int, down: int, box: FRect | None = None) -> list[FRect]:
        return [cell for row in rows(box or self.rect, down, 14) for cell in columns(row, across, 14)]

    def strips(self, count: int) -> list[FRect]:
        box = self.rect
        strips = rows(around(box.center, (box.width, min(box.height, count * TALLEST_ROW))), count)
        for strip in strips:
            draw_panel(self.canvas, strip, panels.WELL)
        return strips

    def glossary(self, entries: Sequence[Entry]) -> None:
        """Each picture lies on paper, as some are drawn in dark ink."""
        for (picture, size, text), strip in zip(entries, self.strips(len(entries)), strict=True):
            side = strip.height - 24
            swatch = part(strip, 12, 12, side, side)
            draw_panel(self.canvas, swatch, panels.PAPER)
            self.canvas.show(picture, swatch.center, round(side * 0.84 / size, 2))
            self.note(text, part(strip, side + 38, 4, -18, -4), 30)

    def addition(self, terms: Sequence[tuple[int, Text]], total: tuple[int, Text], box: FRect) -> None:
        """A sum, with each number's name under it."""
        cells = columns(box, len(terms) + 1, 44)
        for place, ((number, name), cell) in enumerate(zip([*terms, total], cells, strict=True)):
            skin = panels.GOLD if cell is cells[-1] else panels.PAPER
            draw_panel(self.canvas, cell, skin)
            figure, words = part(cell, 8, 6, -8, -62), part(cell, 8, -66, -8, -8)
            write(self.canvas, str(number), figure, Style(theme.TITLE, theme.TEAL, theme.HEAVY, "centre"))
            write(self.canvas, name, words, Style(weight=theme.EXTRABOLD, align="centre"))
            if place:
                sign = around((cell.left - 22, cell.centery), (40, 60))
                self.label("=" if cell is cells[-1] else "+", sign, 44)


def draw_cover(plate: Plate, cover: Picture, steps: Sequence[tuple[Picture, float]]) -> None:
    """The box's art, over the game in a few steps."""
    art = part(plate.rect, 0, 0, 0, plate.rect.width * COVER.y / COVER.x)
    plate.canvas.show(cover, art.center, round(art.width / COVER.x, 2))
    boxes = plate.grid(len(steps), 1, part(plate.rect, 0, art.height + 16, 0, 0))
    for number, ((picture, scale), box) in enumerate(zip(steps, boxes, strict=True), 1):
        plate.canvas.show(picture, plate.figure(box, plate.say(f"step{number}")).center, scale)


def draw_credits(plate: Plate, logo: Picture) -> None:
    upper, lower = plate.grid(1, 2)
    plate.canvas.show(logo, plate.figure(upper, plate.say("designer")).center, 2)
    badge = around(plate.figure(lower, plate.say("badge")).center, (420, 80))
    draw_badge(plate.canvas, plate.app.words("book.ours"), badge)
