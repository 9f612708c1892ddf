"""The file that keeps a game's review. It can always be made again, so any doubt about it discards it."""

import json
from collections.abc import Callable, Hashable
from contextlib import suppress
from dataclasses import replace
from hashlib import sha256
from pathlib import Path
from typing import Any

from data import FOLDER
from game import catalog
from game.coach.coaching import Advice
from game.coach.grades import METHOD
from game.coach.reviews import Point, Review, Turn
from game.coach.verdicts import Verdict
from game.core.errors import BadInput
from game.core.words import Phrase, entries
from game.files.json_files import json_text
from game.files.limits import LARGEST_RECORD
from game.files.text import read_bytes
from game.files.versions import heading
from game.play import records
from game.play.records import Record
from game.storage.atomic import write_atomically
from game.storage.home import reviews_folder
from game.version import VERSION

HEADING = heading("megawatt-review", ())
PARTS: dict[str, Any] = {part.__name__.lower(): part for part in (Review, Point, Turn, Verdict, Advice)}


def path_of(record: Record) -> Path:
    """The file is named after the game's id, which may be any text, and outlasts a renaming."""
    return reviews_folder() / f"{records.derived_id(record.id)}.json"


def load(record: Record, effort: float = 1) -> Review | None:
    """The kept review, if it is whole, and is of this very record by today's coach."""
    with suppress(BadInput, ValueError, RecursionError):
        match json.loads(read_bytes(path_of(record), LARGEST_RECORD)):
            case {"review": plain} as file if file == _contents(record, plain, effort):
                review: Review = _rebuilt(plain, catalog.start(record.setup).parse)
                return review
    return None


def keep(record: Record, review: Review, effort: float = 1) -> None:
    """A home that cannot be written only costs the time to make it again."""
    with suppress(OSError):
        write_atomically(path_of(record), json_text(_contents(record, _plain(review), effort)) + "\n")


def _contents(record: Record, plain: Any, effort: float) -> dict[str, Any]:
    game = record.setup.game
    played = records.to_json(
        replace(record, name=None, played=None, journal=(), automatic=(), practice=False)
    )
    words = [key for file in ("verdict", f"{game}_coach") for key in entries("en", file)]
    digest = sha256(json.dumps([VERSION, METHOD, float(effort), played, words, plain]).encode())
    for weights in sorted((FOLDER / "weights").glob(f"{game}*")):
        digest.update(weights.read_bytes())
    return HEADING | {"digest": digest.hexdigest(), "review": plain}


def _plain(value: Any) -> Any:
    if isinstance(value, Phrase):
        return {"phrase": value.key, "values": {name: _plain(each) for name, each in value.values.items()}}
    if type(value) in PARTS.values():
        fields = {name: _plain(each) for name, each in value._asdict().items()}
        return {"part": type(value).__name__.lower(), "fields": fields}
    if type(value) is tuple:
        return [*map(_plain, value)]
    return value if isinstance(value, str | int | float | None) else {"action": str(value)}


def _rebuilt(plain: Any, parse: Callable[[str], Hashable]) -> Any:
    match plain:
        case {"phrase": key, "values": values}:
            return Phrase(key, **{name: _rebuilt(each, parse) for name, each in values.items()})
        case {"part": part, "fields": fields}:
            return PARTS[part](**{name: _rebuilt(each, parse) for name, each in fields.items()})
        case {"action": notation}:
            return parse(notation)
        case list():
            return tuple(_rebuilt(each, parse) for each in plain)
    return plain
