"""A game told in turns: the rows of the log, made from a client's steps."""

from collections import deque
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from game.core.words import Phrase
from game.events import EndTriggered, Event, Passed
from game.play.client import Client
from game.play.messages import SeenStep
from game.play.seats import Seat
from sprites.render.picture import Picture


class Line(NamedTuple):
    """One thing that happened."""

    seat: int | None  # whose name begins it
    phrase: Phrase
    about: tuple[Hashable, ...] = ()  # what lights up when it is hovered
    icon: Picture | None = None
    icon_scale: float = 1
    icon_width: float = 32


class Icon(NamedTuple):
    """A picture in a turn's line, about 36 tall at its scale, with a number after it."""

    picture: Picture | None
    scale: float = 1
    width: float = 32
    cost: str = ""  # with its minus sign
    gain: str = ""  # with its plus sign


class Summary(NamedTuple):
    """A turn in one line. The pictures say most of it, so the phrase is a word or two after the name."""

    phrase: Phrase
    icons: tuple[Icon, ...] = ()  # what was built, what it cost, what it earned; they shrink to fit


Describe = Callable[[Client, Event], Line | None]
Summarize = Callable[[Client, Sequence[SeenStep]], Summary | None]


class Storyteller(NamedTuple):
    """A game's own words for its events and its turns."""

    describe: Describe
    summarize: Summarize


@dataclass(frozen=True, eq=False)
class Turn:
    """One seat's run of steps. Its words are worked out when they are first shown."""

    first: int  # the number of its first step in the game
    steps: tuple[SeenStep, ...]
    client: Client
    teller: Storyteller

    @property
    def seat(self) -> int:
        return self.steps[0].seat

    @property
    def seats(self) -> tuple[Seat, ...]:
        """As they were when it began."""
        return self.client.seats_at(self.first)

    @property
    def span(self) -> range:
        return range(self.first, self.first + len(self.steps))

    @cached_property
    def lines(self) -> tuple[Line, ...]:
        return tuple(filter(None, (self._line(event) for step in self.steps for event in step.events)))

    @cached_property
    def summary(self) -> Summary:
        if summary := self.teller.summarize(self.client, self.steps):
            return summary
        icons = (Icon(line.icon, line.icon_scale, line.icon_width) for line in self.lines if line.icon)
        return Summary(self.lines[0].phrase if self.lines else Phrase("table.passed"), tuple(icons))

    @cached_property
    def line(self) -> Line:
        """The whole turn as one, for the table to light up."""
        about = dict.fromkeys(thing for line in self.lines for thing in line.about)
        return Line(self.seat, self.summary.phrase, tuple(about))

    def _line(self, event: Event) -> Line | None:
        if isinstance(event, Passed):
            return Line(event.seat, Phrase("table.passed"))
        if isinstance(event, EndTriggered):
            return Line(None, Phrase("table.ends_after", round=event.last_round))
        return self.teller.describe(self.client, event)


class Mark(NamedTuple):
    """A rule across the log, where a round begins."""

    phrase: Phrase
    is_urgent: bool = False


class Remark(NamedTuple):
    """Something that happened between turns, such as a change of seats."""

    phrase: Phrase


Row = Mark | Remark | Turn | Line


def turns_of(client: Client, teller: Storyteller, start: int = 0) -> Iterator[Turn]:
    """From the step `start`, with which a turn begins."""
    steps = client.steps
    for end in range(start + 1, len(steps) + 1):
        if steps[end - 1].ends_turn or end == len(steps):
            yield Turn(start, tuple(steps[start:end]), client, teller)
            start = end


def rows_of(client: Client, turns: Sequence[Turn], opened: set[int]) -> list[Row]:
    """Oldest first. A turn whose first step is in `opened` is followed by its lines."""
    rows: list[Row] = []
    round_now = None
    notes = deque(client.notes)
    for turn in turns:
        while notes and notes[0].at <= turn.first:
            rows.append(Remark(notes.popleft().words))
        if (number := turn.steps[0].round) != round_now:
            rows.append(_mark(round_now := number, last_round(client)))
        rows.append(turn)
        rows += turn.lines if turn.first in opened else ()
    return [*rows, *(Remark(note.words) for note in notes)]


def last_round(client: Client) -> int | None:
    last: int | None = getattr(client.view, "last_round", None)
    return last


def _mark(number: int, last: int | None) -> Mark:
    if number == last:
        return Mark(Phrase("table.round_last", round=number), is_urgent=True)
    return Mark(Phrase("table.round", round=number) if number else Phrase("table.round_setup"))
