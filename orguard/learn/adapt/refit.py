"""A confirmer's last layer, fitted to a site's samples while it holds on to its earlier answers."""

import warnings

import numpy as np
from sklearn.exceptions import ConvergenceWarning
from sklearn.linear_model import LogisticRegression
from threadpoolctl import threadpool_limits

from orguard.detectors.confirm.confirmer import LastLayer, softmax
from orguard.learn.adapt.samples import Samples

# A site's sample beside a remembered crop. One that the layer already gets right only has to stay so.
_WRONG_WEIGHT, _RIGHT_WEIGHT = 4.0, 0.2
# Beyond this many times the weight of the memory, more of a site's samples make each count for less.
_MOST_SITE_WEIGHT = 1.0
# Of a remembered crop, by its class. Most of what a site teaches is what not to flag, which must not spread to real
# faces; least of all to misworn masks, of which a site shows hardly any.
_MEMORY_WEIGHTS = np.array([3.0, 3.0, 9.0, 1.0])
_INVERSE_PENALTY = 0.01
# The old logits are inputs too, and so enlarged that keeping them costs nearly no penalty.
_LOGIT_SCALE = 3.0
_LEAST_CHANCE = 0.002


@threadpool_limits.wrap(limits=1, user_api="blas")  # on matrices this small, more threads only wait for each other
def refit(layer: LastLayer, memory: np.ndarray, site: Samples) -> LastLayer:
    """`memory` holds the features of training crops, of which the new layer should say what the old one did."""
    chances = layer.chances(memory)
    rows, classes = np.nonzero(chances >= np.minimum(_LEAST_CHANCE, chances.max(0)))
    kept = chances[rows, classes] * _MEMORY_WEIGHTS[chances[rows].argmax(1)]
    doubt = 1 - softmax(layer.logits(site.features) + site.finder_logits)[np.arange(len(site.classes)), site.classes]
    weights = _RIGHT_WEIGHT + (_WRONG_WEIGHT - _RIGHT_WEIGHT) * doubt
    weights /= max(1, weights.sum() / (_MOST_SITE_WEIGHT * len(memory)))

    mean, to_inputs = memory.mean(0), np.hstack([_LOGIT_SCALE * layer.weights, _whitening(memory)])
    model = LogisticRegression(C=_INVERSE_PENALTY, max_iter=300, warm_start=True)
    model.coef_, model.intercept_ = np.eye(len(layer.bias), to_inputs.shape[1]) / _LOGIT_SCALE, layer.logits(mean)
    with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):  # the last steps change no answer
        model.fit(
            (np.vstack([memory[rows], site.features]) - mean) @ to_inputs,
            np.append(classes, site.classes),
            np.append(kept, weights),
        )
    new = to_inputs @ model.coef_.T
    return LastLayer(new.astype(np.float32), (model.intercept_ - mean @ new).astype(np.float32))


def _whitening(features: np.ndarray) -> np.ndarray:
    """Features vary mostly in the few directions that tell the classes. A site's own heads differ in the rest."""
    variances, directions = np.linalg.eigh(np.cov(features.T))
    return directions / np.sqrt(variances.clip(0) + np.median(variances))
