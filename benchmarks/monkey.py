"""Sends seeded random input to the whole application, and checks that nothing breaks or sticks.

python -m benchmarks.monkey [INPUTS] [SEED]

It roams from the title, and then sets out from each of `monkey_starts`, where it would seldom get by chance.
"""

import math
import os
import pkgutil
import random
import sys
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import closing
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame as pg
from pygame import Vector2

import scenes
from benchmarks.headless import opening_no_folder
from benchmarks.loopback import Friend
from benchmarks.monkey_starts import STARTS, Start
from gallery.sitter import Sitter, new_home
from game import bots
from game.play.host import Host
from game.play.sandbox import Sandbox
from game.settings import Settings
from game.storage.recovery import replayed
from scenes.app.scene import Scene, Sheet
from scenes.editing.position import PositionScene
from scenes.menu.title import TitleScene
from scenes.play.play import PlayScene
from scenes.play.table_scene import TableScene
from scenes.table.intents import PutBack
from sprites.render.baker import SpriteBaker, without_a_window
from sprites.render.cache import SpriteCache

KEYS = [
    *range(pg.K_a, pg.K_z + 1),
    *range(pg.K_0, pg.K_9 + 1),
    *[pg.K_TAB, pg.K_RETURN, pg.K_SPACE, pg.K_LEFT, pg.K_RIGHT, pg.K_UP, pg.K_DOWN] * 4,
    *(pg.K_ESCAPE, pg.K_BACKSPACE, pg.K_HOME, pg.K_END, pg.K_PAGEUP, pg.K_PAGEDOWN, pg.K_MINUS, pg.K_EQUALS),
    *(pg.K_F1, pg.K_F5, pg.K_F6, pg.K_F7, pg.K_F11),
]
TEXTS = ["a", "João", "{0}", "%s", "../x", "😀", "\0", "\ud800", " ", "W" * 500]
SIZES = [(1024, 640), (1024, 768), (1280, 720), (1500, 640), (1, 1), (333, 777)]
INPUTS_BETWEEN_DRAWINGS = 8
GESTURES = {  # how often each comes
    "click": 30,
    "drag": 22,
    "key": 26,
    "move": 6,
    "wheel": 4,
    "stray": 4,
    "text": 2,
    "leap": 1,
    "unfocus": 1,
    "drop": 1 / 6,
    "resize": 1 / 12,
}
MOST_INPUTS_A_VISIT = 200


