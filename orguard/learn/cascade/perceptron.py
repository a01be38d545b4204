"""Fit a scikit-learn network on byte descriptors, a chunk at a time so that they never all exist as floats."""

import math
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import numpy as np
from sklearn.neural_network import MLPClassifier, MLPRegressor
from threadpoolctl import threadpool_limits

from orguard.detectors.classical.perceptron import Perceptron

_BATCH = 512
_CHUNK = 8 * _BATCH
_MIN_CHUNKS = 40
_AVERAGED_SHARE = 0.3
_DROPPED = 0.1  # of the inputs, at random, so that the network leans on none of them


# The batches are small, and BLAS's threads wait for each other by spinning: on a busy machine that is far slower.
@threadpool_limits.wrap(limits=1, user_api="blas")
def fit_perceptron(
    descriptors: np.ndarray,
    targets: np.ndarray,
    hidden: Sequence[int],
    epochs: int,
    seed: int,
    advance: Callable[[float], None],
    classes: int | None = None,
) -> Perceptron:
    """A classifier that gives logits if `classes` is set, or else a regressor. `advance` is told shares of the work."""
    rng = np.random.default_rng(seed)
    size = min(_CHUNK, len(descriptors))
    network = (MLPClassifier if classes else MLPRegressor)(
        hidden_layer_sizes=hidden, alpha=0.05, batch_size=min(_BATCH, size), shuffle=False, random_state=seed
    )
    sample = descriptors[rng.choice(len(descriptors), size, replace=False)].astype(np.float32)
    mean, scale = sample.mean(0), 1 / (sample.std(0) + 8)
    spread = 1 if classes else targets.std(0) + 1e-6
    targets = targets if classes else (targets / spread).astype(np.float32)
    kept = (rng.random((2 * size, len(mean)), np.float32) > _DROPPED) * (scale / np.float32(1 - _DROPPED))
    chunks = max(_MIN_CHUNKS, epochs * len(descriptors) // size)
    order = np.concatenate([rng.permutation(len(descriptors)) for _ in range(math.ceil(chunks * size / len(targets)))])
    averaged_from = int(chunks * (1 - _AVERAGED_SHARE))
    known = {"classes": np.arange(classes)} if classes else {}
    sums: list[Any] = [0] * 2 * (len(hidden) + 1)
    for chunk in range(chunks):
        rows = order[chunk * size : (chunk + 1) * size]
        inputs = descriptors[rows] - mean
        inputs *= kept[(start := rng.integers(size)) : start + size]
        # On the main thread, scikit-learn would swallow Ctrl-C, and the training would go on.
        with ThreadPoolExecutor(1) as aside:
            aside.submit(network.partial_fit, inputs, targets[rows], **known).result()
        # The mean of the last weights does what a decaying learning rate would, which scikit-learn's Adam lacks.
        if chunk >= averaged_from:
            now = network.coefs_ + network.intercepts_
            sums = [total + part for total, part in zip(sums, now, strict=True)]
        advance(1 / chunks)
    means = [total / (chunks - averaged_from) for total in sums]
    weights, biases = means[: len(means) // 2], means[len(means) // 2 :]
    weights[0] *= scale[:, None]
    biases[0] -= mean @ weights[0]
    weights[-1] *= spread
    biases[-1] *= spread
    return Perceptron([(_flushed(matrix), _flushed(bias)) for matrix, bias in zip(weights, biases, strict=True)])


def _flushed(numbers: np.ndarray) -> np.ndarray:
    """The weights of unused units decay to denormal numbers, on which some CPUs are a hundred times slower."""
    return np.where(np.abs(numbers) < 1e-12, 0, numbers).astype(np.float32)
