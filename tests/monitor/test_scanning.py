"""One camera's use of the default detector, whose confirmer follows the heads that its finders propose."""

from functools import cache

import cv2
import numpy as np
import pytest
from skimage import data

import orguard
from orguard import Label
from orguard.config import Config, MotionSettings
from orguard.detection import ScoredFaces, box_areas, box_iou
from orguard.detectors.confirm.confirmer import Confirmer
from orguard.detectors.confirm.detector import ConfirmedDetector
from orguard.detectors.folders import load_detector
from orguard.monitor import Monitor
from orguard.monitor.regions import LARGEST_SCAN, ScanPlanner
from orguard.monitor.scanning import FrameScanner
from orguard.video import Frame
from orguard.video.demo import portrait
from tests.detectors.test_contract import FACE
from tests.stand_ins import with_noise

SIDE = 96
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


def watch(pictures, fps, **motion):
    scanner = FrameScanner("OR 1", detector(), MotionSettings(**motion))
    return [detector().decide(scanner.candidates(Frame(bgr, at / fps, at), [])) for at, bgr in enumerate(pictures)]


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
    examined = spy_on(monkeypatch, Confirmer, "examine")
    seen = watch([room()] * 10 + [room((200, 90, False))], fps=5, enabled=False)
    assert (len(examined), [len(found) for found in seen]) == (2, [0] * 10 + [1])


def test_a_still_newcomer_is_found_by_the_next_full_scan():
    seen = watch([room()] * 5 + [room((30, 30, False))] * 5, fps=5, threshold=1e9)
    assert labels_at(seen[-1], 30, 30) == [Label.NO_MASK]


def test_a_small_still_face_is_found_in_every_part_of_a_frame_too_large_to_scan_at_once(monkeypatch):
    scans, places = spy_on(monkeypatch, ConfirmedDetector, "proposals"), [(40, 10), (900, 670), (2400, 1340)]
    seen = watch([room(*((x, y, False) for x, y in places), size=(2560, 1440))] * 2, fps=5)
    assert [labels_at(seen[-1], x, y) for x, y in places] == [[Label.NO_MASK]] * 3
    assert max(bgr[..., 0].size for bgr, *_ in scans) < 1.1 * LARGEST_SCAN


@pytest.mark.parametrize(("rationed", "least", "most"), [(True, 5, 9), (False, 19, 20)])
def test_a_room_in_which_everything_moves_is_searched_within_its_ration(rationed, least, most):
    planner, rng = ScanPlanner(MotionSettings(), rationed), np.random.default_rng(0)
    frames = [cv2.resize(rng.integers(256, size=(12, 16, 3), dtype=np.uint8), (320, 240)) for _ in range(20)]
    plans = [planner.plan(Frame(bgr, at / 5, at), np.empty((0, 4))) for at, bgr in enumerate(frames)]
    assert least <= sum(1 if plan is None else box_areas(plan).sum() / (320 * 240) for plan in plans) <= most


def cut_by_the_edge(left, mirrored):
    """Frames of a face that spans x = 360 to 540, without the columns before `left`."""
    bgr = cv2.resize(portrait(masked=False), None, fx=2, fy=2)[:480, left : left + 600][:, :: -1 if mirrored else 1]
    return [Frame(with_noise(bgr.copy()), index / 5, index) for index in range(12)]


@pytest.mark.parametrize("mirrored", [False, True])
def test_without_a_confirmer_a_followed_face_at_the_edge_scores_as_in_a_whole_scan(mirrored):
    cascade, box = load_detector("cascade", False), (458, 137, 600, 351) if mirrored else (0, 144, 139, 357)
    scanner = FrameScanner("room", cascade, MotionSettings())
    for frame in cut_by_the_edge(405, mirrored):
        assert scanner.candidates(frame, [box]).to_records() == cascade.candidates(frame.bgr).to_records()


@pytest.mark.parametrize(
    ("name", "confirm", "left"), [("hybrid", True, 405), ("cascade", True, 405), ("cascade", False, 380)]
)
@pytest.mark.parametrize("mirrored", [False, True])
def test_a_face_cut_by_the_edge_alarms_with_motion_regions_as_without(name, confirm, left, mirrored):
    frames = cut_by_the_edge(left, mirrored)
    for config in (Config(), Config().without_motion()):
        monitor = Monitor("room", load_detector(name, confirm), config)
        assert [(event.event, event.time) for frame in frames for event in monitor.update(frame)] == [("alarm", 1.6)]
