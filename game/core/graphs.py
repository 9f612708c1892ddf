"""Two searches on graphs, which know nothing of the game."""

from collections.abc import Callable, Collection, Hashable, Iterable, Mapping
from typing import TypeVar

N = TypeVar("N", bound=Hashable)

_START, _FINISH = 0, 1


def reach(starts: Iterable[N], onward: Callable[[N], Iterable[N]]) -> dict[N, None]:
    """All that can be reached from the starts, themselves included, nearest first."""
    found = dict.fromkeys(starts)
    queue = list(found)
    for node in queue:
        for other in onward(node):
            if other not in found:
                found[other] = None
                queue.append(other)
    return found


def crossing_order(beside: Mapping[N, Collection[N]], entries: Collection[N], exits: Iterable[N]) -> list[N]:
    """The nodes of an undirected graph that lie on a path from an entry to an exit with no node repeated.

    They come in an order in which each edge among them, walked forwards, is on such a path. This is
    Tarjan's st-numbering, between a start joined to every entry and a finish joined to every exit.
    """
    # Number the nodes depth first, from the finish.
    number: dict[N, int] = {}
    parent = [_START, _START]
    stack = [(node, _FINISH) for node in exits]
    lowest_touched = dict.fromkeys((node for node, _ in stack), _FINISH) | dict.fromkeys(entries, _START)
    while stack:
        node, above = stack.pop()
        if node not in number:
            number[node] = len(parent)
            parent.append(above)
            stack += [(other, number[node]) for other in beside[node]]

    # The lowest number that each node, or anything below it, touches.
    low = list(range(len(parent)))
    for node, own in reversed(number.items()):
        low[own] = min(low[own], lowest_touched.get(node, own), *(number[other] for other in beside[node]))
        low[parent[own]] = min(low[parent[own]], low[own])

    # A node whose only way out is back through its parent is a dead end, with all that is below it.
    order = [_START, _FINISH]
    is_behind = {_START: True, _FINISH: False}
    for own in number.values():
        above = parent[own]
        if above in is_behind and low[own] < above:
            goes_first = is_behind[low[own]]
            order.insert(order.index(above) + (0 if goes_first else 1), own)
            is_behind[above] = is_behind[own] = not goes_first
    nodes = {own: node for node, own in number.items()}
    return [nodes[own] for own in order[1:-1]]
