"""A seat's standing structures, and all that can be said of them without a look at the rest of the map."""

from collections.abc import Sequence
from struct import Struct
from typing import NamedTuple

from game.eletrika.bots.bit_grid import BitGrid
from game.eletrika.bots.sets import SetBook
from game.eletrika.bots.survey import FAR, HOPELESS, LIT, NEAR, REMOTE, WITHIN_REACH
from game.eletrika.components import KINDS
from game.eletrika.grid import Cell


class Holding(NamedTuple):
    """A structure whose pawns are standing."""

    forest: int  # MW
    kind: str
    cell: Cell
    pawns: int
    gap: int
    network: int  # its number, if it is lit


Holdings = tuple[Holding, ...]  # those with most forest first


class HandFeatures(NamedTuple):
    """Worths are in usual MW. A `near` set or sum of sets takes in the lit structures too."""

    lit: int
    near: int
    within_reach: int
    far: int
    hopeless: int
    lit_forest: int
    near_forest: int
    distant_forest: int
    lit_pawns: int
    dark_pawns: int
    hopeless_pawns: int
    networks: int
    best_set: int
    best_set_size: int
    best_set_pawns: int
    second_set: int  # of what the best leaves
    near_set: int
    lit_sets: int
    near_sets: int
    distant_sets: int
    lit_in_demand: int
    dark_in_demand: int


NAMES = (
    *HandFeatures._fields,
    *(f"{state}_kind_{place}" for state in ("lit", "dark") for place in range(len(KINDS))),
)


class Hand:
    """Most turns leave most hands as they were, so a search works each out once."""

    def __init__(
        self, holdings: Holdings, demand: str, book: SetBook, grid: BitGrid, kinds: Sequence[str]
    ) -> None:
        self.holdings = holdings
        counts, forests, pawns, cells = ([0] * (HOPELESS + 1) for _ in range(4))
        self._lit: list[Holding] = []
        lit, near, dark = [], [], []
        for holding in holdings:
            forest, kind, cell, standing, gap, network = holding
            counts[gap] += 1
            forests[gap] += forest
            pawns[gap] += standing
            cells[gap] |= grid.bit[cell]
            if gap == LIT:
                self._lit.append(holding)
                lit.append((forest, kind, network))
            elif gap < HOPELESS:
                dark.append(kind)
            if gap <= NEAR:
                near.append((forest, kind, 0))
        self.pawns = sum(pawns)
        self.lit_cells, self.near_cells = cells[LIT], cells[NEAR]
        self.dark_cells = sum(cells[NEAR:HOPELESS])

        self._sets, self.with_another = book.ready(tuple(lit), demand)
        near_sets, self.near_with_another = book.ready(tuple(near), demand)
        best, places = self._sets[0] if self._sets else (0, ())
        rest = tuple([member for place, member in enumerate(lit) if place not in places])
        second = book.ready(rest, "").sets if places else ()
        lit_kinds = sorted([member[1] for member in lit])
        near_worth, self.adds = book.worths(tuple(sorted([member[1] for member in near])))
        self.features = HandFeatures(
            lit=counts[LIT],
            near=counts[NEAR],
            within_reach=counts[WITHIN_REACH],
            far=counts[FAR] + counts[REMOTE],
            hopeless=counts[HOPELESS],
            lit_forest=book.usual(forests[LIT]),
            near_forest=book.usual(forests[NEAR]),
            distant_forest=book.usual(sum(forests[WITHIN_REACH:HOPELESS])),
            lit_pawns=pawns[LIT],
            dark_pawns=sum(pawns[NEAR:HOPELESS]),
            hopeless_pawns=pawns[HOPELESS],
            networks=len({member[2] for member in lit}),
            best_set=book.usual(best),
            best_set_size=len(places),
            best_set_pawns=sum([self._lit[place].pawns for place in places]),
            second_set=book.usual(second[0][0]) if second else 0,
            near_set=book.usual(near_sets[0][0]) if near_sets else 0,
            lit_sets=book.worths(tuple(lit_kinds))[0],
            near_sets=near_worth,
            distant_sets=book.worths(tuple(sorted(lit_kinds + dark)))[0],
            lit_in_demand=demand in lit_kinds,
            dark_in_demand=demand in dark,
        )
        self.row = packed(*self.features, *map(lit_kinds.count, kinds), *map(dark.count, kinds))

    def best_sets(self, most: int) -> list[tuple[int, tuple[Cell, ...]]]:
        """The MW and cells of the best few sets, no two of the same kinds."""
        return [(worth, tuple([self._lit[at].cell for at in places])) for worth, places in self._sets[:most]]


def packed(*numbers: int) -> bytes:
    """Part of a network's inputs. Joining bytes is much quicker than making an array of lists."""
    return _PACKERS[len(numbers)](*numbers)


_PACKERS = [Struct(f"{count}i").pack for count in range(64)]
