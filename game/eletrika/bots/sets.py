"""The sets that a player's structures make now, and what they could add up to."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations

from game.eletrika.board.board import Board
from game.eletrika.bots.sketch import Holding
from game.eletrika.components import SetRule
from game.eletrika.grid import Cell

MOST_OF_A_KIND = 6  # more are not worth the time that it takes to share them out


def best_sets(board: Board, holdings: Sequence[Holding]) -> list[tuple[int, list[Cell]]]:
    """The MW and cells of each choice of kinds, taking the structures with most forest. Best first."""
    networks: dict[int, dict[str, list[Holding]]] = {}
    for holding in holdings:
        if holding.network:
            networks.setdefault(holding.network, {}).setdefault(holding.kind, []).append(holding)
    found = []
    for by_kind in networks.values():
        for rule in board.sets:
            for members in _members(rule, list(by_kind.values())):
                forests, cells, kinds, *_ = zip(*members, strict=True)
                demand = board.rules.demand_value if board.bonus[0] in kinds else 0
                found.append((rule.value + sum(forests) + demand, list(cells)))
    return sorted(found, reverse=True)


def _members(rule: SetRule, kinds: list[list[Holding]]) -> Iterator[Sequence[Holding]]:
    if rule.identical:
        return (alike[: rule.size] for alike in kinds if len(alike) >= rule.size)
    return combinations([alike[0] for alike in kinds], rule.size)


@lru_cache(maxsize=16)
def set_book(rules: tuple[SetRule, ...]) -> "SetBook":
    return SetBook(rules)


class SetBook(dict[tuple[str, ...], int]):
    """A memo of the most that structures of some kinds make as sets, with 1 more for each one scored."""

    def __init__(self, rules: tuple[SetRule, ...]) -> None:
        self._rules = rules

    def worth(self, kinds: Sequence[str]) -> int:
        return self[tuple(sorted(kinds))]

    def __missing__(self, kinds: tuple[str, ...]) -> int:
        counts = [min(kinds.count(kind), MOST_OF_A_KIND) for kind in set(kinds)]
        self[kinds] = _shared_out(tuple(sorted(counts)), self._rules)
        return self[kinds]


@lru_cache(maxsize=2**12)
def _shared_out(counts: tuple[int, ...], rules: tuple[SetRule, ...]) -> int:
    best = 0
    for rule in rules:
        kinds, each = (1, rule.size) if rule.identical else (rule.size, 1)
        for taken in combinations([kind for kind, count in enumerate(counts) if count >= each], kinds):
            left = sorted(count - each * (kind in taken) for kind, count in enumerate(counts))
            best = max(best, rule.value + rule.size + _shared_out(tuple(left), rules))
    return best
