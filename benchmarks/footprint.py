"""The start, the processor at rest, and memory: python -m benchmarks.footprint"""

import os
import statistics
import subprocess
import sys
from contextlib import closing, suppress
from pathlib import Path
from time import perf_counter, process_time

import psutil
import pygame as pg

from benchmarks.loopback import Friend, begin_with, host
from benchmarks.stage import Stage, first_start, played, stage
from benchmarks.storage import fill_with_finished_games
from game import bots, catalog
from game.play.match import Match
from scenes.app.window import SECONDS_BEFORE_SLOWING
from scenes.play.play import PlayScene
from scenes.ui.context import SECONDS_BEFORE_REST

STARTS = 7
SECONDS_WATCHED = 3
GAMES_FIRST, GAMES_MORE = 4, 20
ACTIONS_TO_A_FRAME = 4
SECONDS_OF_EXPERTS = 15
LATE_ROUND = 12
START_TARGET, IDLE_TARGET, MEMORY_TARGET = 2.5, 0.05, 470

BARE_WINDOW = """
import pygame
pygame.init()
pygame.display.set_mode((1920, 1080))
pygame.display.flip()
print("shown", flush=True)
"""
# The real command, told to stop once the title has its pictures and begins to fade in.
TITLE = """
import main

def run(loop):
    while loop.app.is_waiting_for_pictures:
        loop.frame()
    print("shown", flush=True)

def menu(files, real=main.menu):
    from scenes.app.window import Loop

    Loop.run = run
    real(files)

main.menu = menu
main.main([])
"""


def seconds_to_show(program: str, home: str) -> float:
    # Python keeps compiled modules for a player, whatever this shell asks.
    variables = {
        "PYTHONDONTWRITEBYTECODE": "",
        "PYTHONPYCACHEPREFIX": home,
        "PYGAME_HIDE_SUPPORT_PROMPT": "1",
    }
    began, command = perf_counter(), [sys.executable, "-c", program]
    with subprocess.Popen(
        command, cwd=Path(__file__).parent.parent, env=os.environ | variables, stdout=subprocess.PIPE
    ) as child:
        if not child.stdout or child.stdout.readline().strip() != b"shown":
            raise RuntimeError("the window did not open")
        return perf_counter() - began


def report_start() -> None:
    with first_start() as home:
        seconds_to_show(BARE_WINDOW, home)
        first = seconds_to_show(TITLE, home)
        pairs = [(seconds_to_show(BARE_WINDOW, home), seconds_to_show(TITLE, home)) for _ in range(STARTS)]
    bare, title = map(statistics.median, zip(*pairs, strict=True))
    print(f"Start: {title:.2f} s, {title / bare:.1f}× a bare window's (target {START_TARGET}×)")
    print(f"The first start of all takes {first:.1f} s")


def report_start_with_no_index() -> None:
    """One home starts in turn with no games, and with a thousand finished ones that it has never seen."""
    with first_start() as home:
        games, aside = Path(home, "games"), Path(home, "aside")
        fill_with_finished_games(aside, 1000)
        pairs = []
        for _ in range(STARTS):
            seconds_to_show(TITLE, home)  # it paints the pictures, and indexes the empty home
            usual = seconds_to_show(TITLE, home)
            (aside / "games").rename(games)
            for index in Path(home).glob("index-*"):
                index.unlink()
            pairs.append((usual, seconds_to_show(TITLE, home)))
            games.rename(aside / "games")
    usual, crowded = map(statistics.median, zip(*pairs, strict=True))
    print(f"With 1,000 games and no index: {crowded:.2f} s, {crowded / usual:.2f}× the usual start")


def share_of_a_core(bench: Stage) -> float:
    began, spent = perf_counter(), process_time()
    while perf_counter() < began + SECONDS_WATCHED:
        bench.loop.frame()
    return (process_time() - spent) / (perf_counter() - began)


def share_at_rest(bench: Stage) -> float:
    bench.app.update(4 * SECONDS_BEFORE_REST)
    bench.settle()
    return share_of_a_core(bench)


