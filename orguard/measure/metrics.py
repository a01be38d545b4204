"""One operating point in detail, from the detector's own `decide`: rates, confusions and breakdowns."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain

import numpy as np

from orguard.detection import Detector, Label, OperatingPoint
from orguard.measure.conditions import LIGHTINGS, POSES, SIZES, SKIN_TONES, pose_groups, size_groups, skin_tone_groups
from orguard.measure.counts import ALL, Counts, is_share
from orguard.measure.inference import Scene
from orguard.measure.intervals import Rate, rate
from orguard.measure.matching import Outcome, Pairing, Rules
from orguard.measure.point_sets import Points
from orguard.measure.still_scenes import Spot, StillScene

MISSED = "missed"
ANSWERS = (*map(str, Label), MISSED)

Rates = dict[str, Rate | None]


@dataclass(frozen=True)
class PictureResult:
    """The detections in one picture matched to its faces, and the alarms that it raises as a still scene."""

    pairing: Pairing
    outcome: Outcome
    answers: np.ndarray  # for each face, an index into `ANSWERS`
    still: StillScene
    alarms: list[int]  # for each of its spots, 1 or 0

    @property
    def scene(self) -> Scene:
        return self.pairing.scene

    @property
    def alarmed(self) -> np.ndarray:
        """Whether each face raises an alarm."""
        return np.array(self.still.on_faces(self.alarms), bool)

    @property
    def missed(self) -> np.ndarray:
        """Whether each face should raise an alarm, and does not."""
        return self.still.people & ~self.alarmed

    @property
    def false_alarms(self) -> list[Spot]:
        return [spot for spot, raised in zip(self.still.spots, self.alarms, strict=True) if raised and spot.is_false]


def match(scenes: Sequence[Scene], detector: Detector, point: OperatingPoint, rules: Rules) -> list[PictureResult]:
    results, only_point = [], Points(point.thresholds[None])
    for scene in scenes:
        pairing, still = Pairing(scene, detector.decide(scene.candidates, point), rules), StillScene(scene, rules)
        outcome = pairing.match([1] * len(pairing.detections))
        # A face that was not found takes the label of the best detection of another class on it, if there is one.
        labels = np.append(pairing.detections.labels, ANSWERS.index(MISSED))
        mistaken = (pairing.overlaps >= rules.min_iou) & (labels[:-1, None] != scene.labels)
        first = np.vstack([mistaken, np.ones(len(scene.labels), bool)]).argmax(0)
        answers = np.where(outcome.found, scene.labels, labels[first])
        results.append(PictureResult(pairing, outcome, answers, still, still.alarms(only_point)))
    return results


def count_by_picture(results: Sequence[PictureResult]) -> Counts:
    counts = Counts(len(results))
    for picture, result in enumerate(results):
        for name, happened in chain(result.pairing.events(result.outcome, 1), result.still.events(result.alarms, 1)):
            counts[name][picture] += happened
    return counts


def rates(results: Sequence[PictureResult]) -> Rates:
    return {name: rate(*fraction, is_share(name)) for name, fraction in count_by_picture(results).fractions().items()}


class FaceTable:
    """Every labelled face of some results, as parallel arrays."""

    def __init__(self, results: Sequence[PictureResult], rules: Rules) -> None:
        scenes = [result.scene for result in results]
        self._pictures = np.repeat(np.arange(len(scenes)), [len(scene.labels) for scene in scenes])
        self._labels = np.concatenate([scene.labels for scene in scenes])
        self._answers = np.concatenate([result.answers for result in results])
        self._flagged = np.array([flagged for result in results for flagged in result.outcome.flagged], bool)
        self._alarmed = np.concatenate([result.alarmed for result in results])
        self._large = np.concatenate([rules.large_enough(scene) for scene in scenes])
        self._of_known_class = np.isin(self._labels, rules.labels)
        self._sizes = size_groups(np.concatenate([scene.boxes for scene in scenes]))
        self._poses = np.concatenate([pose_groups(scene.picture, len(scene.labels)) for scene in scenes])
        self._lightings = np.array([scene.lighting for scene in scenes])[self._pictures]
        self._tones = skin_tone_groups(np.concatenate([scene.skin for scene in scenes]), self._lightings)

    @property
    def not_counted(self) -> int:
        return int((~(self._large & self._of_known_class)).sum())

    def confusion(self) -> dict[str, Rates]:
        """For each true label, the share of its faces that got each answer."""
        return {
            str(label): {name: self._share(self._answers == index, own) for index, name in enumerate(ANSWERS)}
            for label in Label
            if (own := self._large & self._of_known_class & (self._labels == label)).any()
        }

    def breakdowns(self) -> dict[str, dict[str, Rates]]:
        """The one by size includes faces too small to count elsewhere, to show where the detector gives out."""
        return {
            "face_size": self._by_group(SIZES, self._sizes, np.ones_like(self._large)),
            "pose": self._by_group(POSES, self._poses, self._large),
            "skin_tone": self._by_group(SKIN_TONES, self._tones, self._large),
            "lighting": self._by_group(LIGHTINGS, self._lightings, self._large),
        }

    def _by_group(self, names: Sequence[str], groups: np.ndarray, among: np.ndarray) -> dict[str, Rates]:
        return {name: self._rates(own) for index, name in enumerate(names) if (own := among & (groups == index)).any()}

    def _rates(self, group: np.ndarray) -> Rates:
        found, known, masked = self._answers == self._labels, group & self._of_known_class, self._labels == Label.MASK
        return {
            "missed_people": self._share(~self._alarmed, group & ~masked),
            "masked_alarmed": self._share(self._alarmed, group & masked),
            f"recall_{ALL}": self._share(found, known),
            **{f"recall_{label}": self._share(found, known & (self._labels == label)) for label in Label},
            "bare_flagged": self._share(self._flagged, known & (self._labels == Label.NO_MASK)),
            "masked_flagged": self._share(self._flagged, known & masked),
        }

    def _share(self, happened: np.ndarray, among: np.ndarray) -> Rate | None:
        return rate(np.bincount(self._pictures, happened & among), np.bincount(self._pictures, among))


def detections_on_no_face(results: Sequence[PictureResult]) -> dict[str, int]:
    """The confusion matrix's last row."""
    labels = np.concatenate([result.pairing.detections.labels[result.pairing.on_no_face] for result in results])
    return {str(label): int((labels == label).sum()) for label in Label}
