from dataclasses import replace
from itertools import product

import numpy as np
import pytest

from orguard.alarm import Alarm
from orguard.detection import OperatingPoint
from orguard.measure.matching import Rules
from orguard.measure.metrics import count_by_picture, match
from orguard.measure.sway import VIEWS, placed, swayed_views
from tests.measure.builders import INCORRECT, MASK, NO_MASK, SquareDetector, box, paint, scene

BARE, MASKED, LAMP = [(box(0), NO_MASK, 0.9)], [(box(0), MASK, 0.9)], [(box(2), NO_MASK, 0.9)]
NAMES = ("people", "missed_people", "masked_alarmed", "false_alarms", "quiet_scenes", "false_scenes")


def counted(picture):
    counts = count_by_picture(match([picture], SquareDetector(), OperatingPoint(), Rules()))
    return {name: counts[name][0] for name in NAMES if counts[name][0]}


def saying(anyone_bare, picture):
    return replace(picture, picture=replace(picture.picture, anyone_bare=anyone_bare))


FALSE_SCENE = {"false_alarms": 1, "quiet_scenes": 1, "false_scenes": 1}
CASES = {
    "a bare face": (scene([(box(0), NO_MASK)], BARE), {"people": 1}),
    "a misworn mask, called bare": (scene([(box(0), INCORRECT)], BARE), {"people": 1}),
    "a bare face, called masked": (scene([(box(0), NO_MASK)], MASKED), {"people": 1, "missed_people": 1}),
    "a bare face that is too small": (scene([(box(0, 20), NO_MASK)], BARE), {}),
    "a lamp": (scene([], LAMP), FALSE_SCENE),
    "a lamp beside a bare face": (scene([(box(0), NO_MASK)], BARE + LAMP), {"people": 1, "false_alarms": 1}),
    "a masked face, called bare": (scene([(box(0), MASK)], BARE), {"masked_alarmed": 1, **FALSE_SCENE}),
    "a small masked face, called bare": (scene([(box(0, 20), MASK)], BARE), FALSE_SCENE),
    "a lamp in one view": (scene([], LAMP, views=[[]] * 4), {"quiet_scenes": 1}),
    "a lamp in the other views": (scene([], [], views=[LAMP] * 4), FALSE_SCENE),
    "a lamp that is elsewhere each time": (
        scene([], LAMP, views=[[(box(n), NO_MASK, 0.9)] for n in range(3, 7)]),
        {"quiet_scenes": 1},
    ),
    "an ignored face": (scene([], BARE, ignored=[box(0)]), {"quiet_scenes": 1}),
    "a head turned away, where nobody is bare": (saying(False, scene([], BARE, ignored=[box(0)])), FALSE_SCENE),
    "a patient": (saying(True, scene([], BARE, ignored=[box(0)])), {}),
    "class folder, bare": (scene(candidates=LAMP, folder_label=NO_MASK), {"people": 1}),
    "class folder, masked": (scene(candidates=MASKED + LAMP, folder_label=MASK), {"masked_alarmed": 1, **FALSE_SCENE}),
}


@pytest.mark.parametrize(("picture", "expected"), CASES.values(), ids=CASES)
def test_what_counts_as_a_missed_person_and_as_a_false_alarm(picture, expected):
    assert counted(picture) == expected


@pytest.mark.parametrize(("bare", "masked"), [pair for pair in product(range(6), repeat=2) if sum(pair) <= 5])
def test_the_rule_agrees_with_the_alarm_given_the_same_views_for_five_seconds(bare, masked):
    views = [BARE] * bare + [MASKED] * masked + [[]] * (1 + VIEWS - bare - masked)
    views = views[::2] + views[1::2]
    picture, alarm = scene([(box(0), NO_MASK)], views[0], views=views[1:]), Alarm()
    frames = [picture.candidates, *picture.views] * 5
    raised = any(alarm.update(found, index / 5) for index, found in enumerate(frames))
    assert ("missed_people" not in counted(picture)) == raised


def test_views_differ_and_what_they_show_is_placed_back_on_the_picture():
    bgr = np.pad(paint([(box(3), NO_MASK, 0.8)]), ((900, 50), (900, 0), (0, 0)))
    (truth,) = SquareDetector().detect(bgr).boxes
    views = list(swayed_views(bgr, VIEWS))
    found = [SquareDetector().detect(view.bgr) for view in views]
    assert np.ptp([each.boxes[0] for each in found], axis=0).min() > 4
    # JPEG spreads a square's colour outwards, so only its centre is exact.
    errors = np.array([placed(each, view.to_picture).boxes[0] - truth for view, each in zip(views, found, strict=True)])
    assert np.abs(errors[:, :2] + errors[:, 2:]).max() / 2 < 1
    assert np.array_equal(views[0].bgr, next(swayed_views(bgr, VIEWS)).bgr)
