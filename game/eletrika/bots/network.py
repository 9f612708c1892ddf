"""The fitted evaluation: a network with one hidden layer, in whole numbers so that every machine agrees."""

from collections.abc import Mapping, Sequence
from functools import cache
from operator import mul
from pathlib import Path
from struct import Struct

from data import FOLDER
from game.eletrika.bots.features import Features
from game.files.yaml_files import read_yaml

Weights = Mapping[str, Sequence[int]]  # for each feature, `bias` and `output`: one for each hidden unit

SHIPPED = FOLDER / "weights" / "eletrika.yaml"
ONE = 1024  # a weight of 1
BITS_A_UNIT = 64
SIGN = BITS_A_UNIT - 1


class Network:
    """The hidden units lie side by side in one long integer, so a feature costs one multiplication."""

    def __init__(self, weights: Weights) -> None:
        self._features = [_packed(weights[name]) for name in Features._fields]
        self._output = weights["output"]
        self._units = Struct(f"<{len(self._output)}Q")
        # Each unit counts from the middle of its range, so its top bit is set unless it is negative.
        self._signs = _packed([1 << SIGN] * len(self._output))
        self._rest = self._signs + _packed(weights["bias"])

    def evaluate(self, features: Features) -> float:
        """The MW that a seat has yet to gain."""
        units: int = sum(map(mul, features, self._features), self._rest)
        signs = units & self._signs
        rectified = units & signs - (signs >> SIGN)
        active = self._units.unpack(rectified.to_bytes(self._units.size, "little"))
        total: int = sum(map(mul, active, self._output))
        return total / (ONE * ONE)


def _packed(row: Sequence[int]) -> int:
    return sum(weight << BITS_A_UNIT * unit for unit, weight in enumerate(row))


@cache
def read_network(path: Path = SHIPPED) -> Network:
    return Network({name: [*map(int, row.split())] for name, row in read_yaml(path).data.items()})
