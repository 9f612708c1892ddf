"""What a player can do, and its notation."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import NamedTuple

from game.core.errors import BadInput, quoted
from game.core.problems import fault
from game.eletrika.components import KINDS
from game.eletrika.grid import SIDES, Cell, cell_name, parse_cell
from game.files.ids import as_spelled


class PlaceTile(NamedTuple):
    """A tuple, which is the quickest thing to make by the hundred."""

    tile: str
    cell: Cell
    rotation: int

    def __str__(self) -> str:
        return f"tile {self.tile} {cell_name(self.cell)} {self.rotation}"


@dataclass(frozen=True, slots=True)
class PlaceMarker:
    value: int

    def __str__(self) -> str:
        return f"marker {self.value}"


@dataclass(frozen=True, slots=True)
class Build:
    kind: str
    cell: Cell

    def __str__(self) -> str:
        return f"build {self.kind} {cell_name(self.cell)}"


@dataclass(frozen=True, slots=True)
class Abandon:
    cell: Cell

    def __str__(self) -> str:
        return f"abandon {cell_name(self.cell)}"


@dataclass(frozen=True, slots=True)
class Score:
    cells: tuple[Cell, ...]

    def __post_init__(self) -> None:
        # The same set is the same action, in whatever order it was picked.
        object.__setattr__(self, "cells", tuple(sorted(self.cells)))

    def __str__(self) -> str:
        return " ".join(["score", *map(cell_name, self.cells)])


@dataclass(frozen=True, slots=True)
class End:
    def __str__(self) -> str:
        return "end"


Action = PlaceTile | PlaceMarker | Build | Abandon | Score | End

END = End()
ROTATIONS = {str(rotation): rotation for rotation in range(SIDES)}


def parse(notation: str, tiles: Collection[str]) -> Action:
    match notation.lower().split() if isinstance(notation, str) else None:
        case ["tile", _, cell, rotation] if rotation in ROTATIONS:
            return PlaceTile(as_spelled(notation.split()[1], tiles), parse_cell(cell), ROTATIONS[rotation])
        case ["marker", value] if value.isascii() and value.isdigit():
            return PlaceMarker(int(value))
        case ["build", kind, cell] if kind in KINDS:
            return Build(kind, parse_cell(cell))
        case ["abandon", cell]:
            return Abandon(parse_cell(cell))
        case ["score", *cells] if cells:
            return Score(tuple(map(parse_cell, cells)))
        case ["end"]:
            return END
    raise BadInput(fault("eletrika.not_an_action", found=quoted(notation)))
