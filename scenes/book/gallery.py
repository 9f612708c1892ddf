"""A gallery page: pieces in rows, and one of them enlarged."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from game.core.words import Words
from scenes.book.pages import GALLERY_COLUMNS, GALLERY_ROWS, Exhibit, Gallery
from scenes.book.plate import Plate
from scenes.ui.boxes import part
from scenes.ui.widgets import Look, Widget
from sprites.render.canvas import Canvas
from sprites.ui import panels, theme
from sprites.ui.panels import draw_outline, draw_panel
from sprites.ui.text import Style, write

ENLARGED = 390


@dataclass(kw_only=True)
class Showcase(Widget):
    exhibit: Exhibit
    chosen: bool

    def draw(self, canvas: Canvas, look: Look) -> None:
        canvas.layer(self.key, self, self._draw)

    def _draw(self, canvas: Canvas) -> None:
        if self.chosen:
            draw_panel(canvas, self.rect, panels.LIT_ROW)
            draw_outline(canvas, self.rect, theme.MINT)
        scale = (self.rect.width - 22) / self.exhibit.width
        canvas.show(self.exhibit.picture, self.rect.center, round(scale, 2))


def showcases(gallery: Gallery, plate: Plate, chosen: int, choose: Callable[[int], None]) -> list[Widget]:
    cells = plate.grid(GALLERY_COLUMNS, GALLERY_ROWS)
    return [
        Showcase(f"exhibit:{place}", cell, partial(choose, place), exhibit=exhibit, chosen=place == chosen)
        for place, (exhibit, cell) in enumerate(zip(gallery.exhibits, cells, strict=False))
    ]


def draw_enlarged(canvas: Canvas, exhibit: Exhibit, words: Words, box: FRect) -> None:
    draw_panel(canvas, box, panels.INSET)
    stand = part(box, 0, 16, 0, ENLARGED + 20)
    canvas.show(exhibit.picture, stand.center, round(ENLARGED / exhibit.width, 2))
    caption = part(box, 22, stand.height + 24, -22, -14)
    write(canvas, exhibit.describe(words), caption, Style(theme.LARGE, align="centre"))
