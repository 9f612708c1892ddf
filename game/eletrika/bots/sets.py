"""What structures make as sets, and what a box's MW are worth in those of the shipped one."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from game.eletrika.board.board import Board
from game.eletrika.components import KINDS, SetRule

Member = tuple[int, str, int]  # a structure's MW of forest, its kind and its network
Members = tuple[Member, ...]  # those with most forest first

MOST_OF_A_KIND = 6  # more are not worth the time that it takes to share them out
USUAL_WORTH = 3  # of a structure in the shipped box: its share of the best set, a forest and some demand
FAMILIAR = 1.5  # self-play meets boxes whose worths are within this ratio of the usual


class Ready(NamedTuple):
    sets: list[tuple[int, tuple[int, ...]]]  # the MW and members of each choice of kinds, best first
    with_another: dict[str, int]  # by kind, the best set in usual MW that one more would be in


class SetBook:
    """A memo of sets for one box. Its `unit` turns that box's MW into usual ones, which a network knows."""

    def __init__(self, rules: tuple[SetRule, ...], forest_value: int, demand_value: int) -> None:
        self._rules, self._demand_value = rules, demand_value
        share = max(rule.value / rule.size for rule in rules)
        ratio = (share + forest_value + demand_value / 3) / USUAL_WORTH
        self.unit = 1 if not ratio or 1 / FAMILIAR < ratio < FAMILIAR else ratio
        self.usual = lru_cache(maxsize=256)(self._usual)
        self.forests = [self.usual(edges * forest_value) for edges in range(7)]
        self.ready = lru_cache(maxsize=2**13)(self._ready)
        self.worths = lru_cache(maxsize=2**12)(self._worths)
        self._shared_out = lru_cache(maxsize=2**12)(self._share_out)

    def _usual(self, megawatts: int) -> int:
        return round(megawatts / self.unit)

    def _ready(self, members: Members, demand: str) -> Ready:
        networks: dict[int, dict[str, list[int]]] = {}
        for place, (_, kind, network) in enumerate(members):
            networks.setdefault(network, {}).setdefault(kind, []).append(place)

        def worth(rule: SetRule, places: tuple[int, ...], is_in_demand: bool = False) -> int:
            total = rule.value
            for place in places:
                total += members[place][0]
                is_in_demand |= members[place][1] == demand
            return total + self._demand_value * is_in_demand

        sets, with_another = [], dict.fromkeys(KINDS, 0)
        for by_kind in networks.values() or [{}]:
            for rule in self._rules:
                sets += [(worth(rule, places), places) for places in _choices(rule, rule.size, by_kind)]
                for places in _choices(rule, rule.size - 1, by_kind):
                    kinds = {members[place][1] for place in places}
                    for kind in KINDS:
                        if not places or (kind in kinds) == rule.identical:
                            with_another[kind] = max(with_another[kind], worth(rule, places, kind == demand))
        sets.sort(key=lambda each: (-each[0], len(each[1])))
        return Ready(sets, {kind: self.usual(best) for kind, best in with_another.items()})

    def _worths(self, kinds: tuple[str, ...]) -> tuple[int, dict[str, int]]:
        """The usual MW that those kinds make as sets, with 1 for each scored; and what one more would add."""

        def total(kinds: tuple[str, ...]) -> int:
            return self._shared_out(tuple(sorted(min(kinds.count(kind), MOST_OF_A_KIND) for kind in KINDS)))

        now = total(kinds)
        return now, {kind: total((*kinds, kind)) - now for kind in KINDS}

    def _share_out(self, counts: tuple[int, ...]) -> int:
        best = 0
        for rule in self._rules:
            kinds, each = (1, rule.size) if rule.identical else (rule.size, 1)
            for taken in combinations([kind for kind, count in enumerate(counts) if count >= each], kinds):
                left = sorted(count - each * (kind in taken) for kind, count in enumerate(counts))
                best = max(best, self.usual(rule.value) + rule.size + self._shared_out(tuple(left)))
        return best


def _choices(rule: SetRule, size: int, by_kind: dict[str, list[int]]) -> Iterator[tuple[int, ...]]:
    """For each choice of kinds, the members with most forest."""
    if rule.identical and size:
        return (tuple(alike[:size]) for alike in by_kind.values() if len(alike) >= size)
    return combinations([alike[0] for alike in by_kind.values()], size)


_book = lru_cache(maxsize=4)(SetBook)


def book_of(board: Board) -> SetBook:
    return _book(board.sets, board.rules.forest_value, board.rules.demand_value)
