"""The work of `orguard evaluate` and `orguard calibrate`, from paths and names to results."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import orguard
from orguard.datasets import read_datasets
from orguard.detection import Detector, OperatingPoint
from orguard.measure.aims import Aim
from orguard.measure.calibration import Calibrated, Previous, calibrate
from orguard.measure.comparison import compare_results
from orguard.measure.evaluation import Evaluation, evaluate, fit_rules
from orguard.measure.expected_alarms import LabelledVideo, read_expected_alarms
from orguard.measure.inference import Scene, infer
from orguard.measure.matching import Rules
from orguard.measure.sway import VIEWS
from orguard.measure.videos import try_holds

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Job:
    """What to measure on, and how."""

    datasets: Sequence[Path]
    videos_csv: Path | None = None
    rules: Rules = Rules()  # noqa: RUF009, it is frozen
    views: int = VIEWS
    confirm: bool = True

    def videos(self) -> list[LabelledVideo]:
        return read_expected_alarms(self.videos_csv) if self.videos_csv else []

    def scenes(self, detectors: Sequence[Detector]) -> list[list[Scene]]:
        dataset = read_datasets(self.datasets)
        for cause in dataset.skipped:
            log.warning("skipped %s", cause)
        return infer(dataset.pictures, [detector.candidates for detector in detectors], self.views)


def evaluate_detectors(job: Job, names: Sequence[str]) -> list[Evaluation]:
    """Each detector after the first is compared with the first."""
    videos, detectors = job.videos(), [orguard.load_detector(name, confirm=job.confirm) for name in names]
    evaluations: list[Evaluation] = []
    for title, detector, scenes in zip(_titles(names), detectors, job.scenes(detectors), strict=True):
        point = detector.operating_point
        holds = try_holds(videos, detector, point) if videos else []
        evaluation = evaluate(title, detector, scenes, point, fit_rules(job.rules, scenes, detector), holds)
        if evaluations:
            first = evaluations[0]
            titles = first.figures.detector, title
            evaluation = evaluation.compared(compare_results(first.results, evaluation.results, titles))
        evaluations.append(evaluation)
    return evaluations


def calibrate_detector(
    job: Job, name: str, aim: Aim | OperatingPoint, held_out_share: float, replaced: Path | None = None
) -> Calibrated:
    """`replaced` is a calibrated folder that the result will replace, and is compared with."""
    videos = job.videos()
    detector, rival = starting_detector(name, job.confirm, replaced)
    if isinstance(aim, OperatingPoint):
        aim = replace(aim, hold_s=detector.operating_point.hold_s)
    scenes, *rival_scenes = job.scenes([detector, rival] if rival else [detector])
    previous = Previous(rival, rival_scenes[0]) if rival else None
    return calibrate(_titles([name])[0], detector, scenes, aim, job.rules, held_out_share, videos, previous)


def starting_detector(name: str, confirm: bool, replaced: Path | None) -> tuple[Detector, Detector | None]:
    """The detector to calibrate, and that of `replaced` if it is another model.

    If it is the same model, its operating point is the start, so that whatever is not tuned again stays as it was.
    """
    detector = orguard.load_detector(name, confirm=confirm)
    if replaced is None:
        return detector, None
    present = orguard.load_detector(replaced)
    if present.identity != detector.identity:
        return detector, present
    return present, None


def _titles(names: Sequence[str]) -> list[str]:
    """Reports are passed around, so they name a detector's folder and not where it lies."""
    titles = [Path(name).resolve().name for name in names]
    return [title if titles.count(title) == 1 else f"{title} ({at})" for at, title in enumerate(titles, 1)]
