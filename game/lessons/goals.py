"""Whether a goal has been reached."""

from collections import Counter
from collections.abc import Iterable
from typing import Any

from game.core.state import State
from game.events import Event
from game.lessons.script import Goal


def is_reached(goal: Goal, seat: int, opening_score: int, events: Iterable[Event], state: State[Any]) -> bool:
    """`events` are all that have happened since the seat had its opening score."""
    if goal.gain and state.scores[seat] - opening_score < goal.gain:
        return False
    if goal.win and state.winners != (seat,):
        return False
    counts = event_counts(events, seat)
    return all(counts[name.lower()] >= count for name, count in goal.events.items())


def event_counts(events: Iterable[Event], seat: int) -> Counter[str]:
    """That seat's, by their names in lower case."""
    return Counter(type(event).__name__.lower() for event in events if event.seat == seat)


def event_names(kind: type[Event] = Event) -> set[str]:
    """Of the games that have been imported."""
    names = {name for inner in kind.__subclasses__() for name in (inner.__name__, *event_names(inner))}
    return {name for name in names if not name.startswith("_")}
