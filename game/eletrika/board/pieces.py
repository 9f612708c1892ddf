"""What stands on a tile."""

from typing import NamedTuple


class Structure(NamedTuple):
    kind: str
    owner: int | None = None  # None once abandoned
    pawns: int = 0
    lying: bool = False


class Marker(NamedTuple):
    owner: int
    value: int
