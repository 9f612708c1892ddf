"""The settings, and each game's last set-up, from one start to the next."""

import locale
import os
from contextlib import suppress
from pathlib import Path
from typing import Any, Literal, NamedTuple, Self

from pydantic import ConfigDict, Field, StrictInt, model_validator

from game.core.errors import BadInput
from game.core.words import LANGUAGES
from game.files.documents import Model
from game.files.json_files import json_text, read_json
from game.files.shapes import Vocabulary, keys_of
from game.files.versions import Migration, NewerVersion, heading, upgraded
from game.play.seats import Seats
from game.settings import Settings
from game.storage.atomic import set_aside, write_atomically
from game.storage.home import home_folder
from game.storage.recovery import with_shipped_bots

FORMAT = "megawatt-settings"
MIGRATIONS: tuple[Migration, ...] = ()  # a new field needs none


class LastSetup(Model):
    model_config = ConfigDict(extra="allow")

    seats: Seats
    first: StrictInt | None = 0  # a seat, or None for one drawn by lot
    rules: dict[Vocabulary, Any] = {}
    components: str | None = None  # a set's id, or None for the shipped box
    landscape: str | None = None  # a shipped map's name

    @model_validator(mode="after")
    def _first_has_a_seat(self) -> Self:
        if self.first is not None and self.first not in range(len(self.seats)):
            raise ValueError(f"the first player is a seat from 0 to {len(self.seats) - 1}, not {self.first}")
        return self


class _TolerantSettings(Settings):
    model_config = ConfigDict(extra="allow")


class SettingsFile(Model):
    """It keeps the keys that it does not know, for the Megawatt that wrote them."""

    model_config = ConfigDict(extra="allow")

    settings: _TolerantSettings = Field(default_factory=_TolerantSettings)
    setups: dict[Vocabulary, LastSetup] = {}


class Notice(NamedTuple):
    kind: Literal["damaged", "newer", "unwritable"]
    detail: str  # one line, in English
    kept_at: Path | None = None  # where a damaged file now is


class Preferences:
    """Read when made, and written at each change. Nothing here raises: poll `take_notice`."""

    def __init__(self, home: Path | None = None) -> None:
        self.path = (home or home_folder()) / "settings.json"
        self._notices: dict[str, Notice] = {}
        self._told: set[str] = set()
        file = self._read() or SettingsFile()
        chosen = file.settings.model_dump(include=set(keys_of(Settings)), exclude_unset=True)
        self.settings = Settings.model_validate({"language": system_language()} | chosen)
        self._setups = dict(file.setups)

    def last_setup(self, game: str) -> LastSetup | None:
        setup = self._setups.get(game)
        return setup and setup.model_copy(update={"seats": with_shipped_bots(setup.seats)})

    def save_settings(self, settings: Settings) -> None:
        self.settings = settings
        self._write("settings", settings.model_dump())

    def save_setup(self, game: str, setup: LastSetup) -> None:
        self._setups[game] = setup
        self._write("setups", {game: setup.model_dump()})

    def take_notice(self) -> Notice | None:
        """Something to tell the player. Each kind comes once."""
        for kind, notice in self._notices.items():
            if kind not in self._told:
                self._told.add(kind)
                return notice
        return None

    def _read(self) -> SettingsFile | None:
        """None if there is a file that must be left alone."""
        try:
            return read_settings(self.path) if self.path.exists() else SettingsFile()
        except NewerVersion as error:
            self._notices["newer"] = Notice("newer", str(error))
        except (BadInput, OSError) as error:
            self._notices["damaged"] = Notice("damaged", str(error))
            with suppress(OSError):
                aside = set_aside(self.path)
                self._notices["damaged"] = Notice("damaged", str(error), aside)
                return SettingsFile()
        return None

    def _write(self, section: str, changes: dict[str, Any]) -> None:
        # Read again, to keep what another running copy has saved meanwhile.
        if (file := self._read()) is None:
            return
        data = heading(FORMAT, MIGRATIONS) | file.model_dump(exclude_unset=True)
        data[section] = data.get(section, {}) | changes
        try:
            write_atomically(self.path, json_text(data, indent=2) + "\n")
        except OSError as error:
            self._notices["unwritable"] = Notice("unwritable", f"{self.path}: {error.strerror}")


def read_settings(path: Path) -> SettingsFile:
    return upgraded(read_json(path), FORMAT, MIGRATIONS).respelled(SettingsFile).validate(SettingsFile)


def system_language() -> str:
    names = [os.environ.get(variable) for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")]
    with suppress(ValueError):
        names.append(locale.getlocale()[0])  # on Windows, a name such as Portuguese_Brazil
    spoken = next(filter(None, names), "en").lower().replace("portuguese", "pt")
    return next((language for language in LANGUAGES if language[:2] == spoken[:2]), "en")
