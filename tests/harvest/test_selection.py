from collections import Counter

import numpy as np
import pytest

from orguard.detection import Detections, Label, OperatingPoint
from orguard.harvest.collection import suggest
from orguard.harvest.selection import Kind, Miniature, Selection, assess
from tests.stand_ins import SquareDetector, scene, with_noise


def found(*faces):
    """Each face is a label, a score and its left edge."""
    return Detections.concatenate(Detections([[x, 0, x + 30, 30]], [score], [label]) for label, score, x in faces)


def miniature(label, x, y, gain=1.0):
    bgr = with_noise((scene((label, x, y), size=(640, 480)) * gain).astype(np.uint8))
    return Miniature(bgr).with_heads([(x, y, x + 32, y + 32)])


@pytest.mark.parametrize(
    ("faces", "kind", "uncertainty"),
    [
        ([], Kind.PLAIN, 0),
        ([(Label.MASK, 1.0, 0)], Kind.PLAIN, 0),
        ([(Label.MASK, 1.0, 0), (Label.NO_MASK, 0.45, 50)], Kind.DOUBTFUL, 0.9),
        ([(Label.MASK, 0.25, 0)], Kind.DOUBTFUL, 0.5),
        ([(Label.MASK, 0.25, 0), (Label.INCORRECT, 0.5, 50)], Kind.ALARM, 1),
    ],
)
def test_kind_and_doubt(faces, kind, uncertainty):
    assert assess(found(*faces), OperatingPoint()) == (kind, pytest.approx(uncertainty))


def test_a_suggestion_is_the_detectors_own_answer_wherever_it_has_one():
    detector = SquareDetector()
    detector.operating_point = OperatingPoint(mask=0.8, no_mask=0.4)
    faces = (Label.MASK, 0.7, 0), (Label.NO_MASK, 0.5, 0), (Label.MASK, 0.3, 50), (Label.MASK, 0.1, 100)
    assert suggest(detector, found(*faces)).to_records() == found(*faces[1:3]).to_records()


@pytest.mark.parametrize("gain", [1.0, 0.25])
def test_a_small_head_that_changes_makes_a_new_picture_and_noise_does_not(gain):
    selection = Selection(10)
    for name, label in enumerate([Label.MASK, Label.MASK, Label.NO_MASK, Label.NO_MASK, Label.MASK]):
        selection.offer(miniature(label, 300, 100, gain), Kind.PLAIN, 0, name)
    assert selection.items == [0, 2]


def test_of_near_duplicates_the_most_informative_stays():
    selection = Selection(10)
    for offer in (Kind.PLAIN, 0.9), (Kind.ALARM, 0.1), (Kind.ALARM, 0.5), (Kind.DOUBTFUL, 1.0):
        selection.offer(miniature(Label.MASK, 300, 100), *offer, offer)
    assert selection.items == [(Kind.ALARM, 0.5)]


def test_a_flood_of_one_kind_leaves_room_for_the_others():
    selection = Selection(10)
    kinds = [Kind.DOUBTFUL] * 3 + [Kind.PLAIN] * 20 + [Kind.ALARM] * 40
    for index, kind in enumerate(kinds):
        selection.offer(miniature(Label.MASK, 40 * (index % 15), 40 * (index // 15)), kind, 0, kind)
    assert Counter(selection.items) == {Kind.ALARM: 5, Kind.DOUBTFUL: 3, Kind.PLAIN: 2}
