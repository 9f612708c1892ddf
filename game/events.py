"""Events are the ordered, typed facts that an action returns. Each game adds its own to these."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass

Plan = tuple[Hashable, ...]  # one seat's actions, as far as the first that reveals something or ends the turn


@dataclass(slots=True)
class Event:
    """One thing that an action did. Animation, sound, the log and lessons' goals all read these.

    An event that holds a secret names its `audience`, and `seen_by` takes the secret out for anyone else.
    """

    seat: int  # whom it is about

    @property
    def reveals(self) -> bool:
        """Whether something hidden came to light, which is as far as undo goes."""
        return False

    @property
    def audience(self) -> tuple[int, ...] | None:
        """The seats that may know all of it; None for everyone."""
        return None

    def seen_by(self, seat: int | None) -> "Event":
        """This event without what the seat may not know. None is an onlooker."""
        return self


@dataclass(slots=True)
class TurnStarted(Event):
    round: int


@dataclass(slots=True)
class Passed(Event):
    """The turn ended with no action, because none was possible."""


@dataclass(slots=True)
class EndTriggered(Event):
    last_round: int


@dataclass(slots=True)
class GameEnded(Event):
    winners: tuple[int, ...]


def ends_turn(events: Sequence[Event]) -> bool:
    """Whether the move passed on to another turn."""
    return any(isinstance(event, TurnStarted) for event in events)


def is_final(events: Sequence[Event]) -> bool:
    """Whether undo cannot reverse these events, since they ended a turn or revealed something."""
    return ends_turn(events) or any(event.reveals for event in events)
