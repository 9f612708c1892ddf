"""A rough guess, for bots, at how far a structure would be from being on a line."""

from collections.abc import Callable, Iterable, Sequence

from game.core.graphs import reach
from game.eletrika.board.lines import Node, Wiring
from game.eletrika.board.order import Role, order_of
from game.eletrika.grid import SOURCE, Cell, neighbours, touching_pair
from game.eletrika.view import EletrikaView

FAR = 9


class Prospects:
    """How many builds each place on one map lacks for a line."""

    def __init__(self, view: EletrikaView) -> None:
        rules = view.rules
        order = order_of(rules.line, rules.substation_required)
        wiring = Wiring(view.structures, order)
        available = [bool(view.supply[kind]) for kind in order.kind]
        onward = [list(fed.values()) for fed in order.feeds]
        self._roles = order.roles
        self._upstream = _Side(wiring, wiring.before, _builds_to([order.first], onward, available))
        self._downstream = _Side(
            wiring, wiring.after, _builds_to(order.roles[order.ends], order.fed_by, available)
        )

    def missing(self, kind: str, cell: Cell) -> int:
        """How many more structures a line through this one would need, up to `FAR`."""
        fewest = FAR
        for role in self._roles[kind]:
            ways_out = self._downstream.ways((cell, role))
            for way_in, before in self._upstream.ways((cell, role)):
                for way_out, after in ways_out:
                    if way_in is None or way_in != way_out:
                        fewest = min(fewest, before + after)
        return fewest


class _Side:
    """The half of a line that comes before a structure, or the half that comes after."""

    def __init__(self, wiring: Wiring, step: Callable[[Node], list[Node]], builds: Sequence[int]) -> None:
        self._structures, self._step, self._builds = wiring.structures, step, builds
        self._from_structure: dict[Node, int] = {}
        self._room: dict[Cell, bool] = {}

    def ways(self, node: Node) -> list[tuple[Cell | None, int]]:
        """The builds needed by way of each neighbouring structure, and (None) by way of none."""
        return [(None, self._afresh(node)), *((first[0], self._onward(first)) for first in self._step(node))]

    def _onward(self, node: Node) -> int:
        if node not in self._from_structure:
            self._from_structure[node] = min(map(self._afresh, reach([node], self._step)))
        return self._from_structure[node]

    def _afresh(self, node: Node) -> int:
        cell, role = node
        return self._builds[role] if not self._builds[role] or self._has_room(cell) else FAR

    def _has_room(self, cell: Cell) -> bool:
        if cell not in self._room:
            taken = {cell, *self._structures}
            self._room[cell] = any(
                other != SOURCE and other not in taken and not touching_pair(other, taken)
                for other in neighbours(cell)
            )
        return self._room[cell]


def _builds_to(ends: Iterable[Role], away: Sequence[Sequence[Role]], available: Sequence[bool]) -> list[int]:
    """For each role, the fewest structures from the supply that take a chain on to one of the ends."""
    builds = dict.fromkeys(ends, 0)
    queue = list(builds)
    for role in queue:
        for other in away[role] if available[role] else ():
            if other not in builds:
                builds[other] = builds[role] + 1
                queue.append(other)
    return [builds.get(role, FAR) for role in range(len(away))]
