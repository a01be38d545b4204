"""The search for the thresholds, one for each label, that best serve an aim together."""

from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np

from orguard.detection import Label, OperatingPoint
from orguard.measure.aims import Aim, AlarmAim
from orguard.measure.counts import Counts
from orguard.measure.replay import Replay, every_combination, spread
from orguard.measure.videos import HoldResult

_POINTS_A_ROUND = 8_000
# A point is blind if it finds less than this share of the masked, or of the bare, faces that lower thresholds find.
_BLIND_SHARE = 0.1
# What is added to the thresholds of both flags, to try them on videos. Among equals, the earliest wins.
_SHIFTS = (0, 0.05, -0.05, 0.1, -0.1, 0.15, -0.15, 0.2, 0.3)


@dataclass(frozen=True)
class Choice:
    point: OperatingPoint
    met: bool
    untuned: list[Label]
    nearest: dict[str, float]  # the aim's limited rates at the best point found


def choose(replay: Replay, aim: Aim, present: OperatingPoint) -> Choice:
    """Search a grid, then finer grids around its best point. If no point meets the aim, `present` stays."""
    at_present = replay.count(present.thresholds[None])
    worth_trying = [aim.levels(replay, label, at_present) for label in Label]
    untuned = [label for label in Label if not len(worth_trying[label])]
    levels = [np.union1d(each, threshold) for each, threshold in zip(worth_trying, present.thresholds, strict=True)]
    a_side = round(_POINTS_A_ROUND ** (1 / max(len(Label) - len(untuned), 2)))
    watched = [f"found_{label}" for label in aim.must_find if label not in untuned]

    best, reach = present.thresholds, dict.fromkeys(watched, 0)
    while True:
        tried = [np.union1d(spread(each, a_side), threshold) for each, threshold in zip(levels, best, strict=True)]
        points = every_combination(tried)
        counts = replay.count(points)
        blind = np.zeros(len(points), bool)
        for name in watched:
            reach[name] = max(reach[name], counts[name].max())
            blind |= counts[name] < _BLIND_SHARE * reach[name]
        excess = _excess(aim, counts)
        # Among equals: fewer errors, then the least change, so that data without errors moves no threshold.
        errors, change = counts["false_all"] - counts["found_all"], np.abs(points - present.thresholds).sum(1)
        unsafe = aim.unsafe(points, counts, at_present)
        winner = np.lexsort((change, errors, -aim.merit(counts), unsafe, excess, blind))[0]
        best = points[winner]
        if all(len(each) <= a_side for each in levels):
            break
        levels = [_around(*axis) for axis in zip(levels, tried, best, strict=True)]

    met = bool(excess[winner] == 0)
    chosen = replace(present, **{str(label): float(best[label]) for label in Label}) if met else present
    rates = counts.rates()
    return Choice(chosen, met, untuned, {limit.rate: float(rates[limit.rate][winner]) for limit in aim.limits})


def adjust_to_videos(
    replay: Replay, aim: AlarmAim, point: OperatingPoint, on_videos: Callable[[OperatingPoint], HoldResult]
) -> OperatingPoint:
    """The point near `point` that best serves the aim on the still scenes and the videos together."""
    tried = [
        replace(point, no_mask=round(point.no_mask + shift, 4), incorrect=min(round(point.incorrect + shift, 4), 1))
        for shift in _SHIFTS
        if not shift or (min(point.no_mask, point.incorrect) + shift > 0 and point.no_mask + shift < 1)
    ]
    counts = replay.count(np.array([each.thresholds for each in tried]))
    for index, result in enumerate(map(on_videos, tried)):
        counts["missed_people"][index] += result.missed
        counts["false_alarms"][index] += result.false_alarms
        counts["scenes"][index] += len(result.videos)
    return tried[np.lexsort((-aim.merit(counts).round(), _excess(aim, counts)))[0]]


def _excess(aim: Aim, counts: Counts) -> np.ndarray:
    """By how much each point breaks the aim's limits."""
    rates = counts.rates()
    within = np.zeros(len(counts["scenes"]))
    return sum((np.fmax(limit.excess(rates[limit.rate]), 0) for limit in aim.limits), within)


def _around(levels: np.ndarray, tried: np.ndarray, best: float) -> np.ndarray:
    """The levels within a few tried steps of the best."""
    index, steps = int(np.searchsorted(tried, best)), 3
    low, high = tried[max(index - steps, 0)], tried[min(index + steps, len(tried) - 1)]
    return levels[(levels >= low) & (levels <= high)]
