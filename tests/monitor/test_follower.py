"""One camera's use of the default detector, whose confirmer follows the heads that its finders propose."""

from functools import cache

import cv2
import numpy as np
import pytest
from skimage import data

import orguard
from orguard import Label
from orguard.config import CameraSettings, Config, MotionSettings
from orguard.detection import ScoredFaces, box_areas, box_iou
from orguard.detectors.confirm.confirmer import Confirmer
from orguard.detectors.confirm.detector import ConfirmedDetector
from orguard.detectors.folders import load_detector
from orguard.monitor import Monitor
from orguard.monitor.search import SearchPlanner
from orguard.video import Frame
from orguard.video.demo import portrait
from tests.detectors.test_contract import FACE
from tests.stand_ins import with_noise

SIDE = 96
NEVER_FROZEN = CameraSettings(source="0", frozen_s=60)
detector = cache(orguard.load_detector)


@cache
def head(masked):
    return cv2.resize(portrait(masked)[20:260, 105:345], (SIDE, SIDE), interpolation=cv2.INTER_AREA)


@cache
def wall(size):
    return cv2.resize(data.rocket()[..., ::-1], size)


def room(*people, size=(480, 270)):
    """Each person is (x, y, masked)."""
    bgr = wall(size).copy()
    for x, y, masked in people:
        bgr[y : y + SIDE, x : x + SIDE] = head(masked)
    return bgr


def labels_at(found, x, y):
    face = (FACE - [105, 20, 105, 20]) * SIDE / 240 + [x, y, x, y]
    return found.labels[box_iou(face, found.boxes)[0] > 0.4].tolist()


def watch(pictures, fps, chosen=None, **motion):
    """The detections after each frame."""
    monitor = Monitor("OR 1", chosen or detector(), Config(motion=MotionSettings(**motion)), NEVER_FROZEN)
    return [(monitor.update(Frame(bgr, at / fps, at)), monitor.detections)[1] for at, bgr in enumerate(pictures)]


def spy_on(monkeypatch, owner, name):
    calls, real = [], getattr(owner, name)
    monkeypatch.setattr(owner, name, lambda self, *given, **more: calls.append(given) or real(self, *given, **more))
    return calls


def test_a_walking_head_is_followed_without_the_finder(monkeypatch):
    real, places = ConfirmedDetector.proposals, range(0, 380, 42)
    first = room((0, 90, False))
    monkeypatch.setattr(
        ConfirmedDetector,
        "proposals",
        lambda self, bgr, *more: real(self, bgr if bgr is first else np.zeros_like(bgr), *more),
    )
    seen = watch([first, *(room((x, 90, False)) for x in places[1:])], fps=5)
    assert [labels_at(found, x, 90) for found, x in zip(seen, places, strict=True)] == [[Label.NO_MASK]] * len(places)


@pytest.mark.parametrize("later_size", [(320, 180), (1280, 720), (640, 480)])
def test_an_alarm_goes_on_through_a_change_of_resolution(later_size):
    monitor, bgr = Monitor("OR 1", detector(), Config(), NEVER_FROZEN), room((330, 120, False))
    pictures = [bgr] * 12 + [cv2.resize(bgr, later_size)] * 36
    events = [event for at, each in enumerate(pictures) for event in monitor.update(Frame(each, at / 6, at))]
    assert [event.event for event in events] == ["alarm"]


def test_a_mask_taken_off_and_an_empty_place_are_seen_at_once():
    seen = watch([room((200, 90, True))] * 6 + [room((200, 90, False))] * 4 + [room()] * 2, fps=5)
    labels = [labels_at(found, 200, 90) for found in seen]
    assert (labels[:6], labels[6:10], labels[11]) == ([[Label.MASK]] * 6, [[Label.NO_MASK]] * 4, [])


