"""Drives the application with synthetic events, as a person would."""

import pygame as pg
from pygame import Vector2

from game import catalog
from game.match import Match
from game.records import COLOURS, Seat
from game.settings import Settings
from scenes.shell import Shell
from scenes.stills import photograph
from scenes.table.play import PlayScene
from scenes.title import TitleScene
from sprites.studio import Studio
from sprites.workshop import Workshop

FRAME = 1 / 60
NAMES = ("Ana", "Bia", "Caio", "Davi")


class Ears:
    """Stands in for the loudspeaker."""

    def __init__(self):
        self.heard = []

    def play(self, name, step=0):
        self.heard.append(name)


class Driver:
    def __init__(self, pictures=None, size=(1280, 720), **settings):
        self.app = Shell(Studio(Workshop(pictures), patient=True), size, Settings(**settings), Ears())
        self.app.push(TitleScene(self.app))
        self._buttons = (0, 0, 0)

    def sit(self, game, players=(None, None), seed=1, **setup):
        seats = [Seat(name=n, colour=c, bot=bot) for n, c, bot in zip(NAMES, COLOURS, players, strict=False)]
        self.app.push(PlayScene(self.app, Match(catalog.prepare(game, len(seats), seed, **setup), seats)))
        return self

    @property
    def scene(self):
        return self.app.top

    @property
    def play(self):
        return next(scene for scene in reversed(self.app.stack) if isinstance(scene, PlayScene))

    @property
    def table(self):
        return self.play.table

    @property
    def match(self):
        return self.play.match

    @property
    def moves(self):
        return [str(step.action) for step in self.match.steps]

    @property
    def said(self):
        return self.app.notice and self.app.notice.text

    def widget(self, key):
        return {widget.key: widget for widget in self.scene.widgets()}[key]

    def has(self, key):
        return any(widget.key == key for widget in self.scene.widgets())

    def send(self, kind, **fields):
        self.app.step([pg.Event(kind, fields)], FRAME)

    def wait(self, seconds):
        for _ in range(round(seconds * 20)):
            self.app.step([], 0.05)

    def wait_for(self, condition):
        """For what another process is working on."""
        for _ in range(6000):
            if condition():
                return
            self.app.step([], 0.05)
            pg.time.wait(5)
        raise AssertionError("it never happened")

    def _pixels(self, place):
        point = self.widget(place).rect.center if isinstance(place, str) else place
        return Vector2(point) * self.app.canvas.zoom

    def move(self, place):
        self.send(pg.MOUSEMOTION, pos=self._pixels(place), buttons=self._buttons)

    def press(self, place, button=pg.BUTTON_LEFT):
        self.move(place)
        self._buttons = (1, 0, 0)
        self.send(pg.MOUSEBUTTONDOWN, pos=self._pixels(self.app.pointer), button=button)

    def release(self, button=pg.BUTTON_LEFT):
        self._buttons = (0, 0, 0)
        self.send(pg.MOUSEBUTTONUP, pos=self._pixels(self.app.pointer), button=button)

    def click(self, place, button=pg.BUTTON_LEFT):
        self.press(place, button)
        self.release(button)

    def drag(self, start, end):
        self.press(start)
        self.move(end)
        self.release()

    def wheel(self, steps):
        self.send(pg.MOUSEWHEEL, x=0, y=steps)

    def key(self, *keys, mod=0):
        for key in keys:
            self.send(pg.KEYDOWN, key=key, mod=mod)

    def type(self, text):
        for letter in text:
            self.key(ord(letter.lower()))
            self.send(pg.TEXTINPUT, text=letter)

    def look(self, path=None):
        picture = photograph(self.app)
        if path:
            pg.image.save(picture, path)
        return picture