class Monkey:
    def __init__(self, sprite_cache: SpriteCache, seed: int) -> None:
        self.chance = random.Random(seed)
        self.scenes: Counter[type[Scene]] = Counter()  # inputs sent to each kind of scene
        self._sprite_cache, self._bot = sprite_cache, bots.create("easy", seed)

    @opening_no_folder
    def play(self, inputs: int, start: Start = ()) -> None:
        """In a new home: take the steps of `start` from the title, and then send that many inputs."""
        with new_home(), closing(Friend()) as friend:
            sitter = Sitter(self._sprite_cache, SIZES[0], Settings(auto_end=not start))
            self.app, until = sitter.app, self.scenes.total() + inputs
            try:
                for step in start:
                    step(sitter, friend)
                self._is_pressing = sitter.is_pressing
                while self.scenes.total() < until:
                    for event in self._gesture():
                        friend.play()
                        self._send(event)
            finally:
                self.app.quit()

    def _send(self, event: pg.Event) -> None:
        app = self.app
        if not app.stack:
            app.push(TitleScene(app))
        self.scenes[type(app.stack[-1])] += 1
        if event.type == pg.WINDOWSIZECHANGED:
            app.resize(event.size)
        if event.type in (pg.MOUSEBUTTONDOWN, pg.MOUSEBUTTONUP) and event.button == pg.BUTTON_LEFT:
            self._is_pressing = event.type == pg.MOUSEBUTTONDOWN
        app.step([event], self.chance.choice([0, 0.016, 0.016, 0.1, 0.4]))
        if self.chance.randrange(INPUTS_BETWEEN_DRAWINGS) == 0:
            app.draw()
        for scene in app.stack:
            if isinstance(scene, TableScene) and isinstance(scene.host, Host):  # or else it is on loopback
                self._check(scene, event)

    def _check(self, scene: TableScene, event: pg.Event) -> None:
        table, match = scene.model, scene.host.match
        was_interrupted = (
            event.type in (pg.WINDOWFOCUSLOST, pg.WINDOWSIZECHANGED) or scene is not self.app.top
        )
        if table.hand.thing is not None and (was_interrupted or not table.can_act):
            raise AssertionError(f"{table.hand.thing} is stuck in the hand after {event}")
        if table.hand.is_dragging and not self._is_pressing:
            raise AssertionError(f"a drag goes on with no button down, after {event}")
        if (table.view.scores, table.view.current_player) != (match.state.scores, match.state.current_player):
            raise AssertionError("the table shows a state that the match has left")
        if self.chance.randrange(100) == 0 and not isinstance(scene.host, Sandbox):
            again = replayed(match.record()).state
            if (again.scores, again.legal_actions()) != (match.state.scores, match.state.legal_actions()):
                raise AssertionError("the state is not the one that its record gives")

    def _gesture(self) -> Iterator[pg.Event]:
        chance = self.chance
        if isinstance(self.app.top, Sheet) and chance.randrange(12) == 0:  # or it would stay there for ages
            yield pg.Event(pg.KEYDOWN, key=pg.K_ESCAPE, mod=0)
        match chance.choices(list(GESTURES), list(GESTURES.values()))[0]:
            case "click":
                yield from self._press_and_release(drags=False)
            case "drag":
                yield from self._press_and_release(drags=True)
            case "key":
                yield pg.Event(pg.KEYDOWN, key=chance.choice(KEYS), mod=chance.choice([0, 0, pg.KMOD_SHIFT]))
            case "move":
                yield self._motion(self._somewhere())
            case "wheel":
                yield pg.Event(pg.MOUSEWHEEL, x=0, y=chance.choice([-40, -1, 0, 1, 40]))
            case "stray":
                kind = chance.choice([pg.MOUSEBUTTONDOWN, pg.MOUSEBUTTONUP])
                yield pg.Event(kind, pos=self._somewhere(), button=chance.randint(1, 5))
            case "text":
                yield pg.Event(pg.TEXTINPUT, text=chance.choice(TEXTS))
            case "unfocus":
                yield pg.Event(chance.choice([pg.WINDOWFOCUSLOST, pg.WINDOWLEAVE]))
            case "resize":
                yield pg.Event(pg.WINDOWSIZECHANGED, size=chance.choice(SIZES))
            case "drop":
                saves = [self.app.library.path(entry.id) for entry in self.app.library.page()]
                yield pg.Event(
                    pg.DROPFILE, file=str(chance.choice([*saves, Path(__file__), Path("nowhere")]))
                )
            case "leap":
                self._leap()

    def _press_and_release(self, *, drags: bool) -> Iterator[pg.Event]:
        at = self._somewhere()
        yield self._motion(at)
        yield pg.Event(pg.MOUSEBUTTONDOWN, pos=at, button=pg.BUTTON_LEFT)
        if drags:
            at = self._somewhere()
            yield self._motion(at)
            if self.chance.randrange(5) == 0:
                yield from self._gesture()
        yield pg.Event(pg.MOUSEBUTTONUP, pos=at, button=pg.BUTTON_LEFT)

    def _motion(self, at: Vector2) -> pg.Event:
        return pg.Event(pg.MOUSEMOTION, pos=at, buttons=(self._is_pressing, False, False))

    def _somewhere(self) -> Vector2:
        """Mostly on a control or a lit target, so that games get somewhere."""
        chance, scene, window = self.chance, self.app.top, self.app.canvas.rect
        places = [Vector2(widget.rect.center) for widget in scene.widgets()] if scene else []
        if isinstance(scene, TableScene) and scene.model.hand.thing is not None and chance.randrange(4):
            places = list(scene.model.targets().values())
        if isinstance(scene, PositionScene) and scene.hand.thing and chance.randrange(4):
            places = [Vector2(rect.center) for rect in scene.bench.places(scene.hand.thing).values()]
        if not places or chance.randrange(5) == 0:
            places = [
                Vector2(chance.uniform(-50, window.width + 50), chance.uniform(-50, window.height + 50))
            ]
        return chance.choice(places) * self.app.canvas.zoom

    def _leap(self) -> None:
        """Random input alone seldom reaches a late game or the results."""
        scene = self.app.top
        for _ in range(self.chance.choice([1, 5, 60])):
            if isinstance(scene, PlayScene) and not scene.host.match.is_over:
                state = scene.host.match.state
                scene.table.act([PutBack()])
                scene.host.play(self._bot.choose(state.view(state.current_player)))
                scene.exchange()


def never_reached(reached: Iterable[type[Scene]]) -> list[str]:
    """Of all the classes of scene that there are. A base class is reached through any that is built on it."""
    for module in pkgutil.walk_packages(scenes.__path__, "scenes."):
        import_module(module.name)
    missed = set(_subclasses(Scene)).difference(*(each.mro() for each in reached))
    return sorted(f"{each.__module__}.{each.__name__}" for each in missed)


def _subclasses(base: type) -> Iterator[type]:
    for each in base.__subclasses__():
        yield each
        yield from _subclasses(each)


def main(inputs: int = 5_000, seed: int = 1) -> None:
    """Half of the inputs are sent from the title, and the rest are shared among the starts."""
    without_a_window()
    visits = math.ceil(inputs / 2 / len(STARTS) / MOST_INPUTS_A_VISIT)
    with TemporaryDirectory() as folder:
        os.environ["MEGAWATT_HOME"] = folder  # for the pictures
        monkey = Monkey(SpriteCache(SpriteBaker(), synchronous=True), seed)
        monkey.play(inputs // 2)
        for start in STARTS * visits:
            monkey.play(math.ceil(inputs / 2 / len(STARTS) / visits), start)
    print(f"{monkey.scenes.total():,} inputs, with no exception, stuck gesture or illegal state")
    print(", ".join(f"{scene.__name__} {count:,}" for scene, count in monkey.scenes.most_common()))
    print(f"Never reached: {', '.join(never_reached(monkey.scenes)) or 'none'}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:] or [200_000]))
