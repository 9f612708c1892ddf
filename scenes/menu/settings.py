"""The settings sheet."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from game.core.words import LANGUAGES
from scenes.app.scene import Sheet
from scenes.menu.credits import CreditsSheet
from scenes.menu.folders import FoldersSheet
from scenes.ui import keys
from scenes.ui.boxes import columns, part, rows
from scenes.ui.widgets import Button, Caption, Option, Switch, Widget
from sprites.ui import theme
from sprites.ui.text import Style

SWITCHES = ("aids", "auto_end", "confirm", "reduce_motion", "full_screen")
SPEEDS = {0.6: "slow", 1: "normal", 2: "fast", 0: "off"}
VOLUMES = (0, 0.2, 0.4, 0.6, 0.8, 1)
TEXT_SCALES = (1, 1.15, 1.3, 1.5)
CHOICES_WIDTH = 820
GUTTER = 56
LABEL_HEIGHT = 46
LINKS_HEIGHT = 76


class SettingsSheet(Sheet):
    """Choices on the left, each under its name, and switches on the right, over two more sheets' buttons."""

    size = (1720, 800)

    @property
    def title(self) -> str:
        return self.app.words("app.settings.title")

    def widgets(self) -> list[Widget]:
        return [*self._options(), *self._switches(), *self._links(), self.close_button()]

    def _options(self) -> Iterator[Widget]:
        settings = self._choices()
        all_rows = rows(part(self.body, 0, 0, CHOICES_WIDTH, 0), len(settings), 18)
        for (name, choices), row in zip(settings.items(), all_rows, strict=True):
            yield Caption(
                name,
                part(row, 4, 0, 0, LABEL_HEIGHT),
                words=self.app.words(f"app.settings.{name}"),
                style=Style(weight=theme.EXTRABOLD),
            )
            places = columns(part(row, 0, LABEL_HEIGHT, 0, 0), len(choices))
            for (value, label), place in zip(choices.items(), places, strict=True):
                is_volume = name == "volume"
                yield Option(
                    f"{name}:{value}",
                    place,
                    partial(self._try_volume, value)
                    if is_volume
                    else partial(self.app.change, **{name: value}),
                    label=label,
                    chosen=getattr(self.app.settings, name) == value,
                    sound=None if is_volume else "click",
                )

    def _switches(self) -> Iterator[Widget]:
        app, words = self.app, self.app.words
        all_rows = rows(part(self.body, CHOICES_WIDTH + GUTTER, 16, 0, -LINKS_HEIGHT - 16), len(SWITCHES))
        for name, row in zip(SWITCHES, all_rows, strict=True):
            on = getattr(app.settings, name)
            label = words(f"app.settings.{name}")
            note = words(f"app.settings.{name}_note", key=keys.full_screen_key())
            yield Switch(name, row, partial(app.change, **{name: not on}), label=label, note=note, on=on)

    def _links(self) -> Iterator[Widget]:
        app, places = self.app, columns(part(self.body, CHOICES_WIDTH + GUTTER, -LINKS_HEIGHT, 0, 0), 2, 16)
        links = ("folders", FoldersSheet, "folder"), ("credits", CreditsSheet, "info")
        for (name, sheet, sign), place in zip(links, places, strict=True):
            label = app.words(f"desktop.{name}.title")
            yield Button(name, place, partial(self._open, sheet), label=label, sign=sign)

    def _open(self, sheet: type[Sheet]) -> None:
        self.app.push(sheet(self.app))

    def _try_volume(self, volume: float) -> None:
        """A button's own click would come before the change, at the old volume."""
        self.app.change(volume=volume)
        self.app.sounds.play("wood")

    def _choices(self) -> dict[str, dict[Any, str]]:
        words = self.app.words
        volumes = {level: f"{level:.0%}" if level else words("app.settings.silent") for level in VOLUMES}
        return {
            "language": LANGUAGES,
            "text_scale": {scale: f"{scale:.0%}" for scale in TEXT_SCALES},
            "volume": volumes,
            "ambience": volumes,
            "speed": {speed: words(f"app.settings.{name}") for speed, name in SPEEDS.items()},
        }
