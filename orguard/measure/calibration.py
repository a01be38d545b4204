"""Choose an operating point on one part of the data, and measure it on the other."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from itertools import compress
from typing import Any

import numpy as np

from orguard.datasets.groups import split
from orguard.detection import Detector, OperatingPoint
from orguard.errors import InputError
from orguard.measure.aims import MIN_FACES_TO_TUNE, Aim
from orguard.measure.comparison import compare_results
from orguard.measure.counts import RATE_TITLES, rate_text
from orguard.measure.evaluation import Evaluation, evaluate, fit_rules
from orguard.measure.expected_alarms import LabelledVideo
from orguard.measure.inference import Scene
from orguard.measure.matching import Rules
from orguard.measure.metrics import PictureResult, Rates, match, rates
from orguard.measure.replay import Replay
from orguard.measure.tuning import Choice, choose
from orguard.measure.videos import best_hold, hold_of, try_holds

_NAMES = ("the previous thresholds", "the new ones")


@dataclass(frozen=True)
class Previous:
    """The detector that a calibration would replace, and the scenes as it saw them."""

    detector: Detector
    scenes: Sequence[Scene]


@dataclass(frozen=True)
class Tuning:
    """How the point was chosen, what it replaces, and what it gives beyond the held-out pictures."""

    aim: str
    aim_met: bool
    held_out: bool  # false if the figures come from the pictures that the point was chosen on
    previous_operating_point: OperatingPoint
    previous_rates: Rates
    rates_on_tuning_pictures: Rates
    rates_on_all_pictures: Rates


@dataclass(frozen=True, eq=False)
class Calibrated(Evaluation):
    """An evaluation on the held-out pictures."""

    tuning: Tuning
    tuning_results: list[PictureResult]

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
    previous: Previous | None = None,
) -> Calibrated:
    """A point in place of an aim is taken as it is, and measured on every picture."""
    rules, previous = fit_rules(rules, scenes, detector), previous or Previous(detector, scenes)
    if isinstance(aim, OperatingPoint):
        held, choice, warnings = np.ones(len(scenes), bool), Choice(aim, True, [], {}), []
    else:
        held = _hold_out(scenes, rules, held_out_share)
        choice = choose(Replay(list(compress(scenes, ~held)), rules), aim, detector.operating_point)
        warnings = _choice_warnings(choice, rules)
    if not held.any():
        cause = "The pictures are too alike to hold any out" if held_out_share else "No picture was held out"
        warnings.append(f"{cause}, so the figures flatter these thresholds. Check them on other pictures.")
    measured = held if held.any() else ~held

    point = choice.point
    holds = try_holds(videos, detector, point) if videos else []
    # Without someone to catch, the longest hold would always win.
    if any(video.breaches for video in videos):
        point = replace(point, hold_s=best_hold(holds, hold_of(point)))
    elif videos:
        warnings.append("No video expects an alarm, so the hold time is unchanged.")

    evaluation = evaluate(name, detector, list(compress(scenes, measured)), point, rules, holds, warnings)
    if isinstance(aim, Aim) and choice.met:
        evaluation.figures.warnings.extend(_held_out_warnings(aim, evaluation.figures.rates))
    previous_point = previous.detector.operating_point
    before = match(list(compress(previous.scenes, measured)), previous.detector, previous_point, rules)
    pairs = (before, evaluation.results) if held.any() else ([], [])
    on_tuning = match(list(compress(scenes, ~measured)), detector, point, rules)
    tuning = Tuning(
        aim=str(aim) if isinstance(aim, Aim) else "the thresholds that were given",
        aim_met=choice.met,
        held_out=bool(held.any()),
        previous_operating_point=previous_point,
        previous_rates=rates(before),
        rates_on_tuning_pictures=rates(on_tuning if held.any() else evaluation.results),
        rates_on_all_pictures=rates(on_tuning + evaluation.results),
    )
    compared = evaluation.compared(compare_results(*pairs, _NAMES))
    return Calibrated(**vars(compared), tuning=tuning, tuning_results=on_tuning)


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
