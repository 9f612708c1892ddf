"""Messages and questions that must be answered before play goes on."""

from collections.abc import Callable
from typing import TYPE_CHECKING

import pygame as pg

from scenes.app.scene import Sheet
from scenes.ui.boxes import around, columns, part
from scenes.ui.widgets import Button, Widget
from sprites.render.canvas import Canvas
from sprites.ui import panels, theme
from sprites.ui.text import Style, measure, write

if TYPE_CHECKING:
    from scenes.app.app import App

TEXT = Style(theme.LARGE, align="centre")
MARGINS = 80, 270  # around the text, with the title and the buttons
MOST_TEXT = 560
SECONDS_BETWEEN_SAVES = 1


class Message(Sheet):
    """A sheet with an OK button, as tall as its words need. They are `title` and `text`, under one key."""

    width = 1000

    def __init__(self, app: "App", key: str, /, **values: object) -> None:
        super().__init__(app)
        self.key, self._values = key, values
        text = measure(app.canvas, self.say("text"), TEXT, self.width - MARGINS[0], MOST_TEXT)
        self.size = self.width, round(text.height) + MARGINS[1]

    @property
    def title(self) -> str:
        return self.say("title")

    def say(self, entry: str) -> str:
        return self.app.words(f"{self.key}.{entry}", **self._values)

    def widgets(self) -> list[Widget]:
        return [self.ok_button(around((self.body.centerx, self.body.bottom - 34), (300, 68)))]

    def draw_under(self, canvas: Canvas) -> None:
        super().draw_under(canvas)
        write(canvas, self.say("text"), part(self.body, 0, 0, 0, -88).move(0, -8), TEXT)


class Question(Message):
    """A message to agree to or not, which also has the words `yes` and `no`."""

    width = 820

    def __init__(self, app: "App", key: str, agree: Callable[[], object], /, **values: object) -> None:
        super().__init__(app, key, **values)
        self._agree = agree

    def widgets(self) -> list[Widget]:
        left, right = columns(part(self.body, 0, -68, 0, 68), 2, 20)
        return [
            Button("no", left, self.leave, label=self.say("no"), size=theme.LARGE),
            Button(
                "yes",
                right,
                self._yes,
                label=self.say("yes"),
                size=theme.LARGE,
                skin=panels.GOLD,
                shortcut=pg.K_RETURN,
            ),
        ]

    def _yes(self) -> None:
        self.leave()
        self._agree()


class UnsavedQuestion(Question):
    """Whether to go on and lose moves. It answers itself if they can be saved after all."""

    _tried_at = 0.0

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.age > self._tried_at + SECONDS_BETWEEN_SAVES:
            self._tried_at = self.age
            if all(scene.finish_saving() for scene in self.app.stack):
                self._yes()
