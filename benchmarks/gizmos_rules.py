"""How fast Gizmos lists the payments of a rich lab: python -m benchmarks.gizmos_rules"""

from itertools import combinations
from statistics import median
from time import process_time

import game
from game.core.chance import Chance
from game.gizmos.board.conversions import Converter, grid_up_to
from game.gizmos.board.spheres import Heap
from game.gizmos.cards import EnergyOrAny
from game.gizmos.rules.payments import payments, search, searched_payments
from game.gizmos.view import GizmosView

RINGS = ((3, 3, 3, 3), (6, 4, 2, 0), (7, 5, 0, 0), (12, 0, 0, 0))
ENERGIES: tuple[EnergyOrAny, ...] = ("any", "heat", "battery")


def cold_payments(size: int, mixed_hands: int) -> None:
    """A cost of 7 from 12 spheres and so many converters: every hand of the richest, and some others."""
    view = game.new("gizmos", seed=0).view(0)
    assert isinstance(view, GizmosView)
    converters = [Converter.of(card) for card in view.cards.values() if card.kind == "converter"]
    richest = [c for c in converters if len(c.converts + c.doubles) > 1 or "any" in c.converts]
    hands = list(combinations(richest, size))
    hands += [tuple(sorted(Chance(seed).shuffled(converters)[:size])) for seed in range(mixed_hands)]
    cases = [_time_cold(energy, ring, hand) for energy in ENERGIES for ring in RINGS for hand in hands]
    times = [milliseconds for milliseconds, _ in cases]
    print(
        f"payments with {size} converters, cold, {len(cases)} cases: median {median(times):.2f} ms,"
        f" worst {max(times):.2f} ms, up to {max(found for _, found in cases)} ways to pay"
    )


def _time_cold(energy: EnergyOrAny, ring: Heap, hand: tuple[Converter, ...]) -> tuple[float, int]:
    """The best of three, so that a collection of garbage does not count."""
    times = []
    for _ in range(3):
        searched_payments.cache_clear()
        search.cache_clear()
        grid_up_to.cache_clear()
        began = process_time()
        found = payments(energy, 7, ring, hand)
        times.append(process_time() - began)
    return min(times) * 1000, len(found)


def main() -> None:
    cold_payments(6, mixed_hands=20)
    cold_payments(10, mixed_hands=4)
    cold_payments(12, mixed_hands=2)


if __name__ == "__main__":
    main()