@pytest.mark.parametrize("enabled", [True, False])
def test_a_head_needs_the_confirmer_a_few_times_a_second_at_any_frame_rate(monkeypatch, enabled):
    views = spy_on(monkeypatch, Confirmer, "view")
    seen = watch([room((200, 90, False))] * 90, fps=30, enabled=enabled)
    face = seen[-1].boxes[:1]
    assert all(labels_at(found, 200, 90) == [Label.NO_MASK] for found in seen)
    assert 6 <= sum(int((box_iou(face, boxes) > 0.5).sum()) for _, boxes, *_ in views) <= 18


def test_a_finders_lasting_mistake_is_examined_once_and_hides_no_face_that_comes_there(monkeypatch):
    place = ScoredFaces((FACE - [105, 20, 105, 20]) * SIDE / 240 + [200, 90, 200, 90], np.array([[0, 0.3, 0]]))
    monkeypatch.setattr(ConfirmedDetector, "proposals", lambda *_: place)
    examined = spy_on(monkeypatch, Confirmer, "complete")
    seen = watch([room()] * 10 + [room((200, 90, False))], fps=5, enabled=False)
    assert [len(found) for found in seen] == [0] * 10 + [1]
    assert sum(np.array_equal(boxes, place.boxes) for _, boxes, *_ in examined) == 2


def test_a_still_newcomer_is_found_by_the_next_full_scan():
    seen = watch([room()] * 5 + [room((30, 30, False))] * 5, fps=5, threshold=1e9, full_scan_s=0.8)
    assert labels_at(seen[-1], 30, 30) == [Label.NO_MASK]


def test_a_small_still_face_is_found_in_every_part_of_a_large_frame():
    places = [(40, 10), (900, 670), (2400, 1340)]
    seen = watch([room(*((x, y, False) for x, y in places), size=(2560, 1440))] * 2, fps=5)
    assert [labels_at(seen[-1], x, y) for x, y in places] == [[Label.NO_MASK]] * 3


@pytest.mark.parametrize("fps", [3, 6, 30])
@pytest.mark.parametrize("moving_share", [0.1, 0.4, 1])
def test_however_much_moves_the_search_costs_no_more_than_full_scans_alone(fps, moving_share):
    planner, rng, shares = SearchPlanner(MotionSettings()), np.random.default_rng(0), []
    for at in range(20 * fps):
        bgr = np.full((240, 320, 3), 110, np.uint8)
        bgr[:, : round(320 * moving_share)] = rng.integers(256, size=3)
        plan = planner.plan(bgr, at / fps)
        shares.append(1 if plan is None else box_areas(plan).sum() / (320 * 240))
    assert sum(shares) <= 20 / 0.8
    assert np.count_nonzero(shares) >= 20 / 1.4


def cut_by_the_edge(left, mirrored):
    """Frames of a face that spans x = 360 to 540, without the columns before `left`."""
    bgr = cv2.resize(portrait(masked=False), None, fx=2, fy=2)[:480, left : left + 600][:, :: -1 if mirrored else 1]
    return [
        Frame(with_noise(bgr.copy(), rng=np.random.default_rng(index + 1)), index / 5, index) for index in range(12)
    ]


@pytest.mark.parametrize("mirrored", [False, True])
def test_without_a_confirmer_a_followed_face_at_the_edge_scores_as_in_a_whole_scan(mirrored):
    cascade, pictures = load_detector("cascade", False), [frame.bgr for frame in cut_by_the_edge(380, mirrored)]
    for bgr, found in list(zip(pictures, watch(pictures, 5, cascade), strict=True))[::3]:
        assert found.scores.tolist() == pytest.approx(cascade.detect(bgr).scores.tolist(), abs=0.05)


@pytest.mark.parametrize(
    ("name", "confirm", "left"), [("hybrid", True, 405), ("cascade", True, 405), ("cascade", False, 380)]
)
@pytest.mark.parametrize("mirrored", [False, True])
def test_a_face_cut_by_the_edge_alarms_with_motion_regions_as_without(name, confirm, left, mirrored):
    frames = cut_by_the_edge(left, mirrored)
    for config in (Config(), Config().without_motion()):
        monitor = Monitor("room", load_detector(name, confirm), config)
        assert [(event.event, event.time) for frame in frames for event in monitor.update(frame)] == [("alarm", 1.6)]
