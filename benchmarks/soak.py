"""Kills a playing process at random moments, and checks what Continue then gives.

python -m benchmarks.soak [KILLS]
"""

import multiprocessing
import random
import sys
import time
from collections import Counter
from contextlib import suppress
from multiprocessing.connection import Connection
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import pygame as pg

from benchmarks.headless import at_the_title
from game import bots, catalog
from game.play.match import Match
from game.play.seats import COLOURS, Seat
from scenes import catalog as screens
from scenes.play.play import PlayScene

LONGEST_LIFE = 0.12  # seconds of play, which is several saves


def play(home: Path, seed: int, tell: Connection) -> None:
    """Presses Continue if it is there, and reports the game's actions before and after each new one."""
    app = at_the_title(home)
    app.step([pg.Event(pg.KEYDOWN, key=pg.K_RETURN, mod=0)], 0)
    if not isinstance(app.top, PlayScene):
        game = list(catalog.GAMES)[seed % len(catalog.GAMES)]
        seats = [Seat(name=colour, colour=colour) for colour in COLOURS]
        app.push(PlayScene(app, Match(catalog.prepare(game, len(seats), seed), seats)))
    scene, bot = app.top, bots.create("easy", seed)
    assert isinstance(scene, PlayScene)
    tell.send(scene.host.match.record().actions)
    while not scene.host.match.is_over:
        action = bot.choose(scene.model.view)
        after = scene.host.match.state.copy()
        after.apply(action)
        tell.send((str(action), after.is_over))
        scene.host.play(action)
        scene.exchange()
        tell.send(None)
    time.sleep(60)


def soak(kills: int, home: Path, seed: int = 1) -> Counter[int]:
    """How many kills lost each number of actions that had been made. Losing more than one raises."""
    chance, lost = random.Random(seed), Counter[int]()
    for game in catalog.GAMES:  # loaded once, here, so that each fork starts at once
        catalog.shipped_components(game)
        screens.find(game).load_table()
    begun: list[str] = []
    made, may_be_over = 0, False
    for life in range(kills + 1):
        resumed, *reports = _live_and_die(home, chance)
        if life and may_be_over and not resumed:
            lost[0] += 1  # its last action was saved, so there was nothing to continue
        elif life:
            if resumed != begun[: len(resumed)] or len(resumed) < made - 1:
                raise AssertionError(f"kill {life}: {made} actions were made, and {len(resumed)} came back")
            lost[max(0, made - len(resumed))] += 1
        begun = [*resumed, *(report[0] for report in reports if report)]
        made = len(resumed) + reports.count(None)
        may_be_over = any(report and report[1] for report in reports)
    return lost


def _live_and_die(home: Path, chance: random.Random) -> list[Any]:
    context = multiprocessing.get_context("fork")
    listen, tell = context.Pipe(duplex=False)
    process = context.Process(target=play, args=(home, chance.randrange(10**6), tell))
    process.start()
    tell.close()
    reports = [listen.recv()]
    time.sleep(chance.uniform(0, LONGEST_LIFE))
    process.kill()
    process.join()
    with suppress(EOFError, OSError):
        while True:
            reports.append(listen.recv())
    return reports


def main(kills: int = 50) -> None:
    with TemporaryDirectory() as home:
        lost = soak(kills, Path(home))
    print(f"{lost.total()} kills: {lost[0]} lost nothing, and {lost[1]} lost the action in flight")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 500)
