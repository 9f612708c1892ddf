"""What every game provides: a state, a view of it, and the way to start one."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from typing import Any, ClassVar, Generic, Protocol, Self, TypeVar

from game.coach.coaching import Coaching
from game.core.chance import Chance
from game.core.errors import IllegalAction
from game.core.words import Phrase
from game.events import Event
from game.files.documents import Model

A = TypeVar("A", bound=Hashable)
S = TypeVar("S", bound="State[Any]")

FEWEST_PLAYERS, MOST_PLAYERS = 2, 4


class State(ABC, Generic[A]):
    """A game in progress. Its actions are hashable values whose `str()` is their notation.

    One of them is `end`, which closes a turn. Whenever the move passes on, the events hold a `TurnStarted`.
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
        """In a stable order; empty only when the game is over."""

    @abstractmethod
    def parse(self, notation: str) -> A:
        """The action that the text names, legal or not; ValueError if it is not notation."""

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


class View(Generic[S]):
    """One seat's knowledge. It wraps a copy with the secrets taken out, so it has none to leak."""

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
        """Empty unless it is this seat's turn."""
        return self._state.legal_actions() if self.seat == self.current_player else ()

    def sample(self, rng: Random) -> S:
        """A full state that agrees with this view."""
        return self.imagine(Chance(rng.getrandbits(64)))

    def imagine(self, chance: Chance) -> S:
        """`sample`, with our own random numbers."""
        state = self._state.copy()
        state.deal_unseen(chance)
        return state


class Bot(Protocol):
    def choose(self, view: Any) -> Any: ...


@dataclass(frozen=True)
class Setup:
    """Everything that decides a game before its first action."""

    game: str
    players: int
    seed: int
    components: Any  # an instance of the game's `components` model
    rules: Mapping[str, Any] = field(default_factory=dict)
    deal: Mapping[str, Any] | None = None
    position: Mapping[str, Any] | None = None


@dataclass(frozen=True)
class Maps:
    """How a game starts from a board that was drawn in an editor."""

    suffix: str
    read: Callable[[Path, Setup], Mapping[str, Any]]  # a position that suits the set-up, or BadInput
    landscapes: Path  # a folder of maps to offer at set-up, each named by the word `maps.<stem>.name`


@dataclass(frozen=True)
class Game:
    """A game's entry in the catalog. `shuffle` and `start` raise BadInput for a set-up that is wrong."""

    components: type[Model]  # validates the YAML files of `data/<name>/`, joined
    shuffle: Callable[[Setup], Mapping[str, Any] | None]  # the deal that the seed gives, as plain data
    start: Callable[[Setup], State[Any]]
    # `easy`, `medium` and `hard`. Each takes `seed=` and `think=`, and `hard` the coach's `effort=` too.
    bots: Mapping[str, Callable[..., Bot]]
    coaching: Coaching
    maps: Maps | None = None
    places: Callable[[Any], Iterable[str]] | None = None  # of a view: the names that a lesson can point at
    # Of the shipped components: the `rules` or `position` that shorten the game that closes the course.
    short_game: Callable[[Any], Mapping[str, Any]] = lambda components: {}
