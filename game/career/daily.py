"""Each day's puzzle and deal, which follow from the date alone."""

from collections.abc import Iterator
from datetime import date
from typing import NamedTuple

from game import bots, catalog
from game.core.chance import SEEDS, Chance, stream
from game.core.setup import Setup
from game.core.words import Words
from game.play.match import Match
from game.play.seating import seated
from game.play.seats import COLOURS, Seat
from game.puzzles import bank
from game.puzzles.bank import RatedPuzzle

RIVAL = "medium"  # plays the second seat


class Playing(NamedTuple):
    """How far expert's game has come."""

    round: int
    lead: int | None = None  # at the end


def puzzle_of(game: str, day: date) -> RatedPuzzle:
    """The day's puzzle. No puzzle comes again until all have come."""
    lap, place = divmod(day.toordinal(), len(puzzles := bank.shipped(game)))
    return Chance(stream(lap, f"{game} puzzles")).shuffled(sorted(puzzles, key=lambda each: each.id))[place]


def deal_of(game: str, day: date) -> Setup:
    return catalog.prepare(game, 2, stream(day.toordinal(), f"{game} deal") % SEEDS)


def match_of(game: str, day: date, name: str, words: Words) -> Match:
    seats = [Seat(name=name, colour=COLOURS[0]), Seat(name="", colour=COLOURS[1], bot=RIVAL)]
    return Match(deal_of(game, day), seated(seats, 0, words))


def experts_game(game: str, day: date, level: str = "expert") -> Iterator[Playing]:
    """Expert plays the day's deal against its rival. Its work is counted, so every computer agrees."""
    state = catalog.start(setup := deal_of(game, day))
    players = [
        bots.create(each, stream(setup.seed, f"seat {seat}")) for seat, each in enumerate((level, RIVAL))
    ]
    while not state.is_over:
        yield Playing(state.round)
        state.apply(players[state.current_player].choose(state.view(state.current_player)))
    yield Playing(state.round, state.scores[0] - state.scores[1])
