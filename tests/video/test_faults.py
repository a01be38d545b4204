"""Cameras that go on sending frames although they no longer see their room."""

import base64
from itertools import count

import cv2
import numpy as np
import pytest
from skimage import data

from orguard.detection import Label
from orguard.monitor import Monitor
from orguard.video import Frame, VideoFile
from orguard.video.demo import HEAD, portrait
from orguard.video.health import FROZEN, Health
from orguard.video.usual_view import BLURRED, CHANGED, MOSTLY_COVERED, MOSTLY_DARK, UPSIDE_DOWN
from tests.servers import encode_h264
from tests.stand_ins import COLOURS, SquareDetector

SIZE, FPS = (640, 480), 5
NOISE = np.random.default_rng(0).normal(0, 2, (11, 480, 640, 1)).round().astype(np.int16).repeat(3, 3)
HALL = cv2.resize(data.stereo_motorcycle()[0][..., ::-1], (1280, 480))
HALL = HALL // 4 + HALL[..., 1:2] // 4 * 3  # too pale for the stand-in detector


def patched(bgr, part, colour):
    bgr = bgr.copy()
    bgr[part] = colour
    return bgr


def with_clock(bgr, time_s):
    return cv2.putText(bgr.copy(), f"12:00:{time_s:02.0f}", (10, 35), cv2.FONT_HERSHEY_SIMPLEX, 1, (255,) * 3, 2)


ROOM = patched(HALL[:, :640], np.s_[100:160, 300:352], cv2.resize(portrait(masked=True)[HEAD], (52, 60)))
CEILING = np.linspace(150, 210, 640)[None, :, None].repeat(480, 0).repeat(3, 2).astype(np.uint8)
FAULTS = {
    "dark with one monitor": (patched(ROOM // 14, np.s_[200:248, 300:364], ROOM[200:248, 300:364] | 128), MOSTLY_DARK),
    "another part of the room": (HALL[:, 640:], CHANGED),
    "a ceiling with a lamp": (patched(CEILING, np.s_[150:220, 200:420], 255), MOSTLY_COVERED),
    "upside down": (ROOM[::-1, ::-1], UPSIDE_DOWN),
    "on its side": (cv2.resize(np.rot90(ROOM), SIZE), CHANGED),
    "draped": (patched(ROOM, np.s_[:, 96:], (110, 120, 40)), MOSTLY_COVERED),
    "defocused": (cv2.GaussianBlur(ROOM, None, 6), BLURRED),
}
HARMLESS = {
    "dimmed": (0.3 * ROOM).astype(np.uint8),
    "green": cv2.transform(ROOM, np.diag([0.3, 1, 0.3])),
    "a table moved": patched(ROOM, np.s_[300:, 100:400], ROOM[300:, 220:520]),
    "a body in front": patched(ROOM, np.s_[:, 200:414], (140, 110, 40)),
}


class Camera:
    def __init__(self, watcher):
        self.watcher, self._indices = watcher, count()

    def show(self, picture, seconds, noisy=True):
        """What `update` gave for each frame. `picture` may be a function of the time."""
        results = []
        for _, index in zip(range(round(seconds * FPS)), self._indices, strict=False):
            bgr = np.ascontiguousarray(picture(index / FPS) if callable(picture) else picture)
            bgr = cv2.add(bgr, NOISE[index % len(NOISE)], dtype=cv2.CV_8U) if noisy else bgr
            results.append(self.watcher.update(Frame(bgr, index / FPS, index)))
        return results

    def events(self, *arguments, **options):
        return [(event.event, event.reason) for events in self.show(*arguments, **options) for event in events]


@pytest.fixture
def camera():
    """It has seen the room for 10 s."""
    camera = Camera(Monitor("room", SquareDetector()))
    assert camera.events(ROOM, 10) == []
    return camera


@pytest.mark.parametrize("name", FAULTS)
def test_a_fault_has_its_cause_within_15_s_and_ends_when_the_view_returns(camera, name):
    picture, cause = FAULTS[name]
    assert camera.events(lambda time_s: with_clock(picture, time_s), 15) == [("fault", cause)]
    assert camera.events(ROOM, 4) == [("recovered", None)]


@pytest.mark.parametrize("name", HARMLESS)
def test_what_happens_in_a_theatre_is_no_fault(camera, name):
    assert camera.events(HARMLESS[name], 35) == []


def test_a_hand_held_video_that_never_rests_is_no_fault():
    panning = Camera(Monitor("room", SquareDetector()))
    assert panning.events(lambda time_s: np.roll(HALL, round(90 * time_s), 1)[:, :640], 45) == []


def test_a_frozen_picture_under_a_ticking_clock(camera):
    assert camera.events(lambda time_s: with_clock(ROOM, time_s), 15, noisy=False) == [("fault", FROZEN)]


@pytest.mark.parametrize("frozen", [False, True])
def test_through_an_encoder_a_ticking_clock_does_not_hide_a_freeze(tmp_path, frozen):
    def frame(index):
        noise = np.roll(NOISE[0], 0 if frozen and index > 25 else 7 * index, 1)
        return with_clock(cv2.add(ROOM, noise, dtype=cv2.CV_8U), index // FPS)

    health, clip = Health(), VideoFile(encode_h264(map(frame, range(20 * FPS)), tmp_path / "a.mp4", FPS))
    assert {health.update(each) or health.fault for each in clip} == {None, FROZEN if frozen else None}


def test_alarms_go_on_during_a_changed_view_which_ends_when_it_is_accepted(camera):
    other = FAULTS["another part of the room"][0]
    assert camera.events(other, 15) == [("fault", CHANGED)]
    assert camera.events(patched(other, np.s_[50:82, 50:82], COLOURS[Label.NO_MASK]), 3) == [("alarm", None)]
    camera.watcher.health.accept_view()
    assert camera.events(other, 20) == [("recovered", None), ("cleared", "left")]


def test_the_view_is_kept_across_a_restart_as_something_that_is_no_picture(camera):
    saved = camera.watcher.health.usual_view
    knocked = Camera(Monitor("room", SquareDetector(), usual_view=saved))
    assert knocked.events(FAULTS["another part of the room"][0], 15) == [("fault", CHANGED)]
    assert len(base64.b64decode(saved[2:])) < 1500
    negative = Camera(Monitor("room", SquareDetector(), usual_view=saved))
    assert negative.events(255 - ROOM, 15) == [], "it does not hold which side of an edge is the lighter"
