"""The work of `orguard evaluate` and `orguard calibrate`, from paths and names to results."""

import logging
from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass, replace
from pathlib import Path

import orguard
from orguard.config import Config
from orguard.datasets import Picture, read_datasets
from orguard.datasets.fitted import were_fitted
from orguard.detection import Detector, OperatingPoint
from orguard.detectors.folders import folder_of, title_of
from orguard.measure.aims import Aim
from orguard.measure.calibration import Calibrated, Previous, calibrate
from orguard.measure.comparison import compare_results
from orguard.measure.evaluation import Evaluation, evaluate, fit_rules
from orguard.measure.expected_alarms import LabelledVideo, read_expected_alarms
from orguard.measure.inference import Scene, infer
from orguard.measure.matching import Rules
from orguard.measure.sway import VIEWS
from orguard.measure.videos import VideoReplay, camera_of

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Job:
    """What to measure on, and how."""

    datasets: Sequence[Path]
    videos_csv: Path | None = None
    rules: Rules = Rules()  # noqa: RUF009, it is frozen
    views: int = VIEWS
    confirm: bool = True
    config: Config | None = None  # its cameras' zones and rotation apply to the videos

    def videos(self) -> list[LabelledVideo]:
        videos = read_expected_alarms(self.videos_csv) if self.videos_csv else []
        for video in videos:
            camera_of(video, self.config)  # a wrong name is refused now, and not after the pictures
        return videos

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
    for name, title, detector, scenes in zip(names, _titles(names), detectors, job.scenes(detectors), strict=True):
        point, rules = detector.operating_point, fit_rules(job.rules, scenes, detector)
        watched = VideoReplay(videos, detector, point, job.config)
        holds = watched.by_hold() if videos else []
        evaluation = evaluate(title, detector, _marked(scenes, name), point, rules, holds, watched.warnings)
        if evaluations:
            titles = evaluations[0].figures.detector, title
            evaluation = evaluation.compared(compare_results(evaluations[0].results, evaluation.results, titles))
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
    """A calibration. `replaced` holds a detector that the result will replace, and is compared with."""
    videos, own = job.videos(), orguard.load_detector(name, confirm=job.confirm)
    present = orguard.load_detector(replaced) if replaced else own
    same_model = _model_digest(present) == _model_digest(own)
    detector = copy(own)
    detector.operating_point = starting_point(own, present)
    seen = job.scenes([detector] if same_model else [detector, present])
    scenes = _marked(seen[0], name)
    previous = [Previous("previous" if folder_of(name) else "shipped", own, scenes)]
    if replaced and not (same_model and present.operating_point == own.operating_point):
        previous.append(Previous("replaced", present, _marked(seen[-1], replaced)))
    title = title_of(name)
    return calibrate(title, detector, scenes, aim, job.rules, held_out_share, videos, previous, hold_s, job.config)


def starting_point(named: Detector, replaced: Detector) -> OperatingPoint:
    """What is not tuned again stays as it was. Thresholds belong to one model, but a hold time suits the room."""
    if _model_digest(named) == _model_digest(replaced):
        point, other = replaced.operating_point, named.operating_point
    else:
        point, other = named.operating_point, replaced.operating_point
    return replace(point, hold_s=point.hold_s or other.hold_s)


def _model_digest(detector: Detector) -> str:
    return detector.identity.rpartition(" ")[2]


def _marked(scenes: Sequence[Scene], name: str | Path) -> list[Scene]:
    """With `fitted` set for the detector of this name."""
    fitted = were_fitted(folder_of(name), [scene.picture for scene in scenes])
    return [replace(scene, fitted=each) for scene, each in zip(scenes, fitted, strict=True)]


def _titles(names: Sequence[str]) -> list[str]:
    titles = list(map(title_of, names))
    return [title if titles.count(title) == 1 else f"{title} ({at})" for at, title in enumerate(titles, 1)]
