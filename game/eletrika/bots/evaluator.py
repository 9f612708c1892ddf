"""What a search asks of an evaluator, and the pair of networks that self-play has fitted to answer."""

from collections.abc import Sequence
from functools import cache
from typing import Any, NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from game.bots.network import Network
from game.bots.weights import name_for, read_network, shipped_path
from game.eletrika.bots import features, ideas

VALUES = "edge", "level"  # what a seat has yet to gain beyond the mean of all seats, and that mean
PROMISE = ("promise",)  # an idea's lead, less that of the best one


class Evaluator(Protocol):
    """Both answers are in usual MW."""

    def gains(self, rows: bytes, players: int) -> Sequence[Sequence[float]]:
        """For each board, what each seat has yet to gain. The rows are those of `features`."""

    def promise(self, rows: NDArray[Any]) -> Sequence[float]:
        """How good each idea looks before it is tried. The rows are those of `ideas`."""


class Networks(NamedTuple):
    values: Network
    ranking: Network

    def gains(self, rows: bytes, players: int) -> list[list[float]]:
        inputs = np.frombuffer(rows, np.intc).reshape(-1, len(features.NAMES))
        found = []
        # The outputs are multiples of a power of two, so their sums are exact in any order.
        for edges, levels in self.values.evaluate(inputs).reshape(-1, players, 2).transpose(0, 2, 1).tolist():
            shared = (sum(levels) - sum(edges)) / players
            found.append([edge + shared for edge in edges])
        return found

    def promise(self, rows: NDArray[Any]) -> list[float]:
        promises: list[float] = self.ranking.evaluate(rows).ravel().tolist()
        return promises


def shipped(players: int, weights: str = "eletrika") -> Networks:
    return _read(name_for(weights, players))


@cache
def _read(name: str) -> Networks:
    return Networks(
        read_network(shipped_path(name), features.NAMES, VALUES),
        read_network(shipped_path(f"{name}-ideas"), ideas.NAMES, PROMISE),
    )
