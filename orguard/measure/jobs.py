"""The work of `orguard evaluate` and `orguard calibrate`, from paths and names to results."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import orguard
from orguard.datasets import Picture, read_datasets
from orguard.datasets.fitted import were_fitted
from orguard.detection import Detector, OperatingPoint
from orguard.detectors.folders import SHIPPED
from orguard.measure.aims import Aim
from orguard.measure.calibration import Calibrated, Previous, calibrate
from orguard.measure.comparison import compare_fitted
from orguard.measure.evaluation import Evaluation, evaluate, fit_rules
from orguard.measure.expected_alarms import LabelledVideo, read_expected_alarms
from orguard.measure.inference import Scene, infer
from orguard.measure.matching import Rules
from orguard.measure.sway import VIEWS
from orguard.measure.videos import VideoReplay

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

    def pictures(self) -> list[Picture]:
        dataset = read_datasets(self.datasets)
        for cause in dataset.skipped:
            log.warning("skipped %s", cause)
        return dataset.pictures

    def scenes(self, detectors: Sequence[Detector]) -> list[list[Scene]]:
        return infer(self.pictures(), [detector.candidates for detector in detectors], self.views)


def evaluate_detectors(job: Job, names: Sequence[str]) -> list[Evaluation]:
    """An evaluation of each detector. Each after the first is compared with the first."""
    videos, detectors = job.videos(), [orguard.load_detector(name, confirm=job.confirm) for name in names]
    evaluations: list[Evaluation] = []
    fitted = []
    for name, title, detector, scenes in zip(names, _titles(names), detectors, job.scenes(detectors), strict=True):
        point, rules = detector.operating_point, fit_rules(job.rules, scenes, detector)
        watched = VideoReplay(videos, detector, point)
        fitted.append(were_fitted(folder_of(name), [scene.picture for scene in scenes]))
        warnings = [*_flattered(fitted[-1]), *watched.warnings]
        evaluation = evaluate(title, detector, scenes, point, rules, watched.by_hold() if videos else [], warnings)
        if evaluations:
            first = evaluations[0]
            titles, pair = (first.figures.detector, title), (fitted[0], fitted[-1])
            evaluation = evaluation.compared(compare_fitted(first.results, evaluation.results, titles, pair))
        evaluations.append(evaluation)
    return evaluations


def calibrate_detector(
    job: Job,
    name: str,
    aim: Aim | OperatingPoint,
    held_out_share: float,
    replaced: Path | None = None,
    hold_s: float | None = None,
) -> Calibrated:
    """A calibration. `replaced` is a calibrated folder that the result will replace, and is compared with."""
    videos, own = job.videos(), orguard.load_detector(name, confirm=job.confirm)
    present = orguard.load_detector(replaced) if replaced else own
    detector = starting_detector(own, present)
    scenes, *other_scenes = job.scenes([detector] if detector is present else [detector, present])
    previous = [Previous("previous" if folder_of(name) else "shipped", own, scenes)]
    if other_scenes or present.operating_point != own.operating_point:
        previous.append(Previous("replaced", present, other_scenes[0] if other_scenes else scenes))
    title = _titles([name])[0]
    calibrated = calibrate(title, detector, scenes, aim, job.rules, held_out_share, videos, previous, hold_s)
    measured = [result.scene.picture for result in calibrated.results]
    calibrated.figures.warnings.extend(_flattered(were_fitted(folder_of(name), measured)))
    return calibrated


def starting_detector(named: Detector, replaced: Detector) -> Detector:
    """The replaced detector if it has the same model, so that whatever is not tuned again stays as it was."""
    digests = [detector.identity.rpartition(" ")[2] for detector in (named, replaced)]
    return replaced if digests[0] == digests[1] else named


def folder_of(detector: str) -> Path | None:
    """None for a shipped detector."""
    return None if detector in SHIPPED else Path(detector)


def _flattered(fitted: list[bool]) -> list[str]:
    warning = f"It was trained or tuned on {sum(fitted)} of these {len(fitted)} pictures, so its figures flatter it."
    return [warning] if any(fitted) else []


def _titles(names: Sequence[str]) -> list[str]:
    """Each detector's name in a report. Reports are passed around, so they do not say where its folder lies."""
    titles = [Path(name).resolve().name for name in names]
    return [title if titles.count(title) == 1 else f"{title} ({at})" for at, title in enumerate(titles, 1)]
