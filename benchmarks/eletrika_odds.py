"""Are Eletrika's chances of winning honest? python -m benchmarks.eletrika_odds [--games N] [--players N ...]

Expert's networks play every seat with no search. The outlook at each turn is set beside the result.
"""

import argparse
from collections.abc import Iterator, Sequence
from statistics import fmean
from typing import NamedTuple

import game
from benchmarks.markdown import table_of
from game.eletrika.bots.ladder import LADDER, Rival
from game.eletrika.entry import GAME

LEVEL = LADDER["expert"]._replace(work=0, ideas=4)
FIRST_SEED = 1000  # the numbers were fitted on those before
BANDS = 5


class Guess(NamedTuple):
    chance: float
    won: float
    lead: float
    final_lead: float


def guesses(players: int, seed: int) -> Iterator[Guess]:
    state, outlooks = game.new("eletrika", players, seed), []
    bots = [Rival(LEVEL, seed * players + seat) for seat in range(players)]
    while not state.is_over:
        outlooks.append(GAME.outlook(state))
        seat = state.current_player
        while state.current_player == seat and not state.is_over:
            state.apply(bots[seat].choose(state.view(seat)))
    result = GAME.outlook(state)
    for outlook in outlooks:
        yield from map(Guess, outlook.chances, result.chances, outlook.leads, result.leads)


def main(games: int = 100, players: Sequence[int] = (2, 2, 2, 3, 4)) -> None:
    bands: list[list[Guess]] = [[] for _ in range(BANDS)]
    for number in range(games):
        for guess in guesses(players[number % len(players)], FIRST_SEED + number):
            bands[min(int(guess.chance * BANDS), BANDS - 1)].append(guess)
    rows = []
    for number, band in enumerate(bands):
        chance, won, lead, final_lead = map(fmean, zip(*band or [Guess(0, 0, 0, 0)], strict=True))
        title = f"{number / BANDS:.0%} to {(number + 1) / BANDS:.0%}"
        rows.append(
            [title, str(len(band)), f"{chance:.0%}", f"{won:.0%}", f"{lead:+.1f}", f"{final_lead:+.1f}"]
        )
    print(table_of(["Guesses", "Mean chance", "Won", "Expected lead", "Final lead"], rows))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, argument_default=argparse.SUPPRESS)
    parser.add_argument("--games", type=int)
    parser.add_argument("--players", type=int, nargs="+", choices=(2, 3, 4))
    main(**vars(parser.parse_args()))
