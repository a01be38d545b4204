"""Anchor sizes by k-means++, with 1 - IoU as the distance."""

import numpy as np

from orguard.detection import box_iou

_MOST_ROUNDS = 100


def _shape_iou(sizes: np.ndarray, anchors: np.ndarray) -> np.ndarray:
    return box_iou(np.hstack([0 * sizes, sizes]), np.hstack([0 * anchors, anchors]))


def average_iou(sizes: np.ndarray, anchors: np.ndarray) -> float:
    """How well (n, 2) widths and heights fit their nearest anchors."""
    return float(_shape_iou(sizes, anchors).max(1).mean())


def spread_seeds(sizes: np.ndarray, count: int, rng: np.random.Generator) -> np.ndarray:
    """The "++": each seed is drawn by its squared distance from those before it."""
    seeds = sizes[rng.integers(len(sizes), size=1)]
    while len(seeds) < count:
        chances = (1 - _shape_iou(sizes, seeds).max(1)) ** 2 + 1e-12
        seeds = np.vstack([seeds, rng.choice(sizes, p=chances / chances.sum())])
    return seeds


def cluster(sizes: np.ndarray, seeds: np.ndarray) -> np.ndarray:
    """Anchors, smallest first."""
    anchors = seeds.astype(np.float64)
    for _ in range(_MOST_ROUNDS):
        nearest, before = _shape_iou(sizes, anchors).argmax(1), anchors.copy()
        for index in np.unique(nearest):
            anchors[index] = sizes[nearest == index].mean(0)
        if np.array_equal(anchors, before):
            break
    return anchors[anchors.prod(1).argsort()]
