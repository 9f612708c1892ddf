"""A learner's way through a lesson's steps."""

from collections.abc import Hashable
from copy import copy
from typing import Self

from game.core.problems import fault, quoted
from game.core.words import Words
from game.lessons.goals import is_reached
from game.lessons.lesson import Lesson
from game.lessons.script import LessonStep, fitting, matching
from game.play.match import Match, Step


class Walk:
    """In each step the board is laid out, then the rival moves, and then the learner moves or reads on."""

    match: Match
    number: int  # of the step, from 0
    _replies: tuple[str, ...]  # those that the rival has still to make

    def __init__(self, lesson: Lesson, words: Words, start: int = 0) -> None:
        """A later `start` is a step with a board of its own, and there is no going back from it."""
        self.lesson, self._words = lesson, words
        self._steps, self._seat = lesson.script.steps, lesson.script.seat
        self._openings: tuple[Match, ...] = ()  # how each step so far began
        self._enter(start)

    @property
    def is_finished(self) -> bool:
        return self.number == len(self._steps)

    @property
    def step(self) -> LessonStep:
        """The last one, once the lesson is finished."""
        return self._steps[min(self.number, len(self._steps) - 1)]

    @property
    def is_reading(self) -> bool:
        return not self.is_finished and not self.step.do

    def scripted(self) -> Hashable | None:
        """The move that the lesson makes next by itself, if any."""
        if not self._replies:
            return None
        pattern = "end" if self._must_hand_over else self._replies[0]
        if found := fitting(self.match.state, [pattern]):
            return found[0]
        said = (
            fault("lesson.turn_goes_on")
            if self._must_hand_over
            else fault("lesson.no_reply", pattern=quoted(pattern))
        )
        raise self.lesson.document.error(("steps", self.number, "rival"), said)

    def wanted(self) -> list[Hashable]:
        """The moves that the learner may make now, the one to show first."""
        state = self.match.state
        if self.is_finished or self._replies or state.current_player != self._seat:
            return []
        return fitting(state, self.step.do)

    def wants(self, action: Hashable) -> bool:
        """Whether the learner may make this move, which in a crowded position `wanted` may leave out."""
        is_legal = self.match.state.why_not(action) is None
        return is_legal and bool(self.wanted()) and bool(matching([action], self.step.do))

    def play(self, action: Hashable) -> Step:
        """The scripted move, or a wanted one. The next step may then bring a new `match`."""
        is_scripted = bool(self._replies)
        if is_scripted and not self._must_hand_over:
            self._replies = self._replies[1:]
        played = self.match.play(action)
        if is_scripted:
            self._first_own_move = len(self.match.steps)
        elif self._is_step_done():
            self._enter(self.number + 1)
        return played

    def read_on(self) -> None:
        while (action := self.scripted()) is not None:
            self.play(action)
        self._enter(self.number + 1)

    def skip_to(self, number: int) -> None:
        """By the moves that would have been shown."""
        while self.number < min(number, len(self._steps) - 1):
            if self.is_reading:
                self.read_on()
            else:
                self.play(self.scripted() if self._replies else self.wanted()[0])

    @property
    def can_go_back(self) -> bool:
        return self.number > 0 or self._has_moved

    def go_back(self) -> None:
        """To the start of this step, or from there to the start of the one before."""
        number = self.number if self._has_moved else max(0, self.number - 1)
        self.match = _copied(self._openings[number])
        self._openings = self._openings[:number]
        self._enter(number)

    def copy(self) -> Self:
        other = copy(self)
        other.match = _copied(self.match)
        return other

    def _enter(self, number: int) -> None:
        self.number = number
        if number in self.lesson.setups:
            self.match = self.lesson.match(number, self._words)
        self._openings += (_copied(self.match),)
        self._replies = () if self.is_finished else tuple(self.step.rival)
        self._first_own_move = len(self.match.steps)

    @property
    def _must_hand_over(self) -> bool:
        return self.match.state.current_player == self._seat

    @property
    def _has_moved(self) -> bool:
        return len(self.match.steps) > self._first_own_move

    def _is_step_done(self) -> bool:
        if (goal := self.step.until) is None:
            return True
        moves = self.match.steps[self._first_own_move :]
        events = (event for move in moves for event in move.events)
        return is_reached(goal, self._seat, moves[0].before.scores[self._seat], events, self.match.state)


def _copied(match: Match) -> Match:
    return match.until(len(match.steps))
