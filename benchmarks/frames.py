"""Timing the real loop's frames, in the real window when there is a display."""

import os
import statistics
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from tempfile import TemporaryDirectory
from time import perf_counter, sleep

import pygame as pg
from pygame.typing import Point

from game import bots, catalog
from game.match import Match
from game.records import COLOURS, Seat
from game.settings import Settings
from scenes import window

SIZE = 1920, 1080
FRAME = 1 / 60
FRAMES_TO_A_PLAIN_ONE = 20

Script = Iterable[list[pg.Event]]  # the events of each frame


def played(game: str, players: int, until: Callable[[Match], bool], seed: int = 1) -> Match:
    """A match among people's seats, played so far by easy bots."""
    seats = [Seat(name=f"Player {number + 1}", colour=COLOURS[number]) for number in range(players)]
    match, bot = Match(catalog.prepare(game, players, seed), seats), bots.create("easy", seed)
    while not until(match) and not match.is_over:
        match.play(bot.choose(match.state.view(match.state.current_player)))
    return match


def mouse(kind: int, at: Point, held: bool = False) -> pg.Event:
    return pg.Event(kind, pos=at, button=pg.BUTTON_LEFT, buttons=(held, False, False))


class Stage:
    def __init__(self, loop: window.Loop) -> None:
        self.loop, self.app = loop, loop.app
        self._plain_frame, self._plain = PlainFrame(), [0.0]

    def settle(self) -> None:
        """Until every picture has arrived."""
        studio, calm = self.app.canvas.studio, 0
        while calm < 30:
            self.time([[]])
            calm = 0 if studio.unfinished or studio.workshop.is_busy else calm + 1

    def time(self, script: Script) -> list[float]:
        """The seconds of work in each frame, at 60 frames a second."""
        spent, self._plain = [], []
        for number, events in enumerate(script):
            if number % FRAMES_TO_A_PLAIN_ONE == 0:
                self._plain.append(min(self._plain_frame.time() for _ in range(3)))  # with warm caches
            pg.event.clear()
            began = perf_counter()
            self.loop.advance(events, FRAME)
            spent.append(perf_counter() - began)
            sleep(max(0, FRAME - spent[-1]))
        return spent

    def report(self, name: str, spent: Sequence[float]) -> None:
        plain, ordered = statistics.median(self._plain), sorted(spent)
        figures = {
            "median": statistics.median(ordered),
            "99th": ordered[len(ordered) * 99 // 100],
            "worst": ordered[-1],
        }
        rate = len(spent) / sum(max(FRAME, seconds) for seconds in spent)
        parts = ", ".join(
            f"{key} {seconds * 1000:.1f} ms ({seconds / plain:.2f})" for key, seconds in figures.items()
        )
        print(
            f"{name}: {rate:.1f} frames a second; {parts}; in brackets, plain frames of {plain * 1000:.1f} ms"
        )


@contextmanager
def stage() -> Iterator[Stage]:
    """A first start: nothing is cached, and the user's own folders are left alone."""
    if not os.environ.get("DISPLAY") and os.name == "posix" and os.uname().sysname == "Linux":
        os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
    with TemporaryDirectory() as home:
        os.environ["MEGAWATT_HOME"] = home
        with window.opened(Settings(), SIZE) as loop:
            print(f"Video driver: {pg.display.get_driver()}")
            yield Stage(loop)


class PlainFrame:
    """The yardstick: a 1920×1080 fill and 100 alpha sprites of 180 pixels."""

    def __init__(self) -> None:
        self._screen, self._sprite = pg.Surface(SIZE).convert(), pg.Surface((180, 180), pg.SRCALPHA)
        pg.draw.circle(self._sprite, (200, 160, 40, 200), (90, 90), 90)

    def time(self) -> float:
        began = perf_counter()
        self._screen.fill("brown")
        for number in range(100):
            self._screen.blit(self._sprite, (number * 173 % 1740, number * 97 % 900))
        return perf_counter() - began
