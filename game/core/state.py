"""The state that every game's rules provide."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Self, TypeVar

from game.core.chance import Chance
from game.core.errors import IllegalAction
from game.core.words import Phrase
from game.events import Event

if TYPE_CHECKING:
    from game.core.view import View

A = TypeVar("A", bound=Hashable)


class State(ABC, Generic[A]):
    """A whole game at one moment, secrets included, and the rules that take it to the next.

    `legal_actions` says what may be done, `why_not` why the rest may not, and `apply` does it, in place.
    Never hand a state to a player, a bot or a screen: give them `view(seat)`.

    Actions are hashable values whose `str()` is their notation. One of them is `end`, which closes a turn.
    Whenever the move passes on, the events hold a `TurnStarted`.
    """

    game: ClassVar[str]
    players: int
    current_player: int
    round: int  # from 1; 0 during a set-up in which players act
    is_over: bool

    @property
    @abstractmethod
    def scores(self) -> tuple[int, ...]: ...

    @abstractmethod
    def legal_actions(self) -> Sequence[A]:
        """Every legal action, in a stable order; none only when the game is over."""

    @abstractmethod
    def shortlist(self) -> Sequence[A]:
        """The legal actions, but only the best few payments or sets where there are too many to list.

        Custom components can make millions, so all of our own code asks this. With the usual ones, it is
        all but always the whole list. Only `why_not` can say that an action is not legal.
        """

    @property
    @abstractmethod
    def is_crowded(self) -> bool:
        """Whether `shortlist` may be leaving some of the current player's payments or sets out."""

    def has_choice(self) -> bool:
        """Whether more than one action is legal."""
        return len(self.shortlist()) > 1

    @abstractmethod
    def parse(self, notation: str) -> A:
        """The action that the text names in any letter case, legal or not; ValueError if it names none."""

    @abstractmethod
    def why_not(self, action: A) -> Phrase | None: ...

    @abstractmethod
    def perform(self, action: A) -> list[Event]:
        """`apply` without the check, for an action that is known to be legal."""

    @abstractmethod
    def copy(self) -> Self: ...

    @abstractmethod
    def view(self, seat: int | None) -> "View[Any]":
        """What that seat may know; None is an onlooker."""

    @abstractmethod
    def open_view(self) -> "View[Any]":
        """The mover's view with nothing taken out, for looking back on a finished game."""

    def announced(self, action: A) -> A:
        """The action as the other seats hear it, without any secret that it names."""
        return action

    @abstractmethod
    def deal_unseen(self, chance: Chance) -> None:
        """Fill in at random whatever `view` took out of this copy."""

    @abstractmethod
    def score_parts(self, seat: int) -> Mapping[str, int]:
        """Parts that add up to the seat's score, each named by the word `<game>.part.<key>`."""

    @abstractmethod
    def standing(self, seat: int) -> Mapping[str, int]:
        """What ranks the seat, higher first: `score`, then each tie-break (`<game>.won_by.<key>`)."""

    @abstractmethod
    def census(self) -> Mapping[str, int]:
        """How many there are of each piece, counted where they lie. No action may change it."""

    @property
    def winners(self) -> tuple[int, ...]:
        if not self.is_over:
            return ()
        ranks = [tuple(self.standing(seat).values()) for seat in range(self.players)]
        return tuple(seat for seat, rank in enumerate(ranks) if rank == max(ranks))

    def apply(self, action: A) -> list[Event]:
        if (reason := self.why_not(action)) is not None:
            raise IllegalAction(reason)
        return self.perform(action)
