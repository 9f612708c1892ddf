"""A network in floating point, fitted with AdamW, from which the exact one is rounded."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.bots.network import LARGEST_WEIGHT, WEIGHT_ONE, Array, Layer, Network, chance_of

Floats = NDArray[np.float32]
Inputs = NDArray[np.int16]

BETA1, BETA2 = 0.9, 0.995  # how slowly Adam forgets the gradients, and their squares
LEAST_SPREAD = 0.5  # keeps a rare input from being magnified
WARM_UP = 50  # steps, since a checkpoint leaves out Adam's moments


class Head(NamedTuple):
    """An output. A chance is given as its logit and fitted by cross-entropy; any other, by least squares."""

    name: str
    is_chance: bool = False
    scale: float = 1  # a usual size of the output, in its own units
    weight: float = 1  # in the loss


class RoughNetwork(Network):
    """A network in single precision, which is twice as quick and good enough for self-play."""

    def __init__(self, exact: Network) -> None:
        super().__init__(exact.layers, exact.least, exact.most)
        self._rough = [[(part / WEIGHT_ONE).astype(np.float32) for part in layer] for layer in exact.layers]

    def _outputs(self, inputs: NDArray[Any]) -> Array:
        units = inputs.astype(np.float32)
        np.minimum(np.maximum(units, self.least, out=units), self.most, out=units)
        for weights, bias in self._rough[:-1]:
            units = units @ weights
            units += bias
            np.maximum(units, 0, out=units)
        weights, bias = self._rough[-1]
        return (units @ weights + bias).astype(np.float64)


class Learner:
    def __init__(self, inputs: int, hidden: Sequence[int], heads: Sequence[Head], seed: int) -> None:
        random = np.random.default_rng(seed)
        self._parts: list[Floats] = []  # weights and bias in turn
        for fan_in, units in pairwise((inputs, *hidden, len(heads))):
            weights = random.normal(0, fan_in**-0.5, (fan_in, units))
            self._parts += [weights.astype(np.float32), np.zeros(units, np.float32)]
        self._parts[-2] *= 0
        self._centre, self._spread = np.zeros(inputs, np.float32), np.ones(inputs, np.float32)
        self._least, self._most = np.zeros(inputs, np.int16), np.zeros(inputs, np.int16)
        self._is_chance = np.array([head.is_chance for head in heads])
        self._scale = np.array([head.scale for head in heads], np.float32)
        self._weight = np.array([head.weight for head in heads], np.float32)
        self._average = self._plain()
        self._means = [np.zeros_like(part) for part in self._parts]
        self._squares = [np.zeros_like(part) for part in self._parts]
        self._steps = 0

    def meet(self, inputs: Inputs) -> None:
        """Widens the range to which inputs are clipped."""
        self._least, self._most = (
            np.minimum(self._least, inputs.min(0)),
            np.maximum(self._most, inputs.max(0)),
        )

    def standardize(self, inputs: Inputs) -> None:
        """Learns from now on in these inputs' mean and spread. Once it has learnt, its outputs are kept."""
        centre = inputs.mean(0).astype(np.float32)
        spread = np.maximum(inputs.std(0), LEAST_SPREAD).astype(np.float32)
        if self._parts[-2].any():
            self._parts[1] += (centre - self._centre) / self._spread @ self._parts[0]
            self._parts[0] *= (spread / self._spread)[:, None]
        self._centre, self._spread = centre, spread

    def learn(self, inputs: Inputs, targets: Floats, rate: float, decay: float) -> Floats:
        """One step on a batch, where a target may be NaN for none. Gives each head's mean squared error."""
        layers = [(inputs - self._centre) / self._spread]
        for weights, bias in zip(self._parts[:-2:2], self._parts[1:-2:2], strict=True):
            layers.append(np.maximum(layers[-1] @ weights + bias, 0))
        outputs = layers[-1] @ self._parts[-2] + self._parts[-1]
        errors = np.nan_to_num(np.where(self._is_chance, chance_of(outputs), outputs) - targets / self._scale)
        deltas, gradients = errors * self._weight / len(inputs), []
        for depth in reversed(range(len(layers))):
            gradients += [deltas.sum(0), layers[depth].T @ deltas]
            if depth:
                deltas = deltas @ self._parts[2 * depth].T * (layers[depth] > 0)
        self._step(gradients[::-1], rate, decay)
        return np.square(errors * self._scale).mean(0)

    def _step(self, gradients: Sequence[Floats], rate: float, decay: float) -> None:
        self._steps += 1
        rate *= min(1, self._steps / WARM_UP)
        unbiased = rate * (1 - BETA2**self._steps) ** 0.5 / (1 - BETA1**self._steps)
        for part, gradient, mean, square in zip(
            self._parts, gradients, self._means, self._squares, strict=True
        ):
            gradient += 1e-12  # a dead unit's moments would sink to subnormal numbers, which are slow
            mean += (1 - BETA1) * (gradient - mean)
            square += (1 - BETA2) * (gradient * gradient - square)
            if part.ndim > 1:
                part *= 1 - rate * decay
            part -= unbiased * mean / (np.sqrt(square) + 1e-7)

    def blend(self, share: float) -> None:
        """Moves the average of the weights towards the latest. It plays better than they do (Polyak)."""
        for average, latest in zip(self._average, self._plain(), strict=True):
            average += share * (latest - average)

    def _plain(self) -> list[Floats]:
        """The parts, for inputs and outputs in their own units."""
        first, bias, *middle, last, last_bias = [part.copy() for part in self._parts]
        first /= self._spread[:, None]
        return [first, bias - self._centre @ first, *middle, last * self._scale, last_bias * self._scale]

    def network(self) -> Network:
        """The average of the weights, in whole numbers."""
        whole = [np.rint(part * WEIGHT_ONE).astype(np.int32) for part in self._average]
        weights = [part.clip(-LARGEST_WEIGHT, LARGEST_WEIGHT) for part in whole[::2]]
        return Network(list(map(Layer, weights, whole[1::2])), self._least, self._most)

    def arrays(self) -> dict[str, Any]:
        """All that a checkpoint keeps. These are the arrays themselves, not copies."""
        named = {f"part{number}": part for number, part in enumerate(self._parts)}
        named |= {f"average{number}": part for number, part in enumerate(self._average)}
        return {
            **named,
            "centre": self._centre,
            "spread": self._spread,
            "least": self._least,
            "most": self._most,
        }

    def restore(self, saved: Mapping[str, Any]) -> None:
        for name, array in self.arrays().items():
            array[...] = saved[name]
