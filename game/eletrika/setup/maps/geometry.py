"""How Tiled counts the cells of a hexagonal map, and how it turns their tiles."""

from itertools import product
from typing import NamedTuple

from game.eletrika.board.terrain import Edges
from game.eletrika.grid import SIDES, Cell, rotated

# The top four bits of a tile's number. Tiled flips a tile first, and then turns it clockwise.
FLIPPED_ACROSS, FLIPPED_DOWN, TURNED_60, TURNED_120 = 1 << 31, 1 << 30, 1 << 29, 1 << 28
TURNED_180 = FLIPPED_ACROSS | FLIPPED_DOWN
FLAGS_BY_ROTATION = tuple(half | rest for half in (0, TURNED_180) for rest in (0, TURNED_60, TURNED_120))


def as_shown(edges: Edges, flags: int) -> Edges:
    if flags & FLIPPED_ACROSS:
        edges = tuple(edges[SIDES // 2 - edge] for edge in range(SIDES))
    if flags & FLIPPED_DOWN:
        edges = tuple(edges[-edge] for edge in range(SIDES))
    return rotated(edges, bool(flags & TURNED_60) + 2 * bool(flags & TURNED_120))


class Spot(NamedTuple):
    """A cell as Tiled's status bar shows it."""

    column: int
    row: int

    def __str__(self) -> str:
        return f"({self.column}, {self.row})"


class Grid(NamedTuple):
    """Rows of pointy-top hexagons, measured in pixels. Ours are regular to a tenth of a pixel."""

    stagger: str = "odd"  # the rows that are pushed half a tile to the right
    width: int = 90
    height: int = 104
    side: int = 52

    def cell(self, spot: Spot, source: Spot) -> Cell:
        return self._slant(spot) - self._slant(source), spot.row - source.row

    def spot(self, cell: Cell, source: Spot) -> Spot:
        row = source.row + cell[1]
        return Spot(cell[0] + self._slant(source) - self._slant(Spot(0, row)), row)

    def middle(self, spot: Spot) -> complex:
        """In pixels, across and down."""
        is_pushed = spot.row % 2 == (self.stagger == "odd")
        across = self.width * (spot.column + (1 + is_pushed) / 2)
        return complex(across, self._row_step * spot.row + self.height / 2)

    def spot_at(self, point: complex) -> Spot:
        column, row = int(point.real // self.width), int(point.imag // self._row_step)
        near = map(Spot._make, product((column - 1, column), (row - 1, row)))
        return min(near, key=lambda spot: abs(self.middle(spot) - point))

    @property
    def _row_step(self) -> int:
        return (self.height + self.side) // 2

    def _slant(self, spot: Spot) -> int:
        """The axial `q`, counted from the map's corner."""
        return spot.column - (spot.row + (self.stagger == "even")) // 2
