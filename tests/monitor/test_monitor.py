from itertools import groupby

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from orguard.config import Config, MotionSettings
from orguard.detection import Detections, Label, box_areas, box_intersections
from orguard.monitor import Monitor
from orguard.monitor.pace import OVERLOADED, SLOW_CAMERA
from orguard.monitor.search import merge_overlapping
from orguard.video import Frame, Outage
from tests.stand_ins import SquareDetector, scene, with_noise

BARE = scene((Label.NO_MASK, 100, 100))


def play(monitor, pictures, fps=10, start=0):
    frames = (Frame(with_noise(bgr), start + index / fps, index) for index, bgr in enumerate(pictures))
    return [event for frame in frames for event in monitor.update(frame)]


@pytest.mark.parametrize("fps", [5, 30])
def test_a_still_face_alarms_once_and_stays_in_alarm(fps):
    detector = SquareDetector()
    monitor = Monitor("theatre", detector)
    (event,) = play(monitor, [BARE] * 10 * fps, fps)
    assert (event.event, event.camera, event.time) == ("alarm", "theatre", pytest.approx(1.5, abs=0.11))
    assert len(monitor.alarms) == 1
    scanned = [1 if regions is None else box_areas(regions).sum() / (320 * 240) for regions, _ in detector.calls]
    assert sum(scanned) < 0.4 * 10 * 5


@pytest.mark.parametrize("fps", [5, 12])
@pytest.mark.parametrize("missed_frames", range(10, 20))
def test_a_face_that_never_moved_is_found_by_the_next_full_scan(fps, missed_frames):
    class Late(SquareDetector):
        awake = False

        def candidates(self, *arguments):
            return super().candidates(*arguments) if self.awake else Detections.empty()

    detector = Late()
    monitor = Monitor("theatre", detector, Config(motion=MotionSettings(full_scan_s=0.8)))
    play(monitor, [BARE] * missed_frames, fps)
    detector.awake = True
    (event,) = play(monitor, [BARE] * 3 * fps, fps, start=missed_frames / fps)
    assert event.time - missed_frames / fps <= 2.5


def test_an_alarm_is_pending_until_it_is_raised_and_again_until_it_is_cleared():
    monitor, masked, pending = Monitor("theatre", SquareDetector()), scene((Label.MASK, 100, 100)), []
    for half_second, bgr in enumerate([masked] * 2 + [BARE] * 5 + [masked] * 4):
        play(monitor, [bgr] * 5, start=half_second / 2)
        pending.append((monitor.alarm_pending, bool(monitor.alarms)))
    assert [state for state, _ in groupby(pending)] == [
        (False, False),
        (True, False),
        (False, True),
        (True, True),
        (False, False),
    ]


def test_someone_walking_in_is_seen_within_a_fifth_of_a_second():
    walk = [scene()] * 15 + [scene((Label.NO_MASK, 10 * step, 100)) for step in range(25)]
    events = play(Monitor("theatre", SquareDetector()), walk)
    (ungated,) = play(Monitor("theatre", SquareDetector(), Config().without_motion()), walk)
    assert ungated.time == 3.0
    assert [(event.event, 3.0 <= event.time < 3.2) for event in events] == [("alarm", True)]


def test_an_empty_room_is_scanned_only_on_schedule_unless_motion_is_off():
    gated, ungated = SquareDetector(), SquareDetector()
    play(Monitor("theatre", gated), [scene()] * 100)
    play(Monitor("theatre", ungated, Config().without_motion()), [scene()] * 100)
    assert gated.calls == [(None, False)] * 3
    assert ungated.calls == [(None, False)] * 60


@pytest.mark.parametrize("camera_fps", [5, 6, 7, 10, 15, 25, 30, 60])
@pytest.mark.parametrize("analysis_fps", [3, 6])
@pytest.mark.parametrize("jitter", [0, 0.4])
def test_frames_are_analysed_at_the_rate_that_is_set_and_only_those_are_counted(camera_fps, analysis_fps, jitter):
    detector, rng = SquareDetector(), np.random.default_rng(0)
    monitor, bgr = Monitor("theatre", detector, Config(analysis_fps=analysis_fps).without_motion()), with_noise(scene())
    for index in range(3 * camera_fps):
        monitor.update(Frame(bgr, (index + rng.uniform(0, jitter)) / camera_fps, index))
    assert monitor.summary().frames == len(detector.calls) == pytest.approx(3 * min(camera_fps, analysis_fps), abs=1)


@pytest.mark.parametrize(("gap_s", "step", "reason"), [(0.5, 5, None), (0.7, 7, OVERLOADED), (1, 1, SLOW_CAMERA)])
def test_a_room_that_is_analysed_too_seldom_to_follow_walkers_has_a_fault(gap_s, step, reason):
    monitor = Monitor("theatre", SquareDetector())
    for index in range(20):
        monitor.update(Frame(with_noise(scene()), index * gap_s, index * step))
    assert monitor.fault == reason


def test_a_camera_that_takes_shifts_has_a_fault_until_they_end():
    monitor, faults = Monitor("theatre", SquareDetector()), []
    for index in range(0, 400, 2):
        if index >= 300 or index % 40 < 20:
            faults += monitor.update(Frame(with_noise(scene()), index / 10, index))
    assert [(each.reason, each.time < 30) for each in faults] == [(OVERLOADED, True), (None, False)]


def test_the_detectors_hold_time_is_the_default():
    assert [event.time for event in play(Monitor("theatre", SquareDetector(hold_s=0.5)), [BARE] * 10)] == [0.5]


def test_an_outage_is_one_fault_and_clears_nothing_even_if_the_size_changes():
    monitor = Monitor("theatre", SquareDetector())
    events = play(monitor, [BARE] * 20)
    for second in range(2, 60):
        events += monitor.update(Outage(second, "unplugged"))
    events += play(monitor, [BARE.repeat(2, 0).repeat(2, 1)] * 20, start=60)
    assert [(event.event, event.time) for event in events] == [("alarm", 1.5), ("fault", 5), ("recovered", 60)]
    summary = monitor.summary()
    assert (summary.frames, summary.alarms, summary.time) == (24, 1, 61.9)


@given(st.lists(st.tuples(*[st.integers(0, 100)] * 2, *[st.integers(1, 40)] * 2), min_size=1, max_size=12))
def test_merged_regions_cover_every_box_and_do_not_overlap(xywh):
    boxes = np.array([(x, y, x + width, y + height) for x, y, width, height in xywh])
    merged = merge_overlapping(boxes)
    assert np.array_equal(box_intersections(boxes, merged).max(1), box_areas(boxes))
    assert np.count_nonzero(box_intersections(merged, merged)) == len(merged)
