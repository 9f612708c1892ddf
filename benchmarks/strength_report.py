"""The bots' figures as Markdown tables."""

from collections.abc import Mapping, Sequence
from statistics import fmean
from typing import NamedTuple

from benchmarks.markdown import judged, table_of
from benchmarks.strength_games import Played
from benchmarks.strength_rows import Row, Target
from game.arena.estimates import wilson_interval

Results = Mapping[Row, Sequence[Played]]

NOT_PLAYED = "not played yet"
BY_SIDE = "Mean scores", "Seconds a turn"


class Share(NamedTuple):
    rate: float
    low: float
    high: float

    @classmethod
    def of(cls, games: Sequence[Played], idle_endings: bool = False) -> "Share":
        count = sum(not played.last_round_points if idle_endings else played.win for played in games)
        return cls(count / len(games), *wilson_interval(count, len(games)))

    def meets(self, target: Target) -> bool:
        return target.least <= (self.high if target.within_interval else self.rate) <= target.most

    def __str__(self) -> str:
        return f"{self.rate:.1%} ({self.low:.1%}–{self.high:.1%})"


def tables(results: Results) -> str:
    sections = []
    for game in dict.fromkeys(row.game for row in results):
        own = {row: games for row, games in results.items() if row.game == game}
        sections.append(f"### {game.capitalize()}")
        wins = [(*_line(row, games, row.target), *_by_side(games)) for row, games in own.items()]
        sections.append(table_of(("Games", "Win rate (95%)", "Target", *BY_SIDE), wins, "Match"))
        if idle := [_line(row, own[row], row.idle_endings, True) for row in own if row.idle_endings]:
            sections.append(table_of(("Games", "Last round with no score (95%)", "Target"), idle, "Match"))
    return "\n\n".join(sections)


def summary(games: Sequence[Played]) -> str:
    """Of a match that is not one of the rows."""
    scores, seconds = _by_side(games)
    return (
        f"{len(games)} games: won {Share.of(games)}; mean scores {scores}; seconds a turn {seconds}; "
        f"last round with no score {Share.of(games, idle_endings=True)}; "
        f"{fmean(played.rounds for played in games):.1f} rounds; "
        f"peak memory {max(played.megabytes for played in games)} MB"
    )


def _line(row: Row, games: Sequence[Played], target: Target, idle_endings: bool = False) -> tuple[str, ...]:
    if not games:
        return row.title, f"0 of {row.games}", NOT_PLAYED, _worded(target)
    share = Share.of(games, idle_endings)
    if len(games) < row.games:
        return row.title, f"**{len(games)} of {row.games}**", str(share), _worded(target)
    return row.title, str(len(games)), str(share), judged(_worded(target), share.meets(target))


def _worded(target: Target) -> str:
    if not target.least:
        return f"at most {target.most:.0%}"
    if target.most < 1:
        return f"{target.least:.0%} to {target.most:.0%}"
    return f"{target.least:.0%}" + (", within the interval" if target.within_interval else "")


def _by_side(games: Sequence[Played]) -> tuple[str, str]:
    """The mean scores and the seconds a turn, of the first entrant and of the rest."""
    if not games:
        return "", ""
    sides = range(1), range(1, len(games[0].scores))
    scores = (fmean(played.scores[entrant] for played in games for entrant in side) for side in sides)
    return (
        " : ".join(f"{score:.1f}" for score in scores),
        " : ".join(f"{_seconds_a_turn(games, side):.3f}" for side in sides),
    )


def _seconds_a_turn(games: Sequence[Played], entrants: range) -> float:
    seconds = sum(played.seconds[entrant] for played in games for entrant in entrants)
    return seconds / sum(played.turns[entrant] for played in games for entrant in entrants)
