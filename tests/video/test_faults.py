"""Cameras that go on sending frames although they no longer see their room."""

import base64
from fractions import Fraction
from itertools import count
from pathlib import Path

import av
import cv2
import numpy as np
import pytest
from skimage import data

from orguard.detection import Label
from orguard.monitor import Monitor
from orguard.video import Frame, VideoFile
from orguard.video.backlog import Backlog, new_packet
from orguard.video.decoding import Decoder, jpeg_codec
from orguard.video.demo import HEAD, portrait
from orguard.video.health import DAMAGED, FROZEN, Health
from orguard.video.picture import COVERED
from orguard.video.usual_view import BLURRED, CHANGED, MOSTLY_COVERED, MOSTLY_DARK, UPSIDE_DOWN
from tests.servers import encode_h264
from tests.stand_ins import COLOURS, SquareDetector
from tests.video.scenarios import SCENARIOS, Watched, moved, sensor_noise, smeared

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
    assert camera.watcher.trouble.blind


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
    masked = patched(other, np.s_[50:82, 50:82], COLOURS[Label.MASK])
    assert camera.events(masked, 20) == [("recovered", None), ("cleared", "masked")]


def test_the_view_is_kept_across_a_restart_as_something_that_is_no_picture(camera):
    saved = camera.watcher.health.usual_view
    knocked = Camera(Monitor("room", SquareDetector(), usual_view=saved))
    assert knocked.events(FAULTS["another part of the room"][0], 15) == [("fault", CHANGED)]
    assert len(base64.b64decode(saved[2:])) < 7000
    negative = Camera(Monitor("room", SquareDetector(), usual_view=saved))
    assert negative.events(255 - ROOM, 15) == [], "it does not hold which side of an edge is the lighter"


@pytest.mark.parametrize("zoned", [False, True])
def test_a_view_that_an_earlier_release_stored_is_still_the_usual_one(zoned):
    stored = Path(__file__).with_name("usual-view-1.txt").read_text().strip()
    same, knocked = Watched(zoned, stored).show(ROOM, 12), Watched(zoned, stored).show(HALL[:, 640:], 15)
    assert not any(same.faults + same.doubts)
    assert all(knocked.doubts) and knocked.faults[-1] == CHANGED
    assert all(Watched(True, same.health.usual_view).show(moved(ROOM, 0.03), 1).doubts), "it has gained its landmarks"


@pytest.mark.parametrize("spoil", [lambda text: text[:100], lambda text: text[:-8], lambda text: "9" + text[1:]])
def test_a_stored_view_that_cannot_be_read_is_learnt_again(spoil, caplog):
    stored = Watched(True).show(ROOM, 1).health.usual_view
    assert Watched(True, spoil(stored)).show(ROOM, 1).health.usual_view == stored
    assert "cannot be read" in caplog.text


ROOMS = {"hall": cv2.resize(ROOM, (320, 240)), "table": cv2.resize(data.coffee()[..., ::-1], (480, 270))}


@pytest.mark.parametrize("name", SCENARIOS)
@pytest.mark.parametrize("room", ROOMS)
def test_each_scenario_has_its_due_outcome(room, name):
    assert SCENARIOS[name](ROOMS[room], np.random.default_rng(0)) is None


def test_a_creep_of_a_pixel_a_minute_is_not_followed():
    health, room = Health(), ROOMS["hall"]
    for step in range(450):
        health.update(Frame(sensor_noise(moved(room, step / 30 / 320 * 0.75), step), 2.0 * step, step), zoned=True)
    assert health.view_changed


def test_zones_that_are_drawn_after_a_small_move_raise_no_fault():
    aimed = Watched().show(ROOM, 10).show(moved(ROOM, 0.025), 25)
    assert not any(aimed.faults)
    assert not any(Watched(True, aimed.health.usual_view).show(moved(ROOM, 0.025), 2).doubts)


def test_after_an_outage_or_a_dark_spell_the_view_is_in_doubt_until_it_matches():
    camera = Watched(zoned=True).show(ROOM, 2)
    camera.health.interrupt()
    assert camera.health.view_in_doubt
    assert not any(camera.show(ROOM, 1).doubts)
    assert all(camera.show(np.zeros_like(ROOM), 2).doubts)
    assert not camera.show(ROOM, 2).doubts[-1]


@pytest.mark.parametrize("name", FAULTS)
def test_only_a_moved_camera_has_a_changed_view_and_any_other_is_poor(camera, name):
    picture, cause = FAULTS[name]
    camera.show(picture, 15)
    trouble, has_moved = camera.watcher.trouble, cause in (CHANGED, UPSIDE_DOWN)
    assert (trouble.view_changed, trouble.poor_view) == (has_moved, None if has_moved else cause)


def test_a_lens_that_is_wholly_covered_after_a_knock_cannot_be_accepted(camera):
    camera.show(HALL[:, 640:], 15)
    camera.show(np.full_like(ROOM, 90), 5)
    trouble = camera.watcher.trouble
    assert (trouble.reason, trouble.view_changed, trouble.poor_view) == (COVERED, False, None)
    assert not camera.watcher.health.accept_view()


@pytest.mark.parametrize("fps", [5, 10, 25])
def test_a_smear_in_a_tenth_of_the_frames_is_no_fault(fps):
    health, pictures = Health(), [smeared(ROOMS["hall"])] + [ROOMS["hall"]] * 9
    frames = (Frame(sensor_noise(pictures[index % 10], index), index / fps, index) for index in range(20 * fps))
    assert not any(health.update(frame) or health.fault for frame in frames)


@pytest.mark.parametrize(("codec", "suffix"), [("libx264", "h264"), ("mjpeg", "mjpeg")])
@pytest.mark.parametrize(("every", "fault"), [(1, DAMAGED), (10, None)], ids=["all", "a tenth"])
def test_frames_that_are_cut_short(tmp_path, codec, suffix, every, fault):
    encoder = av.CodecContext.create(codec, "w")
    encoder.width, encoder.height, encoder.pix_fmt, encoder.gop_size = 320, 240, "yuvj420p", 25
    encoder.time_base, encoder.thread_count, encoder.options = (
        Fraction(1, 25),
        1,
        {"tune": "zerolatency", "preset": "ultrafast", "crf": "15"},
    )
    with (tmp_path / f"a.{suffix}").open("wb") as file:
        for index in range(200):
            (packet,) = encoder.encode(av.VideoFrame.from_ndarray(sensor_noise(ROOMS["hall"], index), "bgr24"))
            file.write(bytes(packet)[: packet.size // 2 if index >= 25 and index % every == 0 else None])
    health = Health()
    assert {health.update(frame) or health.fault for frame in VideoFile(file.name)} == {None, fault}


def test_a_whole_jpeg_without_its_end_marker_is_not_damaged():
    jpeg = cv2.imencode(".jpg", ROOM)[1].tobytes()
    decode = Backlog(Decoder(jpeg_codec(), 0)).add
    assert [decode(new_packet(jpeg[:end])).decode().damage for end in (None, -2, -3000)] == [0, 0, 1]
