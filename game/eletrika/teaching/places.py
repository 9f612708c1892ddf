"""The names of the things on the table that a lesson can point at."""

from collections.abc import Iterator

from game.eletrika.actions import Score
from game.eletrika.components import KINDS
from game.eletrika.grid import Cell, cell_name, neighbours
from game.eletrika.view import EletrikaView

FIXTURES = ("map", "open tiles", "pile", "supply", "track", "reserve", "demand", "abandon", "pocket card")
SETS_SHOWN = 3
# The parts of the table that a lesson can hide.
PARTS = ("open tiles", "supply", "markers", "pocket card", "track", "reserve", "demand", "abandon")


def cell_place(cell: Cell) -> str:
    return f"cell:{cell_name(cell)}"


def places(view: EletrikaView) -> Iterator[str]:
    yield from FIXTURES
    yield from (f"supply:{kind}" for kind in KINDS)
    yield from (f"{thing}:{seat}" for thing in ("seat", "pawns", "markers") for seat in range(view.players))
    yield from (f"tile:{slot}" for slot, tile in enumerate(view.open_tiles) if tile)
    yield from (cell_place(cell) for tile in view.tiles for cell in (tile, *neighbours(tile)))
    sets = sum(isinstance(action, Score) for action in view.shortlist())
    yield from (f"set:{number}" for number in range(min(sets, SETS_SHOWN)))
