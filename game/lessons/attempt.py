"""A try at a puzzle, and the search for a way to finish it."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass, replace
from typing import Any, Self

from game.core.state import State
from game.events import Event, TurnStarted
from game.lessons.goals import event_counts, is_reached
from game.lessons.script import Puzzle, fitting, matching


@dataclass(frozen=True)
class Attempt:
    puzzle: Puzzle
    seat: int
    opening_score: int
    state: State[Any]
    own_moves: tuple[Hashable, ...] = ()
    events: tuple[Event, ...] = ()
    turns_taken: int = 0
    rival_turns: int = 0
    rival_moves: int = 0  # in this turn of theirs

    @classmethod
    def begin(cls, puzzle: Puzzle, seat: int, state: State[Any]) -> Self:
        return cls(puzzle, seat, state.scores[seat], state.copy())

    @property
    def gained(self) -> int:
        return self.state.scores[self.seat] - self.opening_score

    @property
    def progress(self) -> tuple[int, int]:
        """So much of so much, towards the goal's points, or else towards its events if it counts several."""
        goal, counts = self.puzzle.goal, event_counts(self.events, self.seat)
        if goal.gain or (wanted := sum(goal.events.values())) < 2:
            return max(0, self.gained), goal.gain or 0
        return sum(min(count, counts[name.lower()]) for name, count in goal.events.items()), wanted

    @property
    def is_own_turn(self) -> bool:
        return self.state.current_player == self.seat

    @property
    def is_solved(self) -> bool:
        return is_reached(self.puzzle.goal, self.seat, self.opening_score, self.events, self.state)

    @property
    def is_out_of_time(self) -> bool:
        """The rivals answer the last turn only if the goal is to win, which takes the whole round."""
        is_answered = self.is_own_turn or not self.puzzle.goal.win
        return self.state.is_over or (self.turns_taken >= self.puzzle.turns and is_answered)

    @property
    def fell_for_the_trap(self) -> bool:
        obvious = self.puzzle.obvious
        pairs = zip(self.own_moves, obvious, strict=False)
        return 0 < sum(bool(matching([move], [pattern])) for move, pattern in pairs) == len(obvious)

    def reply(self) -> Hashable:
        """The rival's scripted move. With none that is legal, it ends its turn as soon as it can."""
        turns = self.puzzle.rival
        script = turns[self.rival_turns] if self.rival_turns < len(turns) else []
        return (fitting(self.state, [*script[self.rival_moves :], "end"]) or self.state.shortlist())[0]

    def after(self, action: Hashable) -> Self:
        state = self.state.copy()
        events = state.perform(action)
        ends_turn = any(isinstance(event, TurnStarted) for event in events)
        if self.is_own_turn:
            counts: dict[str, Any] = {
                "own_moves": (*self.own_moves, action),
                "turns_taken": self.turns_taken + ends_turn,
            }
        else:
            counts = {
                "rival_turns": self.rival_turns + ends_turn,
                "rival_moves": 0 if ends_turn else self.rival_moves + 1,
            }
        return replace(self, state=state, events=(*self.events, *events), **counts)

    def answered(self) -> Self:
        """After the rivals' moves, if they are to move."""
        attempt = self
        while not (attempt.is_own_turn or attempt.is_out_of_time or attempt.is_solved):
            attempt = attempt.after(attempt.reply())
        return attempt


def search(attempt: Attempt) -> Iterator[Attempt]:
    """Every way on from here, one position at a time, so that a caller can stop or pause.

    The author's moves are tried first, which only makes it quicker.
    """
    attempt = attempt.answered()
    yield attempt
    if not (attempt.is_out_of_time or attempt.is_solved):
        suggested = fitting(attempt.state, attempt.puzzle.solution[len(attempt.own_moves) :][:1])
        for action in dict.fromkeys([*suggested, *attempt.state.shortlist()]):
            yield from search(attempt.after(action))
