"""A cache of the library's folder, so that a page neither lists nor replays every game.

The records are the truth. The folder is listed again when its time of change is not the one noted here, and
a game is replayed only when it is asked for and has changed.
"""

import json
import os
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from itertools import chain
from pathlib import Path
from typing import TypeVar

from game.storage.entries import Entry, describe

T = TypeVar("T")

SCHEMA = """
PRAGMA synchronous = OFF;
CREATE TABLE IF NOT EXISTS games (id TEXT PRIMARY KEY, modified INT, size INT, playable INT, entry TEXT);
CREATE INDEX IF NOT EXISTS newest ON games (modified DESC, id DESC);
CREATE TABLE IF NOT EXISTS folder (only INT PRIMARY KEY, modified INT);
"""
ALL = -1  # as a LIMIT
FIRST_LOOK = 4  # the game for Continue is nearly always among so many of the newest
PATIENCE = 2  # seconds to wait for another copy of Megawatt


class Index:
    def __init__(self, folder: Path, file: Path) -> None:
        self._folder, self._file = folder, file

    def count(self) -> int:
        return self._ask(lambda db: int(db.execute("SELECT count(*) FROM games").fetchone()[0]))

    def newest(self, skip: int = 0, most: int = ALL) -> list[Entry]:
        query = "SELECT id FROM games ORDER BY modified DESC, id DESC LIMIT ? OFFSET ?"
        return self._ask(lambda db: list(self._entries(db, query, most, skip)))

    def newest_playable(self) -> Entry | None:
        query = "SELECT id FROM games WHERE playable IS NOT 0 ORDER BY modified DESC, id DESC LIMIT ?"

        def find(db: sqlite3.Connection) -> Entry | None:
            entries = chain(self._entries(db, query, FIRST_LOOK), self._entries(db, query, ALL))
            return next(filter(_is_playable, entries), None)

        return self._ask(find)

    @contextmanager
    def changing(self, *game_ids: str, becomes: Entry | None = None) -> Iterator[None]:
        """Wrap a change to these games, to spare the next reader a listing. Failing to is harmless.

        With the entry that a game `becomes`, the reader is spared its replay too, and so importing its rules.
        """
        before = self._folder_time()
        yield
        with suppress(sqlite3.Error, OSError), closing(self._connect(self._file)) as db, db:
            for game_id in game_ids:
                if (stat := self._note(db, game_id)) and becomes:
                    _keep(db, becomes, stat)
            db.execute("UPDATE folder SET modified = ? WHERE modified = ?", (self._folder_time(), before))

    def _ask(self, question: Callable[[sqlite3.Connection], T]) -> T:
        try:
            return self._answer(self._file, question)
        except (sqlite3.Error, ValueError) as error:
            if getattr(error, "sqlite_errorcode", None) != sqlite3.SQLITE_BUSY:
                with suppress(sqlite3.Error, OSError):
                    self._file.unlink(missing_ok=True)
                    return self._answer(self._file, question)
        return self._answer(":memory:", question)

    def _answer(self, file: Path | str, question: Callable[[sqlite3.Connection], T]) -> T:
        with closing(self._connect(file)) as db:
            with db:
                self._catch_up(db)
            return question(db)

    def _connect(self, file: Path | str) -> sqlite3.Connection:
        db = sqlite3.connect(file, timeout=PATIENCE)
        try:
            db.executescript(SCHEMA)
        except sqlite3.Error:
            db.close()
            raise
        return db

    def _catch_up(self, db: sqlite3.Connection) -> None:
        now = self._folder_time()
        if db.execute("SELECT modified FROM folder").fetchone() == (now,):
            return
        listed = {path.stem for path in self._folder.glob("*.json") if path.stem.isprintable()}
        for game_id in listed | {game_id for (game_id,) in db.execute("SELECT id FROM games")}:
            self._note(db, game_id)
        db.execute("REPLACE INTO folder VALUES (1, ?)", (now,))

    def _note(self, db: sqlite3.Connection, game_id: str) -> os.stat_result | None:
        """Bring one row in line with its file, forgetting its entry if the file has changed."""
        try:
            stat = self._path(game_id).stat()
        except OSError:
            db.execute("DELETE FROM games WHERE id = ?", (game_id,))
            return None
        row = (game_id, stat.st_mtime_ns, stat.st_size)
        if db.execute("SELECT id, modified, size FROM games WHERE id = ?", (game_id,)).fetchone() != row:
            db.execute("REPLACE INTO games VALUES (?, ?, ?, NULL, NULL)", row)
        return stat

    def _entries(self, db: sqlite3.Connection, query: str, *values: int) -> Iterator[Entry]:
        for (game_id,) in db.execute(query, values).fetchall():
            with db:
                stat = self._note(db, game_id)
                cached = db.execute("SELECT entry FROM games WHERE id = ?", (game_id,)).fetchone()
            if cached and cached[0]:
                yield Entry.model_validate(json.loads(cached[0]))
            elif stat:
                entry = describe(self._path(game_id), stat.st_mtime)
                with db:
                    _keep(db, entry, stat)
                yield entry

    def _path(self, game_id: str) -> Path:
        return self._folder / f"{game_id}.json"

    def _folder_time(self) -> int:
        try:
            return self._folder.stat().st_mtime_ns
        except OSError:
            return 0


def _keep(db: sqlite3.Connection, entry: Entry, stat: os.stat_result) -> None:
    # An error is not kept: it may pass, as when a later Megawatt reads a later format.
    text = None if entry.error else json.dumps(entry.model_dump(), default=str)
    db.execute(
        "UPDATE games SET playable = ?, entry = ? WHERE id = ? AND modified = ?",
        (None if entry.error else not entry.is_over, text, entry.id, stat.st_mtime_ns),
    )


def _is_playable(entry: Entry) -> bool:
    return entry.error is None and not entry.is_over
