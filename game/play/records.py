"""A record is a whole game as readable JSON: the save, the replay and the bug report."""

import json
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from functools import lru_cache
from itertools import pairwise
from pathlib import Path
from typing import Any
from uuid import NAMESPACE_URL, uuid4, uuid5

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
from game.core.errors import BadInput, refusal
from game.core.problems import Trail, fault, quoted
from game.core.setup import Setup
from game.files.documents import Document, Model, Place
from game.files.gathering import carrying_on, gathering
from game.files.json_files import STRING, json_text, parse_json
from game.files.limits import LARGEST_RECORD, MOST_ACTIONS, MOST_RECORD_VALUES, past_limit
from game.files.shapes import Vocabulary, unless_blank
from game.files.text import read_text
from game.files.versions import Migration, heading, upgraded
from game.play.journal import Count, Incident
from game.play.seats import HeadStart, Seat, Seats

FORMAT = "megawatt-record"
LONGEST_ID = 64
TOO_MANY_ACTIONS = re.compile(rf'"actions"\s*:\s*\[(?:\s*+{STRING}\s*+,){{{MOST_ACTIONS}}}+')


def fresh_id() -> str:
    return uuid4().hex


def derived_id(*facts: object) -> str:
    """An id that the same plain data always gives."""
    return uuid5(NAMESPACE_URL, json.dumps([FORMAT, *facts], sort_keys=True)).hex


def _from_version_1(data: dict[str, Any]) -> dict[str, Any]:
    """Version 1 kept no journal of its actions, and did not say which versions its bots were."""
    actions = data.get("actions")
    facts = json.dumps([*map(data.get, ("game", "played", "seats", "seed", "actions"))])
    return {
        "id": derived_id(*json.loads(facts.lower())),  # a file means the same in any letter case
        "journal_from": len(actions) if isinstance(actions, list) else 0,
        **data,
    }


MIGRATIONS: tuple[Migration, ...] = (_from_version_1,)  # a change of format adds one, raising the version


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
    id: str = field(default_factory=fresh_id)  # the game's own, whatever its file is called
    name: str | None = None  # the player's title for it
    bot_versions: Sequence[int | None] = ()  # by seat; empty if none is known
    journal: Sequence[Incident] = ()
    journal_from: int = 0  # no journal was kept of the actions before this one
    automatic: Sequence[int] = ()  # the numbers of the actions that a table made for a person

    def place(self, trail: Trail) -> Place:
        """The file and line of a field, for its problems."""
        return self.document.place(trail) if self.document else Place(self.source)


class _RecordFile(Model):
    id: str = Field(min_length=1, max_length=LONGEST_ID)
    name: str | None = None
    game: Vocabulary
    played: AwareDatetime | None = None
    seats: Seats
    bot_versions: list[Count | None] = []
    head_start: list[HeadStart] = []
    practice: StrictBool = False
    resigned: list[StrictInt] = []
    journal_from: Count = 0
    journal: list[Incident] = []
    automatic: list[Count] = []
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

    @field_validator("bot_versions", "head_start")
    @classmethod
    def _one_for_each_seat(cls, values: list[Any], info: ValidationInfo) -> list[Any]:
        if values and len(values) != (players := len(info.data.get("seats", values))):
            raise BadInput(fault("seats.one_each", found=len(values), players=players))
        return values

    @field_validator("journal")
    @classmethod
    def _about_these_seats_in_order(cls, journal: list[Incident], info: ValidationInfo) -> list[Incident]:
        players = len(info.data.get("seats", range(MOST_PLAYERS)))
        if (seat := max((each.seat for each in journal), default=0)) >= players:
            raise BadInput(fault("seats.none", seat=seat, players=players))
        for earlier, later in pairwise(journal):
            if later.at < earlier.at:
                raise BadInput(fault("journal.order", earlier=earlier.at, later=later.at))
        return journal


