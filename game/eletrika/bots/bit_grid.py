"""A bitboard: the map as the bits of one integer, so that a bot can ask about every cell at once."""

from collections.abc import Collection, Iterable, Iterator
from functools import cache, lru_cache
from itertools import product

from game.eletrika.grid import STEPS, Cell

Mask = int  # a set of cells

MARGIN = 3  # room for the map to grow during a search


class BitGrid:
    """The bit of each cell, row by row. A blank column and a blank row keep a step from wrapping round."""

    def __init__(self, columns: tuple[int, ...], rows: tuple[int, ...]) -> None:
        self.width = len(columns) + 1
        self.area = self.width * (len(rows) + 1)
        self.cell_at = {
            y * self.width + x: (q, r) for (y, r), (x, q) in product(enumerate(rows, 1), enumerate(columns))
        }
        self.bit = {cell: 1 << place for place, cell in self.cell_at.items()}
        self.whole = self.mask(self.bit)
        self._steps = [dq + dr * self.width for dq, dr in STEPS]
        self.ring = cache(self._ring)
        self.inner = self.whole
        for beside in self.beside(self.whole):
            self.inner &= beside

    def mask(self, cells: Iterable[Cell]) -> Mask:
        return sum(map(self.bit.__getitem__, cells))

    def cells(self, mask: Mask) -> Iterator[Cell]:
        while mask:
            place = mask.bit_length() - 1
            mask ^= 1 << place
            yield self.cell_at[place]

    def beside(self, mask: Mask) -> list[Mask]:
        """For each edge, the cells that have one of these beyond it."""
        raised = mask << self.width
        return [raised >> self.width + step & self.whole for step in self._steps]

    def around(self, mask: Mask) -> Mask:
        """These cells and their neighbours."""
        east, west = mask | mask << 1, mask | mask >> 1
        return (east | west | west << self.width | east >> self.width) & self.whole

    def next_to(self, mask: Mask) -> Mask:
        """The cells that have one of these for a neighbour."""
        east, west = mask << 1, mask >> 1
        return (east | west | (mask | west) << self.width | (mask | east) >> self.width) & self.whole

    def _ring(self, cell: Cell) -> Mask:
        return self.next_to(self.bit[cell])


def grid_for(cells: Collection[Cell]) -> BitGrid:
    return _grid(_widened({q for q, _ in cells}), _widened({r for _, r in cells}))


def _widened(coordinates: set[int]) -> tuple[int, ...]:
    return tuple(sorted({at + offset for at in coordinates for offset in range(-MARGIN, MARGIN + 1)}))


_grid = lru_cache(maxsize=16)(BitGrid)
