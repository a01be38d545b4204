import cv2
import numpy as np
import pytest

from orguard.detection import Label
from orguard.monitor import Monitor
from orguard.video import Frame, Outage, VideoFile
from orguard.video.demo import portrait
from orguard.video.health import Health
from orguard.video.picture import BLOWN_OUT, COVERED, DARK, Miniature
from tests.servers import encode_h264
from tests.stand_ins import SquareDetector, scene, with_noise

ROOM = cv2.resize(portrait(masked=True), (640, 480))
BARE = scene((Label.NO_MASK, 100, 100))
BLANK = np.full_like(BARE, 90)


def captioned(bgr):
    return cv2.putText(bgr.copy(), "2030-01-02 12:00:00", (10, 35), cv2.FONT_HERSHEY_SIMPLEX, 1, (255, 255, 255), 2)


def small_face_on_a_wall():
    wall = np.full_like(ROOM, 150)
    wall[200:240, 300:340] = cv2.resize(portrait(masked=False)[50:200, 150:300], (40, 40), interpolation=cv2.INTER_AREA)
    return wall


PICTURES = {
    "plain": (ROOM, None),
    "dim green": (cv2.transform(ROOM, np.diag([0.12, 0.4, 0.12])), None),
    "1080p": (cv2.resize(ROOM, (1920, 1080)), None),
    "small face": (small_face_on_a_wall(), None),
    "lights off": (captioned(with_noise(ROOM // 14, 5)), DARK),
    "lamp in the lens": (cv2.convertScaleAbs(ROOM, beta=235), BLOWN_OUT),
    "drape": (captioned(with_noise(np.full_like(ROOM, (110, 120, 40)), 8)), COVERED),
    "smear": (cv2.blur(ROOM, (121, 121)), COVERED),
    "one pixel": (ROOM[:1, :1], COVERED),
}


@pytest.mark.parametrize("name", PICTURES)
def test_what_is_wrong_with_a_picture(name):
    bgr, problem = PICTURES[name]
    assert Miniature(bgr).problem() == problem


def watch(*spells, fps=10):
    """Each spell is (seconds, a picture or a function that gives one, or None for no frames)."""
    monitor, events = Monitor("room", SquareDetector()), []
    pictures = [picture for seconds, picture in spells for _ in range(round(seconds * fps))]
    for index, picture in enumerate(pictures):
        bgr = picture() if callable(picture) else picture
        events += monitor.update(Outage(index / fps, "gone") if bgr is None else Frame(bgr, index / fps, index))
    return [(event.event, event.time) for event in events]


def live(bgr):
    return lambda: with_noise(bgr)


@pytest.mark.parametrize("fps", [4, 10])
@pytest.mark.parametrize("spoilt", [live(BLANK), live(BARE // 12), live(BARE | 240), scene()])
def test_a_spoilt_picture_is_one_fault_within_5_s_and_clears_nothing(spoilt, fps):
    alarm, fault, recovered = watch((2, live(BARE)), (8, spoilt), (2, live(BARE)), fps=fps)
    assert (alarm[0], fault[0], recovered[0]) == ("alarm", "fault", "recovered")
    assert 2 < fault[1] <= 7
    assert 10 <= recovered[1] <= 11


def test_someone_passing_the_lens_is_no_fault_and_no_absence():
    events = watch((2, live(BARE)), (3, live(scene())), (2.3, live(BLANK)), (3, live(BARE)))
    assert [kind for kind, _ in events] == ["alarm"]


def test_a_picture_that_is_mostly_unusable_is_a_fault():
    assert [kind for kind, _ in watch(*[(1.5, live(BLANK)), (0.3, live(scene()))] * 5)] == ["fault"]


def test_a_camera_that_comes_back_covered_has_not_recovered():
    assert watch((1, None), (5, live(BLANK))) == [("fault", 0)]


@pytest.mark.parametrize(("sigma", "frozen"), [(0, True), (1, False)])
def test_through_an_encoder_a_still_room_is_not_frozen_but_a_still_picture_is(tmp_path, sigma, frozen):
    clip = encode_h264((with_noise(BARE, sigma) for _ in range(120)), tmp_path / "still.mp4")
    health = Health()
    assert any(health.update(frame) or health.fault for frame in VideoFile(clip)) == frozen


def test_a_still_room_that_changes_only_at_key_frames_is_not_frozen():
    assert watch(*[(3, with_noise(scene(), 0.3)) for _ in range(5)]) == []


def test_a_reconnection_is_blind_time_but_no_notice():
    assert watch((2, live(scene())), (1.3, None), (2, live(scene()))) == []
    monitor = Monitor("room", SquareDetector())
    monitor.update(Frame(scene(), 0, 0))
    assert monitor.update(Outage(0.1, "gone")) == []
    assert monitor.trouble.blind and not monitor.trouble.announced


def test_an_outage_that_lasts_or_keeps_coming_back_is_a_fault():
    assert watch((2, live(scene())), (5, None), (1, live(scene()))) == [
        ("fault", pytest.approx(5, abs=0.15)),
        ("recovered", 7),
    ]
    assert watch(*[(2, live(scene())), (1.3, None)] * 3)[0][0] == "fault"


def test_a_camera_that_comes_back_from_a_blip_may_take_a_moment_but_must_not_stay_covered():
    assert watch((2, live(scene())), (1, None), (1, live(BLANK)), (2, live(scene()))) == []
    assert [kind for kind, _ in watch((2, live(scene())), (1, None), (5, live(BLANK)))] == ["fault"]
