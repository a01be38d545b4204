"""Choose an operating point on one part of the data, and measure it on the other."""

from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass, replace
from functools import partial
from itertools import compress
from pathlib import PureWindowsPath
from typing import Any

import numpy as np

from orguard.config import Config
from orguard.datasets import Picture
from orguard.datasets.groups import split
from orguard.detection import Detector, Label, OperatingPoint
from orguard.errors import InputError
from orguard.measure.aims import MIN_FACES_TO_TUNE, Aim, AlarmAim
from orguard.measure.comparison import compare_results
from orguard.measure.counts import RATE_TITLES, rate_text
from orguard.measure.evaluation import Evaluation, evaluate, fit_rules
from orguard.measure.expected_alarms import LabelledVideo
from orguard.measure.inference import Scene
from orguard.measure.matching import Rules
from orguard.measure.metrics import PictureResult, Rates, match, rates
from orguard.measure.replay import Replay
from orguard.measure.tuning import Choice, adjust_to_videos, choose
from orguard.measure.videos import VideoReplay, best_hold, hold_of


@dataclass(frozen=True)
class Previous:
    """A detector to show beside the calibrated one, and the scenes as it saw them."""

    name: str  # "shipped", or "previous" for a user's own
    detector: Detector
    scenes: Sequence[Scene]


@dataclass(frozen=True)
class Baseline:
    """An earlier operating point, measured on the same pictures as the new one."""

    name: str
    operating_point: OperatingPoint
    rates: Rates


@dataclass(frozen=True)
class Tuning:
    """How the point was chosen, what it replaces, and what it gives beyond the held-out pictures."""

    aim: str
    aim_met: bool
    held_out: bool  # false if the figures come from the pictures that the point was chosen on
    baselines: list[Baseline]  # the verdict is against the last
    rates_on_tuning_pictures: Rates
    rates_on_all_pictures: Rates


@dataclass(frozen=True, eq=False)
class Calibrated(Evaluation):
    """An evaluation on the held-out pictures."""

    tuning: Tuning
    tuning_results: list[PictureResult]

    @property
    def tuned_on(self) -> list[Picture]:
        return [result.scene.picture for result in (self.tuning_results if self.tuning.held_out else self.results)]

    def to_record(self) -> dict[str, Any]:
        return super().to_record() | asdict(self.tuning)


