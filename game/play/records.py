"""A record is a whole game as readable JSON: the save, the replay and the bug report."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from typing import Any

from pydantic import (
    AwareDatetime,
    Field,
    StrictBool,
    StrictInt,
    ValidationInfo,
    field_validator,
)

from game import catalog
from game.core.box import MOST_PLAYERS
from game.core.errors import BadInput
from game.core.problems import Trail, fault, quoted
from game.core.setup import Setup
from game.files.documents import Document, Model, Place
from game.files.gathering import carrying_on, gathering
from game.files.json_files import json_text, read_json
from game.files.limits import MOST_ACTIONS
from game.files.shapes import Vocabulary
from game.files.versions import Migration, heading, upgraded
from game.play.seats import Seat, Seats

FORMAT = "megawatt-record"
MIGRATIONS: tuple[Migration, ...] = ()  # a change of format adds one, which raises the version


@dataclass(frozen=True)
class Record:
    setup: Setup
    seats: Sequence[Seat]
    actions: Sequence[str] = ()
    practice: bool = False  # a move was taken back
    resigned: Sequence[int] = ()
    source: str = "record"  # for error messages
    played: datetime | None = None  # when it was last played
    document: Document | None = field(default=None, compare=False, repr=False)  # knows the file's lines

    def place(self, trail: Trail) -> Place:
        """The file and line of a field, for its problems."""
        return self.document.place(trail) if self.document else Place(self.source)


class _RecordFile(Model):
    game: Vocabulary
    played: AwareDatetime | None = None
    seats: Seats
    practice: StrictBool = False
    resigned: list[StrictInt] = []
    seed: StrictInt
    rules: dict[Vocabulary, Any] = {}
    deal: dict[Vocabulary, Any] | None = None
    position: dict[Vocabulary, Any] | None = None
    components: dict[str, Any]
    actions: list[str] = Field(max_length=MOST_ACTIONS)

    _game_is_known = field_validator("game")(catalog.known)

    @field_validator("resigned")
    @classmethod
    def _leave_someone_playing(cls, resigned: list[int], info: ValidationInfo) -> list[int]:
        players = len(info.data.get("seats", range(MOST_PLAYERS)))
        if len(set(resigned) & set(range(players))) != len(resigned) or len(resigned) == players:
            raise BadInput(fault("seats.resigned", found=quoted(resigned), last=players - 1))
        return resigned


def to_json(record: Record) -> str:
    setup = record.setup
    fields = {
        **heading(FORMAT, MIGRATIONS),
        "game": setup.game,
        "played": record.played and record.played.isoformat(timespec="seconds"),
        "seats": [seat.model_dump() for seat in record.seats],
        "practice": record.practice,
        "resigned": list(record.resigned),
        "seed": setup.seed,
        "rules": setup.rules,
        "deal": setup.deal,
        "position": setup.position,
        "components": setup.components.model_dump(mode="json", by_alias=True),
        "actions": list(record.actions),  # last, so that a file cut among them still holds a game
    }
    # One action to a line, and one line for each other field.
    lines = (f'"{key}": {json_text(value, 2 if key == "actions" else None)}' for key, value in fields.items())
    return "{\n" + ",\n".join(lines) + "\n}\n"


def read(path: Path) -> Record:
    """Checks the file's form. Whether its actions are legal shows only when they are replayed."""
    with gathering():
        return from_document(read_json(path))


def from_document(document: Document) -> Record:
    document = upgraded(document, FORMAT, MIGRATIONS).respelled(_RecordFile)
    with gathering():
        with carrying_on():
            components = _components(document)
        file = document.validate(_RecordFile)
    setup = Setup(file.game, len(file.seats), file.seed, components, file.rules, file.deal, file.position)
    actions = [action.strip() for action in file.actions]
    return Record(
        setup, file.seats, actions, file.practice, file.resigned, document.file, file.played, document
    )


def _components(document: Document) -> Model | None:
    """None if the record lacks its game or its box, which is a problem of the record itself."""
    game, box = document.data.get("game"), document.data.get("components")
    if not (isinstance(game, str) and game in catalog.GAMES and isinstance(box, dict)):
        return None
    model = catalog.find(game).components
    return document.part("components").respelled(model).validate(model)
