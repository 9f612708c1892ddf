"""Finished games for the library."""

from dataclasses import replace
from datetime import UTC, datetime, timedelta
from functools import cache
from itertools import count

from game import bots, catalog
from game.career.profiles import Profiles
from game.career.rewards import career_in
from game.play import records
from game.play.match import Match
from game.play.seats import COLOURS, Seat
from game.storage.library import Library
from tests.game.coach.games import play, unused_twice

_hours = count()


@cache
def _played(winner, players):
    for seed in range(20):
        match = Match(
            catalog.prepare("gizmos", players, seed), [Seat(name="", colour=c) for c in COLOURS[:players]]
        )
        both = bots.create("novice", seed), bots.create("random", seed)
        while not match.is_over:
            seat = match.state.current_player
            match.play(both[seat != winner].choose(match.state.view(seat)))
        if match.winners == [winner]:
            return match
    raise LookupError("novice never beat random")


def finished(*players, winner=0):
    return _seated((whole := _played(winner, len(players))).until(len(whole.steps)), players)


def with_two_slips(*players):
    """Two last rounds, in each of which the first seat leaves a fired gizmo unused."""
    return _seated(play(unused_twice(), "research 3, skip, return, end"), players)


def _seated(match, players):
    """A level is a bot, and anything else a person's name."""
    match.id = records.fresh_id()
    levels = [each if each in bots.LEVELS else None for each in players]
    match.seats = [
        Seat(name=n, colour=c, bot=bot) for n, c, bot in zip(players, COLOURS, levels, strict=False)
    ]
    return match


def keep(home, match):
    path = home / "games" / f"{records.fresh_id()}.json"
    path.parent.mkdir(parents=True, exist_ok=True)
    played = datetime(2027, 1, 1, tzinfo=UTC) + timedelta(hours=next(_hours))
    path.write_text(records.to_json(replace(match.record(), played=played)), "utf-8")
    (home / "index-2.sqlite").unlink(missing_ok=True)  # a folder's date may be too coarse to show the change
    return match


def career(profile=None, game="gizmos"):
    profiles = Profiles()
    return career_in(Library(), profiles, profile or profiles.present[0], game)
