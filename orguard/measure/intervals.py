"""95% intervals for rates and for paired differences, from exact binomial and Poisson bounds."""

import math
from dataclasses import dataclass

import numpy as np
from scipy.special import betaincinv, gammaincinv

TAIL = 0.025


@dataclass(frozen=True)
class Estimate:
    value: float
    low: float
    high: float


@dataclass(frozen=True)
class Rate(Estimate):
    count: int
    of: int


def binomial_bounds(count: float, of: float) -> tuple[float, float]:
    """Clopper and Pearson's, for the share `count / of`."""
    low = betaincinv(count, of - count + 1, TAIL) if count > 0 else 0
    high = betaincinv(count + 1, of - count, 1 - TAIL) if count < of else 1
    return float(low), float(high)


def poisson_bounds(count: float, cluster: float = 1) -> tuple[float, float]:
    """Garwood's, for the expected number of events, which come `cluster` at a time."""
    low = gammaincinv(count / cluster, TAIL) if count > 0 else 0
    return cluster * float(low), cluster * float(gammaincinv(count / cluster + 1, 1 - TAIL))


def rate(numerators: np.ndarray, denominators: np.ndarray, is_share: bool = True) -> Rate | None:
    """From two counts for each picture. None when there is nothing to divide by.

    The faces of one picture share its light and its camera. Where they therefore vary more than independent faces
    would, they count as fewer by that factor, the design effect.
    """
    count, of = int(numerators.sum()), int(denominators.sum())
    if not of:
        return None
    value = count / of
    if_independent = count * (1 - value) if is_share else count
    effect = max(1.0, float(((numerators - value * denominators) ** 2).sum()) / if_independent) if if_independent else 1
    if is_share:
        return Rate(value, *binomial_bounds(count / effect, of / effect), count, of)
    low, high = poisson_bounds(count, effect)
    return Rate(value, low / of, high / of, count, of)


def paired_difference(changes: np.ndarray) -> Estimate:
    """The sum of the changes in a count, one for each independent picture.

    The rises and the falls each get Poisson bounds, and these are combined in quadrature (Zou and Donner's MOVER).
    """
    usual = float(np.median(np.abs(changes[changes != 0]))) if changes.any() else 1.0
    margins = []
    for side in (changes[changes > 0], -changes[changes < 0]):
        total = float(side.sum())
        low, high = poisson_bounds(total, float((side**2).sum()) / total if total else usual)
        margins.append((total - low, high - total))
    (rises_below, rises_above), (falls_below, falls_above) = margins
    value = int(changes.sum())
    return Estimate(value, value - math.hypot(rises_below, falls_above), value + math.hypot(rises_above, falls_below))
