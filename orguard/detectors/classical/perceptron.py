"""Run the small networks that scikit-learn trains, without importing it.

The product is a Numba kernel because BLAS's threads spin after each call, which slows the scanner's.
"""

from collections.abc import Mapping, Sequence

import numpy as np
from numba import njit

from orguard.detectors.classical.lanes import RUN, load, store

_ROWS, _COLUMNS = 4, 2 * RUN  # the block of outputs that is kept in registers
_LARGEST_INPUT = 255


@njit(cache=True, nogil=True)
def _layer(inputs: np.ndarray, weights: np.ndarray, biases: np.ndarray) -> np.ndarray:
    """`weights` is (column block, input, column in the block), flat."""
    count, depth, width = len(inputs), len(weights) // len(biases), len(biases)
    outputs = np.empty((count + _ROWS) * width, np.float32)
    for column in range(0, width, _COLUMNS):
        for row in range(0, count, _ROWS):
            rows = np.uint64(row), np.uint64(min(row + 1, count - 1))
            more = np.uint64(min(row + 2, count - 1)), np.uint64(min(row + 3, count - 1))
            first = second = third = fourth = load(biases, (0, RUN), column)
            for at in range(depth):
                block = load(weights, (0, RUN), column * depth + at * _COLUMNS)
                first, second = first + block * inputs[rows[0], at], second + block * inputs[rows[1], at]
                third, fourth = third + block * inputs[more[0], at], fourth + block * inputs[more[1], at]
            store(outputs, (column, column + RUN), row * width, first)
            store(outputs, (column, column + RUN), (row + 1) * width, second)
            store(outputs, (column, column + RUN), (row + 2) * width, third)
            store(outputs, (column, column + RUN), (row + 3) * width, fourth)
    return outputs[: count * width].reshape(count, width)


class Perceptron:
    """Dense layers with ReLU between them, each given as (weights (inputs, outputs), biases)."""

    def __init__(self, layers: Sequence[tuple[np.ndarray, np.ndarray]]) -> None:
        if not layers or any(weights.ndim != 2 or not weights.size for weights, _ in layers):
            raise ValueError("a network needs layers, each with a matrix of weights")
        self.layers = layers
        self.inputs = self.outputs = len(layers[0][0])
        self._packed = []
        reach = np.full(self.inputs, _LARGEST_INPUT, np.float64)
        for weights, biases in layers:
            if weights.shape != (self.outputs, *biases.shape):
                raise ValueError("a network's layers do not fit together")
            # Its answers place the crops, whose kernel checks no bounds, so no input may make them NaN.
            reach = np.einsum("i,ij->j", reach, np.abs(weights, dtype=np.float64)) + np.abs(biases, dtype=np.float64)
            if not (reach < np.finfo(np.float32).max).all():
                raise ValueError("a network holds a number that is too large, or not finite")
            self.outputs = len(biases)
            spare = -self.outputs % _COLUMNS
            blocks = np.pad(weights, ((0, 0), (0, spare))).reshape(len(weights), -1, _COLUMNS).transpose(1, 0, 2)
            self._packed.append((blocks.astype(np.float32).ravel(), np.pad(biases, (0, spare)).astype(np.float32)))

    def __call__(self, inputs: np.ndarray) -> np.ndarray:
        if inputs.shape[1:] != (self.inputs,):
            raise ValueError(f"expected rows of {self.inputs} numbers, not shape {inputs.shape}")
        values = _layer(inputs.astype(np.float32), *self._packed[0])
        for weights, biases in self._packed[1:]:
            values = _layer(np.maximum(values, 0), weights, biases)
        return values[:, : self.outputs]

    def to_arrays(self, name: str) -> dict[str, np.ndarray]:
        return {
            f"{name}_{part}_{index}": array
            for index, layer in enumerate(self.layers)
            for part, array in zip(("weights", "biases"), layer, strict=True)
        }

    @classmethod
    def from_arrays(cls, arrays: Mapping[str, np.ndarray], name: str) -> "Perceptron":
        count = sum(key.startswith(f"{name}_weights_") for key in arrays)
        return cls([(arrays[f"{name}_weights_{index}"], arrays[f"{name}_biases_{index}"]) for index in range(count)])
