"""The coach's work in the background, for any screen."""

from collections.abc import Callable, Hashable, Iterator
from typing import Any, ClassVar, Generic, TypeVar

from game.core.words import Phrase, Words
from game.jobs import Job, JobFailed

T = TypeVar("T")


class Thinking(Generic[T]):
    """One question at a time. A new one takes the old one's process, and a failure becomes one line."""

    effort: ClassVar[float] = 1  # each work's last argument; tests and pictures make do with a glance

    def __init__(self) -> None:
        self.job: Job[T] = Job()
        self.question: Hashable = None
        self._cause: Phrase | str | None = None

    def ask(self, question: Hashable, work: Callable[..., T | Iterator[T]], *args: Any) -> None:
        """The same question is not asked twice running."""
        if question != self.question:
            self.question, self._cause = question, None
            self.job.supersede(work, *args, self.effort)

    def take(self, answer: T) -> None:
        """Takes an answer that is known already."""
        self.drop()
        self.job.latest = answer

    def drop(self) -> None:
        self.question = self._cause = None
        self.job.drop()

    def poll(self) -> None:
        try:
            self.job.poll()
        except JobFailed as failure:
            self._cause = failure.cause

    @property
    def answer(self) -> T | None:
        return self.job.latest

    def failure(self, words: Words) -> str | None:
        return None if self._cause is None else words("coach.failed", cause=self._cause)

    def close(self) -> None:
        self.job.close()
