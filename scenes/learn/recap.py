"""What a chapter has taught, in a few pictured lines."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from pygame import FRect

from scenes.coach.card import HEADING, PAPER
from scenes.ui.boxes import around, part, rows
from scenes.ui.widgets import Look, Widget
from sprites.render.canvas import Canvas
from sprites.ui import panels
from sprites.ui.panels import draw_panel
from sprites.ui.text import Style, Text, write

WIDTH, GAP = 1040, 12


class Sizes(NamedTuple):
    head: int
    line: int
    heading_text: int
    line_text: int


LARGE, COMPACT = Sizes(76, 104, 32, 38), Sizes(46, 54, 24, 28)


def recap_rect(window: FRect, lines: int, is_aside: bool) -> FRect:
    """In the middle, or else small and at the foot."""
    sizes = COMPACT if is_aside else LARGE
    height = sizes.head + lines * (sizes.line + GAP) + GAP
    rect = around((window.centerx, window.centery + 60), (WIDTH, height))
    return rect.move_to(bottom=window.bottom - GAP) if is_aside else rect


@dataclass(kw_only=True)
class Recap(Widget):
    heading: str
    lines: Sequence[Text]
    is_aside: bool

    def draw(self, canvas: Canvas, look: Look) -> None:
        canvas.layer(self.key, self, self._draw_face)

    def _draw_face(self, canvas: Canvas) -> None:
        sizes = COMPACT if self.is_aside else LARGE
        draw_panel(canvas, self.rect, PAPER)
        style = HEADING._replace(size=sizes.heading_text, align="centre")
        write(canvas, self.heading, part(self.rect, 24, 8, -24, sizes.head - 12), style)
        places = rows(part(self.rect, 24, sizes.head, -24, -2 * GAP), len(self.lines), GAP)
        for line, row in zip(self.lines, places, strict=True):
            draw_panel(canvas, row, panels.INSET)
            write(canvas, line, row.inflate(-32, -8), Style(sizes.line_text, align="centre"))
