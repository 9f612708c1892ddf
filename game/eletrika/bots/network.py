"""The fitted evaluation."""

from collections.abc import Mapping, Sequence
from functools import cache
from operator import mul

from data import FOLDER
from game.bots.hidden_layer import HiddenLayer
from game.eletrika.bots.features import Features
from game.files.yaml_files import read_yaml

Weights = Mapping[str, Sequence[int]]  # for each feature, `bias` and `output`: one for each hidden unit

SHIPPED = FOLDER / "weights" / "eletrika.yaml"


class Network:
    """A value network with one hidden layer, whose weights are whole numbers fitted in self-play."""

    def __init__(self, weights: Weights) -> None:
        self._layer = HiddenLayer(weights["bias"], bits_a_unit=64)
        self._features = [self._layer.packed(weights[name]) for name in Features._fields]
        self._output = weights["output"]

    def evaluate(self, features: Features) -> float:
        """The MW that a seat has yet to gain."""
        return self._layer.output(sum(map(mul, features, self._features)), self._output)


@cache
def read_network() -> Network:
    return Network({name: [*map(int, row.split())] for name, row in read_yaml(SHIPPED).data.items()})
