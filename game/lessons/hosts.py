"""Hosting a lesson or a puzzle, whose rivals follow a script."""

from collections.abc import Hashable

from game.lessons.attempt import Attempt
from game.lessons.hints import Solver
from game.lessons.script import Puzzle
from game.lessons.walk import Walk
from game.play.host import Host
from game.play.match import Match


class LessonHost(Host):
    """Its match is the walk's, which lays out a new one for some steps."""

    def __init__(self, walk: Walk) -> None:
        super().__init__(walk.match)
        self.walk = walk

    def due(self) -> Hashable | None:
        return self.walk.scripted()

    def play(self, action: Hashable) -> None:
        self._changed(self.walk.play(action))
        self._follow_walk()

    def read_on(self) -> None:
        while (action := self.due()) is not None:
            self.play(action)
        self.walk.read_on()
        self._follow_walk()

    def go_back(self) -> None:
        self.walk.go_back()
        self._follow_walk()

    def _follow_walk(self) -> None:
        if self.walk.match is not self.match:
            self.load(self.walk.match)


class PuzzleHost(Host):
    """It judges the attempt after each move, and keeps a solver looking for the next."""

    def __init__(self, match: Match, puzzle: Puzzle, seat: int) -> None:
        super().__init__(match)
        self._attempts = [Attempt.begin(puzzle, seat, match.state)]  # one after each move
        self._end = match.state.parse("end")
        self.solver = Solver(self.attempt)

    @property
    def attempt(self) -> Attempt:
        return self._attempts[-1]

    @property
    def is_over(self) -> bool:
        return self.attempt.is_solved or self.attempt.is_out_of_time

    def due(self) -> Hashable | None:
        if self.is_over:
            return None
        if not self.attempt.is_own_turn:
            return self.attempt.reply()
        return self._end if list(self.attempt.state.shortlist()) == [self._end] else None

    def play(self, action: Hashable) -> None:
        self._attempts.append(self.attempt.after(action))
        self.solver = Solver(self.attempt)
        super().play(action)

    def decisions(self) -> list[int]:
        """The numbers of the steps that the learner chose."""
        return [
            number
            for number, step in enumerate(self.match.steps)
            if step.seat == self.attempt.seat and list(step.before.shortlist()) != [self._end]
        ]

    def rewind(self, moves: int) -> None:
        del self._attempts[moves + 1 :]
        self.solver = Solver(self.attempt)
        self.load(self.match.until(moves))
