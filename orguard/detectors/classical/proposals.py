"""Thin a cloud of hits to the few places worth a closer look."""

import numpy as np
from numba import njit


@njit(cache=True, nogil=True)
def _merge(squares: np.ndarray, weights: np.ndarray, reach: float) -> tuple[np.ndarray, np.ndarray]:
    by_x = np.argsort(squares[:, 0])
    xs = squares[by_x, 0]
    means, totals = np.zeros_like(squares), np.zeros_like(weights)
    taken = np.zeros(len(squares), np.bool_)
    for seed in range(len(squares)):
        if taken[seed]:
            continue
        x, y, side = squares[seed, 0], squares[seed, 1], squares[seed, 2]
        for at in range(np.searchsorted(xs, x - reach * side), np.searchsorted(xs, x + reach * side, "right")):
            other = by_x[at]
            near = abs(squares[other, 1] - y) <= reach * side
            alike = max(side, squares[other, 2]) <= (1 + 2 * reach) * min(side, squares[other, 2])
            if near and alike and not taken[other]:
                taken[other] = True
                totals[seed] += weights[other]
                for column in range(3):
                    means[seed, column] += weights[other] * squares[other, column]
    return means, totals


def merge_squares(squares: np.ndarray, weights: np.ndarray, reach: float) -> tuple[np.ndarray, np.ndarray]:
    """Each square, heaviest first, takes in those within `reach` of its side. Unlike grouping, this forms no chains.

    Returns the weighted means and total weights, heaviest first. Weights must be positive.
    """
    order = np.argsort(-weights, kind="stable")
    means, totals = _merge(squares[order], weights[order].astype(np.float64), reach)
    kept = np.argsort(-totals, kind="stable")[: np.count_nonzero(totals)]
    return means[kept] / totals[kept, None], totals[kept]
