"""Events are the ordered, typed facts that an action returns. Each game adds its own to these."""

from dataclasses import dataclass


@dataclass(slots=True)
class Event:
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
