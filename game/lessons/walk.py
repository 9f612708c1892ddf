"""A learner's way through a lesson's steps."""

from collections.abc import Hashable, Sequence
from contextlib import suppress
from copy import copy
from typing import Any, Self

from game.core.errors import BadInput, IllegalAction
from game.core.problems import fault, grouped, quoted
from game.core.state import State
from game.core.words import Words
from game.events import Event, ends_turn
from game.lessons.goals import is_reached
from game.lessons.lesson import Lesson
from game.lessons.script import LessonStep, Outcome, fitting, matching
from game.play.match import Match, Step

MOST_POSITIONS = 20_000  # that are searched to see which moves lead to a task's goal


class Walk:
    """In each step the board is laid out, then the rival moves, and then the learner moves or reads on.

    After the learner's move may come the rest of their turn, and then what follows from a choice.
    """

    match: Match
    number: int  # of the step, from 0
    outcome: Outcome | None  # of the choice that has been made in this step
    is_finishing: bool  # the turn, after the step's own moves
    _replies: tuple[str, ...]  # the moves that the lesson has still to make

    def __init__(
        self, lesson: Lesson, words: Words, start: int = 0, before: Sequence[str] | None = None
    ) -> None:
        """A later `start` is a step with a board of its own, and there is no going back from it.

        A chapter goes on from the moves `before` it: the learner's own, or else those that the hand shows.
        """
        self.lesson, self._words = lesson, words
        self._steps, self._seat = lesson.script.steps, lesson.script.seat
        self._openings: tuple[Match, ...] = ()  # how each step so far began
        self._wanted: tuple[State[Any], int, list[Hashable]] | None = None
        if lesson.follows and start not in lesson.setups:
            self.match = _game_before(lesson.follows, words, before)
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
        return not self.is_finished and (not self.step.do or self._is_playing_out)

    @property
    def moves(self) -> list[str]:
        return [str(step.action) for step in self.match.steps]

    @property
    def hidden(self) -> frozenset[str]:
        """The parts of the table that are yet to appear."""
        return self.lesson.hidden_at(self.number)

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
        raise self.lesson.document.error(
            ("steps", self.number, "outcomes" if self.outcome else "rival"), said
        )

    def wanted(self) -> list[Hashable]:
        """The moves that the learner may make now, the one to show first."""
        state = self.match.state
        if self.is_finished or self.is_reading or self._replies or state.current_player != self._seat:
            return []
        if not self._is_searched:
            return fitting(state, self.patterns)
        if self._wanted is None or self._wanted[:2] != (state, len(self.match.steps)):
            self._wanted = state, len(self.match.steps), self._leading_to_the_goal()
        return self._wanted[2]

    def wants(self, action: Hashable) -> bool:
        """Whether the learner may make this move, which in a crowded position `wanted` may leave out."""
        if self._is_searched:
            return action in self.wanted()
        is_legal = self.match.state.why_not(action) is None
        return is_legal and bool(self.wanted()) and bool(matching([action], self.patterns))

    def play(self, action: Hashable) -> Step:
        """The scripted move, or a wanted one. The next step may then bring a new `match`."""
        is_scripted = bool(self._replies)
        if is_scripted and not self._must_hand_over:
            self._replies = self._replies[1:]
        played = self.match.play(action)
        if not is_scripted:
            self._after_own_move(played)
        elif not self.outcome:
            self._first_own_move = len(self.match.steps)
        return played

    def read_on(self) -> None:
        while (action := self.scripted()) is not None:
            self.play(action)
        self._enter(self.number + 1)

    def skip_to(self, number: int, moves: Sequence[str] = ()) -> None:
        """By those of the game's `moves` that are accepted, and otherwise by the ones that would be shown."""
        while self.number < min(number, len(self._steps) - 1):
            self.go_on(moves[len(self.match.steps) :][:1])

    def go_on(self, preferred: Sequence[str] = ()) -> None:
        if self.is_reading:
            self.read_on()
        elif self._replies:
            self.play(self.scripted())
        elif wanted := self.wanted():
            self.play(next((action for action in wanted if str(action) in preferred), wanted[0]))
        else:
            said = fault("lesson.stuck", cause=fault("lesson.no_move", pattern=quoted(self.patterns[0])))
            raise self.lesson.document.error(("steps", self.number, "do"), said)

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
        self.number, self.outcome, self.is_finishing = number, None, False
        if number in self.lesson.setups:
            self.match = self.lesson.match(number, self._words)
        self._openings += (_copied(self.match),)
        self._replies = () if self.is_finished else tuple(self.step.rival)
        self._first_own_move = len(self.match.steps)

    def _after_own_move(self, played: Step) -> None:
        step, own = self.step, self.match.steps[self._first_own_move :]
        if not self.is_finishing and not self._is_reached(self._own_events, self.match.state):
            return
        choices = zip(step.do, step.outcomes, strict=False)
        self.outcome = next(
            (outcome for pattern, outcome in choices if matching([own[0].action], [pattern])), None
        )
        self.is_finishing = bool(self._then) and not (played.ends_turn or self.match.is_over)
        if self.is_finishing:
            return
        if self.outcome:
            self._replies = tuple(self.outcome.after)
        else:
            self._enter(self.number + 1)

    @property
    def _then(self) -> list[str]:
        return self.lesson.script.then if self.step.then is None else self.step.then

    @property
    def patterns(self) -> list[str]:
        """A turn is finished by the first of its patterns that can be played, again and again."""
        if not self.is_finishing:
            return self.step.do
        return [pattern for pattern in self._then if fitting(self.match.state, [pattern])][:1] or self._then

    @property
    def _is_playing_out(self) -> bool:
        return self.outcome is not None and not self.is_finishing

    @property
    def _must_hand_over(self) -> bool:
        return self.match.state.current_player == self._seat and not self.outcome

    @property
    def _has_moved(self) -> bool:
        return len(self.match.steps) > self._first_own_move

    # Goals.

    @property
    def _is_searched(self) -> bool:
        """A task accepts only the moves after which its goal can still be reached in this turn."""
        return self.step.task and self.step.until is not None and not self.is_finishing

    @property
    def _own_events(self) -> list[Event]:
        return [event for move in self.match.steps[self._first_own_move :] for event in move.events]

    def _is_reached(self, events: Sequence[Event], state: State[Any]) -> bool:
        opening = self.match.steps[self._first_own_move].before if self._has_moved else self.match.state
        goal = self.step.until
        return goal is None or is_reached(goal, self._seat, opening.scores[self._seat], events, state)

    def _leading_to_the_goal(self) -> list[Hashable]:
        left = MOST_POSITIONS

        def leads_on(before: State[Any], events: list[Event], action: Hashable) -> bool:
            nonlocal left
            if (left := left - 1) < 0:
                said = fault("lesson.wide_puzzle", limit=grouped(MOST_POSITIONS))
                raise self.lesson.document.error(("steps", self.number, "do"), said)
            state = before.copy()
            events = [*events, *state.perform(action)]
            if self._is_reached(events, state):
                return True
            following = () if ends_turn(events) else fitting(state, self.step.do)
            return any(leads_on(state, events, each) for each in following)

        state, events = self.match.state, self._own_events
        return [action for action in fitting(state, self.step.do) if leads_on(state, events, action)]


def _game_before(chapter: Lesson, words: Words, moves: Sequence[str] | None) -> Match:
    """As that chapter ended."""
    if moves:
        with suppress(BadInput, IllegalAction):
            match = chapter.opening.match(0, words)
            for move in moves:
                match.play(match.state.parse(move))
            return match
    walk = Walk(chapter, words)
    while not walk.is_finished:
        walk.go_on()
    return walk.match


def _copied(match: Match) -> Match:
    return match.until(len(match.steps))
