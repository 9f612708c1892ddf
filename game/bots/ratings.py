"""The levels' measured ratings, which `python -m benchmarks.strength ratings` writes."""

from functools import cache
from pathlib import Path

from data import FOLDER
from game import bots
from game.files.documents import Model
from game.files.yaml_files import read_yaml

SHIPPED = FOLDER / "ratings.yaml"


class Rating(Model):
    rating: int  # on the Elo scale
    games: int  # that the level played in the rated matches
    version: int  # of the level, when it played them


class Ratings(Model):
    anchor: str  # the bot whose rating is fixed
    anchor_rating: int
    levels: dict[str, dict[str, Rating]]  # by game


@cache
def read(path: Path) -> Ratings:
    return read_yaml(path).validate(Ratings)


def rating_of(game: str, level: str) -> Rating | None:
    """None until the level has been measured as it plays today."""
    found = read(SHIPPED).levels.get(game, {}).get(level)
    return found if found and found.version == bots.version(game, level) else None
