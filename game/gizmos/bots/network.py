"""The fitted network, whose inputs come in groups."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from operator import mul

from data import FOLDER
from game.bots.hidden_layer import HiddenLayer, Signal
from game.files.yaml_files import read_yaml

Weights = Mapping[str, Mapping[str, Sequence[int]]]  # by group and name, one for each hidden unit

SHIPPED = FOLDER / "weights" / "gizmos.yaml"


class Network:
    """A value network with one hidden layer. Each group of inputs is summed apart, so sums can be reused."""

    def __init__(self, weights: Weights) -> None:
        self._layer = HiddenLayer(weights["hidden"]["bias"], bits_a_unit=32)
        self._inputs = {group: [*map(self._layer.packed, rows.values())] for group, rows in weights.items()}
        self._outputs = weights["outputs"]

    def signal(self, group: str, inputs: Iterable[int]) -> Signal:
        total: Signal = sum(map(mul, inputs, self._inputs[group]))
        return total

    def output(self, name: str, signal: Signal) -> float:
        return self._layer.output(signal, self._outputs[name])


@cache
def shipped_weights() -> Weights:
    return {
        group: {name: [int(weight) for weight in row.split()] for name, row in rows.items()}
        for group, rows in read_yaml(SHIPPED).data.items()
    }
