"""Follows every chain of structures at once, built or yet to be built.

A walk's last step is a cell, the role taken there and the heading that it came by. A set of them is a
bitboard for each role and heading. A walk never turns by more than one edge, since a sharper turn is a
short-circuit or a step back. So it can only meet itself round a ring, and short of that, walks are exactly
the rules' lines.

This is where a search spends most time, so the six headings are written out.
"""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from game.eletrika.board.order import Order, Role
from game.eletrika.bots.bit_grid import BitGrid, Mask
from game.eletrika.components import KINDS
from game.eletrika.grid import SIDES

Headings = tuple[Mask, Mask, Mask, Mask, Mask, Mask]
Walks = list[Headings]  # by role
Way = Sequence[Sequence[Role]]  # by role, the roles of the next step

NOWHERE: Headings = (0, 0, 0, 0, 0, 0)
BUILDS_IN_SIGHT = 2  # on each side of a structure, or more if a whole line needs them


class Ground(NamedTuple):
    lanes: list[Mask]  # by heading, the cells from which that step does not brush past a structure
    built: list[Mask]  # by role
    room: list[Mask]  # by role
    new: Mask  # the structures that no walk has been through yet


class Walker:
    """A flood fill on bitboards, which takes every walk one step further with a few shifts."""

    def __init__(self, grid: BitGrid, order: Order) -> None:
        self._whole, self._width, self._kinds = grid.whole, grid.width, order.kind
        self._builds = max(BUILDS_IN_SIGHT, _shortest_line(order) // 2)
        self.downstream: Way = [tuple(fed.values()) for fed in order.feeds]
        self.upstream: Way = order.fed_by
        anywhere: Headings = (grid.whole,) * 6
        self.starts = [NOWHERE if role != order.first else anywhere for role in range(len(order.kind))]
        self.ends = [NOWHERE if kind != order.ends else anywhere for kind in order.kind]

    def ground(
        self, beside: list[Mask], built: Mapping[str, Mask], room: Mapping[str, Mask], new: Mask
    ) -> Ground:
        lanes = [self._whole ^ (beside[edge - 1] | beside[edge - SIDES + 1]) for edge in range(SIDES)]
        return Ground(lanes, [built[kind] for kind in self._kinds], [room[kind] for kind in self._kinds], new)

    def spread(self, walks: Walks, way: Way, ground: Ground) -> list[Walks]:
        """Where the walks can get to with no build behind them, with one, and so on."""
        width, slant = self._width, self._width - 1
        (lane_a, lane_b, lane_c, lane_d, lane_e, lane_f), built, room, new = ground
        reached, layers = walks.copy(), list[Walks]()
        fronts = [(role, on & new, walks[role]) for role, on in enumerate(built) if on & new]
        while True:
            for role, on, (a, b, c, d, e, f) in fronts:
                ab, cd, ef = a | b, c | d, e | f
                if not (ab | cd | ef) & on:
                    continue
                a, b, c, d, e, f = (
                    ((f | ab) & on & lane_a) << 1,
                    ((ab | c) & on & lane_b) << width,
                    ((b | cd) & on & lane_c) << slant,
                    ((cd | e) & on & lane_d) >> 1,
                    ((d | ef) & on & lane_e) >> width,
                    ((ef | a) & on & lane_f) >> slant,
                )
                for fed in way[role]:
                    g, h, i, j, k, m = reached[fed]
                    n, o, p, q, r, s = reached[fed] = a | g, b | h, c | i, d | j, e | k, f | m
                    if onward := (n ^ g | o ^ h | p ^ i | q ^ j | r ^ k | s ^ m) & built[fed]:
                        fronts.append((fed, onward, reached[fed]))
            layers.append(reached.copy())
            if len(layers) > self._builds:
                return layers
            earlier = layers[-2] if len(layers) > 1 else [NOWHERE] * len(reached)
            fronts = [(role, room[role], now) for role, now in enumerate(reached) if now != earlier[role]]

    def meetings(self, powered: list[Walks], draining: list[Walks]) -> list[dict[str, Mask]]:
        """By gap and kind, the cells where a walk from a plant joins one from a city, end to end."""
        found = [dict.fromkeys(KINDS, 0) for _ in range(5)]
        lit, near, within_reach, far, remote = found
        for role, kind in enumerate(self._kinds):
            in_0, in_1, in_2, *_ = ins = [layer[role] for layer in powered]
            out_0, out_1, out_2, *_ = outs = [_turned_back(layer[role]) for layer in draining]
            lit[kind] |= _common(in_0, out_0)
            near[kind] |= _common(in_0, out_1) | _common(in_1, out_0)
            within_reach[kind] |= _common(in_0, out_2) | _common(in_1, out_1) | _common(in_2, out_0)
            far[kind] |= _common(in_1, out_2) | _common(in_2, out_1)
            remote[kind] |= _common(ins[-1], outs[-1])
        return found


def _turned_back(walks: Headings) -> Headings:
    """The headings that these can be joined to."""
    a, b, c, d, e, f = walks
    ab, cd, ef = a | b, c | d, e | f
    return cd | e, d | ef, ef | a, f | ab, ab | c, b | cd


def _common(walks: Headings, others: Headings) -> Mask:
    (a, b, c, d, e, f), (g, h, i, j, k, m) = walks, others
    return a & g | b & h | c & i | d & j | e & k | f & m


def _shortest_line(order: Order) -> int:
    length, roles = 1, {order.first}
    while length <= len(order.kind) and roles.isdisjoint(order.roles[order.ends]):
        length, roles = length + 1, {fed for role in roles for fed in order.feeds[role].values()}
    return length


walker_for = lru_cache(maxsize=16)(Walker)
