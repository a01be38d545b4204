"""Everything that is measured of one detector at one operating point."""

import math
from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from typing import Any

import numpy as np

from orguard.detection import ALL_SCORES, Detector, Label, OperatingPoint
from orguard.measure.average_precision import AveragePrecision, average_precisions, resample
from orguard.measure.comparison import Comparison
from orguard.measure.inference import Scene
from orguard.measure.matching import Rules
from orguard.measure.metrics import FaceTable, PictureResult, Rates, detections_on_no_face, match, rates
from orguard.measure.replay import Replay, Sweep, class_sweeps, joint_sweep
from orguard.measure.videos import HoldResult

# With fewer faces than this, a recall's 95% interval can be wider than 35 points.
FEW_FACES = 30


@dataclass(frozen=True)
class Figures:
    """The part of an evaluation that `--json` prints."""

    detector: str
    operating_point: OperatingPoint
    min_face: float
    min_iou: float
    pictures: int
    views: int
    faces_not_counted: int
    rates: Rates
    average_precision: dict[str, AveragePrecision]
    confusion: dict[str, Rates]
    detections_on_no_face: dict[str, int]
    breakdowns: dict[str, dict[str, Rates]]
    holds: list[HoldResult]
    warnings: list[str]
    comparison: Comparison | None = None  # with the detector that this one would replace


@dataclass(frozen=True, eq=False)
class Evaluation:
    figures: Figures
    detector: Detector
    results: list[PictureResult]
    sweeps: dict[str, Sweep]
    joint: Sweep

    def compared(self, comparison: Comparison) -> "Evaluation":
        return replace(self, figures=replace(self.figures, comparison=comparison))

    def to_record(self) -> dict[str, Any]:
        return asdict(self.figures)


def fit_rules(rules: Rules, scenes: Sequence[Scene], detector: Detector) -> Rules:
    """A detector without the class `incorrect` cannot be right about such a face, so those faces do not count."""
    if any((scene.candidates.labels == Label.INCORRECT).any() for scene in scenes):
        return rules
    if any((scene.labels == Label.INCORRECT).any() for scene in scenes) and detector.tells_misworn:
        return rules
    return replace(rules, labels=(Label.MASK, Label.NO_MASK))


def evaluate(
    name: str,
    detector: Detector,
    scenes: Sequence[Scene],
    point: OperatingPoint,
    rules: Rules,
    holds: Sequence[HoldResult] = (),
    warnings: Sequence[str] = (),
) -> Evaluation:
    replay, results = Replay(scenes, rules), match(scenes, detector, point, rules)
    faces, at_point = FaceTable(results, rules), rates(results)
    all_scores = [detector.decide(scene.candidates, ALL_SCORES) for scene in scenes]
    figures = Figures(
        detector=name,
        operating_point=point,
        min_face=rules.min_face,
        min_iou=rules.min_iou,
        pictures=len(scenes),
        views=len(scenes[0].views),
        faces_not_counted=faces.not_counted,
        rates=at_point,
        average_precision=average_precisions(scenes, all_scores, resample(len(scenes))),
        confusion=faces.confusion(),
        detections_on_no_face=detections_on_no_face(results),
        breakdowns=faces.breakdowns(),
        holds=list(holds),
        warnings=[*warnings, *_warnings(scenes, rules, at_point)],
    )
    return Evaluation(figures, detector, results, class_sweeps(replay, point), joint_sweep(replay, point))


def detection_count(detector: Detector, threshold: float) -> int | None:
    """The fewest overlapping hits that pass a threshold, for a detector that scores as the paper does."""
    count_of = getattr(detector, "count_of", None)
    count = count_of(threshold) if count_of and threshold < 1 else None
    return None if count is None else max(1, math.ceil(count - 1e-6))


def _warnings(scenes: Sequence[Scene], rules: Rules, at_point: Rates) -> list[str]:
    warnings = []
    if fitted := sum(scene.fitted for scene in scenes):
        warnings.append(
            f"It was trained or tuned on {fitted} of these {len(scenes)} pictures, so its figures flatter it."
        )
    if (bare := at_point["bare_flagged"]) and bare.value < 0.5:
        warnings.append(f"Only {bare.count} of {bare.of} bare faces are flagged: the alarm will miss people.")
    faces = {label: recall.of if (recall := at_point[f"recall_{label}"]) else 0 for label in rules.labels}
    few = [f"{n} {label}" for label, n in faces.items() if n < FEW_FACES and (n or label != Label.INCORRECT)]
    if few:
        warnings.append(
            f"Too little data to tell: {', '.join(few)} faces are measured, and it takes {FEW_FACES} of each."
        )
    if Label.INCORRECT not in rules.labels and any(np.any(scene.labels == Label.INCORRECT) for scene in scenes):
        warnings.append("This detector never answers 'incorrect', so misworn masks count only towards AP and alarms.")
    return warnings
