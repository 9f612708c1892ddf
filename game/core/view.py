"""What one seat may know of a state."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from functools import cached_property
from random import Random
from typing import Any, Generic, Self, TypeVar, cast

from game.core.chance import Chance
from game.core.errors import IllegalAction
from game.core.state import State
from game.core.words import Phrase
from game.events import Event, ends_turn, is_final

S = TypeVar("S", bound=State[Any])
V = TypeVar("V")


class Outcome(Generic[V]):
    """What some actions would lead to: their events, and the view afterwards."""

    def __init__(self, events_by_action: list[list[Event]], after: State[Any], seat: int | None) -> None:
        self.events_by_action = events_by_action
        self.events = [event for events in events_by_action for event in events]
        self._after, self._seat = after, seat

    @cached_property
    def view(self) -> V:
        return cast(V, self._after.view(self._seat))

    @property
    def ends_turn(self) -> bool:
        return ends_turn(self.events)

    @property
    def is_final(self) -> bool:
        return is_final(self.events)


class View(ABC, Generic[S]):
    """What one seat may know of a game at one moment. It is all that a bot, the coach or a table is given.

    It wraps a copy of the state with the secrets taken out, so it has none to leak, and it never changes.
    `what_if` tries actions out, and `sample` guesses the secrets for a search.
    """

    def __init__(self, masked: S, seat: int | None) -> None:
        if seat is not None and seat not in range(masked.players):
            raise ValueError(f"there is no seat {seat!r} in a game of {masked.players} players")
        self._state = masked
        self.seat = seat
        self.game = masked.game
        self.players = masked.players
        self.current_player = masked.current_player
        self.round = masked.round
        self.is_over = masked.is_over
        self.scores = masked.scores
        self.winners = masked.winners

    def legal_actions(self) -> Sequence[Any]:
        """The state's legal actions on this seat's turn, and none on any other."""
        return self._state.legal_actions() if self.seat == self.current_player else ()

    def parse(self, notation: str) -> Any:
        return self._state.parse(notation)

    def shortlist(self) -> Sequence[Any]:
        """`legal_actions`, without the payments or sets that are too many to list: see `State.shortlist`."""
        return self._shortlist

    @cached_property
    def _shortlist(self) -> tuple[Any, ...]:
        """The shortlist is kept, since a table asks for it in every frame."""
        return tuple(self._state.shortlist()) if self.seat == self.current_player else ()

    @property
    def is_crowded(self) -> bool:
        return self._state.is_crowded

    def has_choice(self) -> bool:
        return self.seat == self.current_player and self._state.has_choice()

    def why_not(self, action: object) -> Phrase | None:
        if self.seat != self.current_player and not self.is_over:
            return self._not_your_turn()
        return self._state.why_not(action)

    @abstractmethod
    def _not_your_turn(self) -> Phrase: ...

    def what_if(self, *plan: Any, perform: Callable[[S, Any], list[Event]] | None = None) -> Outcome[Self]:
        """What would follow if this seat made these actions. IllegalAction if it could not.

        Whatever they turn up is a guess, and always the same one. `perform` stands in for the state's own.
        """
        state = self._guess.copy()
        events: list[list[Event]] = []
        for number, action in enumerate(plan):
            if (reason := (state if number else self).why_not(action)) is not None:
                raise IllegalAction(reason)
            events.append(perform(state, action) if perform else state.perform(action))
        return Outcome(events, state, self.seat)

    @cached_property
    def _guess(self) -> S:
        return self.imagine(Chance(0))

    def sample(self, rng: Random) -> S:
        """A full state that agrees with this view, its secrets dealt at random: a determinization."""
        return self.imagine(Chance(rng.getrandbits(64)))

    def imagine(self, chance: Chance) -> S:
        """`sample`, with our own random numbers."""
        state = self._state.copy()
        state.deal_unseen(chance)
        return state