def calibrate(
    name: str,
    detector: Detector,
    scenes: Sequence[Scene],
    aim: Aim | OperatingPoint,
    rules: Rules,
    held_out_share: float = 0.5,
    videos: Sequence[LabelledVideo] = (),
    previous: Sequence[Previous] = (),
    hold_s: float | None = None,
    config: Config | None = None,
) -> Calibrated:
    """Tune and measure. A point in place of an aim is taken as it is, and so is a `hold_s`."""
    rules, previous = fit_rules(rules, scenes, detector), previous or [Previous("previous", detector, scenes)]
    if isinstance(aim, OperatingPoint):
        held, replay, choice = np.ones(len(scenes), bool), None, Choice(aim, True, [], {})
    else:
        held = _hold_out(scenes, rules, held_out_share)
        replay = Replay(list(compress(scenes, ~held)), rules)
        choice = choose(replay, aim, detector.operating_point)
    point = replace(choice.point, hold_s=hold_s or detector.operating_point.hold_s)
    holds, warnings = [], _choice_warnings(choice, rules)
    if not held.any():
        cause = "The pictures are too alike to hold any out" if held_out_share else "No picture was held out"
        warnings.append(f"{cause}, so the figures flatter these thresholds. Check them on other pictures.")
    measured = held if held.any() else ~held

    if videos:
        watched, apart = VideoReplay(videos, detector, point, config), _apart_from(compress(scenes, held), videos)
        if replay and isinstance(aim, AlarmAim) and choice.met and apart and Label.NO_MASK not in choice.untuned:
            point = adjust_to_videos(replay, aim, point, partial(watched.at, videos=apart))
            watched = watched if point == watched.point else VideoReplay(videos, detector, point, config)
        holds, warnings = watched.by_hold(), warnings + watched.warnings
        # Without someone to catch, the longest hold would always win.
        if not hold_s and any(video.breaches for video in videos):
            point = replace(point, hold_s=best_hold(holds, hold_of(point)))
        elif not hold_s:
            warnings.append("No video expects an alarm, so the hold time is unchanged.")

    evaluation = evaluate(name, detector, list(compress(scenes, measured)), point, rules, holds, warnings)
    if isinstance(aim, Aim) and choice.met:
        evaluation.figures.warnings.extend(_held_out_warnings(aim, evaluation.figures.rates))
    baselines = []
    for each in previous:
        before = match(list(compress(each.scenes, measured)), each.detector, each.detector.operating_point, rules)
        baselines.append(Baseline(each.name, each.detector.operating_point, rates(before)))
    on_tuning = match(list(compress(scenes, ~measured)), detector, point, rules)
    tuning = Tuning(
        aim=str(aim) if isinstance(aim, Aim) else "the thresholds that were given",
        aim_met=choice.met,
        held_out=bool(held.any()),
        baselines=baselines,
        rates_on_tuning_pictures=rates(on_tuning if held.any() else evaluation.results),
        rates_on_all_pictures=rates(on_tuning + evaluation.results),
    )
    pairs = (before, evaluation.results) if held.any() else ([], [])
    comparison = compare_results(*pairs, (f"the {previous[-1].name} thresholds", "the new thresholds"))
    return Calibrated(**vars(evaluation.compared(comparison)), tuning=tuning, tuning_results=on_tuning)


def _apart_from(held_out: Iterable[Scene], videos: Sequence[LabelledVideo]) -> list[LabelledVideo]:
    """The videos from which no held-out picture was taken."""
    sources = {PureWindowsPath(scene.picture.group).name for scene in held_out}  # it reads either kind of slash
    return [video for video in videos if video.path.name not in sources]


def _hold_out(scenes: Sequence[Scene], rules: Rules, share: float) -> np.ndarray:
    if len(scenes) < 2:
        raise InputError("calibration needs at least 2 pictures: one to choose on and one to measure on")
    if not any(rules.counted(scene).any() for scene in scenes):
        raise InputError(f"the data set has no labelled face of {rules.min_face:g} px or more to calibrate on")
    parts = split([scene.picture for scene in scenes], (1 - share, share), [scene.fingerprint for scene in scenes])
    return (parts == 1) & (parts == 0).any()


def _choice_warnings(choice: Choice, rules: Rules) -> list[str]:
    warnings = []
    if not choice.met:
        nearest = "; ".join(f"{RATE_TITLES[rate]}: {rate_text(rate, value)}" for rate, value in choice.nearest.items())
        warnings.append(
            f"The aim cannot be met on this data, so the thresholds are unchanged. "
            f"The nearest point that still finds faces gives: {nearest.lower()}."
        )
    warnings += [
        f"The {label} threshold is unchanged: the tuning pictures hold fewer than {MIN_FACES_TO_TUNE} such faces, "
        "or none that the detector finds."
        for label in choice.untuned
        if label in rules.labels
    ]
    return warnings


def _held_out_warnings(aim: Aim, held_out: Rates) -> list[str]:
    warnings = []
    for limit in aim.limits:
        title = RATE_TITLES[limit.rate].lower()
        if (rate := held_out[limit.rate]) is None:
            warnings.append(f"The held-out pictures have nothing on which to check the aim for {title}.")
        elif limit.excess(rate.value) > 0:
            by_chance = min(limit.excess(rate.low), limit.excess(rate.high)) <= 0
            warnings.append(
                f"The held-out pictures miss the aim for {title}: {rate_text(limit.rate, rate.value)} against "
                f"{rate_text(limit.rate, limit.bound)}, {'within' if by_chance else 'beyond'} what chance explains."
            )
    return warnings
