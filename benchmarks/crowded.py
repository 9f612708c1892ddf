"""Frames, bots and hints with too many payments or sets to list: python -m benchmarks.crowded"""

import gc
from collections.abc import Callable, Sequence
from functools import partial
from statistics import fmean
from time import process_time

import pygame as pg

from benchmarks.crowded_games import CROWDED
from benchmarks.stage import SIZE, first_start
from gallery.driver import FRAME, Driver, seated
from game import bots, catalog
from game.coach.advice import advise
from game.events import ends_turn
from game.gizmos.board import flow
from game.gizmos.rules import payments, thrift
from game.play.match import Match
from game.settings import Settings
from sprites.render.baker import SpriteBaker, without_a_window
from sprites.render.cache import SpriteCache

TARGET = 3
POSITIONS = 12
FEW = 3  # of the positions, for what is slow to measure

Measure = Callable[[Match], float]  # processor seconds


def usual_matches(game: str) -> list[Match]:
    """Two-player games between medium bots, each stopped before a turn in its second half."""
    matches = []
    for seed in range(POSITIONS):
        match, bot = Match(catalog.prepare(game, 2, seed), seated([None, None])), bots.create("medium", seed)
        while not match.is_over:
            match.play(bot.choose(match.state.view(match.state.current_player)))
        starts = [number for number, step in enumerate(match.steps, 1) if step.ends_turn]
        matches.append(match.until(starts[len(starts) * (POSITIONS + seed) // (2 * POSITIONS + 2)]))
    return matches


def timed(work: Callable[[], object]) -> float:
    """With no payment remembered, as when a position is met for the first time."""
    for module in flow, payments, thrift:
        for function in vars(module).values():
            if hasattr(function, "cache_clear"):
                function.cache_clear()
    gc.collect()
    began = process_time()
    work()
    return process_time() - began


def turn(level: str, match: Match) -> float:
    state, bot = match.state.copy(), bots.create(level, 1)

    def play() -> None:
        while not (ends_turn(state.apply(bot.choose(state.view(state.current_player)))) or state.is_over):
            pass

    return timed(play)


def hint(match: Match) -> float:
    return timed(
        lambda: advise(match.state.view(match.state.current_player), [seat.name for seat in match.seats])
    )


class Frames:
    """The table with no window. Each position is shown twice, so that no picture is painted while timing."""

    def __init__(self) -> None:
        self._driver = Driver(SpriteCache(SpriteBaker(), synchronous=True), SIZE, Settings())
        self._screen = pg.Surface(SIZE)

    def first(self, match: Match) -> float:
        return self._second_time(lambda: None, lambda: self._sit(match))

    def still(self, match: Match) -> float:
        return self._second_time(lambda: self._settle(match), lambda: None)

    def of_a_move(self, match: Match) -> float:
        """The move leaves the turn with its player, so the table has to ask what may follow."""
        view = match.state.view(match.state.current_player)
        action = bots.create("easy", 1).choose(view)
        return self._second_time(lambda: self._settle(match), lambda: self._driver.make(action))

    def _second_time(self, prepare: Callable[[], None], act: Callable[[], None]) -> float:
        def frame() -> None:
            act()
            self._frame()

        for _ in range(2):
            prepare()
            seconds = timed(frame)
            self._driver.play.leave()
        return seconds

    def _sit(self, match: Match) -> None:
        self._driver.resume(match.until(len(match.steps)))

    def _settle(self, match: Match) -> None:
        self._sit(match)
        self._driver.wait(2)
        self._frame()

    def _frame(self) -> None:
        self._driver.step([], FRAME)
        self._driver.app.draw()
        self._driver.app.canvas.present(self._screen)


def main() -> None:
    with first_start():
        without_a_window()
        _compare(Frames())


def _compare(frames: Frames) -> None:
    for game, makers in CROWDED.items():
        measures: dict[str, tuple[Measure, int]] = {
            "The first frame": (frames.first, FEW),
            "A still frame": (frames.still, FEW),
            "The frame of a move": (frames.of_a_move, FEW),
            **{f"A turn of {level}": (partial(turn, level), POSITIONS) for level in bots.LEVELS},
            **{f"A turn of {level}": (partial(turn, level), FEW) for level in ("strong", "hard", "expert")},
            "A hint": (hint, FEW),
        }
        usual = usual_matches(game)
        crowded = [[Match(make(seed), seated([None, None])) for seed in range(POSITIONS)] for make in makers]
        names = [make.__name__.replace("_", " ").capitalize() for make in makers]
        print(f"| {game.title()} | Usual | {' | '.join(names)} |\n|---|--:|{'--:|' * len(names)}")
        for name, (measure, count) in measures.items():
            base, *others = (_mean(measure, matches, count) for matches in (usual, *crowded))
            ratios = (f"{each / base:.1f}×" + " **missed**" * (each > TARGET * base) for each in others)
            print(f"| {name} | {base * 1000:.2f} ms | {' | '.join(ratios)} |", flush=True)
        print()


def _mean(measure: Measure, matches: Sequence[Match], count: int) -> float:
    turn("medium", matches[0])  # for imports, and what is worked out once for a box
    return fmean(map(measure, matches[:: POSITIONS // count]))


if __name__ == "__main__":
    main()
