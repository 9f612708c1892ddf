"""What a chapter has taught, in a few pictured lines."""

from collections.abc import Sequence
from dataclasses import dataclass

from pygame import FRect

from scenes.coach.card import HEADING, PAPER
from scenes.ui.boxes import around, part, rows
from scenes.ui.widgets import Look, Widget
from sprites.render.canvas import Canvas
from sprites.ui import panels
from sprites.ui.panels import draw_panel
from sprites.ui.text import Style, Text, write

WIDTH, HEAD, LINE, GAP = 1040, 76, 104, 12


def recap_rect(window: FRect, lines: int, is_aside: bool) -> FRect:
    rect = around((window.centerx, window.centery + 60), (WIDTH, HEAD + lines * (LINE + GAP) + GAP))
    return rect.move_to(bottom=window.bottom - GAP) if is_aside else rect


@dataclass(kw_only=True)
class Recap(Widget):
    heading: str
    lines: Sequence[Text]

    def draw(self, canvas: Canvas, look: Look) -> None:
        canvas.layer(self.key, self, self._draw_face)

    def _draw_face(self, canvas: Canvas) -> None:
        draw_panel(canvas, self.rect, PAPER)
        write(
            canvas,
            self.heading,
            part(self.rect, 24, 10, -24, HEAD - 16),
            HEADING._replace(size=32, align="centre"),
        )
        for line, row in zip(
            self.lines, rows(part(self.rect, 24, HEAD, -24, -2 * GAP), len(self.lines), GAP), strict=True
        ):
            draw_panel(canvas, row, panels.INSET)
            write(canvas, line, row.inflate(-32, -8), Style(38, align="centre"))
