"""95% intervals. Whole pictures are resampled, because the faces of one picture share its light and its camera."""

import math
from dataclasses import dataclass

import numpy as np

from orguard.measure.counts import divide

_RESAMPLES = 200
_TAIL = 0.025


@dataclass(frozen=True)
class Estimate:
    value: float
    low: float
    high: float


@dataclass(frozen=True)
class Rate(Estimate):
    count: int
    of: int


def interval(value: float, resampled: np.ndarray) -> tuple[float, float]:
    """`resampled` is NaN where a resample held nothing to measure."""
    ordered = np.sort(np.append(resampled[~np.isnan(resampled)], value))
    tail = int(_TAIL * len(ordered))
    return min(value, float(ordered[tail])), max(value, float(ordered[-1 - tail]))


class Bootstrap:
    def __init__(self, pictures: int) -> None:
        draws = np.random.default_rng(0)
        # How often each resample holds each picture.
        self.weights = np.array(
            [np.bincount(draws.integers(pictures, size=pictures), minlength=pictures) for _ in range(_RESAMPLES)],
            np.float32,
        )

    def rate(self, numerators: np.ndarray, denominators: np.ndarray, is_share: bool = True) -> Rate | None:
        """From two counts for each picture. None when there is nothing to divide by."""
        count, of = int(numerators.sum()), int(denominators.sum())
        if not of:
            return None
        # Not `@`: BLAS would start threads, which cost more than these small sums.
        sums = (np.einsum("rp,p->r", self.weights, each.astype(np.float32)) for each in (numerators, denominators))
        low, high = interval(count / of, divide(*sums))
        # Resampling cannot show an event that never happened, so those ends take the exact binomial bound.
        unseen = 1 - _TAIL ** (1 / of)
        if count == 0:
            high = unseen
        elif count == of and is_share:
            low = 1 - unseen
        elif math.isclose(low, high, rel_tol=1e-6) and count < of:
            # Nor can it vary a rate whose faces all lie in one picture. SciPy is slow to import, and this is rare.
            from scipy.special import betaincinv

            low, high = betaincinv([count, count + 1], [of - count + 1, of - count], [_TAIL, 1 - _TAIL]).tolist()
        return Rate(count / of, low, high, count, of)
