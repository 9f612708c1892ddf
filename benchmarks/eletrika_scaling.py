"""What a larger map costs the engine. From the project's root: python -m benchmarks.eletrika_scaling"""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import product
from random import Random
from statistics import median
from time import process_time
from timeit import timeit

import game
from game import catalog
from game.eletrika.actions import Build
from game.eletrika.components import KINDS, Components
from game.eletrika.grid import Cell, cell_name
from game.eletrika.state import EletrikaState

SCALE = 10
ROUNDS = 5
LEAD_IN = dict(zip([(2, -1), (3, -1), (4, -1), (5, -1), (6, -1)], KINDS, strict=True))  # a whole line
JUNCTION = {(7, -2): "pole", (8, -2): "substation", (8, -1): "pole"}


def seconds_an_action(scale: int, seed: int) -> float:
    """In random four-player games with every legal action listed, and `scale` boxes' tiles and structures."""
    setup = catalog.prepare("eletrika", 4, seed)
    box: Components = setup.components
    tiles = {f"{tile}-{copy}": edges for copy in range(scale) for tile, edges in box.tiles.items()}
    supply = {kind: count * scale for kind, count in box.supply.items()}
    larger = replace(setup, components=box.model_copy(update={"tiles": tiles, "supply": supply}), deal=None)
    rng, actions, seconds = Random(seed), 0, 0.0
    for _ in range(SCALE // scale):
        state = catalog.start(replace(larger, seed=rng.getrandbits(32)))
        began = process_time()
        while not state.is_over:
            state.apply(rng.choice(state.legal_actions()))
            actions += 1
        seconds += process_time() - began
    return seconds / actions


def honeycomb(side: int, kinds: tuple[str, str]) -> dict[Cell, str]:
    """As dense as the short-circuit rule allows, with more chains than could ever be walked."""
    cells = product(range(7, 7 + side), range(side))
    return {(q, r): kinds[(q - r) % 3 - 1] for q, r in cells if (q - r) % 3 and (q, r) != (7, 0)}


def poles_and_substations(side: int) -> dict[Cell, str]:
    return LEAD_IN | JUNCTION | honeycomb(side, ("pole", "substation"))


def towers(side: int) -> dict[Cell, str]:
    return {(9, -2): "plant", (8, -1): "tower"} | honeycomb(side, ("tower", "tower"))


def seconds_to_light(grid: Callable[[int], dict[Cell, str]], side: int) -> tuple[int, float]:
    """How many structures one city lights, built beyond the grid's far corner, and how long that takes."""
    structures = grid(side)
    q, r = max(cell for cell, kind in structures.items() if kind != "substation")
    structures |= {(q + 1, r): "substation", (q + 2, r): "pole"}
    city = Build("city", (q + 3, r))
    position = {
        "structures": {cell_name(cell): kind for cell, kind in structures.items()},
        "tiles": {cell_name(city.cell): ["field"] * 6},
    }
    state = game.new("eletrika", seed=1, rules={"supply": dict.fromkeys(KINDS, 1000)}, position=position)
    lit = state.copy()
    lit.apply(city)
    runs = 5
    seconds = timeit(lambda: state.copy().apply(city), timer=process_time, number=runs) / runs
    assert isinstance(lit, EletrikaState)
    return len(lit.power.network), seconds


def main() -> None:
    ratios = [seconds_an_action(SCALE, seed) / seconds_an_action(1, seed) for seed in range(ROUNDS)]
    print(
        f"With {SCALE} times the tiles and structures, an action costs {median(ratios):.1f} times as much"
        f" ({min(ratios):.1f}–{max(ratios):.1f} in {ROUNDS} rounds; the target is at most {SCALE})."
    )
    for grid in poles_and_substations, towers:
        (few, quick), (many, slow) = map(partial(seconds_to_light, grid), (6, 24))
        print(
            f"Lighting a dense grid of {grid.__name__.replace('_', ' ')}: {many / few:.1f} times as many"
            f" ({few} and {many}) take {slow / quick:.1f} times as long ({1000 * slow:.1f} ms)."
        )


if __name__ == "__main__":
    main()
