"""The real loop in a real window, if there is a display, with a stopwatch on each frame."""

import os
import statistics
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from tempfile import TemporaryDirectory
from time import perf_counter, sleep
from typing import NamedTuple

import pygame as pg

from gallery.driver import FRAME, Size, seated
from gallery.sitter import TODAY, Sitter
from game import bots, catalog
from game.play.match import Match
from game.settings import Settings
from scenes.app import window
from scenes.menu.title import TitleScene

SIZE = 1920, 1080  # of a plain frame, and of the window unless another is asked for
FRAMES_TO_A_PLAIN_ONE = 30
PLAYERS = 4

Script = Iterable[list[pg.Event]]  # each frame's events; what it does between frames is timed with the next


def played(game: str, until: Callable[[Match], bool], seed: int = 1) -> Match:
    """A match among four people's seats, played so far by easy bots."""
    match = Match(catalog.prepare(game, PLAYERS, seed), seated([None] * PLAYERS))
    bot = bots.create("easy", seed)
    while not until(match) and not match.is_over:
        match.play(bot.choose(match.state.view(match.state.current_player)))
    return match


class PlainFrame:
    """The yardstick: a 1920×1080 fill and 100 alpha sprites of 180 pixels."""

    def __init__(self) -> None:
        self._screen, self._sprite = pg.Surface(SIZE).convert(), pg.Surface((180, 180), pg.SRCALPHA)
        pg.draw.circle(self._sprite, (200, 160, 40, 200), (90, 90), 90)

    def time(self) -> float:
        """The best of three, so that the processor's caches are warm."""
        return min(self._once() for _ in range(3))

    def _once(self) -> float:
        began = perf_counter()
        self._screen.fill("brown")
        for number in range(100):
            self._screen.blit(self._sprite, (number * 173 % 1740, number * 97 % 900))
        return perf_counter() - began


class Timing(NamedTuple):
    frames: Sequence[float]  # the seconds of work in each
    plain: float

    @property
    def figures(self) -> tuple[float, ...]:
        """The median, the 99th percentile and the worst, in plain frames."""
        ordered = sorted(seconds / self.plain for seconds in self.frames)
        return statistics.median(ordered), ordered[len(ordered) * 99 // 100], ordered[-1]


class Stage(Sitter):
    """The gallery's sitter in the real loop, so that a shot can set the scene for a measurement."""

    def __init__(self, loop: window.Loop) -> None:
        self.loop, self.app, self.is_pressing = loop, loop.app, False
        self.app.today = lambda: TODAY
        self.app.push(TitleScene(self.app))
        self._plain_frame = PlainFrame()

    def step(self, events: list[pg.Event], seconds: float) -> None:
        self.loop.advance(events, seconds)

    def go_to_title(self) -> None:
        while len(self.app.stack) > 1:
            self.app.remove(self.scene)
        self.app.preloader.pause()  # as the click that opens the next screen would

    def settle(self) -> None:
        """Until every picture has arrived."""
        sprite_cache, calm = self.app.canvas.sprite_cache, 0
        while calm < 30:
            self.loop.advance([], FRAME)
            sleep(FRAME)
            calm = calm + 1 if sprite_cache.frame_check.is_sharp and not sprite_cache.baker.is_busy else 0

    def time(self, script: Script) -> Timing:
        """At 60 frames a second, with plain frames in between."""
        spent, plain, began = list[float](), [self._plain_frame.time()], perf_counter()
        for events in script:
            self.loop.advance(events, FRAME)
            spent.append(perf_counter() - began)
            if len(spent) % FRAMES_TO_A_PLAIN_ONE == 0:
                plain.append(self._plain_frame.time())
            pg.event.clear()
            sleep(max(0, began + FRAME - perf_counter()))
            began = perf_counter()
        return Timing(spent, statistics.median(plain))


@contextmanager
def first_start() -> Iterator[str]:
    """An empty home, so that nothing is cached and the user's own folders are left alone."""
    if sys.platform == "linux" and not any(map(os.environ.get, window.DISPLAY_VARIABLES)):
        os.environ["SDL_VIDEODRIVER"] = "dummy"
    os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
    with TemporaryDirectory() as home:
        os.environ["MEGAWATT_HOME"] = home
        yield home


@contextmanager
def stage(size: Size = SIZE) -> Iterator[Stage]:
    with first_start(), window.opened(Settings(), size) as loop:
        print(f"Video driver: {pg.display.get_driver()}\n")
        yield Stage(loop)
