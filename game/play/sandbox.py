"""Trying moves out for every seat, from any position of a game, with nothing saved."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import chain
from typing import Any, NamedTuple, Self

from game.core.box import Box
from game.core.chance import Chance, stream
from game.core.setup import Setup
from game.core.state import State
from game.core.view import View
from game.events import Plan, is_final
from game.play.client import Client
from game.play.host import Host
from game.play.match import Match, Step
from game.play.messages import BotFailure, Departure, SeenStep, Update, seats_at
from game.play.notes import departures_of
from game.play.rematch import returning
from game.play.seats import Seat
from game.play.secrecy import ALL_SEEING, ONLOOKER, Access, seen_steps


def first_plan(steps: Sequence[Step | SeenStep]) -> Plan:
    """The actions as far as the first that reveals something or ends the turn."""
    last = next((number for number, step in enumerate(steps, 1) if is_final(step.events)), len(steps))
    return tuple(step.action for step in steps[:last])


def _imagined(view: View[Any]) -> State[Any]:
    state: State[Any] = view.imagine(Chance(stream(0, "sandbox")))
    return state


@dataclass(frozen=True)
class MainLine:
    """A game as it was played. Until it is over, whatever is hidden in it is imagined afresh."""

    box: Box
    seats: tuple[Seat, ...]
    departures: tuple[Departure, ...]
    steps: Sequence[SeenStep]
    starts: Sequence[int]  # the moves that may be visited: each begins a plan, or ends the record
    state_at: Callable[[int], State[Any]]
    is_finished: bool = False
    is_shared: bool = False  # friends at one screen have secrets from each other

    @classmethod
    def of_record(cls, whole: Match) -> Self:
        """Of an unfinished game, an onlooker sees no position in which the mover holds a secret."""
        is_open, starts, is_secret = whole.is_over, [0], False
        for move, step in enumerate(whole.steps, 1):
            is_secret = not step.ends_turn and (is_secret or any(event.audience for event in step.events))
            if (step.is_final or move == len(whole.steps)) and (is_open or not is_secret):
                starts.append(move)

        def state_at(move: int) -> State[Any]:
            state = whole.steps[move].before if move < len(whole.steps) else whole.state
            return state.copy() if is_open else _imagined(state.view(None))

        steps = seen_steps(whole, ALL_SEEING if is_open else ONLOOKER, whole.steps)
        seats = tuple(returning(whole, seat) for seat in range(len(whole.seats)))
        ends = (Departure(len(steps), number, seat) for number, seat in enumerate(whole.seats))
        return cls(whole.setup.box, seats, (*departures_of(whole), *ends), steps, starts, state_at, is_open)

    @classmethod
    def of_client(cls, client: Client) -> Self:
        """Only the present position, from nothing but what the client knows."""
        state, steps = _imagined(client.view), tuple(client.steps)
        table, is_shared = (client.box, client.seats, client.latest.departures), len(client.own) > 1
        return cls(*table, steps, [len(steps)], lambda _: state.copy(), False, is_shared)

    def player(self, seat: int, move: int) -> Seat:
        """Who sat there when that step was made: it may be a bot that stood in for the seat's person."""
        return seats_at(move, self.seats, self.departures)[seat]


class Trial(NamedTuple):
    """A plan that was tried out, which may not be complete yet."""

    first: int  # how many tried steps came before it
    view: View[Any]
    plan: Plan
    is_complete: bool


class Sandbox(Host):
    """It stands at a `move` of a main line. Its match holds only what has been tried from there.

    Its client plays whoever is to move, or only the one `seat`.
    """

    def __init__(self, line: MainLine, move: int, seat: int | None = None) -> None:
        box = line.box
        super().__init__(Match(Setup(box.game, box.players, 0, box.components, box.rules), line.seats))
        self.line, self.seat = line, seat
        self._passed: SeenStep | None = None  # the step of the main line that is being told
        self._stand_at(max(start for start in line.starts if start <= max(move, line.starts[0])))

    @property
    def access(self) -> Access:
        return Access(tuple(range(len(self.line.seats))) if self.seat is None else (self.seat,))

    def due(self) -> None:
        """No bot plays here."""

    # Along the main line.

    def seek(self, move: int) -> None:
        self._stand_at(move)
        self._changed()

    def advance_to(self, move: int) -> None:
        """Step by step, so that a table can animate it, unless the steps between could show secrets."""
        if self.is_trying or not self.line.is_finished:
            self.seek(move)
        while self.move < move:
            self._passed = self.line.steps[self.move]
            self._stand_at(self.move + 1)
            self.revision += 1
            self._publish(is_sync=False)
        self._passed = None

    def decision_after(self, by: int) -> int | None:
        """The next move that way at which there is a choice, or the record ends."""
        starts = self.line.starts
        onwards = [start for start in starts if (start - self.move) * by > 0][::by]
        ends = starts[0], starts[-1]
        return next((move for move in onwards if move in ends or self.line.state_at(move).has_choice()), None)

    @property
    def played(self) -> Plan:
        """What was really played here."""
        return () if self.is_trying else first_plan(self.line.steps[self.move :])

    def _stand_at(self, move: int) -> None:
        self.move, self.match = move, self.match.until(0)
        self.match.state = self.line.state_at(move)

    # Off it.

    @property
    def is_trying(self) -> bool:
        return bool(self.match.steps)

    @property
    def trial(self) -> Trial | None:
        """The last plan with an action that did not make itself."""
        steps = self.match.steps
        if (chosen := self._last_chosen) is None:
            return None
        first = max(chain([0], (at for at, step in enumerate(steps[:chosen], 1) if step.is_final)))
        plan, start = first_plan(steps[first:]), steps[first]
        is_complete = steps[first + len(plan) - 1].is_final or self.match.state.is_over
        return Trial(first, start.before.view(start.seat), plan, is_complete)

    def back(self, kept: int | None = None) -> None:
        """Keep so many of the tried steps, or else all before the last that was chosen."""
        self.load(self.match.until((self._last_chosen or 0) if kept is None else kept))

    @property
    def _last_chosen(self) -> int | None:
        return max(set(range(len(self.match.steps))) - self.match.automatic, default=None)

    # What its client is told.

    def _own(self, access: Access) -> tuple[int, ...]:
        is_one_of_many = self.seat is None and not self.line.is_shared
        return (self.match.state.current_player,) if is_one_of_many else tuple(access.seats_in(self.match))

    def _update(
        self, access: Access, step: Step | None = None, failure: BotFailure | None = None, *, is_sync: bool
    ) -> Update:
        update = super()._update(access, step, failure, is_sync=is_sync)
        history = None if update.history is None else (*self.line.steps[: self.move], *update.history)
        departures = tuple(each._replace(at=min(each.at, self.move)) for each in self.line.departures)
        return replace(update, step=update.step or self._passed, history=history, departures=departures)
