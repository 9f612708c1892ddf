"""Matches and positions for the coach's tests."""

from game import bots, catalog
from game.play.match import Match
from game.play.seats import COLOURS, Seat

NAMES = "Ana", "Bia", "Caio", "Davi"
MEADOW = ["field"] * 6
OWN_POLE = {"kind": "pole", "owner": 0}
ALL_BUT_THE_CITY = {"1,0": "plant", "2,0": "tower", "3,0": "substation", "4,0": OWN_POLE}


def seated(game, players=2, **setup):
    seats = [Seat(name=NAMES[seat], colour=COLOURS[seat]) for seat in range(players)]
    return Match(catalog.prepare(game, players, 1, **setup), seats)


def play_on(match, level, moves=10_000):
    bot = bots.create(level, 1, think=0)
    while not match.is_over and len(match.steps) < moves:
        match.play(bot.choose(match.state.view(match.state.current_player)))
    return match


def play(match, notations):
    for notation in notations.split(", "):
        match.play(match.state.parse(notation))
    return match


def plan_of(view, notations):
    return tuple(map(view.parse, notations.split(", ")))


def view_of(match):
    return match.state.view(match.state.current_player)


def last_turn_of_eletrika(**more):
    """Bia is level but has fewer pawns out, and wins only by completing the line and scoring."""
    structures = ALL_BUT_THE_CITY | {"4,0": {"kind": "pole", "owner": 1}}
    position = {
        "tiles": {"5,0": MEADOW},
        "structures": structures,
        "scores": [1, 1],
        "round": 9,
        "last_round": 9,
    }
    position["structures"]["-1,0"] = {"kind": "tower", "owner": 0, "pawns": 2}
    position["structures"]["-2,0"] = {"kind": "tower", "owner": 0, "pawns": 2}
    return seated("eletrika", position=position | {"current_player": 1} | more)


def last_turn_of_gizmos():
    """Bia trails by 2 points. A heat build and the gizmo that it fires draw her level, with more gizmos."""
    bia = {"spheres": {"heat": 1}, "gizmos": ["L1-16"]}
    position = {
        "seats": [{"tokens": 3}, bia],
        "display": {"level1": ["L1-05"]},
        "round": 100,
        "current_player": 1,
    }
    return seated("gizmos", position=position)


def unused_twice():
    """Ana has left a fired gizmo unused in each of the last two rounds, and Bia has one turn left."""
    ana = {"spheres": {"heat": 2}, "gizmos": ["L1-16"]}
    position = {"seats": [ana, {"tokens": 3}], "display": {"level1": ["L1-05", "L1-06"]}, "round": 99}
    turns = "build L1-05 heat, end, research 3, skip, return, end, build L1-06 heat, end"
    return play(seated("gizmos", position=position), turns)
