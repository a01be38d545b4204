"""The work of `orguard adapt`: a new last layer and thresholds, and a verdict on them by cross-validation."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import compress
from typing import Any

import numpy as np
from sklearn.metrics import average_precision_score

from orguard.datasets import Picture
from orguard.datasets.groups import split
from orguard.detection import Detector, Label, OperatingPoint
from orguard.detectors.confirm.confirmer import Confirmer
from orguard.detectors.confirm.detector import ConfirmedDetector
from orguard.detectors.folders import shipped_confirmer
from orguard.errors import InputError
from orguard.learn.adapt.refit import refit
from orguard.learn.adapt.samples import CachedFinder, Samples, samples_in
from orguard.measure.aims import AlarmAim
from orguard.measure.comparison import WORSE, Comparison, compare_results
from orguard.measure.counts import Counts
from orguard.measure.inference import Scene, infer
from orguard.measure.matching import Rules
from orguard.measure.metrics import PictureResult, match
from orguard.measure.replay import Replay
from orguard.measure.tuning import choose
from orguard.threads import parallel_map

FOLDS = 5
# A few dozen pictures cannot justify a larger move of a threshold.
_LARGEST_MOVE = 0.1
_MOST_FORGOTTEN = 0.02  # of average precision
_CHECKED_EVERY = 3  # such remembered crops are left out of every fit
_NEW = "the adapted model"


@dataclass(frozen=True)
class Retention:
    """The mean average precision on the confirmer's remembered training crops, which no site's labels can spoil."""

    before: float
    after: float

    @property
    def failed(self) -> bool:
        return self.before - self.after > _MOST_FORGOTTEN

    def __str__(self) -> str:
        figures = f"Average precision on heads from other places: {self.before:.3f} before, {self.after:.3f} after."
        return figures + " The labels contradict what it knew: check them with `orguard review`." * self.failed


@dataclass(frozen=True)
class Adaptation:
    confirmer: Confirmer
    operating_point: OperatingPoint
    pictures: list[Picture]
    comparison: Comparison
    retention: Retention

    def to_record(self) -> dict[str, Any]:
        parts = {"operating_point": self.operating_point, "retention": self.retention}
        return {name: vars(part) for name, part in parts.items()} | {"comparison": self.comparison.to_record()}

    def __str__(self) -> str:
        return f"{self.retention}\n{self.comparison}"


@dataclass(frozen=True)
class _NearbyAim(AlarmAim):
    start: OperatingPoint = field(default_factory=OperatingPoint)

    def unsafe(self, points: np.ndarray, counts: Counts, present: Counts) -> np.ndarray:
        moves = np.abs(points - self.start.thresholds)
        no_gain = (self.merit(counts).round() <= self.merit(present).round()) & moves.any(1)
        return super().unsafe(points, counts, present) | no_gain | (moves.max(1) > _LARGEST_MOVE)


def adapt(pictures: Sequence[Picture], detector: Detector, rival: Detector, rival_name: str) -> Adaptation:
    """Fit `detector` to all the pictures. For the verdict, each is judged by a fit that has not seen its group."""
    start = _with_cached_finder(detector)
    same = rival is detector and isinstance(detector, ConfirmedDetector)
    (scenes,) = infer(pictures, [(start if same else rival).candidates])
    pictures = [scene.picture for scene in scenes]
    samples = list(parallel_map(lambda picture: samples_in(picture, start), pictures))
    if not any(len(each.classes) for each in samples):
        raise InputError("there is nothing to learn: no face is labelled in these pictures, and none is found")
    folds = split(pictures, [1] * FOLDS, [scene.fingerprint for scene in scenes])

    # Pictures that are all alike make one group, and leave nothing to measure on.
    trials = {
        fold: _refitted(start, list(compress(samples, folds != fold)))
        for fold in np.unique(folds).tolist()
        if (folds != fold).any()
    }
    unseen = {fold: infer(list(compress(pictures, folds == fold)), [trials[fold].candidates])[0] for fold in trials}
    before: list[PictureResult] = []
    after: list[PictureResult] = []
    for fold, trial in trials.items():
        others = [scene for other in trials if other != fold for scene in unseen[other]]
        before += match(list(compress(scenes, folds == fold)), rival, rival.operating_point, Rules())
        after += match(unseen[fold], trial, _thresholds(others, start.operating_point), Rules())

    point = _thresholds([scene for fold in trials for scene in unseen[fold]], start.operating_point)
    final = _refitted(start, samples).confirmer
    retention = Retention(_remembered_precision(start.confirmer), _remembered_precision(final))
    comparison = compare_results(before, after, (rival_name, _NEW))
    comparison = replace(comparison, verdict=WORSE) if retention.failed else comparison
    note = f"\n## Adapted to a site\n\nIts last layer was refitted on {len(pictures)} pictures.\n\n"
    card = final.card + f"{note}```\n{retention}\n{comparison}\n```\n".encode(errors="backslashreplace")
    return Adaptation(replace(final, card=card), point, pictures, comparison, retention)


def _with_cached_finder(detector: Detector) -> ConfirmedDetector:
    """A detector that has no confirmer gets the shipped one."""
    if not isinstance(detector, ConfirmedDetector):
        confirmed = ConfirmedDetector(CachedFinder(detector), shipped_confirmer())
        confirmed.operating_point = replace(confirmed.operating_point, hold_s=detector.operating_point.hold_s)
        return confirmed
    confirmed = ConfirmedDetector(CachedFinder(detector.finder), detector.confirmer)
    confirmed.operating_point = detector.operating_point
    return confirmed


def _refitted(start: ConfirmedDetector, samples: Sequence[Samples]) -> ConfirmedDetector:
    confirmer, site = start.confirmer, Samples(*map(np.concatenate, zip(*samples, strict=True)))
    layer = refit(confirmer.layer, np.delete(confirmer.memory[0], np.s_[::_CHECKED_EVERY], 0), site)
    return ConfirmedDetector(start.finder, replace(confirmer, layer=layer))


def _thresholds(scenes: Sequence[Scene], start: OperatingPoint) -> OperatingPoint:
    return choose(Replay(scenes, Rules()), _NearbyAim(start=start), start).point if scenes else start


def _remembered_precision(confirmer: Confirmer) -> float:
    features, classes = (each[::_CHECKED_EVERY] for each in confirmer.memory)
    chances = confirmer.layer.chances(features)
    kinds = [Label.MASK], [Label.NO_MASK, Label.INCORRECT]
    return float(np.mean([average_precision_score(np.isin(classes, kind), chances[:, kind].sum(1)) for kind in kinds]))
