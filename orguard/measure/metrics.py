"""One operating point in detail, from the detector's own `decide`: rates, confusions and breakdowns."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from orguard.detection import Detector, Label, OperatingPoint
from orguard.measure.bootstrap import Bootstrap, Rate
from orguard.measure.conditions import LIGHTINGS, SIZES, SKIN_TONES, size_groups, skin_tone_groups
from orguard.measure.counts import ALL, Counts, is_share
from orguard.measure.inference import Scene
from orguard.measure.matching import Outcome, Pairing, Rules

MISSED = "missed"
ANSWERS = (*map(str, Label), MISSED)

Rates = dict[str, Rate | None]


@dataclass(frozen=True)
class Verdict:
    """What happened in one picture."""

    pairing: Pairing
    outcome: Outcome
    answers: np.ndarray  # for each face, an index into `ANSWERS`

    @property
    def scene(self) -> Scene:
        return self.pairing.scene


def judge(scenes: Sequence[Scene], detector: Detector, point: OperatingPoint, rules: Rules) -> list[Verdict]:
    verdicts = []
    for scene in scenes:
        pairing = Pairing(scene, detector.decide(scene.candidates, point), rules)
        outcome = pairing.judge([1] * len(pairing.detections))
        # A face that was not found takes the label of the best detection of another class on it, if there is one.
        labels = np.append(pairing.detections.labels, ANSWERS.index(MISSED))
        mistaken = (pairing.overlaps >= rules.min_iou) & (labels[:-1, None] != scene.labels)
        first = np.vstack([mistaken, np.ones(len(scene.labels), bool)]).argmax(0)
        verdicts.append(Verdict(pairing, outcome, np.where(outcome.found, scene.labels, labels[first])))
    return verdicts


def count_by_picture(verdicts: Sequence[Verdict]) -> Counts:
    counts = Counts(len(verdicts))
    for picture, verdict in enumerate(verdicts):
        for name, happened in verdict.pairing.events(verdict.outcome, 1):
            counts[name][picture] += happened
    return counts


def rates(verdicts: Sequence[Verdict], bootstrap: Bootstrap) -> Rates:
    fractions = count_by_picture(verdicts).fractions()
    return {name: bootstrap.rate(*fraction, is_share(name)) for name, fraction in fractions.items()}


class Faces:
    """Every labelled face of the verdicts, as parallel arrays."""

    def __init__(self, verdicts: Sequence[Verdict], rules: Rules, bootstrap: Bootstrap) -> None:
        scenes = [verdict.scene for verdict in verdicts]
        self._bootstrap, self._picture_count = bootstrap, len(scenes)
        self._pictures = np.repeat(np.arange(len(scenes)), [len(scene.labels) for scene in scenes])
        self._labels = np.concatenate([scene.labels for scene in scenes])
        self._answers = np.concatenate([verdict.answers for verdict in verdicts])
        self._flagged = np.array([flagged for verdict in verdicts for flagged in verdict.outcome.flagged], bool)
        self._counted = np.concatenate([verdict.pairing.counted for verdict in verdicts])
        self._of_any_size = np.isin(self._labels, rules.labels)
        self._sizes = size_groups(np.concatenate([scene.boxes for scene in scenes]))
        self._lightings = np.array([scene.lighting for scene in scenes])[self._pictures]
        self._tones = skin_tone_groups(np.concatenate([scene.skin for scene in scenes]), self._lightings)

    @property
    def not_counted(self) -> int:
        return int((~self._counted).sum())

    def confusion(self) -> dict[str, Rates]:
        """For each true label, the share of its faces that got each answer."""
        return {
            str(label): {name: self._share(self._answers == index, own) for index, name in enumerate(ANSWERS)}
            for label in Label
            if (own := self._counted & (self._labels == label)).any()
        }

    def breakdowns(self) -> dict[str, dict[str, Rates]]:
        """The one by size includes faces too small to count elsewhere, to show where the detector gives out."""
        return {
            "face_size": self._by_group(SIZES, self._sizes, self._of_any_size),
            "skin_tone": self._by_group(SKIN_TONES, self._tones, self._counted),
            "lighting": self._by_group(LIGHTINGS, self._lightings, self._counted),
        }

    def _by_group(self, names: Sequence[str], groups: np.ndarray, among: np.ndarray) -> dict[str, Rates]:
        found = self._answers == self._labels
        return {
            name: {
                f"recall_{ALL}": self._share(found, group),
                **{f"recall_{label}": self._share(found, group & (self._labels == label)) for label in Label},
                "bare_flagged": self._share(self._flagged, group & (self._labels == Label.NO_MASK)),
                "masked_flagged": self._share(self._flagged, group & (self._labels == Label.MASK)),
            }
            for index, name in enumerate(names)
            if (group := among & (groups == index)).any()
        }

    def _share(self, happened: np.ndarray, among: np.ndarray) -> Rate | None:
        counts = (np.bincount(self._pictures, faces, self._picture_count) for faces in (happened & among, among))
        numerators, denominators = counts
        return self._bootstrap.rate(numerators, denominators)


def detections_on_no_face(verdicts: Sequence[Verdict]) -> dict[str, int]:
    """The confusion matrix's last row."""
    labels = np.concatenate([verdict.pairing.detections.labels[verdict.pairing.on_no_face] for verdict in verdicts])
    return {str(label): int((labels == label).sum()) for label in Label}
