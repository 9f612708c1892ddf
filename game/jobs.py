"""Slow work in the background: a bot's turn, a hint, a review."""

from collections.abc import Callable, Iterator
from typing import Any, Generic, TypeVar

from game.core.words import Phrase
from game.worker import DIED, Worker

T = TypeVar("T")


class JobFailed(Exception):
    """The work raised, or its process died. The `cause` is one line."""

    def __init__(self, cause: Phrase | str) -> None:
        super().__init__(cause)
        self.cause = cause


class Job(Generic[T]):
    """One piece of work at a time, in a process that is kept for the next. A generator's values stream in."""

    def __init__(self) -> None:
        self.latest: T | None = None
        self._worker = Worker()
        self._ticket = 0  # of the work that is wanted

    @property
    def is_running(self) -> bool:
        return self._ticket in self._worker.waiting

    def start(self, work: Callable[..., T | Iterator[T]], *args: Any) -> None:
        """Whatever was started before is cancelled."""
        self.cancel()
        self.supersede(work, *args)

    def supersede(self, work: Callable[..., T | Iterator[T]], *args: Any) -> None:
        """Start without ending the process: earlier work stops at its next value, so it must give many."""
        self.latest, self._ticket = None, self._ticket + 1
        self._worker.ask(self._ticket, work, *args)

    def drop(self) -> None:
        """Cancel in the same way."""
        if self.is_running:
            self._worker.ask(None, int)
        self.latest, self._ticket = None, self._ticket + 1

    def poll(self) -> T | None:
        """The latest value so far. It never waits."""
        for answer in self._worker.answers():
            if answer.ticket != self._ticket:
                continue
            if answer.failure:
                raise JobFailed(Phrase("match.died") if answer.failure == DIED else answer.cause)
            if answer.value is not None:
                self.latest = answer.value
        return self.latest

    def cancel(self) -> None:
        if self._worker.waiting:
            self._worker.stop()
        self.latest = None

    def close(self) -> None:
        """End the process, and keep the latest value."""
        self._worker.stop()
