"""What a host keeps in `hosted/`, and how a finished game enters anybody's library."""

from contextlib import suppress
from dataclasses import replace
from hashlib import sha256
from pathlib import Path
from typing import Annotated

from pydantic import Field

from game.core.errors import BadInput, require, writing_to
from game.files.documents import Model
from game.files.gathering import gathering
from game.files.json_files import json_text, parse_json
from game.files.limits import LARGEST_RECORD, MOST_RECORD_VALUES
from game.files.text import read_text
from game.files.versions import heading, upgraded
from game.net.plan import shared
from game.net.roster import Roster
from game.net.table import Table
from game.net.values import Data, Secret
from game.play import records
from game.play.records import Record
from game.storage.atomic import delete_with_copy, move, unique_name, write_new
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


def tables_folder(home: Path) -> Path:
    return home / "hosted" / "tables"


def table_paths(home: Path) -> list[Path]:
    return sorted(tables_folder(home).glob("[!.]*.json"))


def table_text(roster: Roster, record: Record) -> str:
    """One file has both, so that no kill can part them."""
    start = json_text(heading(TABLE_FORMAT, ()))[:-1]
    return f'{start},\n"roster": {roster.model_dump_json()},\n"record": {records.to_json(record)}}}\n'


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
    return Table(roster, match)


def close_table(home: Path, table_id: str | None) -> None:
    """While no server is running. A game that was begun goes to the library."""
    for path in table_paths(home):
        with suppress(BadInput), writing_to(path):
            if (table := read_table(path)).roster.id == table_id:
                if table.match.steps:
                    keep_record(home, table.record())
                delete_with_copy(path)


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
