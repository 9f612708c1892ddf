"""What a game stands to bring to the one person who plays it, and what it has brought when it ends."""

from typing import Any, Literal, NamedTuple

from game.bots import OPPONENTS
from game.bots.ratings import rating_of
from game.career.careers import Career, career_of
from game.career.profiles import Profiles
from game.career.skill import Skill
from game.career.trail import Stop, Trail
from game.core.words import Words
from game.play.fairness import Unrated, unrated
from game.play.match import Match
from game.storage.autosave import Autosave
from game.storage.entries import Entry
from game.storage.library import Library
from game.storage.progress import Day, Progress, ProgressFile

DAY, CHALLENGE = "day:", "challenge:"  # an errand is one of these, and a key


class Rewards(NamedTuple):
    profile: Progress
    career: Career
    unrated: Unrated | None
    before: Skill | None  # if the game moved the rating
    first_wins: list[str]  # the levels that it beat for the first time, the weakest first
    day: Day | None = None  # if it was a day's deal, with this game's lead
    stop: Stop | None = None  # if it was a challenge
    stars: tuple[int, ...] = ()


def lone_player(profiles: Profiles, match: Match) -> tuple[Progress, int] | None:
    """The profile and the seat, if just one person plays."""
    owner = profiles.owner(match.seats, match.people[0]) if len(match.people) == 1 else None
    return (owner, match.people[0]) if owner else None


def career_in(library: Library, profiles: Profiles, profile: Progress, game: str) -> Career:
    names = {each.id: each.file.name for each in profiles.every}
    return career_of(library, profiles.credits, names, profile.id, game)


# Errands.


def begin_challenge(profile: Progress, stop: Stop, words: Words) -> Match:
    match = stop.challenge.match(profile.file.name, words)
    match.note_known_deal()  # it is the same at each try, and counts for stars alone
    begin(profile, match, CHALLENGE + stop.key)
    return match


def begin(profile: Progress, match: Match, errand: str) -> None:
    """Notes that the match is on that errand, in place of any earlier one."""
    profile.change(
        lambda file: {"errands": {k: v for k, v in file.errands.items() if v != errand} | {match.id: errand}}
    )


def waiting(library: Library, profile: Progress, errand: str) -> Entry | None:
    """The game that was begun on that errand, and not finished."""
    begun = (library.find(record_id) for record_id, each in profile.file.errands.items() if each == errand)
    return next((entry for entry in begun if entry and not entry.is_over), None)


def unfinished(library: Library, profile: Progress, errand: str) -> tuple[Match, Autosave] | None:
    """That game, resumed."""
    entry = waiting(library, profile, errand)
    return library.resume(entry.id) if entry else None


def stop_of(profile: Progress, match: Match) -> Stop | None:
    errand = profile.file.errands.get(match.id, "")
    return (
        Trail(match.setup.game).find(errand.removeprefix(CHALLENGE)) if errand.startswith(CHALLENGE) else None
    )


def stake(profile: Progress, match: Match) -> Literal["stars", "day", "rating"] | None:
    """What a hint, a take-back or a change of player would lose."""
    errand = profile.file.errands.get(match.id, "")
    if match.is_aided or match.is_over:
        return None
    if errand:
        return "stars" if errand.startswith(CHALLENGE) else "day"
    is_measured = all(rating_of(match.setup.game, seat.bot) for seat in match.seats if seat.bot)
    return "rating" if is_measured and not unrated(match) else None


# The end.


def reward(library: Library, profiles: Profiles, match: Match, profile: Progress, seat: int) -> Rewards:
    """What a game has brought, of which the profile notes what it keeps. The match must have been saved."""
    game, errand, stop = match.setup.game, profile.file.errands.get(match.id, ""), stop_of(profile, match)
    career = career_in(library, profiles, profile, game)
    before = career.before if career.last_rated == match.id else None
    firsts = [] if library.is_reading else _first_wins(profile, game, career, match.id)
    found = Rewards(profile, career, unrated(match), before, firsts)
    if stop:
        found = found._replace(stop=stop, stars=_stars(profile, stop, match))
    elif errand.startswith(DAY):
        found = found._replace(day=_day(profile, errand.removeprefix(DAY), match, seat))
    if errand:
        profile.drop("errands", match.id)
    return found


def _first_wins(profile: Progress, game: str, career: Career, record_id: str) -> list[str]:
    """The levels that this game beat first. The profile keeps them, so deleting a game takes none away."""
    won = {f"{game}/{level}": first for level, first in career.first_wins.items()}
    if won.keys() - profile.file.first_wins.keys():
        profile.change(lambda file: {"first_wins": won | file.first_wins})
    return [level for level in OPPONENTS if profile.file.first_wins.get(f"{game}/{level}") == record_id]


def _stars(profile: Progress, stop: Stop, match: Match) -> tuple[int, ...]:
    def added(file: ProgressFile) -> dict[str, Any]:
        return {"stars": file.stars | {stop.key: sorted({*file.stars.get(stop.key, ()), *stars})}}

    if stars := tuple(stop.challenge.stars_of(match)):
        profile.change(added)
    return stars


def _day(profile: Progress, key: str, match: Match, seat: int) -> Day:
    """Only a game that is played out with no help has a lead that counts."""
    profile.refresh()  # expert may have finished meanwhile
    scores, day = [*match.state.scores], profile.file.days.get(key, Day())
    lead = scores.pop(seat) - max(scores) if match.state.is_over and not match.is_aided else None
    if lead is not None and (day.lead is None or lead > day.lead):
        profile.edit("days", key, Day(), lead=lead)
    return day.model_copy(update={"lead": lead})
