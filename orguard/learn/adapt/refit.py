"""A last layer, fitted to a site's samples with the least change to its answers for everything else."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from scipy.optimize import minimize
from scipy.special import log_softmax
from threadpoolctl import threadpool_limits

from orguard.detectors.last_layer import LastLayer, softmax

_SURE = 0.95
_MOST_STEPS = 200


class Samples(NamedTuple):
    features: np.ndarray
    classes: np.ndarray  # the right ones
    logits: np.ndarray  # the present answers

    @classmethod
    def join(cls, parts: "Sequence[Samples]") -> "Samples":
        return cls(*map(np.concatenate, zip(*parts, strict=True)))

    def take(self, chosen: np.ndarray) -> "Samples":
        return Samples(*(each[chosen] for each in self))


class Refitter:
    """Logistic regression whose penalty is the mean squared change of the logits of some remembered crops.

    `memory` holds their features, and `class_weights` says how much each class of them counts. Directions in which
    they hardly vary count as if they had `floor` times the median variance.
    """

    def __init__(self, layer: LastLayer, memory: np.ndarray, class_weights: Sequence[float], floor: float) -> None:
        self._layer = layer
        weights, rows = np.take(class_weights, layer.logits(memory).argmax(1)), _with_ones(memory).astype(float)
        moments, directions = np.linalg.eigh((rows.T * weights / weights.sum()) @ rows)
        self._whitening = (directions / np.sqrt(moments.clip(0) + floor * np.median(moments) + 1e-9)).astype(np.float32)

    # On matrices this small, more threads only wait for each other.
    @threadpool_limits.wrap(limits=1, user_api="blas")
    def refit(self, site: Samples, penalty: float) -> LastLayer:
        inputs, present = _with_ones(site.features) @ self._whitening, softmax(site.logits)
        right = np.eye(len(self._layer.bias))[site.classes]
        # An answer that is surely right only has to stay so. Making it surer would shift others too.
        wanted = np.where((present * right).sum(1, keepdims=True) >= _SURE, present, right)
        shape = inputs.shape[1], wanted.shape[1]

        def loss_and_gradient(flat: np.ndarray) -> tuple[float, np.ndarray]:
            logs = log_softmax(site.logits + inputs @ flat.reshape(shape).astype(np.float32), 1)
            gradient = inputs.T @ (np.exp(logs) - wanted).astype(np.float32)
            return penalty / 2 * flat @ flat - (logs * wanted).sum(), penalty * flat + gradient.ravel()

        best = minimize(
            loss_and_gradient, np.zeros(shape).ravel(), jac=True, method="L-BFGS-B", options={"maxiter": _MOST_STEPS}
        )
        change = (self._whitening @ best.x.reshape(shape)).astype(np.float32)
        return LastLayer(self._layer.weights + change[:-1], self._layer.bias + change[-1])


def _with_ones(features: np.ndarray) -> np.ndarray:
    return np.c_[features, np.ones(len(features), features.dtype)]
