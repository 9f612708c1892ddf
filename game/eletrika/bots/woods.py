"""A running count of the forest that faces each cell."""

from functools import cache

from game.eletrika.board.terrain import Edges
from game.eletrika.components import FORESTS
from game.eletrika.grid import Cell, neighbours

Tally = int  # the edges of each colour, in one octal digit each
Woods = dict[Cell, Tally]

COMMONEST = [max(tally % 8, tally // 8 % 8, tally // 64) for tally in range(8 ** len(FORESTS))]


@cache
def tallies(edges: Edges) -> tuple[tuple[int, Tally], ...]:
    """Each forest edge of a tile, and what it adds to the cell beyond."""
    return tuple((edge, 8 ** FORESTS.index(word)) for edge, word in enumerate(edges) if word in FORESTS)


def plant(woods: Woods, cell: Cell, edges: Edges) -> None:
    around = neighbours(cell)
    for edge, tally in tallies(edges):
        woods[around[edge]] = woods.get(around[edge], 0) + tally
