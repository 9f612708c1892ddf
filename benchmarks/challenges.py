"""Do the challenges grow harder? python -m benchmarks.challenges [--game G] [--tries N] [--records DIR]

Bots take the player's seat. They play to win, and know nothing of the stars.
"""

import argparse
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import cycle
from multiprocessing import get_context
from pathlib import Path
from statistics import correlation, fmean
from typing import Any

from benchmarks.markdown import table_of
from game import bots
from game.career.challenges import SHIPPED, Challenge, read_challenge
from game.catalog import GAMES
from game.core.chance import Chance, stream
from game.core.game import Bot
from game.core.view import View
from game.core.words import Words
from game.play import records
from game.play.match import Match

PLAYERS = "casual", "medium", "sharp", "strong"  # in turn
SEEKERS = "strong", "hard", "hard"  # of a game with every star
EAGERNESS = 0.12
TRIES, MOST_SOUGHT = 100, 600


class Seeker:
    """A level that now and then prefers a move with an event that some star counts."""

    def __init__(self, challenge: Challenge, level: str, seed: int) -> None:
        self._bot, self._chance = bots.create(level, seed), Chance(seed)
        self._wanted = {name for star in challenge.brief.stars for name in star.events}

    def choose(self, view: View[Any]) -> Any:
        if self._wanted and self._chance.fraction() < EAGERNESS:
            for action in self._chance.shuffled(view.shortlist()):
                if any(type(event).__name__ in self._wanted for event in view.what_if(action).events):
                    return action
        return self._bot.choose(view)


def played(challenge: Challenge, player: Bot) -> Match:
    """Its rivals are seeded as at a table."""
    match = challenge.match("", Words("en"))
    players = [
        bots.create(seat.bot, stream(match.setup.seed, f"seat {number}")) if seat.bot else player
        for number, seat in enumerate(match.seats)
    ]
    while not match.is_over:
        seat = match.state.current_player
        match.play(players[seat].choose(match.state.view(seat)))
    return match


def _games(
    path: Path, levels: tuple[str, ...], tries: int, *, seeks: bool = False
) -> Iterator[tuple[Match, list[int]]]:
    challenge = read_challenge(path)
    for seed, level in zip(range(tries), cycle(levels)):
        player = Seeker(challenge, level, seed) if seeks else bots.create(level, seed)
        yield (match := played(challenge, player)), challenge.stars_of(match)


def shares(tries: int, path: Path) -> list[float]:
    """Of the tries, for each star."""
    earned = [stars for _, stars in _games(path, PLAYERS, tries)]
    return [fmean(star in stars for stars in earned) for star in range(len(read_challenge(path).brief.stars))]


def write_record(folder: Path, path: Path) -> str:
    """Of the first game that earns every star."""
    wanted, out = len(read_challenge(path).brief.stars), folder / f"{path.parent.name}-{path.stem}.json"
    for match, stars in _games(path, SEEKERS, MOST_SOUGHT, seeks=True):
        if len(stars) == wanted:
            out.write_text(records.to_json(replace(match.record(), id=out.stem)), "utf-8")
            return str(out)
    return f"{path.name}: no game of {MOST_SOUGHT} earned every star"


def report(game: str, tries: int, jobs: int | None) -> None:
    paths = sorted((SHIPPED / game).glob("*.yaml"))
    with get_context("spawn").Pool(jobs) as pool:
        found = pool.map(partial(shares, tries), paths, 1)
    rows = [[path.stem, *(f"{share:.0%}" for share in each)] for path, each in zip(paths, found, strict=True)]
    print(table_of(["Won", "With the second star", "With the third"], rows))
    trend = correlation(range(len(found)), [each[0] for each in found])
    print(f"{game}: {tries} tries each; the correlation of wins with the place on the path is {trend:.2f}")


def main() -> None:
    for game in GAMES:
        report(game, len(PLAYERS), None)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=GAMES)
    parser.add_argument("--tries", type=int, default=TRIES)
    parser.add_argument("--jobs", type=int)
    parser.add_argument("--records", type=Path, help="in place of the report, write those that it lacks")
    asked = parser.parse_args()
    for name in [asked.game] if asked.game else GAMES:
        if not asked.records:
            report(name, asked.tries, asked.jobs)
            continue
        for file in sorted((SHIPPED / name).glob("*.yaml")):
            if not (asked.records / f"{name}-{file.stem}.json").exists():
                print(write_record(asked.records, file), flush=True)
