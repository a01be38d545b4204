"""The aims of a calibration: what a site asks of an operating point."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import ClassVar

import numpy as np

from orguard.detection import Label
from orguard.measure.counts import Counts
from orguard.measure.replay import Replay

MIN_FACES_TO_TUNE = 5

# Masks must be found too, or no alarm clears. With less weight, the search would give up masks for a few more flags.
_MASK_WEIGHT, _INCORRECT_WEIGHT = 1.0, 0.1
# A room is quiet for most of the day, while a data set is full of bare faces.
_FALSE_ALARM_COST = 3
# A mask outvotes a flag on the same face, so its threshold changes the alarms too. But masked faces are also counted
# for compliance, so their F1 score may fall only by this much.
_MASK_SCORE_GIVEN_UP = 0.03


@dataclass(frozen=True)
class Limit:
    rate: str  # a name in `Counts.fractions`
    bound: float
    is_floor: bool = False

    def excess(self, value: np.ndarray | float) -> np.ndarray:
        """How far past the bound a value lies; 0 or less is within it."""
        return np.subtract(self.bound, value) if self.is_floor else np.subtract(value, self.bound)


class Aim(ABC):
    """A rule that picks, among the points within its limits, the one of highest merit."""

    # A point that finds hardly any faces of one of these labels does not meet the aim, however few its errors.
    must_find: ClassVar[tuple[Label, ...]] = (Label.MASK, Label.NO_MASK)

    @property
    @abstractmethod
    def limits(self) -> list[Limit]: ...

    @abstractmethod
    def merit(self, counts: Counts) -> np.ndarray: ...

    def levels(self, replay: Replay, label: Label, present: Counts) -> np.ndarray:
        """The thresholds that are worth trying for a label; none if the pictures cannot tell between them."""
        enough = present[f"faces_{label}"][0] >= MIN_FACES_TO_TUNE
        return replay.levels(label, useful_only=True) if enough else np.empty(0)

    def unsafe(self, points: np.ndarray, counts: Counts, present: Counts) -> np.ndarray:
        """Which rows of thresholds are not to be chosen, however well they do on the pictures at hand."""
        return np.zeros(len(points), bool)


@dataclass(frozen=True)
class AlarmAim(Aim):
    """The default aim: the fewest wrong alarms on still scenes. Finding masks only settles a tie."""

    must_find = (Label.NO_MASK,)
    false_alarms: float | None = None

    def __str__(self) -> str:
        if self.false_alarms is None:
            return f"the fewest missed people and false alarms, a false alarm counting as {_FALSE_ALARM_COST} people"
        return f"the fewest missed people with no more than {self.false_alarms:g} false alarms a scene"

    @property
    def limits(self) -> list[Limit]:
        return [] if self.false_alarms is None else [Limit("false_alarms", self.false_alarms)]

    def merit(self, counts: Counts) -> np.ndarray:
        missed, false = counts["missed_people"], counts["false_alarms"]
        cost = missed + _FALSE_ALARM_COST * false if self.false_alarms is None else missed * (false.max() + 1) + false
        return _f_score(counts, Label.MASK, beta=1) / 4 - cost

    def levels(self, replay: Replay, label: Label, present: Counts) -> np.ndarray:
        """The same levels for both kinds of flag, since either raises the same alarm."""
        if label is Label.MASK:
            return super().levels(replay, label, present)
        found = any(len(replay.levels(flag, useful_only=True)) for flag in (Label.NO_MASK, Label.INCORRECT))
        enough = present["people"][0] >= MIN_FACES_TO_TUNE and found and len(replay.levels(label))
        return replay.alarm_levels() if enough else np.empty(0)

    def unsafe(self, points: np.ndarray, counts: Counts, present: Counts) -> np.ndarray:
        tried, before = (_f_score(each, Label.MASK, beta=1) for each in (counts, present))
        return _low_for_misworn(points) | (tried < before - _MASK_SCORE_GIVEN_UP)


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

    def unsafe(self, points: np.ndarray, counts: Counts, present: Counts) -> np.ndarray:
        return _low_for_misworn(points)


def _low_for_misworn(points: np.ndarray) -> np.ndarray:
    """Which rows put the threshold for misworn masks, if it is being chosen, below that for bare faces.

    Misworn faces are few, so luck can favour a low threshold for them, which then raises false alarms.
    """
    misworn = points[:, Label.INCORRECT]
    return (misworn < points[:, Label.NO_MASK]) & (np.ptp(misworn) > 0)


def _f_score(counts: Counts, label: Label, beta: float = 0.5) -> np.ndarray:
    """By default a false detection costs four misses, since a false mask holds an alarm back."""
    found = counts[f"found_{label}"]
    return (1 + beta**2) * found / np.maximum(found + counts[f"false_{label}"] + beta**2 * counts[f"faces_{label}"], 1)
