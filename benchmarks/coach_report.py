"""The table of the coach's figures against their targets."""

from collections.abc import Callable, Mapping, Sequence
from itertools import pairwise
from math import sqrt
from statistics import fmean, stdev
from typing import NamedTuple

from benchmarks.coach_results import Row
from benchmarks.coach_samples import Sample
from benchmarks.markdown import judged, table_of
from game.bots import OPPONENTS

Found = tuple[str, bool]  # the figure, and whether it meets its target
FIFTHS = 5


class Figure(NamedTuple):
    title: str
    target: str
    keys: Sequence[str]  # of the rows whose samples it takes
    find: Callable[..., Found]


def _calibration(samples: list[Sample]) -> Found:
    fifths: dict[int, list[float]] = {}
    for claimed, won in (claim for sample in samples for claim in sample["claims"]):
        fifths.setdefault(min(FIFTHS - 1, int(claimed * FIFTHS)), []).append(100 * (won - claimed))
    gaps = [abs(fmean(errors)) for errors in fifths.values()]
    mean, most = fmean(gaps), max(gaps)
    return (
        f"mean {mean:.1f}, largest {most:.1f}, of {sum(map(len, fifths.values())):,}",
        mean < 4 and most <= 8,
    )


def _played_out(samples: list[Sample]) -> Found:
    errors = [error for sample in samples for error in sample["errors"]]
    if len(errors) < 2:
        return "too few", False
    claimed, found = fmean(error["claimed"] for error in errors), fmean(error["found"] for error in errors)
    spread = stdev(error["found"] - error["claimed"] for error in errors) / sqrt(len(errors))
    return (
        f"{found / claimed:.0%}: {found:.1f} ± {spread:.1f} of {claimed:.1f}, over {len(errors)}",
        found >= 0.7 * claimed,
    )


def _false_alarms(samples: list[Sample]) -> Found:
    turns = sum(sum(sample["grades"].values()) for sample in samples)
    bad = sum(sample["grades"]["mistake"] + sample["grades"]["blunder"] for sample in samples)
    return f"{bad / turns:.1%} of {turns}", bad < 0.03 * turns


def _last_turns(samples: list[Sample]) -> Found:
    blunders = sum(sample["thrown"] == "blunder" for sample in samples)
    free = sum(sample["winning_loss"] == 0 for sample in samples)
    return f"{blunders} and {free}, of {len(samples)}", blunders == free == len(samples)


def _ladder(*levels: list[Sample]) -> Found:
    means = [fmean(accuracy for sample in samples for accuracy in sample["accuracies"]) for samples in levels]
    return ", ".join(f"{mean:.1f}" for mean in means), all(below < above for below, above in pairwise(means))


def _in_turns(work: str, most: float) -> Callable[[list[Sample]], Found]:
    def find(samples: list[Sample]) -> Found:
        turns = fmean(sample[work] for sample in samples) / fmean(sample["turn"] for sample in samples)
        return f"{turns:.2g}", turns <= most

    return find


FIGURES = [
    Figure("Gap between chances and wins, in points", "mean under 4, none over 8", ["chances"], _calibration),
    Figure("Medium's errors played out, against the lead claimed", "70% or more", ["errors"], _played_out),
    Figure("Expert's turns called a mistake or worse", "under 3%", ["expert"], _false_alarms),
    Figure("Thrown wins called blunders, and wins that lose nothing", "all", ["last-turn"], _last_turns),
    Figure("Mean accuracy, from novice to expert", "rises", OPPONENTS, _ladder),
    Figure("First lines, in expert's turns", "0.2", ["time"], _in_turns("first", 0.2)),
    Figure("A hint, likewise", "1", ["time"], _in_turns("hint", 1)),
    Figure("A review, likewise", "30", ["time"], _in_turns("review", 30)),
]


def table(results: Mapping[Row, list[Sample]], *, partial: bool = False) -> str:
    """Unless `partial`, a figure needs all of its samples."""
    games = dict.fromkeys(row.game for row in results)

    def cell(figure: Figure, game: str) -> str:
        rows = [row for row in results if row.game == game and row.key in figure.keys]
        is_there = [bool(results[row]) if partial else row.is_full(results[row]) for row in rows]
        if sum(is_there) < len(figure.keys):
            return "not measured yet"
        return judged(*figure.find(*[results[row] for row in rows]))

    lines = [[figure.title, figure.target, *(cell(figure, game) for game in games)] for figure in FIGURES]
    return table_of(["Target", *map(str.title, games)], lines)
