"""The saved and finished games.

Each sitting writes only to a file with a fresh name: resuming a game renames it. So a damaged file is never
overwritten, and two running copies that resume one game end up with a game each, without any lock.
"""

from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path

from game.core.errors import writing_to
from game.play import records
from game.play.match import Match
from game.play.records import Record
from game.storage import entries, recovery
from game.storage.atomic import previous_copy, unique_name, write_atomically, write_new
from game.storage.autosave import Autosave
from game.storage.entries import Entry, Result
from game.storage.home import home_folder
from game.storage.index import Index

PAGE_SIZE = 8


class Library:
    """Games go by an entry's `id`. Whatever cannot be done raises BadInput, with one line to show."""

    def __init__(self, home: Path | None = None) -> None:
        self._home = home or home_folder()
        self._games, self._deleted = self._home / "games", self._home / "deleted"
        self._index = Index(self._games, self._home / "index-1.sqlite")

    # Looking.

    def count(self) -> int:
        return self._index.count()

    def page(self, number: int = 0, size: int = PAGE_SIZE) -> list[Entry]:
        """Newest first, from page 0."""
        return self._index.newest(number * size, size)

    def latest_unfinished(self) -> Entry | None:
        """The game for Continue. Damaged ones are passed over."""
        return self._index.newest_playable()

    def results(self) -> list[Result]:
        """Each person's results against each bot level, without practice and deleted games."""
        return entries.results(self._index.newest())

    def path(self, game_id: str) -> Path:
        return self._games / f"{game_id}.json"

    def open(self, game_id: str) -> Match:
        """To look at or replay. To play on from a replay, save its match through `start`."""
        return recovery.open_match(self.path(game_id))

    # Playing.

    def start(self) -> Autosave:
        """For a new game, which enters the library at its first save."""
        return Autosave(self.path(unique_name()), self._write)

    def resume(self, game_id: str) -> tuple[Match, Autosave]:
        """The game to play on. From now on its id is the autosave's."""
        match, autosave = self.open(game_id), self.start()
        try:
            with self._index.changing(game_id, autosave.id):
                _move(self.path(game_id), autosave.path)
        except OSError:
            return match, autosave  # play goes on, and the first save will warn
        # Another copy may have saved one more action before the move.
        return self.open(autosave.id), autosave

    # Keeping.

    def export(self, game_id: str, folder: Path) -> Path:
        """Copy a record out, under a name that is not yet taken."""
        record = records.read(self.path(game_id))
        stem = record.setup.game + (f"-{record.played:%Y-%m-%d}" if record.played else "")
        paths = (folder / (f"{stem}-{number}.json" if number > 1 else f"{stem}.json") for number in count(1))
        with writing_to(folder):
            folder.mkdir(parents=True, exist_ok=True)
            while True:
                with suppress(FileExistsError):
                    write_new(path := next(paths), records.to_json(record))
                    return path

    def delete(self, game_id: str) -> None:
        """The files move to the folder `deleted`."""
        path = self.path(game_id)
        with writing_to(path), self._index.changing(game_id):
            self._deleted.mkdir(exist_ok=True)
            _move(path, self._deleted / path.name)

    def undelete(self, game_id: str) -> None:
        path = self.path(game_id)
        # A copy that was still playing the game has saved it again, and its file is the newer.
        if not path.exists():
            with writing_to(path), self._index.changing(game_id):
                _move(self._deleted / path.name, path)

    def _write(self, record: Record, entry: Entry, on_placed: Callable[[], object]) -> None:
        with self._index.changing(entry.id, becomes=entry):
            write_atomically(self.path(entry.id), records.to_json(record), on_placed)


def _move(path: Path, target: Path) -> None:
    path.replace(target)
    with suppress(OSError):
        previous_copy(path).replace(previous_copy(target))
