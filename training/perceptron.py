"""A network with one hidden layer of rectified units, fitted to least squares with Adam."""

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float32]

BATCH = 256
MOMENTUM, MEMORY = 0.9, 0.999
DECAY = 0.05
LEAST_SPREAD = 0.5  # keeps a rare input from being magnified


class Perceptron:
    def __init__(self, inputs: int, hidden: int, outputs: int, seed: int) -> None:
        self._random = np.random.default_rng(seed)
        self._centre: Array = np.zeros(inputs, np.float32)
        self._spread: Array = np.ones(inputs, np.float32)
        self._inner: Array = self._random.normal(0, 0.03, (inputs, hidden)).astype(np.float32)
        self._bias: Array = np.full(hidden, 0.3, np.float32)
        self._outer: Array = np.zeros((hidden, outputs), np.float32)
        self._parts = self._inner, self._bias, self._outer
        self._slopes = [np.zeros_like(part) for part in self._parts]
        self._squares = [np.ones_like(part) for part in self._parts]

    def standardise(self, inputs: Array) -> None:
        self._centre, self._spread = inputs.mean(0), np.maximum(inputs.std(0), LEAST_SPREAD)

    def plain(self) -> tuple[Array, Array, Array]:
        """The weights by input, the biases and the weights by output, for inputs as they come."""
        inner = self._inner / self._spread[:, None]
        return inner, self._bias - self._centre @ inner, self._outer.T

    def predict(self, inputs: Array) -> Array:
        inner, bias, outer = self.plain()
        outputs: Array = np.maximum(inputs @ inner + bias, 0) @ outer.T
        return outputs

    def learn(self, inputs: Array, targets: Array, rate: float) -> float:
        """One pass in a random order. Gives the root mean square error that it met."""
        squared_errors = []
        for batch in np.array_split(self._random.permutation(len(inputs)), len(inputs) // BATCH + 1):
            standard = (inputs[batch] - self._centre) / self._spread
            hidden = np.maximum(standard @ self._inner + self._bias, 0)
            error = hidden @ self._outer - targets[batch]
            squared_errors.append((error * error).mean())
            error /= len(batch)
            blame = error @ self._outer.T * (hidden > 0)
            self._step((standard.T @ blame, blame.sum(0), hidden.T @ error), rate)
        return float(np.sqrt(np.mean(squared_errors)))

    def _step(self, gradients: tuple[Array, ...], rate: float) -> None:
        for part, gradient, slope, square in zip(
            self._parts, gradients, self._slopes, self._squares, strict=True
        ):
            slope += (1 - MOMENTUM) * (gradient - slope)
            square += (1 - MEMORY) * (gradient * gradient - square)
            part -= rate * slope / (np.sqrt(square) + 1e-6)
        self._inner *= 1 - rate * DECAY
