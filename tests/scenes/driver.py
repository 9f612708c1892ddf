"""The gallery's driver, with ears."""

import pygame as pg

from gallery import driver
from game.settings import Settings
from sprites.render.baker import SpriteBaker
from sprites.render.cache import SpriteCache
from tests.waiting import wait_for


class Ears:
    """Stands in for the loudspeaker."""

    def __init__(self):
        self.heard, self.around = [], None

    def play(self, name, step=0):
        self.heard.append(name)

    def load(self, name):
        pass

    def surround(self, name):
        self.around = name


class Driver(driver.Driver):
    def __init__(self, pictures=None, size=(1280, 720), **settings):
        super().__init__(
            SpriteCache(SpriteBaker(pictures), synchronous=True), size, Settings(**settings), Ears()
        )

    def stroke(self, amount, frames):
        """Two fingers on a trackpad. Only whole notches come through, each after a click of the wheel."""
        travel, at = 0, self.app.pointer * self.app.canvas.zoom
        button = pg.BUTTON_WHEELUP if amount > 0 else pg.BUTTON_WHEELDOWN
        for _ in range(frames):
            notches = int(travel := travel + amount)
            travel -= notches
            clicks = [
                pg.Event(kind, pos=at, button=button) for kind in (pg.MOUSEBUTTONDOWN, pg.MOUSEBUTTONUP)
            ]
            wheel = pg.Event(pg.MOUSEWHEEL, x=0, y=notches, precise_y=amount)
            self.step([*clicks, wheel] if notches else [], driver.FRAME)

    def tab_to(self, key):
        for _ in self.scene.widgets():
            if self.scene.controls.focus != key:
                self.key(pg.K_TAB)
        assert self.scene.controls.focus == key

    def wait_for(self, condition):
        wait_for(lambda: bool(condition()), meanwhile=lambda: self.step([], 0.05))

    @property
    def moves(self):
        return [str(step.action) for step in self.match.steps]

    @property
    def said(self):
        return self.app.notice and self.app.notice.text
