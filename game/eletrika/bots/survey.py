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
    """The gaps of one map, as bitboards. A mask for a gap holds the cells with no greater one."""

    built: dict[str, Mask]  # by kind
    free: Mask  # may yet be built on, with or without a tile
    room: dict[str, Mask]  # by kind, the free cells, if the supply has that kind
    structures: list[Mask]  # by gap
    builds: list[dict[str, Mask]]  # by gap and kind, of that room
    buildable: list[Mask]  # by gap, whatever the kind
    networks: tuple[Mask, ...]
    powered: Walks
    draining: Walks

    @property
    def least_gap(self) -> int:
        """The smallest gap of any structure."""
        return LIT if self.networks else self.gap(-1)

    def gap(self, cells: Mask) -> int:
        """The smallest gap of the structures there, which are known to be dark."""
        if self.structures[LIT] & cells:
            return HOPELESS  # only a walk that goes twice through a structure lights it
        for gap in (NEAR, WITHIN_REACH, FAR, REMOTE):
            if self.structures[gap] & cells:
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
        ends = self._walker.starts, self._walker.ends
        blank = Survey(built, 0, {}, [], [], [], tuple(networks.values()), *ends)
        self.first = self._survey(built, board.supply, blank, sum(built.values()))

        # What a walk lights by going twice through a structure, the rules leave dark.
        self._falsely_lit = self.first.structures[LIT] & ~sum(networks.values())

    def after_building(self, before: Survey, kind: str, cell: Cell, supply: Mapping[str, int]) -> Survey:
        new = self.grid.bit[cell]
        return self._recall({**before.built, kind: before.built[kind] | new}, supply, before, new)

    def after_restocking(self, before: Survey, supply: Mapping[str, int]) -> Survey:
        return self._recall(before.built, supply, before, 0)

    def _recall(self, built: dict[str, Mask], supply: Mapping[str, int], before: Survey, new: Mask) -> Survey:
        layout = (*built.values(), *map(bool, supply.values()))
        if (survey := self._known.get(layout)) is None:
            survey = self._survey(built, supply, before, new)
            if survey.structures[LIT] & new:
                survey = survey._replace(networks=self._networks(survey))
            self._known[layout] = survey
        return survey

    def _survey(self, built: dict[str, Mask], supply: Mapping[str, int], before: Survey, new: Mask) -> Survey:
        grid, walker = self.grid, self._walker
        taken = sum(built.values())
        beside = grid.beside(taken)
        for edge in range(SIDES):
            taken |= beside[edge - 1] & beside[edge]
        free = grid.whole & ~(taken | grid.bit[SOURCE])
        room = {kind: free if supply[kind] else 0 for kind in KINDS}
        for kind, other in self._kept_apart.items():
            room[kind] &= ~grid.around(built[other])

        ground = walker.ground(beside, built, room, new)
        powered = walker.spread(before.powered, walker.downstream, ground)
        draining = walker.spread(before.draining, walker.upstream, ground)
        structures, builds = [], []
        for cells in walker.meetings(powered, draining):
            structures.append(sum([cells[kind] & built[kind] for kind in KINDS]))
            builds.append({kind: cells[kind] & room[kind] for kind in KINDS})
        buildable = [a | b | c | d | e for a, b, c, d, e in map(dict.values, builds)]
        return Survey(
            built, free, room, structures, builds, buildable, before.networks, powered[0], draining[0]
        )

    def _networks(self, survey: Survey) -> tuple[Mask, ...]:
        """What a new structure lights is taken to join every network that it touches."""
        joined = survey.structures[LIT] & ~sum(survey.networks) & ~self._falsely_lit
        touched = self.grid.around(joined)
        apart = [network for network in survey.networks if not network & touched]
        return (*apart, joined | sum(survey.networks) - sum(apart))
