"""A game's review, as plain values."""

from collections import Counter
from collections.abc import Mapping, Sequence
from math import fsum
from statistics import fmean
from typing import NamedTuple

from game.coach.grades import GRADES, Grade, accuracy_of, in_an_even_game
from game.coach.verdicts import Verdict
from game.events import Plan

RECURRING = 2  # times that make a kind of mistake a habit
LEAST_EDGE = 0.01  # so that among moves of no edge, the most open position counts


class Point(NamedTuple):
    """The chances as a turn begins, or where the record ends."""

    move: int  # how many steps came before
    seat: int
    round: int
    chances: tuple[float, ...]


class Turn(NamedTuple):
    move: int
    seat: int
    round: int
    played: Plan  # the whole turn
    best: Plan  # from the same start, as far as the end of the better plan
    loss: float  # of the chance of winning, over all of its decisions
    grade: Grade
    luck: tuple[float, ...]  # by seat: the chance of winning that came from what the turn revealed
    at: int  # how many steps came before the decision that the verdict is on
    verdict: Verdict | None  # None if there was nothing to decide


class Habit(NamedTuple):
    kind: str
    turns: tuple[Turn, ...]


class SeatReview(NamedTuple):
    accuracy: float | None  # from 0 to 100; None if the seat has had nothing to decide
    luck: float
    best: Turn | None
    worst: Turn | None  # None if it made no error
    counts: Mapping[Grade, int]
    habits: tuple[Habit, ...]  # the costliest first


class Review(NamedTuple):
    chart: tuple[Point, ...]  # one for each turn and one for the end, from the first report on
    turns: tuple[Turn, ...] = ()  # those graded so far
    is_done: bool = False

    @property
    def progress(self) -> float:
        return (len(self.turns) + self.is_done) / len(self.chart)

    @property
    def seats(self) -> tuple[SeatReview, ...]:
        return tuple(map(self._seat, range(len(self.chart[0].chances))))

    def errors(self, seat: int | None = None) -> list[Turn]:
        """The inaccuracies and worse, of one seat or of all."""
        return [
            turn
            for turn in self.turns
            if seat in (None, turn.seat) and turn.verdict and turn.verdict.is_error
        ]

    def _seat(self, seat: int) -> SeatReview:
        judged = [(turn, turn.verdict) for turn in self.turns if turn.seat == seat and turn.verdict]
        grades = Counter(turn.grade for turn, _ in judged)
        accuracies = [accuracy_of(turn.loss, verdict.best_win) for turn, verdict in judged]
        return SeatReview(
            fmean(accuracies) if accuracies else None,
            fsum(turn.luck[seat] for turn in self.turns),
            max(judged, key=lambda each: _merit(*each))[0] if judged else None,
            max(self.errors(seat), key=lambda turn: turn.loss, default=None),
            {grade: grades[grade] for grade in GRADES},
            _habits(judged),
        )


def _merit(turn: Turn, verdict: Verdict) -> tuple[bool, bool, float]:
    """The move that stood out most, while the game was open."""
    openness = verdict.best_win * (1 - verdict.best_win) * (turn.round > 0)
    merit = (verdict.edge + LEAST_EDGE) * openness - in_an_even_game(turn.loss, verdict.best_win)
    return verdict.is_praised, bool(verdict.played.reasons), merit


def _habits(judged: Sequence[tuple[Turn, Verdict]]) -> tuple[Habit, ...]:
    by_kind: dict[str, list[Turn]] = {}
    for turn, verdict in judged:
        if verdict.kind:
            by_kind.setdefault(verdict.kind, []).append(turn)
    habits = [Habit(kind, tuple(turns)) for kind, turns in by_kind.items() if len(turns) >= RECURRING]
    return tuple(sorted(habits, key=lambda habit: -fsum(turn.loss for turn in habit.turns)))
