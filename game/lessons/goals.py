"""Whether a goal has been reached."""

from collections import Counter
from collections.abc import Iterable
from typing import Any

from game import catalog
from game.core.state import State
from game.core.words import Phrase, Words
from game.events import Event
from game.lessons.script import Goal, Puzzle, spoken


def is_reached(goal: Goal, seat: int, opening_score: int, events: Iterable[Event], state: State[Any]) -> bool:
    """`events` are all that have happened since the seat had its opening score."""
    if goal.gain and state.scores[seat] - opening_score < goal.gain:
        return False
    if goal.win and state.winners != (seat,):
        return False
    counts = event_counts(events, seat)
    return all(counts[name.lower()] >= count for name, count in goal.events.items())


def task_of(game: str, puzzle: Puzzle, words: Words) -> str:
    return (
        spoken(puzzle.say, words.language)
        if puzzle.say
        else words.say(_in_words(puzzle.goal, game, puzzle.turns))
    )


def _in_words(goal: Goal, game: str, turns: int) -> Phrase:
    """For a puzzle whose author has not said what to do."""
    aims = {
        aim.event.__name__ if aim.event else "": name
        for name, aim in catalog.find(game).puzzling.aims.items()
    }
    asked = goal.events | ({"": goal.gain} if goal.gain else {})
    if len(asked) == turns == 1 and not goal.win and (counted := next(iter(asked))) in aims:
        return Phrase(f"{game}_solo.aim.{aims[counted]}.task", count=asked[counted])
    if goal.events:
        return Phrase(
            "learn.goal.events", events=", ".join(f"{name} ({n})" for name, n in goal.events.items())
        )
    points = Phrase(f"{game}_coach.points", count=goal.gain or 0)
    return Phrase(f"learn.goal.{'win' if not goal.gain else 'both' if goal.win else 'gain'}", points=points)


def event_counts(events: Iterable[Event], seat: int) -> Counter[str]:
    """That seat's, by their names in lower case."""
    return Counter(type(event).__name__.lower() for event in events if event.seat == seat)


def event_names(kind: type[Event] = Event) -> set[str]:
    """Of the games that have been imported."""
    names = {name for inner in kind.__subclasses__() for name in (inner.__name__, *event_names(inner))}
    return {name for name in names if not name.startswith("_")}
