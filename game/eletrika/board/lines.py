"""Which structures are on a line: a chain in the right order that uses none of them twice.

Trying every chain would never finish on a dense grid. So chains are followed one structure at a time only
while a role is in doubt (in the shipped order, as far as the first tower). From there on each stage is an
undirected graph, in which everything that lies on some chain is found in one pass.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from itertools import pairwise
from typing import NamedTuple

from game.core.graphs import crossing_order, reach
from game.eletrika.board.order import Order, Role
from game.eletrika.board.pieces import Structure
from game.eletrika.grid import Cell, neighbours

Node = tuple[Cell, Role]
Link = tuple[Cell, Cell]  # the first feeds the second


class Wiring(NamedTuple):
    """The structures on the map, read by the order of a line."""

    structures: Mapping[Cell, Structure]
    order: Order

    def beside(self, cell: Cell, kinds: Collection[str]) -> list[Cell]:
        structures = self.structures
        return [
            other for other in neighbours(cell) if other in structures and structures[other].kind in kinds
        ]

    def feeders(self, cell: Cell) -> list[Cell]:
        """The neighbours that could feed it in some role."""
        return self.beside(cell, self.order.feeders[self.structures[cell].kind])

    def outlets(self, cell: Cell) -> list[Cell]:
        """The neighbours that it could feed in some role."""
        return self.beside(cell, self.order.outlets[self.structures[cell].kind])

    def after(self, node: Node) -> list[Node]:
        cell, role = node
        feeds = self.order.feeds[role]
        return [(other, feeds[self.structures[other].kind]) for other in self.beside(cell, feeds)]

    def before(self, node: Node) -> list[Node]:
        cell, role = node
        return [
            (other, feeder)
            for feeder in self.order.fed_by[role]
            for other in self.beside(cell, (self.order.kind[feeder],))
        ]

    def of_kind(self, kind: str, cells: Iterable[Cell]) -> list[Cell]:
        return [cell for cell in cells if self.structures[cell].kind == kind]

    def starts_upstream(self, cell: Cell) -> list[Cell]:
        """The plants whose power might come this way."""
        return self.of_kind(self.order.starts, reach([cell], self.feeders))


def chain_links(wiring: Wiring, starts: Iterable[Cell], goals: Collection[Cell]) -> list[Link]:
    """Every touching pair on a chain from a start to a goal, in a direction that such a chain takes."""
    links: dict[Link, None] = {}
    chains: list[tuple[tuple[Cell, ...], Role]] = [((start,), wiring.order.first) for start in starts]
    for chain, role in chains:
        head = chain[-1], role
        if head[0] in goals:
            links |= dict.fromkeys(pairwise(chain))
        ways = _ways_on(wiring, chain, head, goals)
        if not ways:
            continue
        if wiring.order.is_plain_after[role]:
            links |= dict.fromkeys([*pairwise(chain), *_plain_links(wiring.order, ways, head, goals)])
        elif not links.keys() >= {*pairwise(chain), *((a[0], b[0]) for a in ways for b in ways[a])}:
            chains += [((*chain, cell), fed) for cell, fed in ways[head]]
    return list(links)


def _ways_on(
    wiring: Wiring, chain: tuple[Cell, ...], head: Node, goals: Collection[Cell]
) -> dict[Node, list[Node]]:
    """What each node feeds, among those that lead from the chain's head to a goal without crossing it."""
    feeds: dict[Node, list[Node]] = {}
    fed_by: dict[Node, list[Node]] = defaultdict(list)

    def onward(node: Node) -> list[Node]:
        feeds[node] = [fed for fed in wiring.after(node) if fed[0] not in chain]
        for fed in feeds[node]:
            fed_by[fed].append(node)
        return feeds[node]

    arrivals = [node for node in reach([head], onward) if node[0] in goals and node != head]
    useful = reach(arrivals, fed_by.__getitem__)
    return {node: [fed for fed in feeds[node] if fed in useful] for node in useful}


def _plain_links(
    order: Order, ways: dict[Node, list[Node]], head: Node, goals: Collection[Cell]
) -> list[Link]:
    """Those of the ways that a chain can take without using a structure twice."""
    within: dict[Node, list[Node]] = {node: [] for node in ways if node != head}
    between: list[tuple[Node, Node]] = []
    for node, outlets in ways.items():
        for fed in outlets:
            if node != head and order.stage[node[1]] == order.stage[fed[1]]:
                within[node].append(fed)
            else:
                between.append((node, fed))
    entries = [fed for _, fed in between]
    exits = [node for node, _ in between if node != head] + [node for node in within if node[0] in goals]
    rank = {node: place for place, node in enumerate(crossing_order(within, entries, exits))}
    forwards = [(node, fed) for node in rank for fed in within[node] if rank.get(fed, -1) > rank[node]]
    return [(node[0], fed[0]) for node, fed in between + forwards]
