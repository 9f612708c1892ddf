"""The editors' questions and messages."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path

import pygame as pg

from scenes.app.app import App
from scenes.app.dialog import Message
from scenes.menu.folders import FolderOpener
from scenes.ui.boxes import columns, part
from scenes.ui.widgets import Button, Widget
from sprites.ui import panels, theme


class Choice(Message):
    """Its words have one for `cancel`, and one for each answer. The last answer is the usual one."""

    def __init__(
        self, app: App, key: str, answers: Mapping[str, Callable[[], object]], /, **values: object
    ) -> None:
        super().__init__(app, key, **values)
        self._answers = {"cancel": lambda: None, **answers}

    def widgets(self) -> list[Widget]:
        places = columns(part(self.body, 0, -68, 0, 68), len(self._answers), 16)
        buttons = [
            Button(name, place, partial(self._answer, name), label=self.say(name), size=theme.LARGE)
            for name, place in zip(self._answers, places, strict=True)
        ]
        buttons[-1].skin, buttons[-1].shortcut = panels.GOLD, pg.K_RETURN
        return [*buttons]

    def _answer(self, name: str) -> None:
        self.leave()
        self._answers[name]()


class Written(Message, FolderOpener):
    """It says where a file has gone, and can show that folder."""

    def __init__(self, app: App, key: str, path: Path) -> None:
        super().__init__(app, key, path=path)
        self.path = path

    def widgets(self) -> list[Widget]:
        left, right = columns(part(self.body, 0, -68, 0, 68), 2, 20)
        (done,), label = super().widgets(), self.app.words("editing.open_folder")
        done.rect = right
        return [
            Button(
                "folder",
                left,
                partial(self.show, self.path.parent),
                label=label,
                sign="folder",
                size=theme.LARGE,
            ),
            done,
        ]
