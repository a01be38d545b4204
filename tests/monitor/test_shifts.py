"""Who gets the cores, on a model of a computer in which a camera on duty has a fixed cost."""

import threading
import time

import numpy as np
import pytest

from orguard.alarm import AlarmSettings
from orguard.monitor.shifts import LONGEST_GLANCE_S, Shifts, Turns, Urgency
from tests.processes import wait_until

STEP_S, SETTLED_S = 1 / 30, 10


def watch(cameras, carried, group_s=2.0, in_step=False, pending=(), stall_s=0.0):
    """For each camera, the times at which it was analysed, once the load has settled."""
    shifts, frames, idle = Shifts(Turns(3)), [[0.0] for _ in range(cameras)], set()
    keyframes = np.zeros(cameras) if in_step else np.linspace(0, group_s, cameras)
    for now in np.arange(0, 50, STEP_S):
        # Two thirds of the cost of a camera at 6 fps is its decoding and its searches.
        fps = np.clip(18 * carried / max(cameras - len(idle), 1) - 12, 1, 6)
        waited_s = stall_s if 0 <= now - 20 < 1 / 6 and stall_s else 0.9 / fps * (fps < 6)
        at_keyframe, keyframes = keyframes <= now, keyframes + group_s * (keyframes <= now)
        for camera, times in enumerate(frames):
            gap_s = now - times[-1]
            if not shifts.wants(camera, at_keyframe[camera], gap_s, now):
                idle.add(camera)
            elif gap_s >= 1 / fps - STEP_S / 2:
                idle.discard(camera)
                urgent = camera in pending and now > SETTLED_S / 4
                shifts.update(camera, Urgency.ALARM_PENDING if urgent else Urgency.ARMED, waited_s, now)
                times.append(now)
    return [[at for at in times if at > SETTLED_S] for times in frames]


def longest_gap_s(times):
    return np.diff([SETTLED_S, *times, 50]).max()


@pytest.mark.parametrize("cameras", [1, 4, 40])
def test_nobody_rests_on_a_computer_that_keeps_up_even_after_a_burst_of_work(cameras):
    assert max(map(longest_gap_s, watch(cameras, cameras, stall_s=0.8))) < 0.25


@pytest.mark.parametrize("group_s", [1, 10, 300])
def test_after_a_stall_all_are_back_on_duty_however_rare_their_key_frames(group_s):
    frames = watch(16, 16, group_s, stall_s=9)
    assert max(map(longest_gap_s, frames)) > 0.7
    assert min(sum(at > 40 for at in times) for times in frames) >= 5 * 10


@pytest.mark.parametrize("in_step", [False, True])
@pytest.mark.parametrize(("cameras", "carried", "group_s"), [(8, 4, 1), (32, 16, 2), (24, 16, 0.7), (48, 16, 4)])
def test_overload_keeps_most_of_the_total_and_shares_it_out(cameras, carried, group_s, in_step):
    frames = watch(cameras, carried, group_s, in_step)
    counts = list(map(len, frames))
    assert sum(counts) / (50 - SETTLED_S) >= 0.75 * 5 * carried
    assert min(counts) >= np.mean(counts) / 3
    assert max(map(longest_gap_s, frames)) <= LONGEST_GLANCE_S + 2 * STEP_S


@pytest.mark.parametrize("group_s", [0.5, 1, 2, 4])
def test_a_resting_camera_is_searched_at_its_first_key_frame_after_a_short_pause(group_s):
    assert max(map(longest_gap_s, watch(32, 16, group_s))) <= AlarmSettings().hold_s + group_s + 2 * STEP_S


def test_a_camera_with_a_bare_face_never_rests():
    frames = watch(32, 16, pending=(5, 30))
    assert [camera for camera, times in enumerate(frames) if longest_gap_s(times) < 0.7] == [5, 30]


def test_a_camera_that_leaves_neither_rests_nor_holds_a_place():
    shifts = Shifts(Turns(1))
    for now in range(9):
        for camera in "abc":
            shifts.update(camera, Urgency.ALARM_PENDING if camera == "c" else Urgency.ARMED, 1.0, now)
    assert [shifts.wants(camera, True, 1, 8) for camera in "abc"] == [False, False, True]
    shifts.leave("a")
    assert [shifts.wants(camera, True, 1, 8) for camera in "ab"] == [True, False]
    shifts.leave("c")
    assert shifts.wants("b", True, 1, 8)


def test_turns_go_round_however_eager_one_thread_is():
    turns, order = Turns(1), []

    def work(name):
        for _ in range(3):
            with turns.take(Urgency.ARMED):
                order.append(name)
                time.sleep(0.001)

    threads = [threading.Thread(target=work, args=(name,)) for name in "abc"]
    with turns.take(Urgency.ARMED):
        for waiting, thread in enumerate(threads, 1):
            thread.start()
            wait_until(lambda waiting=waiting: turns.waiting == waiting)
    for thread in threads:
        thread.join()
    assert order[:3] == ["a", "b", "c"]
    assert sorted(order) == sorted("abc" * 3)
