"""A network with one hidden layer, in whole numbers, so that it answers alike on every machine.

The hidden units lie side by side in one long integer. An input then costs one multiplication for all of
them, and inputs that seldom change can be added up once and kept.
"""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from operator import mul
from struct import Struct

from data import FOLDER
from game.files.yaml_files import read_yaml

Weights = Mapping[str, Mapping[str, Sequence[int]]]  # by group and name, one for each hidden unit
Signal = int  # what some inputs add to every hidden unit

SHIPPED = FOLDER / "weights" / "gizmos.yaml"
ONE = 1024  # a weight of 1
BITS_A_UNIT = 32
SIGN = BITS_A_UNIT - 1


class Network:
    def __init__(self, weights: Weights) -> None:
        self._outputs = weights["outputs"]
        self._inputs = {group: [_packed(row) for row in rows.values()] for group, rows in weights.items()}
        units = len(weights["hidden"]["bias"])
        self._units = Struct(f"<{units}I")
        # Each unit counts from the middle of its range, so its top bit is set unless it is negative.
        self._signs = _packed([1 << SIGN] * units)
        self._rest = self._signs + _packed(weights["hidden"]["bias"])

    def signal(self, group: str, inputs: Iterable[int]) -> Signal:
        total: Signal = sum(map(mul, inputs, self._inputs[group]))
        return total

    def output(self, name: str, signal: Signal) -> float:
        units = self._rest + signal
        signs = units & self._signs
        rectified = units & (signs - (signs >> SIGN))
        active = self._units.unpack(rectified.to_bytes(self._units.size, "little"))
        total: int = sum(map(mul, active, self._outputs[name]))
        return total / (ONE * ONE)


def _packed(row: Sequence[int]) -> Signal:
    return sum(weight << BITS_A_UNIT * unit for unit, weight in enumerate(row))


@cache
def shipped_weights() -> Weights:
    return {
        group: {name: [int(weight) for weight in row.split()] for name, row in rows.items()}
        for group, rows in read_yaml(SHIPPED).data.items()
    }
