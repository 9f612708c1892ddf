"""What the library shows of each game, and the results that follow from them."""

import unicodedata
from collections import Counter
from datetime import datetime
from pathlib import Path
from typing import Annotated, NamedTuple

from pydantic import AfterValidator, InstanceOf

from game import bots, catalog
from game.core.errors import BadInput
from game.core.problems import Problem, fault, quoted
from game.files.documents import Model
from game.play import fairness, records
from game.play.match import Match
from game.play.seating import all_named
from game.play.seats import Seat
from game.storage.listing import believable, modified_at
from game.storage.recovery import replayed


class Showing(NamedTuple):
    """How one person did in one game, with a bot of one level at the table."""

    person: str
    game: str
    level: str
    has_won: bool  # a shared win too


class Entry(Model):
    """What is listed of one game. A damaged game has only its id, its date and its first problem."""

    id: str
    played: datetime | None  # None if no date can be believed
    error: InstanceOf[Problem] | None = None
    name: str | None = None
    # The index may have been written by a Megawatt with other games; refusing has it rebuilt.
    game: Annotated[str, AfterValidator(catalog.known)] | None = None
    seats: tuple[Seat, ...] = ()
    scores: tuple[int, ...] = ()
    winners: tuple[int, ...] = ()
    round: int = 0
    is_over: bool = False
    practice: bool = False
    counts: bool = True  # in the results against bots
    is_rated: bool = False
    places: tuple[int, ...] = ()  # by seat, from 0
    record_id: str = ""  # the game's own, which outlasts its file's name
    deal_id: str = ""

    @property
    def words(self) -> str:
        """All that a search looks through."""
        return search_key(" ".join([self.name or "", self.game or "", *(seat.name for seat in self.seats)]))

    @property
    def showings(self) -> list[Showing]:
        if self.game is None or not self.is_over or not self.counts:
            return []
        return [
            Showing(seat.name, self.game, level, number in self.winners)
            for number, seat in enumerate(self.seats)
            for level in bots.LEVELS
            if seat.bot is None and any(other.bot == level for other in self.seats)
        ]


class Filter(NamedTuple):
    """Which games to list. Each word of the search must be part of a game's name, or of a player's."""

    game: str | None = None
    is_over: bool | None = None
    search: str = ""


EVERY_GAME = Filter()


class Result(NamedTuple):
    """One person's finished games with a bot of one level at the table."""

    person: str
    game: str
    level: str
    played: int
    won: int


def search_key(text: str) -> str:
    """Without case or accents, so that "joao" finds João."""
    letters = unicodedata.normalize("NFKD", " ".join(text.split())).casefold()
    return "".join(letter for letter in letters if letter.isprintable() and not unicodedata.combining(letter))


def describe(path: Path) -> Entry:
    try:
        record = records.read(path)
        return entry_of(replayed(record), path.stem, believable(record.played) or modified_at(path))
    except BadInput as error:
        problem = error.problems[0]
    except Exception as error:  # even a record that trips a bug must not take the whole list down
        problem = Problem(fault("verbatim", text=quoted(error)), str(path))
    return Entry(id=path.stem, played=modified_at(path), error=problem)


def entry_of(match: Match, game_id: str, played: datetime | None) -> Entry:
    return Entry(
        id=game_id,
        played=played,
        name=match.name,
        game=match.setup.game,
        seats=tuple(all_named(match.seats)),
        scores=match.state.scores,
        winners=tuple(match.winners),
        round=match.state.round,
        is_over=match.is_over,
        practice=match.practice,
        counts=match.counts,
        is_rated=fairness.unrated(match) is None,
        places=tuple(place for _, place in sorted(match.places().items())),
        record_id=match.id,
        deal_id=fairness.deal_id(match.setup),
    )


def results(showings: Counter[Showing]) -> list[Result]:
    """By person and game."""
    pairings = sorted({showing[:3] for showing in showings})
    tallies = ((each, showings[Showing(*each, True)], showings[Showing(*each, False)]) for each in pairings)
    return [Result(*pairing, played=won + lost, won=won) for pairing, won, lost in tallies]
