"""A record is a whole game as readable JSON: the save, the replay and the bug report."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal, get_args

from pydantic import Field, StrictInt

from game import catalog
from game.base import FEWEST_PLAYERS, MOST_PLAYERS, Setup
from game.errors import BadInput
from game.files.documents import Document, Model

VERSION = 1

Colour = Literal["red", "white", "black", "green"]
COLOURS: tuple[Colour, ...] = get_args(Colour)


class Seat(Model):
    name: str
    colour: Colour
    bot: str | None = None  # a level, or None for a person


@dataclass(frozen=True)
class Record:
    setup: Setup
    seats: Sequence[Seat]
    actions: Sequence[str] = ()
    practice: bool = False  # a move was taken back
    resigned: Sequence[int] = ()
    source: str = "record"  # for error messages


class _RecordFile(Model):
    format: Literal["megawatt-record"]
    version: StrictInt
    game: str
    seats: list[Seat] = Field(min_length=FEWEST_PLAYERS, max_length=MOST_PLAYERS)
    practice: bool = False
    resigned: list[StrictInt] = []
    seed: StrictInt
    rules: dict[str, Any] = {}
    deal: dict[str, Any] | None = None
    position: dict[str, Any] | None = None
    actions: list[str]
    components: dict[str, Any]


def to_json(record: Record) -> str:
    setup = record.setup
    fields = {
        "format": "megawatt-record",
        "version": VERSION,
        "game": setup.game,
        "seats": [seat.model_dump() for seat in record.seats],
        "practice": record.practice,
        "resigned": list(record.resigned),
        "seed": setup.seed,
        "rules": setup.rules,
        "deal": setup.deal,
        "position": setup.position,
        "actions": list(record.actions),
        "components": setup.components.model_dump(mode="json", by_alias=True),
    }
    # One action to a line, and one line for each other field.
    lines = (
        f'"{key}": {json.dumps(value, ensure_ascii=False, indent=2 if key == "actions" else None)}'
        for key, value in fields.items()
    )
    return "{\n" + ",\n".join(lines) + "\n}\n"


def write(record: Record, path: Path) -> None:
    path.write_text(to_json(record), encoding="utf-8")


def read(path: Path) -> Record:
    try:
        data = json.loads(path.read_bytes())
    except OSError as error:
        raise BadInput(f"{path}: cannot be read ({error.strerror})") from None
    except ValueError as error:
        raise BadInput(f"{path}: this is not a game record ({error})") from None
    file = Document(data, str(path)).validate(_RecordFile)
    if file.version != VERSION:
        raise BadInput(f"{path}: this record has format {file.version}, and this Megawatt reads {VERSION}")
    components = Document(file.components, f"{path}: components").validate(catalog.find(file.game).components)
    setup = Setup(file.game, len(file.seats), file.seed, components, file.rules, file.deal, file.position)
    return Record(setup, file.seats, file.actions, file.practice, file.resigned, str(path))
