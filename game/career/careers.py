"""What the finished games say of each profile. It is all worked out from the records."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from pydantic import BaseModel, TypeAdapter

from game.bots import OPPONENTS
from game.bots.ratings import SHIPPED, rating_of, read
from game.career import skill
from game.career.profiles import Credits
from game.career.skill import NEWCOMER, Skill
from game.play.records import derived_id
from game.play.seating import is_typed
from game.storage.entries import Entry
from game.storage.library import Library
from game.version import VERSION

MOST_POINTS = 120  # of a rating's history; a longer one is thinned
BEST_SCORES, MOST_FRIENDS = 3, 12


class Tally(NamedTuple):
    won: int = 0
    played: int = 0


class Score(NamedTuple):
    points: int
    players: int
    date: str  # in ISO 8601, or empty


class Career(BaseModel):
    """One profile's results in one game."""

    games: Tally = Tally()
    rated_games: int = 0
    history: list[Skill] = [NEWCOMER]  # from before the first rated game
    before: Skill = NEWCOMER  # the last of them
    last_rated: str = ""  # its id
    best: list[Score] = []
    friends: dict[str, Tally] = {}  # by name: how often it finished ahead of them
    rivals: dict[str, Tally] = {}  # by level, in the games that count
    first_wins: dict[str, str] = {}  # by level: the game's id
    names: dict[str, int] = {}  # that it has played under, with how often

    @property
    def skill(self) -> Skill:
        return self.history[-1]

    def closest_rival(self, game: str) -> str | None:
        beaten = self.first_wins.keys() & OPPONENTS
        return skill.closest_rival(game, self.skill, beaten) if self.rated_games else None


Careers = dict[str, dict[str, Career]]  # by profile, then by game


def career_of(
    library: Library, credits: Credits, names: Mapping[str, str], profile: str, game: str
) -> Career:
    """A career, from the library's cache while no game is added. `names` are the profiles' own, by id."""
    question = derived_id(VERSION, credits, dict(names), read(SHIPPED).model_dump())
    shape = TypeAdapter(Careers)
    kept = library.summary(question, lambda games: shape.dump_json(careers(games, credits, names)).decode())
    return shape.validate_json(kept).get(profile, {}).get(game, Career())


def careers(finished: Iterable[Entry], credits: Credits, names: Mapping[str, str]) -> Careers:
    """All careers, from the games in the order played. A game that is in two files counts once."""
    found: Careers = {}
    for entry in {each.record_id: each for each in finished}.values():
        owners = [credits.owner(entry.seats, seat) for seat in range(len(entry.seats))]
        called = [
            (owner is not None and names.get(owner)) or seat.name
            for owner, seat in zip(owners, entry.seats, strict=True)
        ]
        for seat, owner in enumerate(owners):
            if owner is not None and owners.index(owner) == seat and entry.game:
                _add(found.setdefault(owner, {}).setdefault(entry.game, Career()), entry, seat, called)
    for career in (career for by_game in found.values() for career in by_game.values()):
        career.history = career.history[:: -(1 + len(career.history) // MOST_POINTS)][::-1]
        career.friends = dict(sorted(career.friends.items(), key=lambda each: -each[1].played)[:MOST_FRIENDS])
    return found


def _add(career: Career, entry: Entry, seat: int, called: list[str]) -> None:
    has_won, places, name = seat in entry.winners, entry.places, entry.seats[seat].name
    career.games = _counted(career.games, has_won)
    career.names[name] = career.names.get(name, 0) + 1
    for other, player in enumerate(entry.seats):
        if other != seat and player.bot is None and is_typed(called[other], None):
            tally = career.friends.get(called[other], Tally())
            career.friends[called[other]] = _counted(tally, places[seat] < places[other])
    if not entry.counts:
        return
    for level in {player.bot for player in entry.seats if player.bot}:
        career.rivals[level] = _counted(career.rivals.get(level, Tally()), has_won)
        if has_won:
            career.first_wins.setdefault(level, entry.record_id)
    if points := entry.scores[seat]:
        score = Score(points, len(places), entry.played.date().isoformat() if entry.played else "")
        career.best = sorted([*career.best, score], key=lambda each: -each.points)[:BEST_SCORES]
    if entry.is_rated:
        _rate(career, entry, seat)


def _counted(tally: Tally, has_won: bool) -> Tally:
    return Tally(tally.won + has_won, tally.played + 1)


def _rate(career: Career, entry: Entry, seat: int) -> None:
    assert entry.game
    rivals = [
        (rating_of(entry.game, each.bot), place)
        for each, place in zip(entry.seats, entry.places, strict=True)
        if each.bot
    ]
    if len(measured := [(found.rating, place) for found, place in rivals if found]) == len(rivals):
        career.before, career.last_rated = career.skill, entry.record_id
        career.history.append(skill.after(career.skill, entry.places[seat], measured))
        career.rated_games += 1
