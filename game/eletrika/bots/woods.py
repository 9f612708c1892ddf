"""A running count of the forest that faces each cell."""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

from game.eletrika.board.terrain import Edges
from game.eletrika.bots.bit_grid import BitGrid, Mask
from game.eletrika.components import FORESTS
from game.eletrika.grid import Cell, neighbours

Tally = int  # the edges of each colour, in one octal digit each

_DIGITS = [(tally % 8, tally // 8 % 8, tally // 64) for tally in range(8 ** len(FORESTS))]
COMMONEST = [*map(max, _DIGITS)]
# A bit for each colour of which one more edge would count.
WANTED = [sum(1 << colour for colour, count in enumerate(each) if count == max(each)) for each in _DIGITS]


class Woods(NamedTuple):
    tallies: dict[Cell, Tally]
    depths: list[Mask]  # the cells that face at least one edge of a colour, two, and three

    def with_tiles(self, tiles: Iterable[tuple[Cell, Edges]], grid: BitGrid) -> "Woods":
        counts, depths = self.tallies.copy(), self.depths.copy()
        for cell, edges in tiles:
            around = neighbours(cell)
            for edge, tally in tallies(edges):
                count = counts[around[edge]] = counts.get(around[edge], 0) + tally
                if COMMONEST[count] <= len(depths):
                    depths[COMMONEST[count] - 1] |= grid.bit[around[edge]]
        return Woods(counts, depths)

    def deepened(self, cell: Cell, edges: Edges) -> Iterator[Cell]:
        """The neighbours for which a tile laid on the cell would make one more edge count."""
        around = neighbours(cell)
        for edge, tally in tallies(edges):
            count = self.tallies.get(around[edge], 0)
            if COMMONEST[count + tally] > COMMONEST[count]:
                yield around[edge]

    def deepest(self, cells: Mask) -> int:
        """The most edges that count for any of the cells, up to three."""
        one, two, three = self.depths
        return 0 if not cells & one else 1 if not cells & two else 2 if not cells & three else 3


NO_WOODS = Woods({}, [0, 0, 0])


@cache
def tallies(edges: Edges) -> tuple[tuple[int, Tally], ...]:
    """Each forest edge of a tile, and what it adds to the cell beyond."""
    return tuple((edge, 8 ** FORESTS.index(word)) for edge, word in enumerate(edges) if word in FORESTS)
