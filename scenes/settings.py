"""The settings sheet."""

from functools import partial
from typing import Any

from pygame import FRect

from game.words import LANGUAGES
from scenes.boxes import columns, part, rows
from scenes.scene import Sheet
from scenes.widgets import Option, Switch, Widget
from sprites import theme
from sprites.canvas import Canvas
from sprites.text import Style, write

SWITCHES = ("aids", "auto_end", "confirm", "full_screen")
SPEEDS = {0.6: "slow", 1: "normal", 2: "fast", 0: "off"}
VOLUMES = (0, 0.2, 0.4, 0.6, 0.8, 1)
TEXT_SCALES = (1, 1.15, 1.3, 1.5)
LABEL_WIDTH = 260


class SettingsSheet(Sheet):
    size = (980, 790)

    @property
    def title(self) -> str:
        return self.app.words("app.settings.title")

    def widgets(self) -> list[Widget]:
        app, words = self.app, self.app.words
        widgets: list[Widget] = []
        for (name, choices), row in zip(self._choices().items(), self._rows(), strict=False):
            places = columns(part(row, LABEL_WIDTH, 7, 0, -7), len(choices))
            for (value, label), place in zip(choices.items(), places, strict=True):
                chosen = getattr(app.settings, name) == value
                widgets.append(
                    Option(
                        f"{name}:{value}",
                        place,
                        partial(app.change, **{name: value}),
                        label=label,
                        chosen=chosen,
                    )
                )
        for name, row in zip(SWITCHES, self._rows()[-len(SWITCHES) :], strict=True):
            on = getattr(app.settings, name)
            label, note = words(f"app.settings.{name}"), words(f"app.settings.{name}_note")
            widgets.append(
                Switch(name, row, partial(app.change, **{name: not on}), label=label, note=note, on=on)
            )
        return [*widgets, self.close_button()]

    def draw_under(self, canvas: Canvas) -> None:
        super().draw_under(canvas)
        for name, row in zip(self._choices(), self._rows(), strict=False):
            label = self.app.words(f"app.settings.{name}")
            write(canvas, label, part(row, 10, 0, LABEL_WIDTH - 20, 0), Style(weight=theme.EXTRABOLD))

    def _choices(self) -> dict[str, dict[Any, str]]:
        words = self.app.words
        return {
            "language": LANGUAGES,
            "volume": {level: f"{level:.0%}" if level else words("app.settings.silent") for level in VOLUMES},
            "speed": {speed: words(f"app.settings.{name}") for speed, name in SPEEDS.items()},
            "text_scale": {scale: f"{scale:.0%}" for scale in TEXT_SCALES},
        }

    def _rows(self) -> list[FRect]:
        return rows(self.body, len(self._choices()) + len(SWITCHES))
