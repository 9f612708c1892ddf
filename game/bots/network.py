"""A network of several layers that gives the same bits on every machine.

Importing this imports NumPy, so only code that thinks may do it: never the window, nor `import game`.
"""

from collections.abc import Sequence
from contextlib import AbstractContextManager
from functools import cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray
from threadpoolctl import ThreadpoolController

Array = NDArray[np.float64]

WEIGHT_ONE = 2**16  # a weight of 1
UNIT_ONE = 2**10  # an activation of 1
BLOCK = 384  # rows; more at once overflow the processor's cache

# Within these bounds every sum stays under 2**53, so float64 holds it exactly in whatever order BLAS adds.
LARGEST_INPUT, LARGEST_UNIT, LARGEST_WEIGHT, WIDEST_LAYER = 2**15 - 1, 2**18, 2**22, 2**11


class Layer(NamedTuple):
    """Whole numbers, in which WEIGHT_ONE stands for 1."""

    weights: NDArray[np.int32]  # by input, then by unit
    bias: NDArray[np.int32]


class Network:
    """A perceptron with rectified units, in fixed point. An input is clipped to what training met."""

    def __init__(self, layers: Sequence[Layer], least: NDArray[np.int16], most: NDArray[np.int16]) -> None:
        self.layers, self.least, self.most = tuple(layers), least, most
        # Scaling by a power of two loses nothing.
        weights = [layer.weights / WEIGHT_ONE for layer in layers]
        weights[0] *= UNIT_ONE
        biases = [layer.bias * (UNIT_ONE / WEIGHT_ONE) for layer in layers]
        *self._hidden, (outer, bias) = zip(weights, biases, strict=True)
        self._outer, self._bias = outer / UNIT_ONE, bias / UNIT_ONE

    def evaluate(self, inputs: ArrayLike) -> Array:
        """A row of outputs for each row of inputs, which are whole numbers. A batch is much cheaper."""
        rows = np.asarray(inputs)
        if len(rows) <= BLOCK:
            return self._outputs(rows)
        return np.concatenate(
            [self._outputs(block) for block in np.array_split(rows, -(-len(rows) // BLOCK))]
        )

    def _outputs(self, inputs: NDArray[Any]) -> Array:
        units: Array = np.minimum(np.maximum(inputs, self.least), self.most).astype(np.float64)
        for weights, bias in self._hidden:
            units = units @ weights
            units += bias
            np.floor(units.clip(0.0, float(LARGEST_UNIT), out=units), out=units)
        outputs: Array = units @ self._outer + self._bias
        return outputs


def chance_of(logits: Array) -> Array:
    """Nearly the logistic function, with only operations that IEEE 754 rounds one way; `exp` is not one."""
    small = logits / 16
    odds = small + np.sqrt(small * small + 1)
    for _ in range(4):
        odds *= odds
    chances: Array = odds / (odds + 1)
    return chances


def one_thread() -> AbstractContextManager[Any]:
    """Holds BLAS to one thread: more are slower on products this small, and count against `think`."""
    limit: AbstractContextManager[Any] = _thread_pools().limit(limits=1, user_api="blas")
    return limit


_thread_pools = cache(ThreadpoolController)
