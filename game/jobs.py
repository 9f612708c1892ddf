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

    @property
    def is_running(self) -> bool:
        return bool(self._worker.waiting)

    def start(self, work: Callable[..., T | Iterator[T]], *args: Any) -> None:
        """Whatever was started before is cancelled."""
        self.cancel()
        self._worker.ask(None, work, *args)

    def poll(self) -> T | None:
        """The latest value so far. It never waits."""
        for answer in self._worker.answers():
            if answer.failure:
                raise JobFailed(Phrase("match.died") if answer.failure == DIED else answer.cause)
            if answer.value is not None:
                self.latest = answer.value
        return self.latest

    def cancel(self) -> None:
        if self.is_running:
            self._worker.stop()
        self.latest = None

    def close(self) -> None:
        """End the process, and keep the latest value."""
        self._worker.stop()
