"""Sends seeded random input to the whole application, and checks that nothing breaks or sticks.

python -m benchmarks.monkey [INPUTS] [SEED]
"""

import random
import sys
from collections import Counter
from collections.abc import Iterator
from functools import partial
from itertools import cycle, product
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame as pg
from pygame import Vector2

from benchmarks.headless import at_the_title, opening_no_folder
from game import bots, catalog
from game.editing import boxes, positions
from game.play.host import Host
from game.play.sandbox import Sandbox
from game.storage.recovery import replayed
from scenes.app.scene import Sheet
from scenes.editing.position import PositionScene
from scenes.editing.workshop import edit
from scenes.menu.title import TitleScene
from scenes.play.play import PlayScene
from scenes.play.table_scene import TableScene
from scenes.table.intents import PutBack

KEYS = [
    *range(pg.K_a, pg.K_z + 1),
    *range(pg.K_0, pg.K_9 + 1),
    *[pg.K_TAB, pg.K_RETURN, pg.K_SPACE, pg.K_LEFT, pg.K_RIGHT, pg.K_UP, pg.K_DOWN] * 4,
    *(pg.K_ESCAPE, pg.K_BACKSPACE, pg.K_HOME, pg.K_END, pg.K_PAGEUP, pg.K_PAGEDOWN, pg.K_MINUS, pg.K_EQUALS),
    *(pg.K_F1, pg.K_F5, pg.K_F6, pg.K_F7, pg.K_F11),
]
TEXTS = ["a", "João", "{0}", "%s", "../x", "😀", "\0", "\ud800", " ", "W" * 500]
SIZES = [(1024, 640), (1024, 768), (1280, 720), (1500, 640), (1, 1), (333, 777)]
INPUTS_BETWEEN_DRAWINGS, INPUTS_IN_AN_EDITOR = 8, 200


class Monkey:
    def __init__(self, home: Path, seed: int, pictures: Path | None = None) -> None:
        self.app = at_the_title(home, pictures=pictures)
        self.chance = random.Random(seed)
        self.scenes: Counter[str] = Counter()  # inputs sent to each kind of scene
        self._bot = bots.create("easy", seed)
        self._is_pressing = False

    @opening_no_folder
    def run(self, inputs: int) -> None:
        try:
            while self.scenes.total() < inputs:
                for event in self._gesture():
                    self._send(event)
        finally:
            self.app.quit()

    @opening_no_folder
    def edit(self, inputs: int) -> None:
        """The same, with each editor of each game in turn opened whenever none is."""
        editors = cycle(product((boxes, positions), catalog.GAMES))
        try:
            while self.scenes.total() < inputs:
                kind, game = next(editors)
                edit(self.app, partial(kind.new, game, "Monkey"))
                editor, until = self.app.top, self.scenes.total() + INPUTS_IN_AN_EDITOR
                while editor in self.app.stack and self.scenes.total() < until:
                    for event in self._gesture():
                        self._send(event)
                while len(self.app.stack) > 1:
                    self.app.remove(self.app.top)
        finally:
            self.app.quit()

    def _send(self, event: pg.Event) -> None:
        app = self.app
        if not app.stack:
            app.push(TitleScene(app))
        top = app.top
        self.scenes[
            type(top).__name__ + (f" ({top.client.box.game})" if isinstance(top, TableScene) else "")
        ] += 1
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
        weights = {
            "click": 30,
            "drag": 22,
            "key": 26,
            "move": 6,
            "wheel": 4,
            "stray": 4,
            "text": 2,
            "leap": 1,
        }
        weights |= {"unfocus": 1, "resize": chance.randrange(12) == 0, "drop": chance.randrange(6) == 0}
        if (
            isinstance(self.app.top, Sheet) and chance.randrange(12) == 0
        ):  # or it would stay in a sheet for ages
            yield pg.Event(pg.KEYDOWN, key=pg.K_ESCAPE, mod=0)
        match chance.choices(list(weights), list(weights.values()))[0]:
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


def main(inputs: int = 5_000, seed: int = 1) -> None:
    for play, share in (Monkey.run, inputs), (Monkey.edit, inputs // 10):
        with TemporaryDirectory() as home:
            play(monkey := Monkey(Path(home), seed), share)
        print(f"{monkey.scenes.total():,} inputs, with no exception, stuck gesture or illegal state")
        print(", ".join(f"{scene} {count:,}" for scene, count in monkey.scenes.most_common()))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:] or [200_000]))
