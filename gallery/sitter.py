"""The application as it sits for a picture: in a home of its own, and with nothing happening unasked."""

import os
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager, suppress
from datetime import date
from tempfile import TemporaryDirectory
from typing import Any
from unittest.mock import patch

import pygame as pg

from gallery.driver import Driver
from gallery.games import Moment
from game.storage.home import cache_folder
from scenes.play.game_scene import GameScene

MOST_TURNS_OF_A_TILE = 6
TODAY = date(2027, 3, 12)


class Sitter(Driver):
    shows_tips = False

    def __init__(self, *args: Any, **named: Any) -> None:
        super().__init__(*args, **named)
        self.app.today = lambda: TODAY

    def step(self, events: list[pg.Event], seconds: float) -> None:
        super().step(events, seconds)
        if isinstance(self.scene, GameScene) and not self.shows_tips:
            self.scene.coach.tips.hide()

    def settle(self) -> None:
        """Until things have faded in and tooltips have opened."""
        self.wait(1)

    def arrive(self, moment: Moment) -> Hashable:
        """Sit down just before the moment's action, which is returned."""
        self.resume(moment.match).settle()
        return moment.action

    def play_out(self, moment: Moment) -> None:
        self.arrive(moment)
        self.play.commit(moment.action)

    def carry(self, action: Hashable) -> None:
        """Make the action's gesture, short of letting go."""
        start, end = self.table.gesture_for(action)
        self.press(start)
        self.move(end or start)
        for _ in range(MOST_TURNS_OF_A_TILE):
            if self.table.gesture_for(action)[0] == "rotate":
                self.wheel(-1)
        self.wait(0.4)

    def ask_for_hint(self) -> None:
        self.click("hint")
        self.look_away()
        self.wait_for(lambda: self.play.coach.hint.advice)
        self.settle()

    def look_away(self) -> None:
        self.send(pg.WINDOWLEAVE)

    def first_key(self, prefix: str) -> str:
        return next(widget.key for widget in self.scene.widgets() if widget.key.startswith(prefix))


Shot = Callable[[Sitter], None]


@contextmanager
def new_home() -> Iterator[None]:
    """With no saves or settings, but with the pictures that have been painted before."""
    cache = cache_folder().absolute()
    with TemporaryDirectory() as home, patch.dict(os.environ, MEGAWATT_HOME=home):
        with suppress(OSError):  # where links are not allowed, pictures are only painted more often
            cache.mkdir(parents=True, exist_ok=True)
            cache_folder().symlink_to(cache, target_is_directory=True)
        yield
