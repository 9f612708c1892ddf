"""Fitting the levels' ratings to whatever games of the ladder have been played."""

from collections.abc import Mapping, Sequence
from pathlib import Path

import yaml

from benchmarks.strength_games import Played
from benchmarks.strength_report import Results
from benchmarks.strength_rows import Row
from game import bots
from game.arena.estimates import bradley_terry
from game.bots.ratings import Rating, Ratings
from game.catalog import GAMES

# A frozen bot, so that the scale stays where it is when our levels change.
ANCHOR, ANCHOR_RATING = "released-easy", 1000
HEADER = (
    "# Written by `python -m benchmarks.strength ratings`. A level that is missing is not measured yet.\n"
)


def fit(results: Results) -> Ratings:
    rated = {row: games for row, games in results.items() if row.is_rated and games}
    levels = {game: _fit(game, {row: rated[row] for row in rated if row.game == game}) for game in GAMES}
    return Ratings(anchor=ANCHOR, anchor_rating=ANCHOR_RATING, levels=levels)


def write(ratings: Ratings, path: Path) -> None:
    text = yaml.safe_dump(ratings.model_dump(), sort_keys=False, default_flow_style=None)
    path.write_text(HEADER + text, encoding="utf-8")


def _fit(game: str, matches: Mapping[Row, Sequence[Played]]) -> dict[str, Rating]:
    """Of the levels that a chain of matches joins to the anchor."""
    pairs = {(row.entrants[0].name, row.entrants[1].name): games for row, games in matches.items()}
    joined = {ANCHOR}
    while more := {name for pair in pairs if joined & {*pair} for name in pair} - joined:
        joined |= more
    if joined == {ANCHOR}:
        return {}
    duels = {pair: (sum(each.win for each in games), len(games)) for pair, games in pairs.items()}
    elo = bradley_terry({pair: score for pair, score in duels.items() if pair[0] in joined})
    return {
        level: Rating(
            rating=round(ANCHOR_RATING + elo[level] - elo[ANCHOR]),
            games=sum(len(games) for pair, games in pairs.items() if level in pair),
            version=bots.version(game, level),
        )
        for level in bots.OPPONENTS
        if level in joined
    }
