"""The miner's first look at a turn: one quick search of its likely moves, for all aims. It proves nothing."""

from collections.abc import Hashable
from operator import add
from typing import Any

from game import catalog
from game.core.state import State
from game.events import ends_turn
from game.puzzles import proof

MOST_POSITIONS = 1_000  # wider turns are few, and would take most of the time

Gains = tuple[int, ...]  # by aim


class _TooWide(Exception):
    pass


class _Glance:
    def __init__(self, game: str) -> None:
        self._puzzling = catalog.find(game).puzzling
        self._nothing = (0,) * len(self._puzzling.aims)
        self._known: dict[Hashable, Gains] = {}
        self._positions = 0

    def by_move(self, state: State[Any]) -> dict[Hashable, Gains]:
        """The most that the rest of the turn gains, if it goes on with each move."""
        found = {}
        for move in self._puzzling.likely_moves(state):
            self._positions += 1
            if self._positions > MOST_POSITIONS or state.is_crowded:
                raise _TooWide
            after = state.copy()
            events = after.perform(move)
            now = (proof.gained(aim, state, after, events) for aim in self._puzzling.aims.values())
            rest = self._nothing if ends_turn(events) or after.is_over else self._most_from(after)
            found[move] = tuple(map(add, now, rest))
        return found

    def _most_from(self, state: State[Any]) -> Gains:
        key = self._puzzling.moment(state) if self._puzzling.moment else object()
        if key not in self._known:
            self._known[key] = tuple(map(max, zip(self._nothing, *self.by_move(state).values(), strict=True)))
        return self._known[key]


def promising_aims(state: State[Any]) -> list[str]:
    """Those in which one first move, and not the tempting one, gains clearly more than any other."""
    puzzling, names = catalog.find(state.game).puzzling, []
    try:
        gains = _Glance(state.game).by_move(state)
    except _TooWide:
        return []
    for number, (name, aim) in enumerate(puzzling.aims.items() if len(gains) > 1 else ()):
        best, second, *_ = sorted(gains, key=lambda move: -gains[move][number])
        is_clear = gains[best][number] >= max(aim.least, gains[second][number] + proof.MARGIN)
        if is_clear and puzzling.tempting(state) not in (None, best):
            names.append(name)
    return names
