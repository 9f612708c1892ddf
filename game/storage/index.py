"""A cache of the library's folder, so that a page neither lists nor replays any game.

The records are the truth. The index only says what it lacks, which a `Survey` then finds out.
"""

import json
import sqlite3
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, closing, contextmanager, suppress
from pathlib import Path
from threading import Lock
from typing import Any, TypeVar

from game.storage.entries import Entry, Filter, Showing, search_key
from game.storage.listing import File, Listing, file_at, record_path, stamp_of
from game.storage.recent import Recent

T = TypeVar("T")
Db = sqlite3.Connection

# `is_over` is NULL until a game has been read. A damaged game has been read, but has no `game`.
SCHEMA = """
PRAGMA synchronous = OFF;
CREATE TABLE IF NOT EXISTS games (
    id TEXT PRIMARY KEY, stamp TEXT, date REAL, recency INT DEFAULT 0,
    is_over INT, game TEXT, words TEXT, showings TEXT, entry TEXT, record_id TEXT, deal_id TEXT
);
CREATE INDEX IF NOT EXISTS newest ON games (recency, date, id);
CREATE INDEX IF NOT EXISTS kinds ON games (is_over, game);
CREATE INDEX IF NOT EXISTS records ON games (record_id);
CREATE INDEX IF NOT EXISTS deals ON games (deal_id);
CREATE TABLE IF NOT EXISTS summaries (question TEXT PRIMARY KEY, answer TEXT);
CREATE TRIGGER IF NOT EXISTS on_change AFTER UPDATE OF is_over, date ON games WHEN old.is_over OR new.is_over
    BEGIN DELETE FROM summaries; END;
CREATE TRIGGER IF NOT EXISTS on_loss AFTER DELETE ON games WHEN old.is_over BEGIN DELETE FROM summaries; END;
CREATE TABLE IF NOT EXISTS folder (only INT PRIMARY KEY, stamp TEXT);
"""
NEWEST_FIRST = "ORDER BY recency DESC, date DESC, id DESC"
NOTE_FILE = """
INSERT INTO games (id, stamp, date) VALUES (?, ?, ?)
ON CONFLICT DO UPDATE SET stamp = excluded.stamp, date = excluded.date, is_over = NULL
WHERE stamp != excluded.stamp
"""
PATIENCE = 2  # seconds to wait for another copy of Megawatt


