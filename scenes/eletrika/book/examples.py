"""Small maps for the book, played by the rules in force so that what they show is true."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from itertools import cycle
from typing import Any, cast

from game import catalog
from game.core.setup import Setup
from game.eletrika.board.order import shortest_line
from game.eletrika.board.terrain import Edges
from game.eletrika.components import KINDS, LARGEST_NUMBER
from game.eletrika.grid import Cell, cell_name
from game.eletrika.view import EletrikaView

YOU, RIVAL = 0, 1
COLOURS = "red", "white"
OPEN_TILE = "example"
ROW = 4  # examples lie about this row, well clear of the Source

MEADOW = ("field",) * 6
BACKDROPS = [
    ("field", "field", "field", "field", "yellow", "field"),
    MEADOW,
    ("field", "field", "field", "field", "field", "green"),
    ("field", "field", "field", "field", "pink", "field"),
]


def grove(colour: str, *edges: int) -> Edges:
    return tuple(colour if edge in edges else "field" for edge in range(len(MEADOW)))


def owned(kind: str, owner: int, **more: object) -> dict[str, object]:
    return {"kind": kind, "owner": owner, **more}


def in_a_row(kinds: Sequence[str], yours: Collection[int]) -> dict[Cell, dict[str, object]]:
    return {(place, ROW): owned(kind, YOU if place in yours else RIVAL) for place, kind in enumerate(kinds)}


class Examples:
    def __init__(self, setup: Setup) -> None:
        self.opening = _view_of(replace(setup, position=None, deal=None))
        self.rules, self.box = self.opening.rules, setup.components
        self.line = shortest_line(self.rules) or [self.rules.line.starts, self.rules.line.ends]
        self._views: dict[str, EletrikaView] = {}

    def view(
        self,
        structures: Mapping[Cell, object],
        tiles: Mapping[Cell, Edges] | None = None,
        open_tile: Edges = MEADOW,
        **position: Any,
    ) -> EletrikaView:
        """A structure with no tile gets a backdrop. However small the box is, it has pieces enough here."""
        ground = {**dict(zip(structures, cycle(BACKDROPS))), **(tiles or {})}
        position |= {
            "structures": {cell_name(cell): built for cell, built in structures.items()},
            "tiles": {cell_name(cell): edges for cell, edges in ground.items()},
            "open": [OPEN_TILE],
        }
        if (key := repr((position, open_tile))) not in self._views:
            plenty = {
                "tiles": {**self.box.tiles, OPEN_TILE: open_tile},
                "pawns": LARGEST_NUMBER,
                "build_pawns": min(self.rules.build_pawns, LARGEST_NUMBER // 100),
                "supply": dict.fromkeys(KINDS, LARGEST_NUMBER),
                "reserved_structures": 0,
            }
            box = self.box.model_copy(update=dict(self.rules) | plenty)
            self._views[key] = _view_of(Setup("eletrika", len(COLOURS), 0, box, position=position))
        return self._views[key]


def _view_of(setup: Setup) -> EletrikaView:
    return cast(EletrikaView, catalog.start(setup).view(YOU))
