"""What a host keeps in `hosted/`, and how a finished game enters anybody's library."""

import os
from contextlib import suppress
from dataclasses import replace
from hashlib import sha256
from pathlib import Path
from typing import Annotated

from pydantic import AwareDatetime, Field

from game.core.errors import BadInput, refusal, require, writing_to
from game.core.words import Phrase
from game.files.documents import Model
from game.files.gathering import gathering
from game.files.json_files import json_text, parse_json
from game.files.limits import LARGEST_RECORD, MOST_RECORD_VALUES
from game.files.text import read_bytes, read_text
from game.files.versions import heading, upgraded
from game.net.plan import shared
from game.net.roster import Roster
from game.net.table import Table
from game.net.values import Count, Data, Notation, Secret
from game.play import records
from game.play.match import Match
from game.play.records import Record
from game.storage.atomic import delete_with_copy, move, unique_name, write_atomically, write_new
from game.storage.json_store import JsonFormat
from game.storage.listing import record_path
from game.storage.recent import Recent
from game.storage.recovery import replayed, with_shipped_bots

TABLE_FORMAT = "megawatt-table"


class ServerFile(Model):
    secret: Secret  # of the invitation to the server
    port: Annotated[int, Field(strict=True, ge=1, le=65535)]  # which the invitations name


SERVER = JsonFormat("megawatt-server", ServerFile)


class _TableFile(Model):
    roster: Roster
    record: Data


class _Move(Model):
    revision: Count  # that it made
    action: Notation
    is_automatic: bool
    played: AwareDatetime | None


def tables_folder(home: Path) -> Path:
    return home / "hosted" / "tables"


def table_paths(home: Path) -> list[Path]:
    return sorted(tables_folder(home).glob("[!.]*.json"))


def write_table(path: Path, table: Table) -> None:
    """One file has the roster and the record, so that no kill can part them."""
    start, roster = json_text(heading(TABLE_FORMAT, ()))[:-1], table.roster.model_dump_json()
    path.parent.mkdir(parents=True, exist_ok=True)
    _moves_of(path).touch()  # first, so that the folder is synced with it
    write_atomically(path, f'{start},\n"roster": {roster},\n"record": {records.to_json(table.record())}}}\n')
    _moves_of(path).write_bytes(b"")


def append_move(path: Path, table: Table) -> None:
    """Saves the last action, if nothing else has changed since the last save: a write-ahead log."""
    match, roster = table.match, table.roster
    is_automatic = len(match.steps) - 1 in match.automatic
    move = _Move(
        revision=roster.revision,
        action=str(match.steps[-1].action),
        is_automatic=is_automatic,
        played=roster.played,
    )
    with _moves_of(path).open("r+b") as file:  # which fails if it has been deleted
        file.seek(0, os.SEEK_END)
        file.write(f"{move.model_dump_json()}\n".encode())
        file.flush()
        os.fsync(file.fileno())


def delete_table(path: Path) -> None:
    delete_with_copy(path)
    _moves_of(path).unlink(missing_ok=True)


def _moves_of(path: Path) -> Path:
    return path.with_suffix(".moves")


def _catch_up(path: Path, roster: Roster, match: Match) -> None:
    """Plays the logged actions that the table's file lacks. An unended line was never acknowledged."""
    *lines, _ = read_bytes(path, LARGEST_RECORD).split(b"\n")
    for number, line in enumerate(lines, 1):
        try:
            move = _Move.model_validate_json(line)
            if move.revision > roster.revision:
                require("move", [(move.revision == roster.revision + 1, "one is missing")])
                if move.is_automatic:
                    match.automatic.add(len(match.steps))
                match.play(match.state.parse(move.action))
                roster.revision, roster.played, roster.touched = move.revision, move.played, move.played
        except ValueError:
            raise refusal(path, Phrase("net.problem.damaged_move"), number) from None


def read_table(path: Path) -> Table:
    with gathering():
        document = parse_json(read_text(path, LARGEST_RECORD), str(path), MOST_RECORD_VALUES)
        document = upgraded(document, TABLE_FORMAT, ()).respelled(_TableFile)
        roster = document.validate(_TableFile).roster
        record = records.from_document(document.part("record"))
    setup = replace(record.setup, components=shared(record.setup.game, record.setup.components))
    match = replayed(replace(record, setup=setup, seats=with_shipped_bots(record.seats)))
    checks = [
        (len(roster.chairs) == len(match.seats), "its chairs are not as many as its record's seats"),
        (roster.players <= {each.id for each in roster.members}, "a chair's member is not listed"),
    ]
    require(str(path), checks)
    if _moves_of(path).exists():
        _catch_up(_moves_of(path), roster, match)
    return Table(roster, match)


def close_table(home: Path, table_id: str) -> None:
    """Close a table while no server is running. A game that was begun goes to the library."""
    for path in table_paths(home):
        with suppress(BadInput), writing_to(path):
            if (table := read_table(path)).roster.id == table_id:
                if table.match.steps:
                    keep_record(home, table.record())
                delete_table(path)


def keep_record(home: Path, record: Record) -> str:
    """Put a game in the library, once, and give its id there. `games/` never holds a draft."""
    game_id = "online-" + sha256(record.id.encode()).hexdigest()[:16]
    path = record_path(home / "games", game_id)
    if not path.exists():
        with writing_to(path):
            path.parent.mkdir(parents=True, exist_ok=True)
            write_new(draft := home / f".{unique_name()}.tmp", records.to_json(record))
            Recent(home / "recent.txt").put_last(game_id)
            move(draft, path)
    return game_id
