"""Saving after every action, off the thread that draws."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path
from threading import Event, Timer

from game.core.errors import BadInput, writing_to
from game.core.problems import Problem
from game.play.match import Match
from game.play.records import Record
from game.storage.entries import Entry, entry_of

LONGEST_WAIT = 0.25  # seconds
SECONDS_BEFORE_RETRY = 1.0


class Autosave:
    """One sitting's saves of one game. `Library.start` and `Library.resume` make it.

    A save that the disk refuses is tried again, by a timer, until it or a later one is written.
    """

    def __init__(self, path: Path, write: Callable[[Record, Entry, Callable[[], object]], None]) -> None:
        self.path = path
        self.id = path.stem
        self._write = write
        self._writer = ThreadPoolExecutor(1, thread_name_prefix="autosave")
        self._latest: Future[None] | None = None
        self._placed = Event()  # a kill can no longer lose the latest save
        self._refused: tuple[Record, Entry] | None = None
        self._warning: Problem | None = None
        self._timer: Timer | None = None

    @property
    def is_failing(self) -> bool:
        """Whether the last save that was tried was refused."""
        return self._refused is not None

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
        self._latest = self._writer.submit(self._store, record, entry, self._placed.set)

    def take_warning(self) -> Problem | None:
        """Poll this. It says why the game cannot be saved, once for each outage."""
        if warning := self._warning:
            self._warning = None
        return warning

    def flush(self) -> bool:
        """Wait for every save, try a refused one again, and say whether the file now holds the whole game."""
        if retry := self._retry_soon():
            retry.result()
        return not self.is_failing

    def close(self) -> None:
        """Returns when every save has been written, or refused once more."""
        self.flush()
        self._writer.shutdown()
        if self._timer:
            self._timer.cancel()
        if self._latest:
            self._latest.result()

    def _retry_soon(self) -> Future[None] | None:
        with suppress(RuntimeError):  # it is closed
            return self._writer.submit(self._retry)
        return None

    # In the writer's thread.

    def _retry(self) -> None:
        if self._refused:
            self._store(*self._refused, lambda: None)

    def _store(self, record: Record, entry: Entry, on_placed: Callable[[], object]) -> None:
        if self._timer:
            self._timer.cancel()
        try:
            with writing_to(self.path.parent):
                self._write(record, entry, on_placed)
        except BadInput as error:
            if not self._refused:
                self._warning = error.problems[0]
            self._refused = record, entry
            self._timer = Timer(SECONDS_BEFORE_RETRY, self._retry_soon)
            self._timer.daemon = True
            self._timer.start()
        else:
            self._refused = self._warning = None
        on_placed()
