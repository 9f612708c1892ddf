"""What recent events have left on the table. It is read from the history, so it survives an undo."""

from collections.abc import Hashable, Iterable, Sequence
from itertools import takewhile

from game.events import Event
from game.gizmos import events
from game.gizmos.actions import Use
from game.gizmos.cards import Energy
from game.play.messages import SeenStep
from scenes.gizmos.model.things import RingOf


class Traces:
    """What the other players last did."""

    def __init__(self, steps: Iterable[SeenStep]) -> None:
        self.cards: set[str] = set()  # built or filed
        self.spheres: set[tuple[int, Energy]] = set()  # gained, by seat
        for event in (event for step in steps for event in step.events):
            match event:
                case events.CardBuilt() | events.CardFiled():
                    self.cards.add(event.card)
                case events.SpherePicked() | events.SphereDrawn():
                    self.spheres.add((event.seat, event.energy))


def events_of_turn(steps: Sequence[SeenStep]) -> list[Event]:
    """The events of the turn that is under way, in order."""
    this_turn = list(takewhile(lambda step: not step.ends_turn, reversed(steps)))
    return [event for step in reversed(this_turn) for event in step.events]


def causes(steps: Sequence[SeenStep]) -> dict[str, Hashable]:
    """The card or the ring that set off each gizmo in this turn, in the order that they fired."""
    found: dict[str, Hashable] = {}
    latest: Hashable = None
    for event in events_of_turn(steps):
        match event:
            case events.CardBuilt() | events.CardFiled():
                latest = event.card
            case events.SpherePicked(seat):
                latest = RingOf(seat)
            case events.GizmoFired(_, gizmo, cause):
                found[gizmo] = cause or latest
    return found


def longest_chain(steps: Iterable[SeenStep]) -> int:
    """The most gizmos that anyone has used in one turn."""
    longest = length = 0
    for step in steps:
        length += isinstance(step.action, Use)
        longest = max(longest, length)
        length *= not step.ends_turn
    return longest
