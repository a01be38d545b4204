"""The whole work of `orguard evaluate` and `orguard calibrate`, from paths and names to results."""

import logging
from collections.abc import Sequence
from pathlib import Path

import orguard
from orguard.datasets import read_dataset
from orguard.detection import Detector
from orguard.measure.aims import Aim
from orguard.measure.alarms import try_holds
from orguard.measure.calibration import Calibrated, calibrate
from orguard.measure.evaluation import Evaluation, evaluate, fit_rules
from orguard.measure.expected_alarms import read_expected_alarms
from orguard.measure.inference import Scene, survey
from orguard.measure.matching import Rules

log = logging.getLogger(__name__)


def evaluate_detectors(
    dataset: Path, names: Sequence[str], rules: Rules, videos_csv: Path | None = None
) -> list[Evaluation]:
    videos = read_expected_alarms(videos_csv) if videos_csv else []
    detectors = [orguard.load_detector(name) for name in names]
    evaluations = []
    for title, detector, scenes in zip(_titles(names), detectors, _survey(dataset, detectors), strict=True):
        point = detector.operating_point
        holds = try_holds(videos, detector, point) if videos else []
        evaluations.append(evaluate(title, detector, scenes, point, fit_rules(rules, scenes, detector), holds))
    return evaluations


def calibrate_detector(
    dataset: Path, name: str, aim: Aim, rules: Rules, held_out_share: float, videos_csv: Path | None = None
) -> Calibrated:
    videos = read_expected_alarms(videos_csv) if videos_csv else []
    detector = orguard.load_detector(name)
    (scenes,) = _survey(dataset, [detector])
    return calibrate(_titles([name])[0], detector, scenes, aim, rules, held_out_share, videos)


def _survey(path: Path, detectors: Sequence[Detector]) -> list[list[Scene]]:
    dataset = read_dataset(path)
    for cause in dataset.skipped:
        log.warning("skipped %s", cause)
    return survey(dataset.pictures, [detector.candidates for detector in detectors])


def _titles(names: Sequence[str]) -> list[str]:
    """Reports are passed around, so they name a detector's folder and not where it lies."""
    titles = [Path(name).resolve().name for name in names]
    return [title if titles.count(title) == 1 else f"{title} ({at})" for at, title in enumerate(titles, 1)]
