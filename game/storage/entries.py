"""What the library shows of each game, and the results that follow from them."""

from collections import Counter
from collections.abc import Iterable
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated, NamedTuple

from pydantic import AfterValidator, InstanceOf

from game import bots, catalog
from game.core.errors import BadInput
from game.core.problems import Problem
from game.files.documents import Model
from game.play import records
from game.play.match import Match
from game.play.seats import Seat
from game.storage.recovery import replayed


class Entry(Model):
    """A damaged game has only its id, its date and its first problem."""

    id: str
    played: datetime
    error: InstanceOf[Problem] | None = None
    # The index may have been written by a Megawatt with other games; refusing has it rebuilt.
    game: Annotated[str, AfterValidator(catalog.known)] | None = None
    seats: tuple[Seat, ...] = ()
    scores: tuple[int, ...] = ()
    winners: tuple[int, ...] = ()
    round: int = 0
    is_over: bool = False
    practice: bool = False
    counts: bool = True  # in the results against bots


class Result(NamedTuple):
    """One person's finished games with a bot of one level at the table."""

    person: str
    game: str
    level: str
    played: int
    won: int  # shared wins too


def describe(path: Path, modified: float) -> Entry:
    played = datetime.fromtimestamp(modified, UTC)
    try:
        record = records.read(path)
        match = replayed(record)
    except BadInput as error:
        return Entry(id=path.stem, played=played, error=error.problems[0])
    return entry_of(match, path.stem, record.played or played)


def entry_of(match: Match, game_id: str, played: datetime) -> Entry:
    return Entry(
        id=game_id,
        played=played,
        game=match.setup.game,
        seats=tuple(match.seats),
        scores=match.state.scores,
        winners=tuple(match.winners),
        round=match.state.round,
        is_over=match.is_over,
        practice=match.practice,
        counts=match.counts,
    )


def results(entries: Iterable[Entry]) -> list[Result]:
    """By person, game and level, the weakest level first."""
    played: Counter[tuple[str, str, int]] = Counter()
    won: Counter[tuple[str, str, int]] = Counter()
    for entry in entries:
        if entry.game is None or not entry.is_over or entry.practice or not entry.counts:
            continue
        levels = {bots.LEVELS.index(seat.bot) for seat in entry.seats if seat.bot in bots.LEVELS}
        for number, seat in enumerate(entry.seats):
            pairings = [(seat.name, entry.game, level) for level in levels if seat.bot is None]
            played.update(pairings)
            won.update(pairings if number in entry.winners else [])
    return [
        Result(person, game, bots.LEVELS[level], count, won[person, game, level])
        for (person, game, level), count in sorted(played.items())
    ]
