"""A player that sees no further than the end of its own turn."""

from collections.abc import Iterator
from heapq import nlargest
from random import Random
from typing import Any, NamedTuple

from game.core.state import State
from game.core.view import View

WIDTH = 300  # unfinished turns kept at each step, since a long chain can be played in too many orders


class Line(NamedTuple):
    first: int  # which of the actions on offer it began with
    state: State[Any]


class Greedy:
    """Plays for the best score at the end of the turn, then for the game's tie-breaks, then by lot."""

    def __init__(self, seed: int) -> None:
        self._rng = Random(seed)

    def choose(self, view: View[Any]) -> Any:
        actions = list(view.legal_actions())
        if len(actions) == 1:
            return actions[0]
        self._rng.shuffle(actions)
        seat, guess = view.current_player, view.sample(self._rng)

        def worth(line: Line) -> tuple[int, ...]:
            return *line.state.standing(seat).values(), line.first

        def is_finished(line: Line) -> bool:
            return line.state.is_over or line.state.current_player != seat

        lines = [Line(first, _after(guess, action)) for first, action in enumerate(actions)]
        finished: list[Line] = []
        while lines:
            finished += filter(is_finished, lines)
            unfinished = nlargest(WIDTH, (line for line in lines if not is_finished(line)), key=worth)
            lines = [longer for line in unfinished for longer in _continuations(line)]
        return actions[max(finished, key=worth).first]


def _continuations(line: Line) -> Iterator[Line]:
    return (Line(line.first, _after(line.state, action)) for action in line.state.legal_actions())


def _after(state: State[Any], action: Any) -> State[Any]:
    after = state.copy()
    after.perform(action)
    return after
