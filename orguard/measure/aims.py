"""What a site asks of an operating point."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

import numpy as np

from orguard.detection import Label
from orguard.measure.counts import Counts

# Masks must be found too, or no alarm clears. With less weight, a high mask threshold would hand a few faces to flags.
_MASK_WEIGHT, _INCORRECT_WEIGHT = 1.0, 0.1


@dataclass(frozen=True)
class Limit:
    rate: str  # a name in `Counts.fractions`
    bound: float
    is_floor: bool = False

    def excess(self, value: np.ndarray | float) -> np.ndarray:
        """How far past the bound a value lies; 0 or less is within it."""
        return np.subtract(self.bound, value) if self.is_floor else np.subtract(value, self.bound)


class Aim(ABC):
    """Among the points within its limits, the one of highest merit."""

    @property
    @abstractmethod
    def limits(self) -> list[Limit]: ...

    @abstractmethod
    def merit(self, counts: Counts) -> np.ndarray: ...

    def rash(self, points: np.ndarray) -> np.ndarray:
        """Which rows of thresholds are not to be chosen, however well they do on the pictures at hand."""
        return np.zeros(len(points), bool)


@dataclass(frozen=True)
class FalseRateAim(Aim):
    false_rate: float = 0.05

    def __str__(self) -> str:
        return f"the best recall with false detections at no more than {self.false_rate * 100:g}% of the labelled faces"

    @property
    def limits(self) -> list[Limit]:
        return [Limit("false_rate_all", self.false_rate)]

    def merit(self, counts: Counts) -> np.ndarray:
        return counts["found_all"]


@dataclass(frozen=True)
class RecallAim(Aim):
    recall: float

    def __str__(self) -> str:
        return f"the fewest false detections with a recall of at least {self.recall * 100:g}%"

    @property
    def limits(self) -> list[Limit]:
        return [Limit("recall_all", self.recall, is_floor=True)]

    def merit(self, counts: Counts) -> np.ndarray:
        return -counts["false_all"]


@dataclass(frozen=True)
class FlagAim(Aim):
    masked_flagged: float | None = None
    stray_flags: float | None = None

    def __str__(self) -> str:
        parts = [] if self.masked_flagged is None else [f"{self.masked_flagged * 100:g}% of masked faces flagged"]
        parts += [] if self.stray_flags is None else [f"{self.stray_flags:g} stray flags a picture"]
        return f"the most bare faces flagged with no more than {' and '.join(parts)}"

    @property
    def limits(self) -> list[Limit]:
        return [Limit(rate, bound) for rate, bound in vars(self).items() if bound is not None]

    def merit(self, counts: Counts) -> np.ndarray:
        others = _MASK_WEIGHT * _f_score(counts, Label.MASK) + _INCORRECT_WEIGHT * _f_score(counts, Label.INCORRECT)
        return np.nan_to_num(counts.rates()["bare_flagged"]) + others

    def rash(self, points: np.ndarray) -> np.ndarray:
        """Misworn faces are few, so luck can favour a low threshold for them, which then raises false alarms."""
        return points[:, Label.INCORRECT] < points[:, Label.NO_MASK]


def _f_score(counts: Counts, label: Label) -> np.ndarray:
    """A false detection costs four misses, since a false mask sets a bare face's hold time back."""
    found = counts[f"found_{label}"]
    return 1.25 * found / np.maximum(found + counts[f"false_{label}"] + counts[f"faces_{label}"] / 4, 1)
