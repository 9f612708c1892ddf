"""Follows every chain of structures at once, built or yet to be built.

A walk's last step is a cell, the role taken there and the heading that it came by. A set of them is one
integer: a block for each heading, which holds a mask for each role. A walk never turns by more than one
edge, since a sharper turn is a short-circuit or a step back. So it can only meet itself round a ring, and
short of that, walks are exactly the rules' lines.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import lru_cache

from game.eletrika.board.order import Order, Role
from game.eletrika.bots.bit_grid import BitGrid, Mask
from game.eletrika.components import KINDS
from game.eletrika.grid import SIDES

Walks = int
Shifts = list[tuple[Walks, int]]  # which bits move, and how far

BUILDS_IN_SIGHT = 2  # on each side of a structure, or more if a whole line needs them


class Walker:
    """A flood fill on bitboards, which takes every walk one step further with a few shifts."""

    def __init__(self, grid: BitGrid, order: Order) -> None:
        self._grid, self._kinds = grid, order.kind
        roles = range(len(order.kind))
        self._block = grid.area * len(roles)
        self._each_role = sum(1 << role * grid.area for role in roles)
        self._all = (1 << SIDES * self._block) - 1
        # Both shifts of a step overshoot, so that neither is ever negative.
        self._overshoot = self._block + grid.width

        self._builds = max(BUILDS_IN_SIGHT, _shortest_line(order) // 2)

        feeding = [(role, fed) for role in roles for fed in order.feeds[role].values()]
        self.downstream = self._role_shifts(feeding)
        self.upstream = self._role_shifts((fed, role) for role, fed in feeding)
        self.starts = self._anywhere([order.first])
        self.ends = self._anywhere(order.roles[order.ends])

    def onto(self, cells: Mapping[str, Mask]) -> Walks:
        """The walks that end on one of the cells given for their kind."""
        area = self._grid.area
        return self._each_heading(sum(cells[kind] << role * area for role, kind in enumerate(self._kinds)))

    def lanes(self, beside: list[Mask]) -> Shifts:
        """The step for each heading, from the cells where it does not brush past a structure."""
        grid = self._grid
        return [
            (
                (grid.whole ^ (beside[heading - 1] | beside[(heading + 1) % SIDES])) * self._each_role
                << heading * self._block,
                step + grid.width,
            )
            for heading, step in enumerate(grid.steps)
        ]

    def spread(self, walks: Walks, way: Shifts, lanes: Shifts, built: Walks, buildable: Walks) -> list[Walks]:
        """Where the walks can get to with no build behind them, with one, and so on."""
        layers = [self._flood(walks, walks, way, lanes, built)]
        for _ in range(self._builds):
            reached = layers[-1] | self._step(layers[-1] & buildable, way, lanes)
            layers.append(self._flood(reached, reached ^ layers[-1], way, lanes, built))
        return layers

    def turned_back(self, walks: Walks) -> Walks:
        """The walks that these can be joined to, end to end."""
        twice, block = walks | walks << SIDES * self._block, self._block
        return (twice >> 2 * block | twice >> 3 * block | twice >> 4 * block) & self._all

    def cells_by_kind(self, walks: Walks) -> dict[str, Mask]:
        walks |= walks >> 3 * self._block
        walks = (walks | walks >> self._block | walks >> 2 * self._block) & (1 << self._block) - 1
        cells = dict.fromkeys(KINDS, 0)
        for kind in self._kinds:
            cells[kind] |= walks & self._grid.whole
            walks >>= self._grid.area
        return cells

    def _flood(self, reached: Walks, front: Walks, way: Shifts, lanes: Shifts, built: Walks) -> Walks:
        while front := front & built:
            before, reached = reached, reached | self._step(front, way, lanes)
            front = reached ^ before
        return reached

    def _step(self, walks: Walks, way: Shifts, lanes: Shifts) -> Walks:
        block, moved, fed = self._block, 0, 0
        turned = walks | walks << block | walks >> block | walks << 5 * block | walks >> 5 * block
        for lane, distance in lanes:
            moved |= (turned & lane) << distance
        for feeders, distance in way:
            fed |= (moved & feeders) << distance
        return fed >> self._overshoot

    def _role_shifts(self, feeding: Iterable[tuple[Role, Role]]) -> Shifts:
        feeders: dict[int, list[Role]] = defaultdict(list)
        for role, fed in feeding:
            feeders[fed - role].append(role)
        return [
            (self._anywhere(roles) << self._grid.width, self._block + gap * self._grid.area)
            for gap, roles in feeders.items()
        ]

    def _anywhere(self, roles: Iterable[Role]) -> Walks:
        return self._each_heading(sum(self._grid.whole << role * self._grid.area for role in roles))

    def _each_heading(self, block: int) -> Walks:
        half = block | block << self._block | block << 2 * self._block
        return half | half << 3 * self._block


def _shortest_line(order: Order) -> int:
    length, roles = 1, {order.first}
    while length <= len(order.kind) and roles.isdisjoint(order.roles[order.ends]):
        length, roles = length + 1, {fed for role in roles for fed in order.feeds[role].values()}
    return length


walker_for = lru_cache(maxsize=16)(Walker)