def to_json(record: Record) -> str:
    """A game past a record's limits raises BadInput, for nothing is written that could not be opened."""
    setup = record.setup
    fields = {
        **heading(FORMAT, MIGRATIONS),
        "id": record.id,
        "name": record.name,
        "game": setup.game,
        "played": record.played and record.played.isoformat(timespec="seconds"),
        "seats": [seat.model_dump() for seat in record.seats],
        "bot_versions": list(record.bot_versions or [None] * setup.players),
        "head_start": list(setup.head_start or [0] * setup.players),
        "practice": record.practice,
        "resigned": list(record.resigned),
        "journal_from": record.journal_from,
        "journal": [each.model_dump(exclude_none=True) for each in record.journal],
        "automatic": list(record.automatic),
        "seed": setup.seed,
        "rules": setup.rules,
        "deal": setup.deal,
        "position": setup.position,
        "components": setup.components.model_dump(mode="json", by_alias=True),
        "actions": list(record.actions),  # last, so that a file cut among them still holds a game
    }
    # One action to a line, and one line for each other field.
    lines = (f'"{key}": {json_text(value, 2 if key == "actions" else None)}' for key, value in fields.items())
    text = "{\n" + ",\n".join(lines) + "\n}\n"
    is_large = len(text) > MOST_RECORD_VALUES  # only then can it have that many values
    if (
        len(record.actions) > MOST_ACTIONS
        or len(text.encode()) > LARGEST_RECORD
        or (is_large and _values_in(fields) > MOST_RECORD_VALUES)
    ):
        raise BadInput(fault("limit.game"))
    return text


def _values_in(data: object) -> int:
    """With the keys, as the reader counts them."""
    if isinstance(data, Mapping):
        return 1 + len(data) + sum(map(_values_in, data.values()))
    return 1 + sum(map(_values_in, data)) if isinstance(data, list | tuple) else 1


def read(path: Path) -> Record:
    """Checks the file's form. Whether its actions are legal shows only when they are replayed."""
    with gathering():
        text = read_text(path, LARGEST_RECORD)
        if TOO_MANY_ACTIONS.search(text):  # which is far quicker than parsing them
            raise past_limit("actions", MOST_ACTIONS, Place(str(path)))
        return from_document(parse_json(text, str(path), MOST_RECORD_VALUES))


def from_document(document: Document) -> Record:
    if "format" not in (data := document.mapping()) and "tilewidth" in data:  # Tiled's JSON
        raise refusal(document.file, fault("xml.not_map" if "layers" in data else "map.tileset_alone"))
    document = upgraded(document, FORMAT, MIGRATIONS).respelled(_RecordFile)
    with gathering():
        with carrying_on():
            components = _components(document)
        file = document.validate(_RecordFile)
    head_start = tuple(file.head_start) if any(file.head_start) else ()
    setup = Setup(
        file.game, len(file.seats), file.seed, components, file.rules, file.deal, file.position, head_start
    )
    return Record(
        setup,
        file.seats,
        [action.strip() for action in file.actions],
        file.practice,
        file.resigned,
        document.file,
        file.played,
        document,
        id=file.id,
        name=unless_blank(file.name),
        bot_versions=file.bot_versions,
        journal=file.journal,
        journal_from=file.journal_from,
        automatic=file.automatic,
    )


def _components(document: Document) -> Model | None:
    """None if the record lacks its game or its box, which is a problem of the record itself."""
    game, box = document.data.get("game"), document.data.get("components")
    if not (isinstance(game, str) and game in catalog.GAMES and isinstance(box, dict)):
        return None
    with suppress(BadInput):
        return _known_box(game, json.dumps(box))
    return _box(game, document.part("components"))  # again, for the lines of its problems


@lru_cache(maxsize=8)
def _known_box(game: str, text: str) -> Model:
    """Nearly every record has the same box, and checking it takes longer than all the rest."""
    return _box(game, Document(json.loads(text)))


def _box(game: str, document: Document) -> Model:
    model = catalog.find(game).components
    return document.respelled(model).validate(model)
