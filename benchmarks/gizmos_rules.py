"""How fast the rules of Gizmos are, and how well its easy bot plays."""

from itertools import combinations
from math import sqrt
from statistics import mean, median
from time import perf_counter
from timeit import timeit

import game
import game.bots
from game.chance import Chance
from game.gizmos.cards import EnergyOrAny
from game.gizmos.conversions import Converter, grid_up_to
from game.gizmos.payments import payments
from game.gizmos.spheres import Heap
from game.gizmos.view import GizmosView

RINGS = ((3, 3, 3, 3), (6, 4, 2, 0), (7, 5, 0, 0), (12, 0, 0, 0))
ENERGIES: tuple[EnergyOrAny, ...] = ("any", "heat", "battery")


def random_play(games: int = 100) -> None:
    actions, seconds = 0, 0.0
    for seed in range(games):
        state, chance = game.new("gizmos", 4, seed), Chance(seed)
        began = perf_counter()
        while not state.is_over:
            state.apply(chance.choice(state.legal_actions()))
            actions += 1
        seconds += perf_counter() - began
    print(f"random four-player games: {actions / seconds:,.0f} actions a second")
    print(f"copy: {timeit(state.copy, number=10_000) * 100:.1f} µs")


def cold_payments(mixed_hands: int = 60) -> None:
    """A cost of 7 from 12 spheres and 6 converters: every hand of two-part converters, and some others."""
    view = game.new("gizmos", seed=0).view(0)
    assert isinstance(view, GizmosView)
    converters = [Converter.of(card) for card in view.cards.values() if card.kind == "converter"]
    richest = [c for c in converters if len(c.converts + c.doubles) > 1 or "any" in c.converts]
    hands = list(combinations(richest, 6))
    hands += [tuple(sorted(Chance(seed).shuffled(converters)[:6])) for seed in range(mixed_hands)]
    cases = [_time_cold(energy, ring, hand) for energy in ENERGIES for ring in RINGS for hand in hands]
    times = [milliseconds for milliseconds, _ in cases]
    print(
        f"payments, cold, {len(cases)} cases: median {median(times):.2f} ms, worst {max(times):.2f} ms,"
        f" up to {max(found for _, found in cases)} ways to pay"
    )


def _time_cold(energy: EnergyOrAny, ring: Heap, hand: tuple[Converter, ...]) -> tuple[float, int]:
    """The best of three, so that another program's turn on the processor does not count."""
    times = []
    for _ in range(3):
        payments.cache_clear()
        grid_up_to.cache_clear()
        began = perf_counter()
        found = payments(energy, 7, ring, hand)
        times.append(perf_counter() - began)
    return min(times) * 1000, len(found)


def easy_against(rival: str, deals: int = 100) -> None:
    wins, rounds, pace, thinking = [], [], [], []
    for seed in range(deals):
        for seat in (0, 1):
            state = game.new("gizmos", 2, seed)
            bots = {seat: game.bots.create("easy", seed), 1 - seat: game.bots.create(rival, seed + deals)}
            while not state.is_over:
                began = perf_counter()
                action = bots[state.current_player].choose(state.view(state.current_player))
                if state.current_player == seat:
                    thinking.append(perf_counter() - began)
                state.apply(action)
            wins.append(seat in state.winners)
            rounds.append(state.round)
            pace.append(state.scores[seat] / state.round)
    low, high = _wilson_interval(mean(wins), len(wins))
    print(
        f"easy against {rival}, {len(wins)} games: wins {mean(wins):.1%} ({low:.1%} to {high:.1%}),"
        f" {mean(rounds):.1f} rounds (longest {max(rounds)}), {mean(pace):.2f} points a turn,"
        f" {mean(thinking) * 1000:.2f} ms a decision"
    )


def _wilson_interval(rate: float, games: int, z: float = 1.96) -> tuple[float, float]:
    middle = rate + z * z / (2 * games)
    spread = z * sqrt(rate * (1 - rate) / games + z * z / (4 * games * games))
    scale = 1 + z * z / games
    return (middle - spread) / scale, (middle + spread) / scale


def main() -> None:
    random_play()
    cold_payments()
    easy_against("random")
    easy_against("easy", deals=25)


if __name__ == "__main__":
    main()
