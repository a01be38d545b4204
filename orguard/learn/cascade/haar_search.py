"""Find the Haar feature that best splits weighted samples, without trying all 80,000.

A few thousand random features are scored on histograms of a small resample. The best are then nudged a pixel at a
time and scored on a larger one. Neighbouring features score alike, so this climbs to where a full search would end.
"""

from functools import partial

import numpy as np
from numba import njit

from orguard.detectors.classical.stages import Feature, Rect
from orguard.learn.cascade.windows import Windows
from orguard.threads import parallel_map, thread_count

_BINS = 64
_RANGE_SAMPLES = 64
_RANDOM_FEATURES, _COARSE_SAMPLES = 2500, 1500
_FINE_SAMPLES = 6000
_CLIMBS = ((24, 8), (6, 20), (3, 20))  # for each round: how many of the best features, and how many nudges of each

# Each pattern's rectangles as (x, y, width, height, weight), in cells. The weights cancel, so that a feature does not
# respond to brightness. The first rectangle is the whole pattern.
_NONE = (0, 0, 0, 0, 0)
_PATTERNS = np.array(
    [
        [(0, 0, 2, 1, -1), (1, 0, 1, 1, 2), _NONE],
        [(0, 0, 1, 2, -1), (0, 1, 1, 1, 2), _NONE],
        [(0, 0, 3, 1, -1), (1, 0, 1, 1, 3), _NONE],
        [(0, 0, 1, 3, -1), (0, 1, 1, 1, 3), _NONE],
        [(0, 0, 4, 1, -1), (1, 0, 2, 1, 2), _NONE],
        [(0, 0, 1, 4, -1), (0, 1, 1, 2, 2), _NONE],
        [(0, 0, 3, 3, -1), (1, 1, 1, 1, 9), _NONE],
        [(0, 0, 2, 2, -1), (0, 0, 1, 1, 2), (1, 1, 1, 1, 2)],
    ]
)


def _fits(shapes: np.ndarray, side: int) -> np.ndarray:
    """A shape is a row of (pattern, x, y, cell width, cell height)."""
    ends = shapes[:, 1:3] + shapes[:, 3:] * _PATTERNS[shapes[:, 0], 0, 2:4]
    return ((shapes[:, 1:3] >= 0) & (shapes[:, 3:] >= 1) & (ends <= side)).all(1)


def _random_shapes(count: int, side: int, rng: np.random.Generator) -> np.ndarray:
    patterns = rng.choice(len(_PATTERNS), count, p=[0.22, 0.22, 0.12, 0.12, 0.07, 0.07, 0.06, 0.12])
    cells = _PATTERNS[patterns, 0, 2:4]
    sizes = 1 + (rng.random((count, 2)) ** 1.5 * (side // cells)).astype(int)
    return np.column_stack([patterns, rng.integers(side - sizes * cells + 1), sizes])


def _with_nudges(shapes: np.ndarray, each: int, side: int, rng: np.random.Generator) -> np.ndarray:
    nudged = shapes.repeat(each, axis=0)
    nudged[:, 1:] += rng.choice([-1, 0, 1], (len(nudged), 4), p=[0.22, 0.56, 0.22])
    return np.unique(np.vstack([shapes, nudged[_fits(nudged, side)]]), axis=0)


def _rects(shapes: np.ndarray) -> np.ndarray:
    """(n, 3, 5): each shape's rectangles in pixels."""
    rects = _PATTERNS[shapes[:, 0]]
    rects[..., :4] *= np.tile(shapes[:, None, 3:], 2)
    rects[..., :2] += shapes[:, None, 1:3]
    return rects


@njit(cache=True, nogil=True)
def _normalised(integrals: np.ndarray, norms: np.ndarray, chosen: np.ndarray) -> np.ndarray:
    compact = np.empty((*integrals.shape[:2], len(chosen)), np.float32)
    scales = norms[chosen]
    for y in range(integrals.shape[0]):
        for x in range(integrals.shape[1]):
            for at in range(len(chosen)):
                compact[y, x, at] = np.float32(integrals[y, x, np.uint64(chosen[at])]) * scales[at]
    return compact


@njit(cache=True, nogil=True, fastmath=True, error_model="numpy")
def _gains(integrals: np.ndarray, moments: np.ndarray, rects: np.ndarray) -> np.ndarray:
    """For each feature, the most that a split can reach of the sum over both sides of (sum wz)^2 / sum w.

    `moments` holds w + wz * 1j, so that one addition fills both histograms.
    """
    count = len(moments)
    gains = np.zeros(len(rects))
    values, bins = np.empty(count, np.float32), np.empty(count, np.uint32)
    histogram = np.empty(_BINS, np.complex64)
    total = moments.sum()
    for feature in range(len(rects)):
        values[:] = 0
        for x, y, width, height, weight in rects[feature]:
            a, b = integrals[y, x], integrals[y, x + width]
            c, d = integrals[y + height, x], integrals[y + height, x + width]
            for at in range(count if weight else 0):
                values[at] += np.float32(weight) * (a[at] - b[at] - c[at] + d[at])
        low = high = values[0]
        for at in range(0, count, max(1, count // _RANGE_SAMPLES)):
            low, high = min(low, values[at]), max(high, values[at])
        scale = np.float32((_BINS - 2) / (high - low + 1e-6))
        for at in range(count):
            place = (values[at] - low) * scale + np.float32(1)
            bins[at] = np.int32(min(max(place, np.float32(0)), np.float32(_BINS - 1)))
        histogram[:] = 0
        for at in range(count):
            histogram[bins[at]] += moments[at]
        left = np.complex64(0)
        for at in range(_BINS - 1):
            left += histogram[at]
            right = total - left
            gain = left.imag**2 / (left.real + 1e-4) + right.imag**2 / (abs(right.real) + 1e-4)
            gains[feature] = max(gains[feature], gain)
    return gains


class _Resample:
    """About `size` samples that stand for all: heavy ones as they are, light ones by lot."""

    def __init__(
        self, windows: Windows, weights: np.ndarray, targets: np.ndarray, size: int, rng: np.random.Generator
    ) -> None:
        chances = np.minimum(weights * (size / weights.sum()), 1)
        chosen = np.flatnonzero(np.diff(np.floor(np.cumsum(chances) + rng.random()), prepend=0))
        stands_for = weights[chosen] / chances[chosen] / weights.sum()
        self._integrals = _normalised(windows.integrals, windows.norms, chosen)
        self._moments = (stands_for * (1 + 1j * targets[chosen])).astype(np.complex64)

    def rank(self, shapes: np.ndarray) -> np.ndarray:
        parts = np.array_split(_rects(shapes), thread_count())
        gains = np.concatenate(list(parallel_map(partial(_gains, self._integrals, self._moments), parts)))
        return shapes[np.argsort(-gains, kind="stable")]


def best_feature(windows: Windows, weights: np.ndarray, targets: np.ndarray, rng: np.random.Generator) -> Feature:
    """Samples of weight 0 are left out."""
    coarse = _Resample(windows, weights, targets, _COARSE_SAMPLES, rng)
    ranked = coarse.rank(_random_shapes(_RANDOM_FEATURES, windows.side, rng))
    fine = _Resample(windows, weights, targets, _FINE_SAMPLES, rng)
    for best, each in _CLIMBS:
        ranked = fine.rank(_with_nudges(ranked[:best], each, windows.side, rng))
    return Feature(tuple(Rect(*rect) for rect in _rects(ranked[:1])[0].tolist() if rect[4]))
