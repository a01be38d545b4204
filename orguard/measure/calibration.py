"""Choose an operating point on one part of the data, and measure it on the other."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from itertools import compress
from typing import Any

from orguard.detection import Detector
from orguard.errors import InputError
from orguard.measure.aims import Aim
from orguard.measure.alarms import best_hold, hold_of, try_holds
from orguard.measure.bootstrap import Bootstrap
from orguard.measure.evaluation import Evaluation, evaluate, fit_rules
from orguard.measure.expected_alarms import LabelledVideo
from orguard.measure.inference import Scene
from orguard.measure.matching import Rules
from orguard.measure.metrics import Rates, Verdict, judge, rates
from orguard.measure.replay import Replay
from orguard.measure.report.phrases import RATE_TITLES, number
from orguard.measure.tuning import MIN_FACES_TO_TUNE, Choice, choose, hold_out


@dataclass(frozen=True)
class Tuning:
    """How the point was chosen, and what it gives beyond the held-out pictures."""

    aim: str
    aim_met: bool
    rates_on_tuning_pictures: Rates
    rates_on_all_pictures: Rates


@dataclass(frozen=True, eq=False)
class Calibrated(Evaluation):
    """An evaluation on the held-out pictures."""

    tuning: Tuning
    tuning_verdicts: list[Verdict]

    def to_record(self) -> dict[str, Any]:
        return super().to_record() | asdict(self.tuning)


def calibrate(
    name: str,
    detector: Detector,
    scenes: Sequence[Scene],
    aim: Aim,
    rules: Rules,
    held_out_share: float = 0.5,
    videos: Sequence[LabelledVideo] = (),
) -> Calibrated:
    rules = fit_rules(rules, scenes, detector)
    if len(scenes) < 2:
        raise InputError("calibration needs at least 2 pictures: one to choose on and one to measure on")
    if not any(rules.counted(scene).any() for scene in scenes):
        raise InputError(f"the data set has no labelled face of {rules.min_face:g} px or more to calibrate on")
    held = hold_out(scenes, held_out_share)
    tuning_scenes, held_scenes = list(compress(scenes, ~held)), list(compress(scenes, held))

    choice = choose(Replay(tuning_scenes, rules), aim, detector.operating_point)
    point = choice.point
    holds = try_holds(videos, detector, point) if videos else []
    warnings = _choice_warnings(choice, rules)
    # Without someone to catch, the longest hold would always win.
    if any(video.breaches for video in videos):
        point = replace(point, hold_s=best_hold(holds, hold_of(point)))
    elif videos:
        warnings.append("No video expects an alarm, so the hold time is unchanged.")

    evaluation = evaluate(name, detector, held_scenes, point, rules, holds, warnings)
    if choice.met:
        evaluation.figures.warnings.extend(_held_out_warnings(aim, evaluation.figures.rates))
    verdicts = judge(tuning_scenes, detector, point, rules)
    on_tuning, on_all = (rates(part, Bootstrap(len(part))) for part in (verdicts, verdicts + evaluation.verdicts))
    tuning = Tuning(str(aim), choice.met, on_tuning, on_all)
    return Calibrated(**vars(evaluation), tuning=tuning, tuning_verdicts=verdicts)


def _choice_warnings(choice: Choice, rules: Rules) -> list[str]:
    warnings = []
    if not choice.met:
        nearest = "; ".join(f"{RATE_TITLES[rate]}: {number(rate, value)}" for rate, value in choice.nearest.items())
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
                f"The held-out pictures miss the aim for {title}: {number(limit.rate, rate.value)} against "
                f"{number(limit.rate, limit.bound)}, {'within' if by_chance else 'beyond'} what chance explains."
            )
    return warnings
