"""The saved and finished games.

Each sitting writes only to a file with a fresh name: resuming a game renames it. So a damaged file is never
overwritten, and two running copies that resume one game end up with a game each, without any lock.
"""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import count
from pathlib import Path
from typing import TypeVar

from game.core.errors import writing_to
from game.core.setup import Setup
from game.play import records
from game.play.fairness import deal_id
from game.play.match import Match
from game.play.records import Record
from game.play.seating import tidied
from game.storage import entries, recovery
from game.storage.atomic import move, previous_copy, unique_name, write_atomically, write_new
from game.storage.autosave import Autosave
from game.storage.entries import EVERY_GAME, Entry, Filter, Result, describe
from game.storage.home import home_folder
from game.storage.index import Index
from game.storage.listing import believable, record_path, stamp_of
from game.storage.recent import Recent
from game.storage.survey import Survey

T = TypeVar("T")

PAGE_SIZE = 8


class Library:
    """The games in the home folder, each by its entry's `id`. Whatever cannot be done raises BadInput.

    Unless it is `synchronous`, looking never waits for a record to be read: it gives the games that are
    known so far. Then `poll` it in every frame, and look again when its `revision` has risen.
    """

    def __init__(self, home: Path | None = None, *, synchronous: bool = True) -> None:
        self.revision = 0
        home = home or home_folder()
        self._games, self._deleted = home / "games", home / "deleted"
        self._recent = Recent(home / "recent.txt")
        self._index = Index(self._games, home / "index-2.sqlite", self._recent)
        self._survey = Survey(self._games, self._index, synchronous=synchronous)

    # Looking.

    def count(self, wanted: Filter = EVERY_GAME) -> int:
        return self._look(lambda: self._index.count(wanted))

    def page(self, number: int = 0, size: int = PAGE_SIZE, wanted: Filter = EVERY_GAME) -> list[Entry]:
        """The last played first, from page 0."""
        return self._look(lambda: self._index.newest(wanted, number * size, size))

    def latest(self) -> Entry | None:
        return self._look(self._index.first)

    def latest_unfinished(self) -> Entry | None:
        """Damaged games are passed over. None until it is known."""
        return self._look(lambda: self._index.first(playable=True))

    def results(self) -> list[Result]:
        """Each person's results against each bot level, in the games that count."""
        return entries.results(self._look(self._index.showings))

    def find(self, record_id: str) -> Entry | None:
        """By the game's own id."""
        return self._look(lambda: self._index.with_record_id(record_id))

    def has_deal(self, setup: Setup) -> bool:
        return self._look(lambda: self._index.has_deal(deal_id(setup)))

    def summary(self, question: str, work_out: Callable[[list[Entry]], str]) -> str:
        """See `Index.summary`."""
        return self._look(lambda: self._index.summary(question, work_out))

    @property
    def is_reading(self) -> bool:
        """Whether there may be more games than are known so far."""
        return self._survey.is_running

    def poll(self) -> None:
        self.revision += self._survey.poll()

    def close(self) -> None:
        self._survey.close()

    def _look(self, question: Callable[[], T]) -> T:
        answer = question()  # first, since asking may show that a file has changed
        while self._survey.begin():
            answer = question()
        return answer

    def path(self, game_id: str) -> Path:
        return record_path(self._games, game_id)

    def open(self, game_id: str) -> Match:
        """To look at or replay. To play on from a replay, save its match through `start`."""
        return recovery.open_match(self.path(game_id))

    # Playing.

    def start(self) -> Autosave:
        """For a new game, which enters the library at its first save."""
        return Autosave(self.path(unique_name()), self._write)

    def resume(self, game_id: str) -> tuple[Match, Autosave]:
        """The game to play on. From now on its id is the autosave's."""
        stamp = stamp_of(self.path(game_id))
        match, autosave = self.open(game_id), self.start()
        self._recent.put_beside(game_id, autosave.id)
        try:
            with self._index.renaming(game_id, autosave.id):
                _move(self.path(game_id), autosave.path)
        except OSError:
            return match, autosave  # play goes on, and the first save will warn
        if stamp_of(autosave.path) != stamp:  # another copy has saved one more action before the move
            match = self.open(autosave.id)
        return match, autosave

    # Keeping.

    def rename(self, game_id: str, name: str) -> None:
        """An empty name takes the name away. The game keeps its date, and its place in the list."""
        self._rewrite(game_id, replace(records.read(self.path(game_id)), name=tidied(name) or None))

    def note_hint(self, game_id: str) -> None:
        """For a game that is analysed between two sittings."""
        match, played = self.open(game_id), records.read(self.path(game_id))
        match.note_hint(match.state.current_player)
        self._rewrite(game_id, replace(played, journal=tuple(match.journal)))

    def _rewrite(self, game_id: str, record: Record) -> None:
        path = self.path(game_id)
        with writing_to(path), self._index.writing(game_id, partial(describe, path)):
            write_atomically(path, records.to_json(record))

    def export(self, game_id: str, folder: Path) -> Path:
        """Copy a record out, under a name that is not yet taken."""
        record = records.read(self.path(game_id))
        stem = record.setup.game + (f"-{record.played:%Y-%m-%d}" if believable(record.played) else "")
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
        with writing_to(path), self._index.removing(game_id):
            self._deleted.mkdir(exist_ok=True)
            _move(path, self._deleted / path.name)

    def undelete(self, game_id: str) -> None:
        path = self.path(game_id)
        # A copy that was still playing the game has saved it again, and its file is the newer.
        if not path.exists():
            with writing_to(path), self._index.writing(game_id, partial(describe, path)):
                _move(self._deleted / path.name, path)

    def _write(self, record: Record, entry: Entry, on_placed: Callable[[], object]) -> None:
        text = records.to_json(record)
        self._recent.put_last(entry.id)  # first, or a kill could leave Continue with an older game
        with self._index.writing(entry.id, lambda: entry):
            write_atomically(self.path(entry.id), text, on_placed)


def _move(path: Path, target: Path) -> None:
    move(path, target)
    with suppress(OSError):
        previous_copy(path).replace(previous_copy(target))
