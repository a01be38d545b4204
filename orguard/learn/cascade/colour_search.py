"""The rectangle and threshold of a colour feature with the least average class entropy, by exhaustive search."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numba import njit

from orguard.detectors.classical.colour_filters import ColourStage, Feature
from orguard.threads import parallel_map

_SAME_ENTROPY_DIGITS = 10


class Found(NamedTuple):
    entropy: float  # bits
    stage: ColourStage

    @property
    def rank(self) -> tuple[float, int]:
        """Lower is better. Small sets give many perfect splits, and the largest rectangle depends least on chance."""
        area = (self.stage.right - self.stage.left) * (self.stage.bottom - self.stage.top)
        return round(self.entropy, _SAME_ENTROPY_DIGITS), -area


def best_stage(feature: Feature, positives: np.ndarray, negatives: np.ndarray, min_hit_rate: float) -> Found | None:
    """Search the `skin_integrals` of two classes; None if no threshold separates them at all.

    A stage passes the side of its threshold that is richer in positives, which must hold `min_hit_rate` of them.
    The side that it rejects must be mostly negatives: when few are left, entropy alone would cut the positives in two.
    """
    # Windows last, so that one rectangle is read from contiguous memory for all of them.
    integrals = np.ascontiguousarray(np.concatenate([positives, negatives]).transpose(1, 2, 0))
    counts = np.arange(integrals.shape[2] + 1)
    n_log_n = counts * np.log2(np.maximum(counts, 1))
    side = len(integrals) - 1
    rows = {Feature.UPPER: (0, side // 2), Feature.LOWER: (side // 2, side)}.get(feature, (0, side))

    def best_position(shape: tuple[int, int, int]) -> Found | None:
        width, upper_height, lower_height = shape
        # A feature's value follows from two small counts, so a table ranks it and no sample needs sorting.
        upper, lower = np.ogrid[: width * upper_height + 1, : width * lower_height + 1]
        table = feature.measure(upper, lower, width * (upper_height + lower_height))
        values, ranks = np.unique(table, return_inverse=True)
        entropy, left, top, below, above, passes_above = _best_position(
            integrals, len(positives), min_hit_rate * len(positives), shape, rows, ranks.astype(np.uint16), n_log_n
        )
        if entropy == np.inf:
            return None
        stage = ColourStage(
            feature=feature,
            left=left,
            top=top,
            right=left + width,
            bottom=top + upper_height + lower_height,
            split=top + upper_height if lower_height else None,
            passing="at least" if passes_above else "at most",
            threshold=(values[below] + values[above]) / 2,
        )
        return Found(entropy, stage)

    found = filter(None, parallel_map(best_position, _shapes(feature, side, rows[1] - rows[0])))
    return min(found, key=lambda each: each.rank, default=None)


def _shapes(feature: Feature, max_width: int, max_height: int) -> Iterator[tuple[int, int, int]]:
    """Width, and the heights of both parts. A share of skin is the same wherever its rectangle is split."""
    for width in range(1, max_width + 1):
        for height in range(1, max_height + 1):
            for lower_height in range(1, height) if feature is Feature.RATIO else (0,):
                yield width, height - lower_height, lower_height


@njit(cache=True, nogil=True)
def _best_position(
    integrals: np.ndarray,
    positive_count: int,
    min_hits: float,
    shape: tuple[int, int, int],
    rows: tuple[int, int],
    ranks: np.ndarray,
    n_log_n: np.ndarray,
) -> tuple[float, int, int, int, int, bool]:
    """Entropy, left, top, the ranks on either side of the threshold, and whether the upper side passes."""
    width, upper_height, lower_height = shape
    count = integrals.shape[2]
    rank_of_cell = ranks.ravel()
    cells = np.empty(count, np.uint16)
    histograms = np.empty((2, ranks.max() + 1), np.int32)
    best = (np.inf, 0, 0, 0, 0, False)
    for top in range(rows[0], rows[1] - upper_height - lower_height + 1):
        first, split, last = integrals[top], integrals[top + upper_height], integrals[top + upper_height + lower_height]
        for left in range(integrals.shape[1] - width):
            right = left + width
            for window in range(count):
                above_split = split[right, window] - split[left, window]
                upper = above_split - first[right, window] + first[left, window]
                lower = last[right, window] - last[left, window] - above_split
                cells[window] = upper * ranks.shape[1] + lower
            histograms[:] = 0
            for cell in cells[:positive_count]:
                histograms[0, rank_of_cell[cell]] += 1
            for cell in cells[positive_count:]:
                histograms[1, rank_of_cell[cell]] += 1
            entropy, below, above, passes_above = _best_cut(histograms, positive_count, count, min_hits, n_log_n)
            if entropy < best[0]:
                best = (entropy, left, top, below, above, passes_above)
    return best


@njit(cache=True, nogil=True)
def _best_cut(
    histograms: np.ndarray, positive_count: int, count: int, min_hits: float, n_log_n: np.ndarray
) -> tuple[float, int, int, bool]:
    best = (np.inf, 0, 0, False)
    low = low_positives = previous = 0
    for rank in range(histograms.shape[1]):
        here = histograms[0, rank] + histograms[1, rank]
        if here == 0:
            continue
        high, high_positives = count - low, positive_count - low_positives
        passes_above = high_positives * low > low_positives * high
        rejected, lost = (low, low_positives) if passes_above else (high, high_positives)
        if 2 * lost < rejected < count and positive_count - lost >= min_hits:
            # Equations 1 and 2, times the count: |S| Ent(S) = n log n - p log p - q log q for classes of p and q.
            bits = n_log_n[low] - n_log_n[low_positives] - n_log_n[low - low_positives]
            bits += n_log_n[high] - n_log_n[high_positives] - n_log_n[high - high_positives]
            if bits < best[0]:
                best = (bits, previous, rank, passes_above)
        low += here
        low_positives += histograms[0, rank]
        previous = rank
    return best[0] / count, best[1], best[2], best[3]
