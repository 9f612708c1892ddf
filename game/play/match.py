"""A match: what undo, take-backs, results and records need."""

from collections.abc import Hashable, Sequence
from copy import copy
from typing import Any, NamedTuple, Self

from game import catalog
from game.core.setup import Setup
from game.core.state import State
from game.core.words import Phrase
from game.events import Event, ends_turn, is_final
from game.play.messages import GameResult
from game.play.records import Record
from game.play.seats import Seat


class Step(NamedTuple):
    """One action of a match, with the state that it was made in and all of its events."""

    before: State[Any]
    action: Hashable
    events: list[Event]

    @property
    def seat(self) -> int:
        return self.before.current_player

    @property
    def ends_turn(self) -> bool:
        return ends_turn(self.events)

    @property
    def is_final(self) -> bool:
        """Whether only a take-back can reverse it."""
        return is_final(self.events)


class Match:
    """A game among named seats, with its history. It holds every secret, so only a host may have one."""

    def __init__(self, setup: Setup, seats: Sequence[Seat]) -> None:
        self.setup = setup
        self.seats = list(seats)
        self.state = catalog.start(setup)
        self.steps: list[Step] = []
        self.practice = False
        self.resigned: list[int] = []

    def until(self, moves: int) -> Self:
        """A separate match that has gone only that far."""
        past = copy(self)
        past.seats = list(self.seats)
        past.steps = self.steps[:moves]
        past.state = (self.steps[moves].before if moves < len(self.steps) else self.state).copy()
        past.resigned = [] if moves < len(self.steps) else list(self.resigned)
        return past

    def record(self) -> Record:
        actions = [str(step.action) for step in self.steps]
        return Record(self.setup, tuple(self.seats), actions, self.practice, tuple(self.resigned))

    def play(self, action: Hashable) -> Step:
        before = self.state.copy()
        self.steps.append(Step(before, action, self.state.apply(action)))
        return self.steps[-1]

    # Going back.

    @property
    def can_undo(self) -> bool:
        if not self.steps or self.is_over:
            return False
        return self.steps[-1].seat in self.people and not self.steps[-1].is_final

    def undo(self) -> None:
        if self.can_undo:
            self._rewind(len(self.steps) - 1)

    def take_back_point(self) -> int | None:
        """How many steps a take-back keeps: all those before a person's last action."""
        for index in reversed(range(len(self.steps))):
            step = self.steps[index]
            # An action with no alternative was no decision, so going back to it would change nothing.
            if self.seats[step.seat].bot is None and len(step.before.legal_actions()) > 1:
                return index
        return None

    def take_back(self) -> None:
        if (point := self.take_back_point()) is not None:
            self._rewind(point)
            self.practice = True

    def _rewind(self, kept: int) -> None:
        self.state = self.steps[kept].before.copy()
        del self.steps[kept:]

    # Seats.

    @property
    def people(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.bot is None]

    def hand_over(self, seat: int, bot: str | None) -> None:
        self.seats[seat] = self.seats[seat].model_copy(update={"bot": bot})

    def resign(self, seat: int, stand_in: str) -> None:
        """The seat can no longer win. If people play on, a bot plays it out."""
        self.resigned.append(seat)
        if len(self.people) > 1 and len(self.contenders) > 1:
            self.hand_over(seat, stand_in)

    # The result.

    @property
    def contenders(self) -> list[int]:
        return [seat for seat in range(len(self.seats)) if seat not in self.resigned]

    @property
    def is_over(self) -> bool:
        return self.state.is_over or any(self.seats[seat].bot is None for seat in self.resigned)

    def ranking(self) -> list[int]:
        return sorted(range(len(self.seats)), key=self._rank, reverse=True)

    @property
    def winners(self) -> list[int]:
        best = self._rank(self.ranking()[0])
        return [seat for seat in self.contenders if self.is_over and self._rank(seat) == best]

    def places(self) -> dict[int, int]:
        """Each seat's place from 0, best first. Those that nothing parts share one."""
        ranks = [self._rank(seat) for seat in self.ranking()]
        return {seat: ranks.index(self._rank(seat)) for seat in self.ranking()}

    def result(self) -> GameResult | None:
        if not self.is_over:
            return None
        return GameResult(
            self.places(),
            tuple(self.winners),
            self.verdict(),
            tuple(map(self.state.score_parts, range(len(self.seats)))),
            tuple(self.scores_by_round()),
        )

    def verdict(self) -> Phrase:
        """Why the winners won."""
        first, second = self.ranking()[:2]
        if not self.state.is_over or second in self.resigned:
            return Phrase("match.won_by.resignation", name=self.seats[self.resigned[-1]].name)
        ahead, behind = self.state.standing(first), self.state.standing(second)
        for key in ahead:
            if ahead[key] != behind[key]:
                return Phrase(f"{self.setup.game}.won_by.{key}", count=ahead[key] - behind[key])
        return Phrase("match.won_by.shared")

    def scores_by_round(self) -> list[tuple[int, ...]]:
        """The scores before the first round, and after each."""
        starts: dict[int, tuple[int, ...]] = {}
        for step in self.steps:
            starts.setdefault(max(1, step.before.round), step.before.scores)
        return [*starts.values(), self.state.scores]

    def _rank(self, seat: int) -> tuple[int, ...]:
        return seat not in self.resigned, *self.state.standing(seat).values()
