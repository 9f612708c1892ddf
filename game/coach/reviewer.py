"""A review being worked out in another process."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from time import monotonic

from game.coach.hinter import CoachFailure
from game.coach.review import Review, reviewing
from game.play.match import Match
from game.play.records import Record
from game.storage.recovery import replayed
from game.worker import Worker

SECONDS_BETWEEN_REPORTS = 0.15


class Reviewer:
    def __init__(self, match: Match, think: float | None = None) -> None:
        self.progress = 0.0
        self.review: Review | None = None
        self._worker = Worker()
        # A record is small enough to send without waiting for the process to start; a match is not.
        self._worker.ask(None, _begin, match.record(), think)

    def poll(self) -> None:
        """Call each frame."""
        for answer in self._worker.answers():
            if answer.failure:
                self.close()
                raise CoachFailure(answer.cause)
            if isinstance(answer.value, Review):
                self.progress, self.review = 1, answer.value
                self.close()
            else:
                self.progress = answer.value
                self._worker.ask(None, _go_on)

    def close(self) -> None:
        self._worker.stop()


@dataclass
class _Desk:
    """What the other process keeps from one question to the next."""

    reports: Iterator[float | Review] = field(default_factory=lambda: iter(()))


_desk = _Desk()


def _begin(record: Record, think: float | None) -> float | Review:
    _desk.reports = reviewing(replayed(record), think)
    return _go_on()


def _go_on() -> float | Review:
    due = monotonic() + SECONDS_BETWEEN_REPORTS
    return next(report for report in _desk.reports if isinstance(report, Review) or monotonic() > due)