class Index:
    """An SQLite file, rebuilt if it is damaged, and kept in memory if it cannot be written."""

    def __init__(self, folder: Path, file: Path, recent: Recent) -> None:
        self._folder, self._file, self._recent = folder, file, recent
        self._in_memory: Db | None = None
        self._lock = Lock()  # saves come from another thread
        self._damaged: dict[str, Entry] = {}  # for this run only: a later Megawatt may read them

    # The games that have been read.

    def count(self, wanted: Filter) -> int:
        where, values = _condition(wanted)
        return int(self._rows(f"SELECT count(*) FROM games WHERE {where}", *values)[0][0])

    def newest(self, wanted: Filter, skip: int, most: int) -> list[Entry]:
        where, values = _condition(wanted)
        return self._entries(f"{where} {NEWEST_FIRST} LIMIT ? OFFSET ?", *values, most, skip)

    def first(self, *, playable: bool = False) -> Entry | None:
        """The newest game, or the newest that can be played on. None while an unread one may come first."""
        where = "is_over IS NULL OR (is_over = 0 AND game NOT NULL)" if playable else "1"
        found = self._entries(f"{where} {NEWEST_FIRST} LIMIT 1") if self.is_listed() else []
        return found[0] if found else None

    def showings(self) -> Counter[Showing]:
        showings: Counter[Showing] = Counter()
        for text, games in self._rows("SELECT showings, count(*) FROM games WHERE is_over GROUP BY 1"):
            for each in json.loads(text):
                showings[Showing(*each)] += games
        return showings

    def with_record_id(self, record_id: str) -> Entry | None:
        ids = self._rows("SELECT id FROM games WHERE record_id = ?", record_id)
        return next((entry for (game_id,) in ids for entry in self._entries("id = ?", game_id)), None)

    def has_deal(self, deal_id: str) -> bool:
        return bool(self._rows("SELECT 1 FROM games WHERE deal_id = ? LIMIT 1", deal_id))

    def summary(self, question: str, work_out: Callable[[list[Entry]], str]) -> str:
        """An answer from all the finished games, oldest first. It is kept until one of them changes."""

        def answer(db: Db) -> str:
            if not (
                kept := db.execute("SELECT answer FROM summaries WHERE question = ?", (question,)).fetchone()
            ):
                rows = db.execute("SELECT entry FROM games WHERE is_over ORDER BY date, recency, id")
                kept = (work_out([Entry.model_validate_json(text) for (text,) in rows]),)
                db.execute("DELETE FROM summaries")
                db.execute("INSERT INTO summaries VALUES (?, ?)", (question, *kept))
            return str(kept[0])

        return self._use(answer)

    # What is lacking.

    def is_listed(self) -> bool:
        return self._rows("SELECT stamp FROM folder") == [(stamp_of(self._folder),)]

    def unread(self, most: int = -1) -> list[str]:
        for (game_id,) in self._rows("SELECT id FROM games WHERE is_over = 0 AND game IS NULL"):
            if game_id not in self._damaged:
                self._rows("UPDATE games SET is_over = NULL WHERE id = ?", game_id)
        query = f"SELECT id FROM games INDEXED BY kinds WHERE is_over IS NULL {NEWEST_FIRST} LIMIT ?"
        return [game_id for (game_id,) in self._rows(query, most)]

    def note_listing(self, listing: Listing) -> None:
        def note(db: Db) -> None:
            gone = set(db.execute("SELECT id FROM games")) - {(file.id,) for file in listing.files}
            db.executemany("DELETE FROM games WHERE id = ?", gone)
            db.executemany(NOTE_FILE, listing.files)
            db.execute("REPLACE INTO folder VALUES (1, ?)", (listing.stamp,))
            self._rank(db)

        self._use(note)

    def note_entries(self, found: Sequence[tuple[File, Entry]]) -> None:
        def note(db: Db) -> None:
            for file, entry in found:
                self._keep(db, file, entry)

        self._use(note)

    # Wrap our own changes to the folder in these, to spare the next reader a listing and a replay.

    def writing(self, game_id: str, entry: Callable[[], Entry]) -> AbstractContextManager[None]:
        path = record_path(self._folder, game_id)
        return self._changing(lambda db: self._keep(db, file_at(path), entry()))

    def renaming(self, game_id: str, new_id: str) -> AbstractContextManager[None]:
        query = "UPDATE OR REPLACE games SET id = ? WHERE id = ?"
        return self._changing(lambda db: db.execute(query, (new_id, game_id)))

    def removing(self, game_id: str) -> AbstractContextManager[None]:
        return self._changing(lambda db: db.execute("DELETE FROM games WHERE id = ?", (game_id,)))

    @contextmanager
    def _changing(self, note_change: Callable[[Db], object]) -> Iterator[None]:
        def note(db: Db) -> None:
            note_change(db)
            self._rank(db)
            db.execute("UPDATE folder SET stamp = ? WHERE stamp = ?", (stamp_of(self._folder), before))

        if not (before := stamp_of(self._folder)):  # there is no folder yet, so it is known to be empty
            self.note_listing(Listing(before, []))
        yield
        self._use(note)

    # Rows.

    def _entries(self, condition: str, *values: object) -> list[Entry]:
        """It leaves out the unread, which include a game whose file turns out to have changed."""

        def entries(db: Db) -> Iterator[Entry]:
            query = f"SELECT id, stamp, is_over, entry FROM games INDEXED BY newest WHERE {condition}"
            for game_id, stamp, is_over, text in db.execute(query, values).fetchall():
                if stamp != stamp_of(record_path(self._folder, game_id)):
                    db.execute("UPDATE games SET is_over = NULL WHERE id = ?", (game_id,))
                elif is_over is not None and text:
                    yield Entry.model_validate(json.loads(text) | {"id": game_id})
                elif is_over is not None and game_id in self._damaged:
                    yield self._damaged[game_id]

        return self._use(lambda db: list(entries(db)))

    def _keep(self, db: Db, file: File, entry: Entry) -> None:
        if not file.stamp:  # another copy has taken it
            db.execute("DELETE FROM games WHERE id = ?", (file.id,))
            return
        if entry.error:
            self._damaged[entry.id] = entry
        text = None if entry.error else json.dumps(entry.model_dump(), default=str)
        db.execute(NOTE_FILE, file)
        db.execute(
            "UPDATE games SET is_over = ?, game = ?, words = ?, showings = ?, entry = ? WHERE id = ?",
            (entry.is_over, entry.game, entry.words, json.dumps(entry.showings), text, file.id),
        )
        ids = entry.record_id, entry.deal_id, file.id
        db.execute("UPDATE games SET record_id = ?, deal_id = ? WHERE id = ?", ids)

    def _rank(self, db: Db) -> None:
        db.execute("UPDATE games SET recency = 0 WHERE recency > 0")
        db.executemany("UPDATE games SET recency = ? WHERE id = ?", enumerate(self._recent.ids(), 1))

    # The file.

    def _rows(self, query: str, *values: object) -> list[Any]:
        return self._use(lambda db: db.execute(query, values).fetchall())

    def _use(self, work: Callable[[Db], T]) -> T:
        with self._lock:
            if self._in_memory is None:
                try:
                    return self._use_file(work)
                except (sqlite3.Error, ValueError) as error:
                    if getattr(error, "sqlite_errorcode", None) != sqlite3.SQLITE_BUSY:
                        with suppress(sqlite3.Error, OSError):
                            self._file.parent.mkdir(parents=True, exist_ok=True)
                            self._file.unlink(missing_ok=True)
                            return self._use_file(work)
                self._in_memory = sqlite3.connect(":memory:", check_same_thread=False)
                self._in_memory.executescript(SCHEMA)
            with self._in_memory as db:
                return work(db)

    def _use_file(self, work: Callable[[Db], T]) -> T:
        with closing(sqlite3.connect(self._file, timeout=PATIENCE)) as db, db:
            db.executescript(SCHEMA)
            return work(db)


def _condition(wanted: Filter) -> tuple[str, list[object]]:
    tests: list[tuple[str, object]] = [
        ("instr(words, ?)", word) for word in search_key(wanted.search).split()
    ]
    if wanted.game is not None:
        tests.append(("game = ?", wanted.game))
    if wanted.is_over is not None:
        tests.append(("is_over = ?", wanted.is_over))
    return " AND ".join(["is_over NOT NULL", *(test for test, _ in tests)]), [value for _, value in tests]
