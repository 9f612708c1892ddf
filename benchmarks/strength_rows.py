"""The matches that measure our bots, with their sizes and targets."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from benchmarks.rivals.released import YARDSTICK
from game.arena.bouts import Entrant
from game.bots import OPPONENTS
from game.catalog import GAMES

USUAL_GAMES = 400
BRIEF = 0.1  # seconds a turn


class Target(NamedTuple):
    least: float = 0
    most: float = 1
    within_interval: bool = False  # it is enough for the interval to reach it


class Row(NamedTuple):
    game: str
    key: str
    title: str
    entrants: tuple[Entrant, ...]  # the first is the one measured
    target: Target
    games: int = USUAL_GAMES
    idle_endings: Target | None = None  # for the share of its games whose last round has no score

    @property
    def is_rated(self) -> bool:
        """Ratings are for two bots, each at its own pace."""
        return len(self.entrants) == 2 and self.entrants[0].think is None


def _duel(game: str, ours: str, theirs: str, target: Target, games: int = USUAL_GAMES) -> Row:
    title = f"{ours} against {'the yardstick' if theirs == YARDSTICK else theirs.replace('-', ' ')}"
    return Row(game, f"{ours}-{theirs}", title, (Entrant(ours), Entrant(theirs)), target, games)


def _ladder(game: str) -> Iterator[Row]:
    yield _duel(game, "novice", "random", Target(0.9))
    for below, level in pairwise(OPPONENTS):
        is_steep = game == "eletrika" and OPPONENTS.index(level) > OPPONENTS.index("medium")
        ceiling = 1 if level == "expert" else 0.93 if is_steep else 0.85
        step = _duel(
            game, level, below, Target(0.6, ceiling), 100 if level in OPPONENTS[-2:] else USUAL_GAMES
        )
        must_score = game == "eletrika" and OPPONENTS.index(below) >= OPPONENTS.index("casual")
        yield step._replace(idle_endings=Target(most=1 / 3)) if must_score else step


def _against_released(game: str) -> Iterator[Row]:
    for level, games in (("easy", USUAL_GAMES), ("medium", USUAL_GAMES), ("hard", 100)):
        yield _duel(game, level, f"released-{level}", Target(0.4, 0.6), games)
    aim = 0.7 if game == "eletrika" else 0.62
    expert, yardstick = Entrant("expert", BRIEF), Entrant(YARDSTICK, BRIEF)
    yield _duel(game, "expert", YARDSTICK, Target(aim, within_interval=True), 100)
    title = f"expert against the yardstick, {BRIEF} s a turn each"
    yield Row(game, "brief", title, (expert, yardstick), Target(aim), 1000)
    title = f"expert against three yardsticks, {BRIEF} s a turn each"
    yield Row(game, "four", title, (expert, *[yardstick] * 3), Target(0.35), 200)


ROWS = [row for rows in (_ladder, _against_released) for game in GAMES for row in rows(game)]
