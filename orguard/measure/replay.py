"""Counts at many operating points from saved candidates, and the sweeps behind the curves and sliders."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from orguard.detection import Label, OperatingPoint
from orguard.measure.counts import ALL, Counts
from orguard.measure.inference import Scene
from orguard.measure.matching import Pairing, Rules
from orguard.measure.point_sets import Points, Ranked
from orguard.measure.still_scenes import StillScene

_THRESHOLD_STEPS = 10_000
_CURVE_LEVELS = 50
_JOINT_LEVELS = 8


class Replay:
    """A detector's saved candidates for some scenes."""

    def __init__(self, scenes: Sequence[Scene], rules: Rules) -> None:
        self._ranked = [Ranked(scene.candidates) for scene in scenes]
        self._pairings = [
            Pairing(scene, ranked.detections, rules) for scene, ranked in zip(scenes, self._ranked, strict=True)
        ]
        self._stills = [StillScene(scene, rules) for scene in scenes]
        self._scores = np.concatenate([ranked.detections.scores for ranked in self._ranked])
        self._labels = np.concatenate([ranked.detections.labels for ranked in self._ranked])
        self._useful = np.concatenate([_can_be_right(pairing) for pairing in self._pairings])

    def levels(self, label: Label | None = None, useful_only: bool = False) -> np.ndarray:
        """The ascending thresholds at which one more candidate passes; `useful_only`, one that may be right."""
        return _rounded(self._scores[(self._useful | (not useful_only)) & ((self._labels == label) | (label is None))])

    def alarm_levels(self) -> np.ndarray:
        """The ascending thresholds for flags that lie midway between one alarm and the next, and so leave a margin."""
        steps = np.unique([0, *(spot.level for still in self._stills for spot in still.spots), 1])
        return _rounded((steps[:-1] + steps[1:]) / 2)

    def count(self, thresholds: np.ndarray) -> Counts:
        """The counts at each row of `thresholds`, which is (n, 3) and indexed by `Label`."""
        points = Points(thresholds)
        # Most errors happen at the same set of points as many others, so each distinct set is unpacked only once.
        events: Counter[tuple[str, int]] = Counter()
        for ranked, pairing, still in zip(self._ranked, self._pairings, self._stills, strict=True):
            events.update(pairing.events(pairing.match(points.kept(ranked)), points.every))
            events.update(still.events(still.alarms(points), points.every))
        counts = Counts(points.size)
        for (name, where), times in events.items():
            counts[name][:] += points.members(where) * np.int64(times)
        return counts


@dataclass(frozen=True, eq=False)
class Sweep:
    points: np.ndarray  # (n, 3): thresholds indexed by `Label`
    counts: Counts


def class_sweeps(replay: Replay, point: OperatingPoint) -> dict[str, Sweep]:
    """A sweep for all classes together, and one for each label that has candidates."""
    labels = [label for label in Label if len(replay.levels(label))]
    return {ALL: _sweep(replay, point, None), **{str(label): _sweep(replay, point, label) for label in labels}}


def joint_sweep(replay: Replay, point: OperatingPoint) -> Sweep:
    """Thresholds for mask and no_mask in every combination: for the paper's detector, its two detection counts."""
    levels = [np.array([threshold]) for threshold in point.thresholds]
    for label in (Label.MASK, Label.NO_MASK):
        levels[label] = np.union1d(levels[label], _curve_levels(replay, label, _JOINT_LEVELS))
    points = every_combination(levels)
    return Sweep(points, replay.count(points))


def spread(levels: np.ndarray, most: int) -> np.ndarray:
    """At most `most` of the levels, evenly by rank, with both ends."""
    return levels[np.linspace(0, len(levels) - 1, min(most, len(levels))).round().astype(int)]


def every_combination(levels: Sequence[np.ndarray]) -> np.ndarray:
    """Operating points, as (n, 3), from the thresholds to try for each label."""
    return np.stack(np.meshgrid(*levels, indexing="ij"), axis=-1).reshape(-1, len(Label))


def _sweep(replay: Replay, point: OperatingPoint, label: Label | None) -> Sweep:
    """Raise one label's threshold while the others stay at `point`; with no label, one threshold for them all."""
    moving = list(Label) if label is None else [label]
    levels = np.union1d(_curve_levels(replay, label, _CURVE_LEVELS), [*point.thresholds[moving], 1.0])
    points = np.tile(point.thresholds, (len(levels), 1))
    points[:, moving] = levels[:, None]
    return Sweep(points, replay.count(points))


def _curve_levels(replay: Replay, label: Label | None, each: int) -> np.ndarray:
    """Some levels where recall changes, and some evenly over the range of scores, where false detections do."""
    levels = replay.levels(label)
    if len(levels) <= 2 * each:
        return levels
    even = levels[np.searchsorted(levels, np.linspace(levels[0], levels[-1], each))]
    return np.union1d(even, spread(replay.levels(label, useful_only=True), each))


def _rounded(scores: np.ndarray) -> np.ndarray:
    return np.unique(np.floor(scores * _THRESHOLD_STEPS) / _THRESHOLD_STEPS)


def _can_be_right(pairing: Pairing) -> np.ndarray:
    useful = np.zeros(len(pairing.detections), bool)
    bare_flags = [pair for pair in pairing.flags if pairing.scene.labels[pair[1]] == Label.NO_MASK]
    useful[[detection for detection, face in pairing.matches + bare_flags if pairing.counted[face]]] = True
    return useful
