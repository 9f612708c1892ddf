"""Bringing the index up to date. Replaying a thousand games takes half a minute, so a worker does it."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.storage.entries import Entry, describe
from game.storage.index import Index
from game.storage.listing import File, Listing, file_at, listing_of, record_path
from game.worker import Worker

GAMES_AT_ONCE = 5

Finding = Listing | list[tuple[File, Entry]]


class Survey:
    """It lists the folder if that has changed, and then reads the games that have, the newest first.

    A `synchronous` one does it all within `begin`, with no other process.
    """

    def __init__(self, folder: Path, index: Index, *, synchronous: bool) -> None:
        self._folder, self._index, self._synchronous = folder, index, synchronous
        self._worker = Worker()

    @property
    def is_running(self) -> bool:
        return bool(self._worker.waiting)

    def begin(self) -> bool:
        """Start on whatever the index lacks. True if that has already changed the index."""
        has_changed = False
        while not self.is_running and (task := self._next_task()):
            if self._synchronous:
                self._note(task())
                has_changed = True
            else:
                self._worker.ask(task, task)
        return has_changed

    def poll(self) -> bool:
        """Take in what the worker has found, and say whether there was anything. It never waits."""
        answers = self._worker.answers()
        for task, finding, failure, _ in answers:
            assert callable(task)
            self._note(task() if failure else finding)  # slow, but it survives a dead worker
            self.begin()
            if not self.is_running:
                self.close()
        return bool(answers)

    def close(self) -> None:
        self._worker.stop()

    def _next_task(self) -> Callable[[], Finding] | None:
        if not self._index.is_listed():
            if self._folder.is_dir():
                return partial(listing_of, self._folder)
            self._index.note_listing(listing_of(self._folder))  # an empty home needs no process
        paths = [record_path(self._folder, game_id) for game_id in self._index.unread(GAMES_AT_ONCE)]
        return partial(_read, paths) if paths else None

    def _note(self, finding: Finding) -> None:
        if isinstance(finding, Listing):
            self._index.note_listing(finding)
        else:
            self._index.note_entries(finding)


def _read(paths: list[Path]) -> Finding:
    return [(file_at(path), describe(path)) for path in paths]
