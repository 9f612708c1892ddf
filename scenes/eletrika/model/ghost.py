"""What would follow from a move, worked out before it is made."""

from collections.abc import Hashable
from functools import lru_cache

from game.eletrika.actions import Action, Build, PlaceMarker, PlaceTile
from game.eletrika.grid import Cell, neighbours, opposite
from game.eletrika.view import EletrikaView
from scenes.eletrika.model.scenery import Scenery


class Ghost:
    """A legal action on a cell, with the events and the map that it would lead to."""

    def __init__(self, view: EletrikaView, action: Action, cell: Cell) -> None:
        outcome = view.what_if(action)
        self.action, self.cell = action, cell
        self.before, self.after, self.events = view, outcome.view, outcome.events
        self.scenery = Scenery(self.after)
        self.is_shorted = isinstance(action, PlaceTile) and cell in self.after.short_circuits
        self.forest_edges = self._counted_forests()

    def _counted_forests(self) -> list[tuple[Cell, int]]:
        after = self.after
        if isinstance(self.action, Build):
            return [(self.cell, edge) for edge in after.forest_at(self.cell)[1]]
        return [
            (cell, opposite(edge))
            for edge, cell in enumerate(neighbours(self.cell))
            if isinstance(self.action, PlaceTile)
            and cell in after.structures
            and opposite(edge) in after.forest_at(cell)[1]
        ]


ghost_of = lru_cache(maxsize=1)(Ghost)  # a hand stays over one cell for many frames


@lru_cache(maxsize=4)
def rehearse(view: EletrikaView, plan: tuple[Hashable, ...]) -> list[Ghost]:
    """The pieces that a plan puts down."""
    ghosts: list[Ghost] = []
    for action in plan:
        match action:
            case PlaceTile(_, cell) | Build(_, cell):
                ghosts.append(Ghost(view, action, cell))
                view = ghosts[-1].after
            case PlaceMarker() if view.bonus_cell:
                ghosts.append(Ghost(view, action, view.bonus_cell))
                view = ghosts[-1].after
            case _:
                view = view.what_if(action).view
    return ghosts
