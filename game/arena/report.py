"""The results of a match, as a table or as JSON."""

import json
import math
from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass

from game.arena.bouts import Forfeit, Outcome
from game.arena.estimates import ratings, wilson_interval

HEADINGS = ("Bot", "Wins", "Win rate", "95% interval", "Rating", "Mean score", "Time a turn", "Forfeits")


@dataclass(frozen=True)
class Result:
    """One bot's figures. Scores and times are of the games played to the end; a mean of none is None."""

    bot: str
    wins: float
    win_rate: float | None
    interval: tuple[float, float]  # of the win rate, at 95%
    rating: int
    mean_score: float | None
    seconds_a_turn: float | None
    forfeits: int


@dataclass(frozen=True)
class Report:
    game: str
    games: int
    games_planned: int  # more than `games` after Ctrl-C
    seed: int
    mean_rounds: float | None
    results: tuple[Result, ...]  # in the order that the bots were given
    forfeits: tuple[Forfeit, ...]

    def table(self) -> str:
        rows = [HEADINGS, *map(_row, self.results)]
        name_width, *widths = (max(map(len, column)) for column in zip(*rows, strict=True))
        lines = [
            "   ".join([name.ljust(name_width), *map(str.rjust, figures, widths)]) for name, *figures in rows
        ]
        return "\n".join([self._heading(), "", *lines])

    def to_json(self) -> str:
        return json.dumps(asdict(self) | {"forfeits": [each._asdict() for each in self.forfeits]}, indent=2)

    def _heading(self) -> str:
        games = "1 game" if self.games_planned == 1 else f"{self.games_planned} games"
        if self.games < self.games_planned:
            games = f"stopped after {self.games} of {games}"
        length = "" if self.mean_rounds is None else f", {self.mean_rounds:.1f} rounds on average"
        return f"{self.game}: {games}, seed {self.seed}{length}"


def summarise(game: str, bots: Sequence[str], seed: int, planned: int, outcomes: Sequence[Outcome]) -> Report:
    games = len(outcomes)
    finished = [outcome for outcome in outcomes if not outcome.forfeit]
    forfeits = tuple(sorted(outcome.forfeit for outcome in outcomes if outcome.forfeit))
    rated = ratings(len(bots), [[showing.place for showing in outcome.showings] for outcome in outcomes])

    def result(entrant: int) -> Result:
        wins = math.fsum(outcome.showings[entrant].win for outcome in outcomes)
        showings = [outcome.showings[entrant] for outcome in finished]
        return Result(
            bot=bots[entrant],
            wins=wins,
            win_rate=_mean([wins], games),
            interval=wilson_interval(wins, games),
            rating=round(rated[entrant]),
            mean_score=_mean((each.score for each in showings), len(showings)),
            seconds_a_turn=_mean((each.seconds for each in showings), sum(each.turns for each in showings)),
            forfeits=sum(forfeit.entrant == entrant for forfeit in forfeits),
        )

    mean_rounds = _mean((outcome.rounds for outcome in finished), len(finished))
    return Report(game, games, planned, seed, mean_rounds, tuple(map(result, range(len(bots)))), forfeits)


def _mean(amounts: Iterable[float], count: int) -> float | None:
    return math.fsum(amounts) / count if count else None


def _row(result: Result) -> tuple[str, ...]:
    low, high = result.interval
    return (
        result.bot,
        f"{round(result.wins, 1):g}",
        _shown(result.win_rate, "{:.1%}"),
        f"{low:.1%} - {high:.1%}",
        str(result.rating),
        _shown(result.mean_score, "{:.1f}"),
        _shown(result.seconds_a_turn, "{:.4f} s"),
        str(result.forfeits),
    )


def _shown(figure: float | None, form: str) -> str:
    return "-" if figure is None else form.format(figure)
