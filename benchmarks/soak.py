"""Kills a playing process at random moments, and checks what Continue then gives.
Then it does the same to a process that writes each other kind of stored file.

python -m benchmarks.soak [KILLS]
"""

import multiprocessing
import os
import random
import signal
import sys
import time
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from itertools import count, cycle, islice
from multiprocessing.connection import Connection
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import pygame as pg

from benchmarks.headless import at_the_title
from benchmarks.soak_files import KINDS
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
        resumed, *reports = _live_and_die(partial(play, home, chance.randrange(10**6)), chance, awaited=3)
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


def rewrite(kind: str, held: int, tell: Connection) -> None:
    """Reports the number that the file holds, and then each higher one once it is written."""
    tell.send(held)
    for number in count(held + 1):
        KINDS[kind].write(number)
        tell.send(number)


def soak_files(kills: int, home: Path, seed: int = 1) -> None:
    """Raises unless each file opens after a kill, with the last number written or the one in flight."""
    os.environ["MEGAWATT_HOME"] = str(home)
    chance, held = random.Random(seed), dict.fromkeys(KINDS, 1)
    for kind in KINDS.values():
        kind.write(1)
    for name in islice(cycle(KINDS), kills):
        *_, written = _live_and_die(partial(rewrite, name, held[name]), chance, awaited=2)
        held[name] = int(KINDS[name].read())
        if held[name] not in (written, written + 1):
            raise AssertionError(f"{name}: {written} was written, and {held[name]} came back")
    if damaged := [*home.rglob("*-damaged-*")]:
        raise AssertionError(f"set aside as damaged: {damaged}")


def _live_and_die(work: Callable[[Connection], None], chance: random.Random, awaited: int) -> list[Any]:
    """The clock starts after so many reports, or a slow first write would outlast every life."""
    context = multiprocessing.get_context("fork")
    listen, tell = context.Pipe(duplex=False)
    process = context.Process(target=work, args=(tell,))
    process.start()
    tell.close()
    reports = [listen.recv() for _ in range(awaited)]
    time.sleep(chance.uniform(0, LONGEST_LIFE))
    process.kill()
    process.join()
    if process.exitcode != -signal.SIGKILL:
        raise AssertionError(f"it ended by itself, with {process.exitcode}")
    with suppress(EOFError, OSError):
        while True:
            reports.append(listen.recv())
    return reports


def main(kills: int = 50) -> None:
    with TemporaryDirectory() as home:
        lost = soak(kills, Path(home))
    print(f"{lost.total()} kills: {lost[0]} lost nothing, and {lost[1]} lost the action in flight")
    with TemporaryDirectory() as home:
        soak_files(more := max(kills, len(KINDS)), Path(home))
    print(f"{more} more, among {len(KINDS)} other kinds of file: none was damaged or lost a finished write")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 500)
