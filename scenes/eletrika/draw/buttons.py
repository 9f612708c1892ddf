"""The faces of the table's own buttons."""

from dataclasses import dataclass

from pygame import FRect

from game.eletrika.board.order import shortest_line
from game.eletrika.components import Rules
from scenes.ui.boxes import columns, part
from scenes.ui.widgets import Button
from sprites.eletrika.pieces.structures import structure_icon
from sprites.eletrika.pieces.tokens import pawn
from sprites.eletrika.table.marks import faded_skyline
from sprites.render.canvas import Canvas
from sprites.ui import theme
from sprites.ui.glyphs import glyph
from sprites.ui.text import Style, write


@dataclass(kw_only=True)
class ScoreButton(Button):
    """A set that can be scored: its structures, and what it is worth."""

    kinds: list[str]

    def draw_face(self, canvas: Canvas, rect: FRect, ink: str) -> None:
        step = min(44, 116 / len(self.kinds))
        for place, kind in enumerate(self.kinds):
            canvas.show(
                structure_icon(kind), (rect.left + 8 + (place + 0.5) * step, rect.centery), step / 100
            )
        write(
            canvas, self.note, part(rect, 120, 4, -12, 22), Style(theme.SMALL, ink, theme.EXTRABOLD, "right")
        )
        write(canvas, self.label, part(rect, 120, 24, -12, -2), Style(theme.LARGE, ink, theme.HEAVY, "right"))


@dataclass(kw_only=True)
class SweepButton(Button):
    """Pawns that lie down, being lifted."""

    colour: str

    def draw_face(self, canvas: Canvas, rect: FRect, ink: str) -> None:
        canvas.show(glyph("lift", ink), (rect.left + 19, rect.centery), 0.8)
        for drop in (-8, 8):
            at = rect.right - 22, rect.centery + drop
            canvas.show(pawn(self.colour, True), at, 0.54, 0.4 if self.why_not else 1)


@dataclass(kw_only=True)
class SeeThroughButton(Button):
    """A city, half of which has faded."""

    radius: int = 23

    def draw_face(self, canvas: Canvas, rect: FRect, ink: str) -> None:
        canvas.show(faded_skyline(ink), rect.center)


@dataclass(kw_only=True)
class PocketCard(Button):
    """The card as it lies on the table, showing the shortest line."""

    rules: Rules

    def draw_face(self, canvas: Canvas, rect: FRect, ink: str) -> None:
        draw_line(canvas, shortest_line(self.rules), rect.inflate(-10, -12))


def draw_line(canvas: Canvas, kinds: list[str], rect: FRect) -> list[FRect]:
    cells = columns(rect, len(kinds), 0)
    for kind, cell in zip(kinds, cells, strict=True):
        size = min(cell.width * 0.76, cell.height)
        canvas.show(structure_icon(kind), cell.center, round(size / 100, 2))
        if cell is not cells[-1]:
            canvas.show(glyph("next", theme.MUTED), cell.midright, round(size / 80, 2))
    return cells
