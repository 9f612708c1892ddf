"""Frames, bots and hints with too many payments or sets to list: python -m benchmarks.crowded"""

import gc
from collections.abc import Callable, Sequence
from functools import partial
from statistics import fmean
from time import process_time

from benchmarks.crowded_games import CROWDED
from gallery.driver import seated
from game import bots, catalog
from game.coach.plans import advise
from game.events import ends_turn
from game.gizmos.board import flow
from game.gizmos.rules import payments, thrift
from game.play.match import Match

TARGET = 3
POSITIONS = 12
SEARCHED = 3  # of the positions, for what takes as long as the hard bot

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
    return timed(lambda: advise(match.state.view(match.state.current_player)))


def main() -> None:
    for game, makers in CROWDED.items():
        measures: dict[str, tuple[Measure, int]] = {
            **{f"A turn of {level}": (partial(turn, level), POSITIONS) for level in bots.LEVELS},
            "A turn of hard": (partial(turn, "hard"), SEARCHED),
            "A hint": (hint, SEARCHED),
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
    measure(matches[0])  # for imports, and what is worked out once for a box
    return fmean(map(measure, matches[:: POSITIONS // count]))


if __name__ == "__main__":
    main()
