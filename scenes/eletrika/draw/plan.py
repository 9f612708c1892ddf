"""A plan's pieces, as ghosts on the map."""

from collections.abc import Hashable
from typing import TYPE_CHECKING

from game.eletrika.actions import Abandon, Build, PlaceMarker, PlaceTile, Score
from game.eletrika.grid import Cell
from scenes.eletrika.draw.ghost import Ghost
from sprites.render.canvas import Canvas
from sprites.ui import theme

if TYPE_CHECKING:
    from scenes.eletrika.table import EletrikaTable


class PlanGhosts:
    def __init__(self, table: "EletrikaTable") -> None:
        self._table = table
        self._made_for: Hashable = None
        self._ghosts: list[Ghost] = []
        self._ringed: list[Cell] = []

    def draw_ground(self, canvas: Canvas) -> None:
        self._follow()
        for ghost in self._ghosts:
            ghost.draw_ground(canvas, consequences=True)
        self._table.landscape.draw_rings(canvas, self._ringed, theme.GOLD)

    def draw(self, canvas: Canvas) -> None:
        for ghost in self._ghosts:
            ghost.draw(canvas, consequences=True)

    def _follow(self) -> None:
        table, view = self._table, self._table.view
        if self._made_for == (view, table.plan):
            return
        self._made_for, self._ghosts, self._ringed = (view, table.plan), [], []
        for action in table.plan:
            match action:
                case PlaceTile(_, cell) | Build(_, cell):
                    self._ghosts.append(Ghost(table, action, cell, view))
                    self._ringed.append(cell)
                case PlaceMarker() if view.bonus_cell:
                    self._ghosts.append(Ghost(table, action, view.bonus_cell, view))
                case Abandon(cell):
                    self._ringed.append(cell)
                case Score(cells):
                    self._ringed += cells
                case _:
                    break
            view, _ = view.preview(action)