def late(game: str) -> Match:
    return played(game, lambda match: match.state.round >= LATE_ROUND and match.steps[-1].ends_turn)


def report_rest(bench: Stage, game: str) -> None:
    bench.app.begin(PlayScene(bench.app, late(game)))
    bench.settle()
    bench.app.note_activity()
    bench.app.update(SECONDS_BEFORE_SLOWING)
    fading, resting = share_of_a_core(bench), share_at_rest(bench)
    pg.event.post(pg.Event(pg.WINDOWMINIMIZED))
    print(f"{game.capitalize()}, of a core: {fading:.1%} left alone, {resting:.1%} at rest, ", end="")
    print(f"{share_of_a_core(bench):.1%} minimized")
    bench.loop.advance([pg.Event(pg.WINDOWRESTORED)], 0)


def report_idle(bench: Stage) -> None:
    """The friend's end of the line is in this process too, and is counted."""
    bench.go_to_title()
    bench.app.update(SECONDS_BEFORE_REST)
    bench.wait_for(lambda: not bench.app.preloader.steps)
    shares = {"at the title": share_at_rest(bench)}
    with closing(Friend()) as friend:
        host(bench, "gizmos")
        shares["hosting a waiting room"] = share_at_rest(bench)
        begin_with(bench, friend)
        shares["hosting a game"] = share_at_rest(bench)
        bench.go_to_title()
    said = ", ".join(f"{share:.1%} {where}" for where, share in shares.items())
    print(f"An idle window, of a core: {said} (target under {IDLE_TARGET:.0%})")


def watch_games(bench: Stage, seeds: range) -> None:
    """The games take turns, and each is seen from its first move to its results."""
    for seed in seeds:
        game = [*catalog.GAMES][seed % len(catalog.GAMES)]
        scene, bot = PlayScene(bench.app, played(game, lambda _: True, seed)), bots.create("easy", seed)
        bench.app.begin(scene)
        while not scene.host.match.is_over:
            scene.commit(bot.choose(scene.model.view))
            if len(scene.host.match.steps) % ACTIONS_TO_A_FRAME == 0:
                bench.loop.advance([], 0.1)
        while bench.app.top is scene:
            bench.loop.advance([], 0.1)
        bench.settle()  # a real game leaves time for its pictures to come


def megabytes() -> tuple[float, float]:
    """Resident in the window's process, and in those that it has started. Shared pages count in each."""
    process, others = psutil.Process(), 0
    for child in process.children(recursive=True):
        with suppress(psutil.NoSuchProcess):
            others += child.memory_info().rss
    return process.memory_info().rss / 1e6, others / 1e6


def report_memory_with_experts(bench: Stage, game: str) -> None:
    """From the table's first frame, so that pictures are still being painted while the bots think."""
    match = late(game)
    for seat in range(len(match.seats)):
        match.hand_over(seat, "expert")
    bench.app.begin(PlayScene(bench.app, match))
    most, until = megabytes(), perf_counter() + SECONDS_OF_EXPERTS
    while perf_counter() < until:
        bench.loop.frame()
        most = max(most, megabytes(), key=sum)
    print(f"{game.capitalize()} with expert thinking: at most {sum(most):.0f} MB in all processes, ", end="")
    print(f"{most[0]:.0f} of them in the window's (target {MEMORY_TARGET})")


def report_memory(bench: Stage) -> None:
    watch_games(bench, range(GAMES_FIRST))
    before, _ = megabytes()
    watch_games(bench, range(GAMES_FIRST, GAMES_FIRST + GAMES_MORE))
    after, others = megabytes()
    print(
        f"Memory: {before:.0f} MB after {GAMES_FIRST} games; {GAMES_MORE} more add {after / before - 1:.1%}"
    )
    print(f"The processes that paint pictures hold {others:.0f} MB more")


def main() -> None:
    report_start()
    report_start_with_no_index()
    with stage() as bench:
        for game in catalog.GAMES:
            report_memory_with_experts(bench, game)
        for game in catalog.GAMES:
            report_rest(bench, game)
        report_memory(bench)
        report_idle(bench)  # last, since the network's libraries stay in memory


if __name__ == "__main__":
    main()
