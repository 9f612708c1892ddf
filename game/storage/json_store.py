"""The one way in which a small file of the player's is kept."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic, Literal, NamedTuple

from pydantic import ConfigDict

from game.core.errors import BadInput, reading_from, writing_to
from game.core.problems import Problem
from game.files.documents import M, Model
from game.files.gathering import gathering
from game.files.json_files import json_text, read_json
from game.files.versions import Migration, NewerVersion, heading, upgraded
from game.storage.atomic import previous_copy, set_aside, write_atomically

Trouble = Literal["damaged", "newer", "unwritable"]


class Extensible(Model):
    """A model that keeps the keys that it does not know, for the Megawatt that wrote them."""

    model_config = ConfigDict(extra="allow")


@dataclass(frozen=True)
class JsonFormat(Generic[M]):
    """A kind of versioned JSON file. Reading and writing raise BadInput."""

    name: str
    model: type[M]  # for a `JsonStore`, all of its fields have defaults
    migrations: Sequence[Migration] = ()  # a new field needs none

    def read(self, path: Path) -> M:
        with gathering():
            document = upgraded(read_json(path), self.name, self.migrations)
            return document.respelled(self.model).validate(self.model)

    def write(self, path: Path, value: M) -> None:
        self.write_data(path, value.model_dump(mode="json"))

    def write_data(self, path: Path, data: dict[str, Any]) -> None:
        with writing_to(path):
            write_atomically(path, json_text(heading(self.name, self.migrations) | data, indent=2) + "\n")


class Notice(NamedTuple):
    kind: Trouble
    problems: tuple[Problem, ...]
    kept_at: Path | None = None  # where a damaged file now is


class JsonStore(Generic[M]):
    """A versioned JSON file, such as the settings, whose troubles never stop the game or lose its contents.

    A damaged file is set aside, a newer Megawatt's is left alone, and a write is atomic. Nothing raises: poll
    `take_notice`. Other running copies share the file, so `read` it again before each `write`.
    """

    def __init__(self, path: Path, form: JsonFormat[M], *, uses_previous_copy: bool = False) -> None:
        """With `uses_previous_copy`, that takes the place of a lost file; otherwise the defaults do."""
        self.path, self._form = path, form
        self._sources = (path, previous_copy(path)) if uses_previous_copy else (path,)
        self._notices: dict[Trouble, Notice] = {}
        self._told: set[Trouble] = set()

    def read(self) -> M | None:
        """None if there is a file that must be left alone."""
        for path in self._sources:
            try:
                with reading_from(path):
                    if path.exists():
                        return self._form.read(path)
            except NewerVersion as error:
                self._notices["newer"] = Notice("newer", error.problems)
                return None
            except BadInput as error:
                if not self._set_aside(path, error):
                    return None
        return self._form.model()

    def write(self, data: dict[str, Any]) -> bool:
        """Says whether it was written."""
        try:
            self._form.write_data(self.path, data)
        except BadInput as error:
            self._notices["unwritable"] = Notice("unwritable", error.problems)
            return False
        self._notices.pop("unwritable", None)
        self._told.discard("unwritable")
        return True

    def take_notice(self, *kinds: Trouble) -> Notice | None:
        """Something to tell the player, of these kinds or of any. Each comes once for each outage."""
        for kind in kinds or self._notices:
            if kind in self._notices and kind not in self._told:
                self._told.add(kind)
                return self._notices[kind]
        return None

    def _set_aside(self, path: Path, error: BadInput) -> bool:
        kept_at = None
        with suppress(OSError):
            kept_at = set_aside(path)
        self._notices["damaged"] = Notice("damaged", error.problems, kept_at)
        return kept_at is not None
