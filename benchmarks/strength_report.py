"""The bots' figures as Markdown tables."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from math import sqrt
from statistics import fmean, stdev

from benchmarks.strength_rows import ISMCTS, OWN_PACE, Played, Row
from game.arena.estimates import Z_95, wilson_interval

Results = Mapping[Row, Sequence[Played]]

MOST_MEGABYTES = 300
GIZMOS_POINTS_A_TURN = 1.4
GIZMOS_MOST_ROUNDS = 22


def tables(results: Results) -> str:
    sections = []
    for game in dict.fromkeys(row.game for row in results):
        own = {row: games for row, games in results.items() if row.game == game}
        sections.append(f"### {game.capitalize()}")
        if matches := [_match(row, games) for row, games in own.items() if row.target]:
            headings = ("Match", "Games", "Win rate (95%)", "Target", "Mean scores", "Seconds a turn")
            sections.append(_table(headings, matches))
        for row, games in own.items():
            if games and ISMCTS in row.entrants:
                sections.append(_simulations(row.entrants.index(ISMCTS), games))
            if row.key == OWN_PACE:
                sections.append(_table((row.title.capitalize(), "Measured", "Target"), _pace(row, games)))
    return "\n\n".join(sections)


def win_rate(games: Sequence[Played]) -> str:
    wins = sum(played.win for played in games)
    low, high = wilson_interval(wins, len(games))
    return f"{wins / len(games):.1%} ({low:.1%}–{high:.1%})"


def _match(row: Row, games: Sequence[Played]) -> tuple[str, ...]:
    target = f"{row.target:.0%}"
    if not games:
        return row.title, _count(row, games), "", target, "", ""
    ours, theirs = range(1), range(1, len(row.entrants))
    return (
        row.title,
        _count(row, games),
        win_rate(games),
        _judged(target, fmean(played.win for played in games) >= (row.target or 0)),
        " : ".join(f"{_mean_score(games, side):.1f}" for side in (ours, theirs)),
        " : ".join(f"{_seconds_a_turn(games, side):.3f}" for side in (ours, theirs)),
    )


def _simulations(entrant: int, games: Sequence[Played]) -> str:
    turns = sum(played.turns[entrant] for played in games)
    return f"ISMCTS ran {sum(played.simulations for played in games) / turns:.0f} simulations a turn."


def _pace(row: Row, games: Sequence[Played]) -> Iterator[tuple[str, str, str]]:
    yield "Games", _count(row, games), ""
    if not games:
        return
    points = [sum(played.scores) / sum(played.turns) for played in games]
    rounds = [played.rounds for played in games]
    points_target = rounds_target = ""
    if row.game == "gizmos":
        points_target = _judged(f"{GIZMOS_POINTS_A_TURN:.2f}", fmean(points) >= GIZMOS_POINTS_A_TURN)
        rounds_target = _judged(f"{GIZMOS_MOST_ROUNDS} or fewer", fmean(rounds) <= GIZMOS_MOST_ROUNDS)
    yield "Points a turn (95%)", _mean_and_margin(points), points_target
    yield "Rounds (95%)", _mean_and_margin(rounds), rounds_target
    yield "Seconds a turn", f"{_seconds_a_turn(games, range(len(row.entrants))):.2f}", "about 1"
    peak = max(played.megabytes for played in games)
    yield "Peak memory", f"{peak} MB", _judged(f"under {MOST_MEGABYTES} MB", peak < MOST_MEGABYTES)


def _mean_score(games: Sequence[Played], entrants: range) -> float:
    return fmean(played.scores[entrant] for played in games for entrant in entrants)


def _seconds_a_turn(games: Sequence[Played], entrants: range) -> float:
    seconds = sum(played.seconds[entrant] for played in games for entrant in entrants)
    return seconds / sum(played.turns[entrant] for played in games for entrant in entrants)


def _mean_and_margin(values: Sequence[float]) -> str:
    margin = f" ± {Z_95 * stdev(values) / sqrt(len(values)):.2f}" if len(values) > 1 else ""
    return f"{fmean(values):.2f}{margin}"


def _count(row: Row, games: Sequence[Played]) -> str:
    return str(len(games)) if len(games) >= row.games else f"**{len(games)} of {row.games}**"


def _judged(target: str, is_met: bool) -> str:
    return target if is_met else f"{target} **missed**"


def _table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    alignment = ["---"] + ["--:"] * (len(headings) - 1)
    return "\n".join(f"| {' | '.join(cells)} |" for cells in (headings, alignment, *rows))
