"""The sweeps behind the ROC and precision-recall curves, and behind the report's sliders."""

from dataclasses import dataclass

import numpy as np

from orguard.detection import Label, OperatingPoint
from orguard.measure.counts import ALL, Counts
from orguard.measure.replay import Replay, every_combination, spread

_CURVE_LEVELS = 50
_JOINT_LEVELS = 8


@dataclass(frozen=True, eq=False)
class Sweep:
    points: np.ndarray  # (n, 3): thresholds indexed by `Label`
    counts: Counts


def sweep(replay: Replay, point: OperatingPoint, label: Label | None) -> Sweep:
    """Raise one label's threshold while the others stay at `point`; with no label, one threshold for them all."""
    moving = list(Label) if label is None else [label]
    levels = np.union1d(_levels(replay, label, _CURVE_LEVELS), [*point.thresholds[moving], 1.0])
    points = np.tile(point.thresholds, (len(levels), 1))
    points[:, moving] = levels[:, None]
    return Sweep(points, replay.count(points))


def class_sweeps(replay: Replay, point: OperatingPoint) -> dict[str, Sweep]:
    """A sweep for all classes together, and one for each label that has candidates."""
    labels = [label for label in Label if len(replay.levels(label))]
    return {ALL: sweep(replay, point, None), **{str(label): sweep(replay, point, label) for label in labels}}


def joint_sweep(replay: Replay, point: OperatingPoint) -> Sweep:
    """Thresholds for mask and no_mask in every combination: for the paper's detector, its two detection counts."""
    levels = [np.array([threshold]) for threshold in point.thresholds]
    for label in (Label.MASK, Label.NO_MASK):
        levels[label] = np.union1d(levels[label], _levels(replay, label, _JOINT_LEVELS))
    points = every_combination(levels)
    return Sweep(points, replay.count(points))


def _levels(replay: Replay, label: Label | None, each: int) -> np.ndarray:
    """Some levels where recall changes, and some evenly over the range of scores, where false detections do."""
    levels = replay.levels(label)
    if len(levels) <= 2 * each:
        return levels
    even = levels[np.searchsorted(levels, np.linspace(levels[0], levels[-1], each))]
    return np.union1d(even, spread(replay.levels(label, useful_only=True), each))
