"""Drives the application with synthetic events, as a person would, and with no window."""

from collections.abc import Callable, Hashable, Sequence
from pathlib import Path
from typing import Any, Self

import pygame as pg
from pygame import Vector2
from pygame.typing import Point

from game import catalog
from game.play.match import Match
from game.play.seats import COLOURS, Seat
from game.settings import Settings
from scenes.app.scene import Scene
from scenes.app.shell import Shell
from scenes.app.stills import photograph
from scenes.menu.title import TitleScene
from scenes.play.play import PlayScene
from scenes.play.table_scene import TableScene
from scenes.table.table import AnyTable
from scenes.ui.widgets import Widget
from sounds.player import Sounds
from sprites.render.cache import SpriteCache

FRAME = 1 / 60
NAMES = ("Ana", "Bia", "Caio", "Davi")

Size = tuple[int, int]
Place = str | Point  # a widget's key, a name that the table knows, or design units


def seated(players: Sequence[str | None], names: Sequence[str] = NAMES) -> list[Seat]:
    """Each player is a bot's level, or None for a person."""
    return [Seat(name=n, colour=c, bot=bot) for n, c, bot in zip(names, COLOURS, players, strict=False)]


class Driver:
    def __init__(
        self, sprite_cache: SpriteCache, size: Size, settings: Settings, sounds: Sounds | None = None
    ) -> None:
        self.app = Shell(sprite_cache, size, settings, sounds or Sounds(audible=False))
        self.app.push(TitleScene(self.app))
        self.is_pressing = False

    def sit(
        self, game: str, players: Sequence[str | None] = (None, None), seed: int = 1, **setup: Any
    ) -> Self:
        return self.resume(Match(catalog.prepare(game, len(players), seed, **setup), seated(players)))

    def resume(self, match: Match) -> Self:
        """Help is given with no question about the rating."""
        self.app.push(scene := PlayScene(self.app, match))
        scene.warns = False
        return self

    def make(self, action: Hashable) -> None:
        """Have the host make a move for whoever is to move, with no gesture."""
        self.play.host.play(action)
        self.play.exchange()

    # Looking.

    @property
    def scene(self) -> Scene:
        return self.app.stack[-1]

    @property
    def play(self) -> PlayScene:
        return next(scene for scene in reversed(self.app.stack) if isinstance(scene, PlayScene))

    @property
    def table(self) -> AnyTable:
        return next(scene for scene in reversed(self.app.stack) if isinstance(scene, TableScene)).table

    @property
    def model(self) -> Any:
        return self.table.model

    @property
    def match(self) -> Match:
        return self.play.host.match

    def widget(self, key: str) -> Widget:
        return {widget.key: widget for widget in self.scene.widgets()}[key]

    def has(self, key: str) -> bool:
        return any(widget.key == key for widget in self.scene.widgets())

    def find(self, place: Place) -> Vector2:
        if not isinstance(place, str):
            return Vector2(place)
        is_on_table = isinstance(self.scene, TableScene) and not self.has(place)
        rect = self.table.place(place) if is_on_table else None
        return Vector2((rect or self.widget(place).rect).center)

    def look(self, path: Path | str | None = None) -> pg.Surface:
        picture = photograph(self.app)
        if path:
            pg.image.save(picture, path)
        return picture

    # Time.

    def step(self, events: list[pg.Event], seconds: float) -> None:
        self.app.step(events, seconds)

    def wait(self, seconds: float) -> None:
        for _ in range(round(seconds * 20)):
            self.step([], 0.05)

    def wait_for(self, condition: Callable[[], object]) -> None:
        """For what another process is working on."""
        for _ in range(6000):
            if condition():
                return
            self.step([], 0.05)
            pg.time.wait(5)
        raise AssertionError("it never happened")

    # Input.

    def send(self, kind: int, **fields: object) -> None:
        self.step([pg.Event(kind, fields)], FRAME)

    def _pixels(self, place: Place) -> Vector2:
        return self.find(place) * self.app.canvas.zoom

    def move(self, place: Place) -> None:
        self.send(pg.MOUSEMOTION, pos=self._pixels(place), buttons=(int(self.is_pressing), 0, 0))

    def press(self, place: Place, button: int = pg.BUTTON_LEFT) -> None:
        """A deliberate press: it is never half of a double click, though no time is let pass before it."""
        self.app.clicks.forget()
        self.press_hastily(place, button)

    def press_hastily(self, place: Place, button: int = pg.BUTTON_LEFT) -> None:
        self.move(place)
        self.is_pressing = True
        self.send(pg.MOUSEBUTTONDOWN, pos=self._pixels(self.app.pointer), button=button)

    def release(self, button: int = pg.BUTTON_LEFT) -> None:
        self.is_pressing = False
        self.send(pg.MOUSEBUTTONUP, pos=self._pixels(self.app.pointer), button=button)

    def click(self, place: Place, button: int = pg.BUTTON_LEFT) -> None:
        self.press(place, button)
        self.release(button)

    def click_hastily(self, place: Place) -> None:
        self.press_hastily(place)
        self.release()

    def drag(self, start: Place, end: Place) -> None:
        self.press(start)
        self.move(end)
        self.release()

    def wheel(self, steps: int) -> None:
        self.send(pg.MOUSEWHEEL, x=0, y=steps)

    def key(self, *keys: int, mod: int = 0) -> None:
        for key in keys:
            self.send(pg.KEYDOWN, key=key, mod=mod)

    def type(self, text: str) -> None:
        for letter in text:
            self.key(ord(letter.lower()))
            self.send(pg.TEXTINPUT, text=letter)
