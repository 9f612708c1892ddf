"""Saving after every action, off the thread that draws."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path
from threading import Event

from game.play.match import Match
from game.play.records import Record
from game.storage.entries import Entry, entry_of

LONGEST_WAIT = 0.25  # seconds


class Autosave:
    """One sitting's saves of one game. `Library.start` and `Library.resume` make it."""

    def __init__(self, path: Path, write: Callable[[Record, Entry, Callable[[], object]], None]) -> None:
        self.path = path
        self.id = path.stem
        self.is_saved = False  # whether the last finished write succeeded
        self._write = write
        self._writer = ThreadPoolExecutor(1, thread_name_prefix="autosave")
        self._latest: Future[None] | None = None
        self._placed = Event()  # a kill can no longer lose the latest save
        self._problem: str | None = None
        self._has_warned = False

    def save(self, match: Match) -> None:
        """Call after every action, undo, resignation or change of seats.

        It returns at once, unless the previous save is not yet in place. Then it waits a little, so that
        actions which outrun the disk do not pile up unsaved.
        """
        played = datetime.now(UTC).replace(microsecond=0)
        record, entry = replace(match.record(), played=played), entry_of(match, self.id, played)
        if self._latest:
            self._placed.wait(LONGEST_WAIT)
            if self._latest.done():
                self._latest.result()  # a bug in the writer must not pass unseen
        self._placed = Event()
        self._latest = self._writer.submit(self._store, record, entry, self._placed)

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

    def _store(self, record: Record, entry: Entry, placed: Event) -> None:
        try:
            self._write(record, entry, placed.set)
        except OSError as error:
            self._problem, self.is_saved = f"{self.path.parent}: {error.strerror}", False
        else:
            self.is_saved = True
        placed.set()
