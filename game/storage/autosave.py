"""Saving after every action, off the thread that draws."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path

from game.match import Match
from game.records import Record

LONGEST_WAIT = 0.25  # seconds


class Autosave:
    """One sitting's saves of one game. `Library.start` and `Library.resume` make it."""

    def __init__(self, path: Path, write: Callable[[Record], None]) -> None:
        self.path = path
        self.id = path.stem
        self.is_saved = False  # whether the last finished write succeeded
        self._write = write
        self._writer = ThreadPoolExecutor(1, thread_name_prefix="autosave")
        self._latest: Future[None] | None = None
        self._problem: str | None = None
        self._has_warned = False

    def save(self, match: Match) -> None:
        """Call after every action, undo, resignation or change of seats.

        It returns at once, unless the previous write is still going on. Then it waits a little, so that
        actions which outrun the disk do not pile up unsaved.
        """
        record = replace(match.record(), played=datetime.now(UTC))
        if self._latest and wait([self._latest], LONGEST_WAIT).done:
            self._latest.result()  # a bug in the writer must not pass unseen
        self._latest = self._writer.submit(self._store, record)

    def take_warning(self) -> str | None:
        """Poll this. It gives the system's reason, once, if the disk has refused a save."""
        if self._has_warned or self._problem is None:
            return None
        self._has_warned = True
        return self._problem

    def close(self) -> None:
        """Returns when every save has been written."""
        self._writer.shutdown()
        if self._latest:
            self._latest.result()

    def _store(self, record: Record) -> None:
        try:
            self._write(record)
        except OSError as error:
            self._problem, self.is_saved = f"{self.path.parent}: {error.strerror}", False
        else:
            self.is_saved = True
