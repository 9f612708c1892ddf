"""The one filter between a match and a client, for the state, the events and the actions alike."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from game.core.view import View
from game.play.match import Match, Step
from game.play.messages import SeenStep


@dataclass(frozen=True)
class Access:
    """Whose secrets a client may see, and whether it plays those seats."""

    seats: tuple[int, ...] | None = None  # None is every person's, as at one computer
    plays: bool = True
    sees_all: bool = False  # only in a finished game

    def seats_in(self, match: Match) -> Sequence[int]:
        return match.people if self.seats is None else self.seats


EVERY_PERSON = Access()
ONLOOKER = Access((), plays=False)
ALL_SEEING = Access((), plays=False, sees_all=True)


def seen_view(match: Match, access: Access) -> View[Any]:
    """Of several seats at one screen, only the one that is to move shows its secrets."""
    if access.sees_all:
        return match.state.open_view()
    seats, mover = access.seats_in(match), match.state.current_player
    return match.state.view(mover if mover in seats else seats[0] if len(seats) == 1 else None)


def seen_steps(match: Match, access: Access, steps: Sequence[Step]) -> tuple[SeenStep, ...]:
    seats = frozenset(range(len(match.seats)) if access.sees_all else access.seats_in(match))
    return tuple(_seen_step(step, seats) for step in steps)


def _seen_step(step: Step, seats: frozenset[int]) -> SeenStep:
    action = step.action if step.seat in seats else step.before.announced(step.action)
    events = (
        event.seen_by(None) if seats.isdisjoint(event.audience or ()) else event for event in step.events
    )
    return SeenStep(step.seat, step.before.round, action, tuple(events))
