from dataclasses import replace

import pytest

from orguard.detection import OperatingPoint
from orguard.detectors.folders import load_detector
from orguard.measure.evaluation import evaluate, fit_rules
from orguard.measure.matching import Rules
from orguard.measure.metrics import count_by_picture, match
from tests.measure.builders import INCORRECT, MASK, NO_MASK, SquareDetector, box, scene

CASES = {
    "right": (scene([(box(0), MASK)], [(box(0), MASK, 0.5)]), {"faces_mask": 1, "found_mask": 1}),
    "below the threshold": (scene([(box(0), MASK)], [(box(0), MASK, 0.49)]), {"faces_mask": 1}),
    "masked face flagged": (
        scene([(box(0), MASK)], [(box(0), INCORRECT, 0.9)]),
        {"faces_mask": 1, "flagged_mask": 1, "false_incorrect": 1},
    ),
    "bare face flagged with the wrong class": (
        scene([(box(0), NO_MASK)], [(box(0), INCORRECT, 0.9)]),
        {"faces_no_mask": 1, "flagged_no_mask": 1, "false_incorrect": 1},
    ),
    "only a flag is a stray": (
        scene([], [(box(0), NO_MASK, 0.9), (box(1), MASK, 0.9)]),
        {"false_no_mask": 1, "false_mask": 1, "stray": 1},
    ),
    "a loose box is false but no stray": (
        scene([(box(0), NO_MASK)], [([24, 0, 64, 40], NO_MASK, 0.9)]),
        {"faces_no_mask": 1, "false_no_mask": 1},
    ),
    "a second detection of one face": (
        scene([(box(0), MASK)], [([0, 0, 18, 40], MASK, 0.9), ([22, 0, 40, 40], MASK, 0.8)]),
        {"faces_mask": 1, "found_mask": 1, "false_mask": 1},
    ),
    "small face": (scene([(box(0, 20), MASK)], [(box(0, 20), NO_MASK, 0.9)]), {}),
    "on an ignored face": (scene([], [(box(0), NO_MASK, 0.9)], ignored=[box(0, 20)]), {}),
    "inside a large ignore region": (scene([], [(box(0), NO_MASK, 0.9)], ignored=[box(0, 400)]), {}),
    "class folder, two people": (
        scene(candidates=[(box(0), MASK, 0.9), (box(1), MASK, 0.9)], folder_label=MASK),
        {"faces_mask": 1, "found_mask": 1},
    ),
    "class folder, wrong class": (
        scene(candidates=[(box(0), NO_MASK, 0.9)], folder_label=MASK),
        {"faces_mask": 1, "flagged_mask": 1, "false_no_mask": 1},
    ),
}
NAMES = [f"{kind}_{label}" for kind in ("faces", "found", "flagged", "false") for label in (MASK, NO_MASK, INCORRECT)]


@pytest.mark.parametrize(("picture", "expected"), CASES.values(), ids=CASES)
def test_what_counts_as_right_and_false(picture, expected):
    counts = count_by_picture(match([picture], SquareDetector(), OperatingPoint(), Rules()))
    assert {name: counts[name][0] for name in (*NAMES, "stray") if counts[name][0]} == expected


def figures(scenes, detector=None):
    detector = detector or SquareDetector()
    return evaluate("d", detector, scenes, OperatingPoint(), fit_rules(Rules(), scenes, detector)).figures


def test_confusion_and_the_breakdown_by_size():
    faces = [(box(0), NO_MASK), (box(1), NO_MASK), (box(2, 70), NO_MASK), (box(3, 20), NO_MASK)]
    found = [(box(0), NO_MASK, 0.9), (box(1), MASK, 0.9), (box(3, 20), NO_MASK, 0.9), (box(5), MASK, 0.9)]
    result = figures([scene(faces, found)])
    answers = {answer: rate.count for answer, rate in result.confusion["no_mask"].items()}
    assert answers == {"mask": 1, "no_mask": 1, "incorrect": 0, "missed": 1}
    assert result.detections_on_no_face == {"mask": 1, "no_mask": 0, "incorrect": 0}
    sizes = {size: rates["recall_all"].value for size, rates in result.breakdowns["face_size"].items()}
    assert sizes == {"16 to 24 px": 1, "32 to 48 px": 0.5, "64 to 96 px": 0}
    assert result.faces_not_counted == 1
    missed = result.breakdowns["pose"]["unknown"]["missed_people"]
    assert (missed.count, missed.of) == (2, 3)


def test_a_detector_without_the_third_class_is_not_blamed_for_misworn_masks():
    result = figures([scene([(box(0), INCORRECT), (box(1), MASK)], [(box(0), NO_MASK, 0.9), (box(1), MASK, 0.9)])])
    assert (result.rates["recall_all"].value, result.rates["false_rate_all"].value) == (1, 0)
    assert any("never answers 'incorrect'" in warning for warning in result.warnings)


@pytest.mark.parametrize(("name", "recall"), [("cascade", 0.5), ("cascade-paper", 1)])
def test_misworn_masks_that_were_all_missed_count_if_the_detector_has_the_class(name, recall):
    result = figures([scene([(box(0), INCORRECT), (box(1), MASK)], [(box(1), MASK, 0.9)])], load_detector(name))
    assert result.rates["recall_all"].value == recall


def test_crops_of_faces_do_not_dilute_the_stray_flags():
    crops = [scene(folder_label=MASK)] * 9
    assert figures([*crops, scene([], [(box(0), NO_MASK, 0.9)])]).rates["stray_flags"].value == 1
    assert figures(crops).rates["stray_flags"] is None


def test_an_alarm_on_a_patient_is_false_but_not_one_on_another_ignored_face():
    flagged = scene([], [(box(0), NO_MASK, 0.9), (box(1), NO_MASK, 0.9), (box(2), MASK, 0.9)], [*map(box, range(3))])
    flagged = replace(flagged, picture=replace(flagged.picture, patients=flagged.picture.ignored[1:]))
    counts = count_by_picture(match([flagged], SquareDetector(), OperatingPoint(), Rules()))
    assert [counts[name].item() for name in ("false_alarms", "false_no_mask", "false_mask")] == [1, 1, 0]
