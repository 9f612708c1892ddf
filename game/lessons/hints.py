"""A puzzle's hints, which come in stages."""

from collections.abc import Hashable
from enum import IntEnum

from game.lessons.attempt import Attempt, search

POSITIONS_A_FRAME = 30
MOST_POSITIONS = 12_000  # then the way that is known, from the start, is the better advice


class Stage(IntEnum):
    NONE = 0
    IDEA = 1
    PLACE = 2
    MOVE = 3


class Solver:
    """Looks for the next move a little at a time, so that the window never waits."""

    def __init__(self, attempt: Attempt) -> None:
        self._made = len(attempt.own_moves)
        self._positions = search(attempt)
        self._looked_at = 0
        self._has_skipped = False  # some of the ways on from a crowded position
        self.is_searching = True
        self.is_hopeless = False  # every way on was tried, and none reaches the goal
        self.move: Hashable | None = None

    def advance(self) -> None:
        for _ in range(POSITIONS_A_FRAME):
            if self.is_searching:
                self._look_at(next(self._positions, None))

    def _look_at(self, position: Attempt | None) -> None:
        self._looked_at += 1
        if position is None:
            self.is_searching, self.is_hopeless = False, not self._has_skipped
        elif position.is_solved:
            self.is_searching, self.move = False, next(iter(position.own_moves[self._made :]), None)
        else:
            self._has_skipped |= position.state.is_crowded
            self.is_searching = self._looked_at < MOST_POSITIONS
