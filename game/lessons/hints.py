"""A puzzle's hints, which come in stages."""

from collections.abc import Hashable
from enum import IntEnum
from itertools import islice

from game.lessons.attempt import Attempt, search

POSITIONS_A_FRAME = 60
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
        self._positions = islice(search(attempt), MOST_POSITIONS)
        self.is_searching = True
        self.move: Hashable | None = None

    def advance(self) -> None:
        if not self.is_searching:
            return
        batch = 0
        for position in islice(self._positions, POSITIONS_A_FRAME):
            batch += 1
            if position.is_solved:
                self.move = next(iter(position.own_moves[self._made :]), None)
                self.is_searching = False
                return
        self.is_searching = batch == POSITIONS_A_FRAME
