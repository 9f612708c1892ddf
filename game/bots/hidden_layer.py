"""The arithmetic of a network with one hidden layer, in whole numbers, so that every machine agrees.

The hidden units lie side by side in one long integer. An input then costs one multiplication for all of
them, and inputs that seldom change can be added up once and kept.
"""

from collections.abc import Sequence
from operator import mul
from struct import Struct
from typing import Literal

Signal = int  # what some inputs add to every hidden unit

ONE = 1024  # a weight of 1


class HiddenLayer:
    def __init__(self, bias: Sequence[int], bits_a_unit: Literal[32, 64]) -> None:
        self._bits, self._sign = bits_a_unit, bits_a_unit - 1
        self._units = Struct(f"<{len(bias)}{'I' if bits_a_unit == 32 else 'Q'}")
        # Each unit counts from the middle of its range, so its top bit is set unless it is negative.
        self._signs = self.packed([1 << self._sign] * len(bias))
        self._rest = self._signs + self.packed(bias)

    def packed(self, weights: Sequence[int]) -> Signal:
        """The signal of an input of 1, from its weight for each unit."""
        return sum(weight << self._bits * unit for unit, weight in enumerate(weights))

    def output(self, signal: Signal, weights: Sequence[int]) -> float:
        units = self._rest + signal
        signs = units & self._signs
        rectified = units & (signs - (signs >> self._sign))
        active = self._units.unpack(rectified.to_bytes(self._units.size, "little"))
        total: int = sum(map(mul, active, weights))
        return total / (ONE * ONE)
