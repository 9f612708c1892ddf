"""What happens in Eletrika. A `slot` is a place among the open tiles, or None for the set-up tile."""

from dataclasses import dataclass
from typing import NamedTuple

from game.eletrika.grid import Cell
from game.events import Event


@dataclass(slots=True)
class TilePlaced(Event):
    tile: str
    cell: Cell
    rotation: int
    edges: tuple[str, ...]  # as it lies
    slot: int | None


@dataclass(slots=True)
class TileRevealed(Event):
    tile: str
    slot: int | None

    @property
    def reveals(self) -> bool:
        return True


@dataclass(slots=True)
class TileDiscarded(Event):
    tile: str
    slot: int | None


@dataclass(slots=True)
class MarkerPlaced(Event):
    cell: Cell
    value: int


@dataclass(slots=True)
class MarkerReturned(Event):
    """The seat is the marker's owner."""

    cell: Cell
    value: int
    gained: int


@dataclass(slots=True)
class StructureBuilt(Event):
    kind: str
    cell: Cell
    pawns: int


@dataclass(slots=True)
class ShortCircuited(Event):
    cell: Cell


@dataclass(slots=True)
class Energized(Event):
    cells: tuple[Cell, ...]  # those that were dark, in the order that the current reaches them
    completes_line: bool  # a city is among them; otherwise they are a new way to a city already lit


@dataclass(slots=True)
class Abandoned(Event):
    kind: str
    cell: Cell
    pawns: int


class SetValue(NamedTuple):
    name: str
    size: int
    identical: bool
    base: int
    forest: int
    demand: int
    total: int
    forest_edges: tuple[tuple[Cell, int], ...]  # a structure's cell, and its edge that faces the forest


@dataclass(slots=True)
class Scored(Event):
    cells: tuple[Cell, ...]
    value: SetValue


@dataclass(slots=True)
class DemandMoved(Event):
    kind: str  # of the bonus tile that went to the end of the row


@dataclass(slots=True)
class ReserveOpened(Event):
    kinds: tuple[str, ...]  # the structures that joined the supply
