"""The settings, and each game's last set-up, from one start to the next."""

import locale
import os
from contextlib import suppress
from pathlib import Path
from typing import Any, Self

from pydantic import ConfigDict, Field, StrictInt, model_validator

from game.core.errors import BadInput
from game.core.problems import fault
from game.core.words import LANGUAGES
from game.files.documents import Model
from game.files.shapes import Vocabulary, keys_of
from game.play.seats import HeadStart, Seats
from game.settings import Settings
from game.storage.home import home_folder
from game.storage.json_store import JsonFormat, JsonStore, Notice
from game.storage.recovery import with_shipped_bots


class LastSetup(Model):
    model_config = ConfigDict(extra="allow")

    seats: Seats
    head_start: list[HeadStart] = []  # by seat
    first: StrictInt | None = 0  # a seat, or None for one drawn by lot
    rules: dict[Vocabulary, Any] = {}
    components: str | None = None  # a set's id, or None for the shipped box
    landscape: Vocabulary | None = None  # a shipped map's name

    @model_validator(mode="after")
    def _first_has_a_seat(self) -> Self:
        if self.first is not None and self.first not in range(len(self.seats)):
            raise BadInput(fault("seats.first", last=len(self.seats) - 1, found=self.first))
        return self


class _TolerantSettings(Settings):
    model_config = ConfigDict(extra="allow")


class SettingsFile(Model):
    """It keeps the keys that it does not know, for the Megawatt that wrote them."""

    model_config = ConfigDict(extra="allow")

    settings: _TolerantSettings = Field(default_factory=_TolerantSettings)
    setups: dict[Vocabulary, LastSetup] = {}


FORMAT = JsonFormat("megawatt-settings", SettingsFile)


class Preferences:
    """Read when made, and written at each change. Nothing here raises: poll `take_notice`."""

    def __init__(self, home: Path | None = None) -> None:
        self.path = (home or home_folder()) / "settings.json"
        self._store = JsonStore(self.path, FORMAT)
        file = self._store.read() or SettingsFile()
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
        return self._store.take_notice()

    def _write(self, section: str, changes: dict[str, Any]) -> None:
        if (file := self._store.read()) is not None:
            data = file.model_dump(exclude_unset=True)
            self._store.write(data | {section: data.get(section, {}) | changes})


def system_language() -> str:
    names = [os.environ.get(variable) for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")]
    with suppress(ValueError):
        names.append(locale.getlocale()[0])  # on Windows, a name such as Portuguese_Brazil
    spoken = next(filter(None, names), "en").lower().replace("portuguese", "pt")
    return next((language for language in LANGUAGES if language[:2] == spoken[:2]), "en")
