"""What a client asks of its host, and what the host tells it. All of them are plain values."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from game.core.view import View
from game.core.words import Phrase
from game.events import Event, ends_turn
from game.play.result import GameResult
from game.play.seats import Seat

# To the host.


@dataclass(frozen=True)
class Play:
    action: Hashable
    is_automatic: bool = False  # the table made it unasked, so going back passes over it


@dataclass(frozen=True)
class Undo:
    """Go back within the turn."""


@dataclass(frozen=True)
class TakeBack:
    """Ask to go back further, or answer such a request. It happens once every person agrees."""

    agrees: bool = True


@dataclass(frozen=True)
class TookHint:
    """Tell the host, for the record, that a seat has asked for a hint. The game stays as it is."""

    seat: int


@dataclass(frozen=True)
class Rename:
    seat: int
    name: str  # an empty one is made up


@dataclass(frozen=True)
class HandOver:
    """Give a seat to a bot of a shipped level, or to another person."""

    seat: int
    bot: str | None
    name: str | None = None  # None keeps a name that was typed; an empty one is made up


@dataclass(frozen=True)
class Resign:
    seat: int


Request = Play | Undo | TakeBack | TookHint | Rename | HandOver | Resign

# From the host.


class SeenStep(NamedTuple):
    """An action and its events, without what a client's seats may not know."""

    seat: int
    round: int
    action: Hashable
    events: tuple[Event, ...]

    @property
    def ends_turn(self) -> bool:
        return ends_turn(self.events)


class Note(NamedTuple):
    """A line of the log that is not a move."""

    at: int  # how many steps had been made
    seat: int
    words: Phrase


class Departure(NamedTuple):
    """A player who has left a seat."""

    at: int  # how many steps had been made
    seat: int
    was: Seat


def seats_at(step: int, seats: Sequence[Seat], departures: Sequence[Departure]) -> tuple[Seat, ...]:
    """Who sat where when the step of that number was made, given those who sit there now."""
    left = {each.seat: each.was for each in reversed(departures) if each.at > step}
    return tuple(left.get(number, seat) for number, seat in enumerate(seats))


class BotFailure(NamedTuple):
    name: str  # the seat's, from before its stand-in took it
    cause: Phrase | str


@dataclass(frozen=True, kw_only=True)
class Update:
    """The match as one client may see it, after a change."""

    revision: int
    seats: tuple[Seat, ...]
    own: tuple[int, ...]  # the seats that this client plays
    view: View[Any]
    # One of these: the step that was just made, or every step of a match that has changed some other way.
    step: SeenStep | None = None
    history: tuple[SeenStep, ...] | None = None
    notes: tuple[Note, ...]
    departures: tuple[Departure, ...]
    practice: bool
    resigned: tuple[int, ...]
    result: GameResult | None
    can_undo: bool
    take_back_seat: int | None  # whose move a take-back would reverse
    consents: tuple[int, ...] = ()  # the people who have agreed to one
    bot_failure: BotFailure | None = None
    allows_hints: bool = True
