"""The results of a match, as a table or as JSON."""

import json
import math
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from statistics import fmean

from game.arena.bouts import Outcome

Z_95 = 1.96


@dataclass(frozen=True)
class Result:
    bot: str
    wins: float
    win_rate: float
    interval: tuple[float, float]  # of the win rate, at 95%
    mean_score: float


@dataclass(frozen=True)
class Report:
    game: str
    games: int
    seed: int
    mean_rounds: float
    results: tuple[Result, ...]  # in the order that the bots were given

    def table(self) -> str:
        rows = [("Bot", "Wins", "Win rate", "95% interval", "Mean score"), *map(_row, self.results)]
        name_width, *widths = (max(map(len, column)) for column in zip(*rows, strict=True))
        lines = [
            "   ".join([name.ljust(name_width), *map(str.rjust, figures, widths)]) for name, *figures in rows
        ]
        games = "1 game" if self.games == 1 else f"{self.games} games"
        heading = f"{self.game}: {games}, seed {self.seed}, {self.mean_rounds:.1f} rounds on average"
        return "\n".join([heading, "", *lines])

    def to_json(self) -> str:
        return json.dumps(asdict(self), indent=2)


def summarise(game: str, bots: Sequence[str], seed: int, outcomes: Sequence[Outcome]) -> Report:
    games, results = len(outcomes), []
    for entrant, bot in enumerate(bots):
        wins = math.fsum(outcome.wins[entrant] for outcome in outcomes)
        mean_score = fmean(outcome.scores[entrant] for outcome in outcomes)
        results.append(Result(bot, wins, wins / games, wilson_interval(wins, games), mean_score))
    return Report(game, games, seed, fmean(outcome.rounds for outcome in outcomes), tuple(results))


def wilson_interval(wins: float, games: int) -> tuple[float, float]:
    """Unlike the usual interval, it stays honest for a bot that wins always or never."""
    centre = wins + Z_95**2 / 2
    spread = Z_95 * math.sqrt(wins * (games - wins) / games + Z_95**2 / 4)
    weight = games + Z_95**2
    return max(0.0, (centre - spread) / weight), min(1.0, (centre + spread) / weight)


def _row(result: Result) -> tuple[str, ...]:
    low, high = result.interval
    wins, interval = f"{round(result.wins, 1):g}", f"{low:.1%} - {high:.1%}"
    return result.bot, wins, f"{result.win_rate:.1%}", interval, f"{result.mean_score:.1f}"
