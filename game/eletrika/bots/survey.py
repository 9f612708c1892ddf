"""How far each structure is from being on a line, and how far one would be on each empty cell."""

from collections import defaultdict
from collections.abc import Mapping
from typing import NamedTuple

from game.eletrika.board.board import Board
from game.eletrika.bots.bit_grid import Mask, grid_for
from game.eletrika.bots.walks import Walks, walker_for
from game.eletrika.components import KINDS
from game.eletrika.grid import SIDES, SOURCE, Cell
from game.eletrika.rules.legal import KEPT_APART

# A gap is the number of builds that a line still lacks. Any beyond sight is hopeless.
LIT, NEAR, WITHIN_REACH, FAR, REMOTE, HOPELESS = range(6)


class Survey(NamedTuple):
    """The gaps of one map, as bitboards."""

    built: dict[str, Mask]  # by kind
    free: Mask  # may yet be built on, with or without a tile
    within: list[dict[str, Mask]]  # by gap and kind, the cells with no greater gap
    buildable: list[Mask]  # by gap, the free cells where some kind in the supply has no greater
    networks: tuple[Mask, ...]
    powered: Walks
    draining: Walks

    @property
    def walked(self) -> Mask:
        """The structures on a walk from a plant to a city."""
        return sum(self.built[kind] & self.within[LIT][kind] for kind in KINDS)

    @property
    def least_gap(self) -> int:
        """The smallest gap of any structure."""
        for gap, cells in enumerate(self.within):
            if any(cells[kind] & self.built[kind] for kind in KINDS):
                return gap
        return HOPELESS

    def gap(self, kind: str, bit: Mask) -> int:
        for gap, cells in enumerate(self.within):
            if cells[kind] & bit:
                return gap
        return HOPELESS


class Surveyor:
    """Surveys a board and those that follow, with a transposition table: owners make no difference."""

    def __init__(self, board: Board) -> None:
        self.grid = grid_for(board.terrain.tiles)
        self._walker = walker_for(self.grid, board.order)
        self._kept_apart = KEPT_APART if board.rules.cities_avoid_towers else {}
        self._known: dict[tuple[int, ...], Survey] = {}

        built = dict.fromkeys(KINDS, 0)
        for cell, structure in board.structures.items():
            built[structure.kind] |= self.grid.bit[cell]
        networks: dict[int, Mask] = defaultdict(int)
        for cell, number in board.power.network.items():
            networks[number] |= self.grid.bit[cell]
        blank = Survey(built, 0, [], [], tuple(networks.values()), self._walker.starts, self._walker.ends)
        self.first = self._survey(built, board.supply, blank)

        # What a walk lights by going twice through a structure, the rules leave dark.
        self._mirages = self.first.walked & ~sum(networks.values())

    def after_building(self, before: Survey, kind: str, cell: Cell, supply: Mapping[str, int]) -> Survey:
        built = {**before.built, kind: before.built[kind] | self.grid.bit[cell]}
        layout = tuple(built.values())
        if layout not in self._known:
            survey = self._survey(built, supply, before)
            self._known[layout] = survey._replace(networks=self._networks(survey, self.grid.bit[cell]))
        return self._known[layout]

    def _survey(self, built: dict[str, Mask], supply: Mapping[str, int], before: Survey) -> Survey:
        grid, walker = self.grid, self._walker
        taken = sum(built.values())
        beside = grid.beside(taken)
        for edge in range(SIDES):
            taken |= beside[edge - 1] & beside[edge]
        free = grid.whole & ~(taken | grid.bit[SOURCE])
        room = {kind: free if supply[kind] else 0 for kind in KINDS}
        for kind, other in self._kept_apart.items():
            room[kind] &= ~grid.around(built[other])

        ground = walker.lanes(beside), walker.onto(built), walker.onto(room)
        powered = walker.spread(before.powered, walker.downstream, *ground)
        draining = walker.spread(before.draining, walker.upstream, *ground)
        outward = [*map(walker.turned_back, draining)]
        (in_0, in_1, in_2, *_), (out_0, out_1, out_2, *_) = powered, outward
        lines = (
            in_0 & out_0,
            in_0 & out_1 | in_1 & out_0,
            in_0 & out_2 | in_1 & out_1 | in_2 & out_0,
            in_1 & out_2 | in_2 & out_1,
            powered[-1] & outward[-1],
        )
        within = [walker.cells_by_kind(walks) for walks in lines]
        buildable = [0] * len(within)
        for gap, cells in enumerate(within):
            for kind in KINDS:
                buildable[gap] |= cells[kind] & room[kind]
        return Survey(built, free, within, buildable, before.networks, powered[0], draining[0])

    def _networks(self, survey: Survey, new: Mask) -> tuple[Mask, ...]:
        """What the new structure lights is taken to join every network that it touches."""
        lit = survey.walked
        if not lit & new:
            return survey.networks
        joined = lit & ~sum(survey.networks) & ~self._mirages
        touched = self.grid.around(joined)
        apart = [network for network in survey.networks if not network & touched]
        return (*apart, joined | sum(survey.networks) - sum(apart))
