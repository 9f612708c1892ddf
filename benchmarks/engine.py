"""The speed of our rules beside catanatron's, in random four-player games: python -m benchmarks.engine"""

from collections.abc import Callable, Iterator
from itertools import count
from random import Random
from statistics import median
from time import process_time
from timeit import timeit
from typing import Any, NamedTuple, Protocol

import catanatron
from catanatron.game import TURNS_LIMIT

import game

PLAYERS = 4
ROUNDS = 9
SECONDS_OF_PLAY = 0.5  # for each engine in each round
COPIES = 2000


class Engine(Protocol):
    def new(self, seed: int) -> Any: ...

    def step(self, state: Any, rng: Random) -> bool:
        """Lists the legal actions and plays one, checked. False if the game was already over."""


class Megawatt(NamedTuple):
    name: str

    def new(self, seed: int) -> Any:
        return game.new(self.name, PLAYERS, seed)

    def step(self, state: Any, rng: Random) -> bool:
        if state.is_over:
            return False
        state.apply(rng.choice(state.legal_actions()))
        return True


class Catanatron:
    def new(self, seed: int) -> Any:
        return catanatron.Game([catanatron.RandomPlayer(colour) for colour in catanatron.Color], seed=seed)

    def step(self, state: Any, rng: Random) -> bool:
        if state.winning_color() is not None or state.state.num_turns >= TURNS_LIMIT:
            return False
        state.execute(rng.choice(state.state.playable_actions))
        return True


YARDSTICK = "catanatron"
ENGINES: dict[str, Engine] = {
    YARDSTICK: Catanatron(),
    "Eletrika": Megawatt("eletrika"),
    "Gizmos": Megawatt("gizmos"),
}


def actions_a_second(engine: Engine, seeds: Iterator[int]) -> float:
    """Over whole games, not counting their set-up."""
    actions, seconds = 0, 0.0
    while seconds < SECONDS_OF_PLAY:
        seed = next(seeds)
        state, rng = engine.new(seed), Random(seed)
        began = process_time()
        while engine.step(state, rng):
            actions += 1
        seconds += process_time() - began
    return actions / seconds


def copies_a_second(engine: Engine, seeds: Iterator[int]) -> float:
    """Half way through a game."""
    seed = next(seeds)
    state, rng = engine.new(seed), Random(seed)
    history = []
    while engine.step(state, rng):
        history.append(state.copy())
    return COPIES / timeit(history[len(history) // 2].copy, timer=process_time, number=COPIES)


def compare(title: str, speed: Callable[[Engine, Iterator[int]], float], targets: dict[str, float]) -> None:
    # No game is played twice, which would flatter a cache. To catanatron, seed 0 means no seed.
    seeds = {name: count(1) for name in ENGINES}
    rounds = [{name: speed(engine, seeds[name]) for name, engine in ENGINES.items()} for _ in range(ROUNDS)]
    print(f"| | {title} | Times catanatron's (range of {ROUNDS} rounds) | Target |\n|---|--:|--:|--:|")
    for name in ENGINES:
        ratios = [speeds[name] / speeds[YARDSTICK] for speeds in rounds]
        ratio = target = ""
        if name in targets:
            ratio = f"{median(ratios):.1f}× ({min(ratios):.1f}–{max(ratios):.1f})"
            target = f"{targets[name]}×" + (" **missed**" if median(ratios) < targets[name] else "")
        print(f"| {name} | {median(speeds[name] for speeds in rounds):,.0f} | {ratio} | {target} |")
    print()


def main() -> None:
    compare("Actions a second", actions_a_second, targets={"Eletrika": 1.5, "Gizmos": 4})
    compare("Copies a second", copies_a_second, targets={"Eletrika": 10, "Gizmos": 10})


if __name__ == "__main__":
    main()
