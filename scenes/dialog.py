"""A question that must be answered before play goes on."""

from collections.abc import Callable

import pygame as pg

from scenes.app import App
from scenes.boxes import columns, part
from scenes.scene import Sheet
from scenes.widgets import Button, Widget
from sprites import panels, theme
from sprites.canvas import Canvas
from sprites.text import Style, write


class Question(Sheet):
    """Its words are `title`, `text`, `yes` and `no` under one key."""

    size = (780, 380)

    def __init__(self, app: App, key: str, agree: Callable[[], object], /, **values: object) -> None:
        super().__init__(app)
        self.key, self._agree, self._values = key, agree, values

    @property
    def title(self) -> str:
        return self._say("title")

    def widgets(self) -> list[Widget]:
        left, right = columns(part(self.body, 0, -68, 0, 68), 2, 20)
        return [
            Button("no", left, self.leave, label=self._say("no"), size=theme.LARGE),
            Button(
                "yes",
                right,
                self._yes,
                label=self._say("yes"),
                size=theme.LARGE,
                board=panels.GOLD,
                shortcut=pg.K_RETURN,
            ),
        ]

    def draw_under(self, canvas: Canvas) -> None:
        super().draw_under(canvas)
        write(
            canvas,
            self._say("text"),
            part(self.body, 0, 0, 0, -88).move(0, -8),
            Style(theme.LARGE, align="centre"),
        )

    def _say(self, entry: str) -> str:
        return self.app.words(f"{self.key}.{entry}", **self._values)

    def _yes(self) -> None:
        self.leave()
        self._agree()
