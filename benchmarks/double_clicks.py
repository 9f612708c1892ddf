"""A monkey that double-clicks everywhere, and checks that no second click does what the first did not.

python -m benchmarks.double_clicks [PAIRS] [SEED]
"""

import random
import sys
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame as pg
from pygame import Vector2

from benchmarks.headless import at_the_title, opening_no_folder
from gallery.driver import seated
from game import bots, catalog
from game.play.match import Match
from scenes.app.scene import Sheet
from scenes.menu.title import TitleScene
from scenes.play.play import PlayScene
from scenes.play.table_scene import TableScene

GAPS = 0.05, 0.15, 0.3, 0.5, 0.6  # seconds between the two clicks
JITTER = 3  # pixels
PAUSE = 0.9  # between pairs
PAIRS_AT_A_TABLE = 60
FRAME = 0.1


class DoubleClicker:
    def __init__(self, home: Path, seed: int, pictures: Path | None = None) -> None:
        self.app = at_the_title(home, pictures=pictures)
        self.chance, self._bot = random.Random(seed), bots.create("easy", seed)
        self.scenes: Counter[str] = Counter()  # pairs begun in each kind of scene
        self.first_moves = 0
        self.faults: list[str] = []

    @opening_no_folder
    def run(self, pairs: int) -> None:
        try:
            for number in range(pairs):
                if number % PAIRS_AT_A_TABLE == 0 or not self.app.stack:
                    self._begin()
                if self.chance.randrange(6) == 0:
                    self._leap()
                if isinstance(self.app.top, Sheet) and self.chance.randrange(4) == 0:
                    self.app.top.escape()  # or it would stay in the book for ages
                self._double_click(self._somewhere())
                self._wait(PAUSE)
        finally:
            self.app.quit()

    def _begin(self) -> None:
        """Mostly at a table between friends, where a stray click costs the most."""
        app, chance = self.app, self.chance
        app.quit()
        app.push(TitleScene(app))
        app.change(
            speed=chance.choice([0, 1, 2]), auto_end=chance.random() < 0.7, confirm=chance.random() < 0.2
        )
        if chance.randrange(5):
            players = chance.randint(2, 4)
            setup = catalog.prepare(chance.choice([*catalog.GAMES]), players, chance.randrange(1000))
            app.push(PlayScene(app, Match(setup, seated([None] * players))))

    def _leap(self) -> None:
        """Random clicks alone seldom reach a late game."""
        scene = self.app.top
        for _ in range(self.chance.choice([1, 3, 25])):
            if isinstance(scene, PlayScene) and not scene.host.match.is_over:
                state = scene.host.match.state
                scene.host.play(self._bot.choose(state.view(state.current_player)))
                scene.exchange()

    def _somewhere(self) -> Vector2:
        """Where a hint would point, a place for the piece in hand, or anywhere on a control that works."""
        chance, scene = self.chance, self.app.stack[-1]
        if isinstance(scene, PlayScene) and scene.model.can_act and chance.randrange(2):
            start, _ = scene.table.gesture_for(self._bot.choose(scene.model.view))
            if rect := scene.table.place(start):
                return Vector2(rect.center) * self.app.canvas.zoom
        if isinstance(scene, TableScene) and scene.model.hand.thing is not None and chance.randrange(5):
            places = [*scene.model.targets().values()]
            if places:
                return chance.choice(places) * self.app.canvas.zoom
        widgets = (
            scene.table.widgets()
            if isinstance(scene, TableScene) and chance.randrange(4)
            else scene.widgets()
        )
        rects = [widget.rect for widget in widgets if widget.press and not widget.why_not]
        rect = chance.choice(rects) if rects and chance.randrange(10) else scene.window
        spot = Vector2(chance.uniform(rect.left, rect.right), chance.uniform(rect.top, rect.bottom))
        return spot * self.app.canvas.zoom

    def _double_click(self, at: Vector2) -> None:
        first_scene, gap = self.app.top, self.chance.choice(GAPS)
        self.scenes[type(first_scene).__name__] += 1
        self.first_moves += self._click_makes_a_move(at)
        self._wait(gap)
        stack, jitter = self.app.stack.copy(), Vector2(JITTER, 0).rotate(self.chance.uniform(0, 360))
        where = f"{gap} s after one at {at / self.app.canvas.zoom} in {type(first_scene).__name__}"
        if self._click_makes_a_move(at + jitter):
            self.faults.append(f"a click made a move, {where}")
        elif stack[-1:] != [first_scene] and self.app.stack != stack:
            self.faults.append(f"a click acted on the screen that had just opened, {where}")

    def _click_makes_a_move(self, at: Vector2) -> bool:
        """No time passes in it, so whatever happens to a game is the click's doing."""
        matches = [scene.host.match for scene in self.app.stack if isinstance(scene, PlayScene)]
        before = [(len(match.steps), [*match.seats], {*match.resigned}) for match in matches]
        self.app.handle(pg.Event(pg.MOUSEMOTION, pos=at, buttons=(False, False, False)))
        for kind in (pg.MOUSEBUTTONDOWN, pg.MOUSEBUTTONUP):
            self.app.handle(pg.Event(kind, pos=at, button=pg.BUTTON_LEFT))
        return any(
            len(match.steps) > steps or [*match.seats] != seats or {*match.resigned} != resigned
            for match, (steps, seats, resigned) in zip(matches, before, strict=True)
        )

    def _wait(self, seconds: float) -> None:
        frames = max(1, round(seconds / FRAME))
        for _ in range(frames):
            self.app.step([], seconds / frames)


def main(pairs: int = 5_000, seed: int = 1) -> None:
    with TemporaryDirectory() as home:
        monkey = DoubleClicker(Path(home), seed)
        monkey.run(pairs)
    print(f"{pairs:,} double clicks: {monkey.first_moves:,} first clicks made a move, ", end="")
    print(f"and {len(monkey.faults)} second clicks made one or acted on a new screen")
    print(", ".join(f"{scene} {count:,}" for scene, count in monkey.scenes.most_common()))
    if monkey.faults:
        sys.exit("\n".join(monkey.faults[:20]))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
