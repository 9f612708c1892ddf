"""The settings, the window's place and each game's last set-up, from one start to the next."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any, Self

from pydantic import Field, StrictInt, model_validator

from game.core.errors import BadInput
from game.core.problems import fault
from game.core.words import LANGUAGES
from game.files.shapes import Vocabulary, keys_of
from game.play.seats import HeadStart, Seats
from game.settings import Settings
from game.storage.home import home_folder
from game.storage.json_store import Extensible, JsonFormat, JsonStore, Notice
from game.storage.recovery import with_shipped_bots

FARTHEST = 1_000_000  # pixels


class LastSetup(Extensible):
    seats: Seats
    head_start: list[HeadStart] = []  # by seat
    first: StrictInt | None = 0  # a seat, or None for one drawn by lot
    elsewhere: list[StrictInt] = []  # the seats of friends at other computers
    rules: dict[Vocabulary, Any] = {}
    components: str | None = None  # a set's id, or None for the shipped box
    landscape: Vocabulary | None = None  # a shipped map's name

    @model_validator(mode="after")
    def _first_has_a_seat(self) -> Self:
        if self.first is not None and self.first not in range(len(self.seats)):
            raise BadInput(fault("seats.first", last=len(self.seats) - 1, found=self.first))
        return self


class Placement(Extensible):
    """The window's size and place on the desktop, when it is neither maximized nor full screen."""

    x: int = Field(ge=-FARTHEST, le=FARTHEST)
    y: int = Field(ge=-FARTHEST, le=FARTHEST)
    width: int = Field(ge=0, le=FARTHEST)
    height: int = Field(ge=0, le=FARTHEST)
    maximized: bool = False


class _StoredSettings(Settings, Extensible):
    pass


class SettingsFile(Extensible):
    settings: _StoredSettings = Field(default_factory=_StoredSettings)
    setups: dict[Vocabulary, LastSetup] = {}
    window: Placement | None = None


FORMAT = JsonFormat("megawatt-settings", SettingsFile)


class Preferences:
    """Read when made, and written at each change. Nothing here raises: poll `take_notice`."""

    def __init__(self, home: Path | None = None, system_languages: Sequence[str] = ()) -> None:
        self.path = (home or home_folder()) / "settings.json"
        self._store = JsonStore(self.path, FORMAT)
        file = self._store.read() or SettingsFile()
        chosen = file.settings.model_dump(include=set(keys_of(Settings)), exclude_unset=True)
        self.settings = Settings.model_validate({"language": first_language(system_languages)} | chosen)
        self.placement = file.window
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

    def save_placement(self, placement: Placement) -> None:
        if placement != self.placement:
            self.placement = placement
            self._write("window", placement.model_dump())

    def take_notice(self) -> Notice | None:
        return self._store.take_notice()

    def _write(self, section: str, changes: dict[str, Any]) -> None:
        if (file := self._store.read()) is not None:
            data = file.model_dump(exclude_unset=True)
            self._store.write(data | {section: (data.get(section) or {}) | changes})


def first_language(system_languages: Sequence[str]) -> str:
    """The first that we speak, of those that the environment names or else the system prefers."""
    named = (os.environ.get(variable) for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    wanted = next((names.split(":") for names in named if names), system_languages)
    spoken = (language for name in wanted for language in LANGUAGES if language[:2] == name[:2].lower())
    return next(spoken, "en")
