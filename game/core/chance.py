"""Our own random numbers (SplitMix64), so that a seed means the same game on every Python."""

from collections.abc import Iterable, Sequence
from random import SystemRandom
from typing import TypeVar

from game.core.errors import BadInput, quoted
from game.core.problems import fault

T = TypeVar("T")

BITS = 2**64 - 1
SEEDS = 10**9  # those that we make up are short enough to type


def fresh_seed() -> int:
    return SystemRandom().randrange(SEEDS)


def checked_seed(seed: object) -> int:
    if type(seed) is not int:
        raise BadInput(fault("value.not_seed", found=quoted(seed)))
    return seed


def roll(state: int, sides: int) -> tuple[int, int]:
    """The next state and a number below `sides`. Games keep the bare integer, which copies for free."""
    state = (state + 0x9E3779B97F4A7C15) & BITS
    mixed = ((state ^ (state >> 30)) * 0xBF58476D1CE4E5B9) & BITS
    mixed = ((mixed ^ (mixed >> 27)) * 0x94D049BB133111EB) & BITS
    return state, ((mixed ^ (mixed >> 31)) * sides) >> 64


def stream(seed: int, name: str) -> int:
    """A seed for one purpose, unrelated to those that the same seed gives for others."""
    state = seed & BITS
    for byte in name.encode():
        _, state = roll(state ^ byte, BITS)
    return state


class Chance:
    def __init__(self, seed: int) -> None:
        self._state = seed & BITS

    def below(self, sides: int) -> int:
        self._state, number = roll(self._state, sides)
        return number

    def fraction(self) -> float:
        return self.below(2**53) / 2**53

    def choice(self, options: Sequence[T]) -> T:
        return options[self.below(len(options))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        order = list(items)
        for last in range(len(order) - 1, 0, -1):
            other = self.below(last + 1)
            order[last], order[other] = order[other], order[last]
        return order


class SystemChance(Chance):
    """The system's randomness. It has no seed, so nothing that it has given tells what comes next."""

    def __init__(self) -> None:
        self._system = SystemRandom()

    def below(self, sides: int) -> int:
        return self._system.randrange(sides)
