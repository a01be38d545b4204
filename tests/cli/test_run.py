"""`run` as a real process, with a stand-in detector."""

import signal
import socket
import subprocess
import time
from datetime import datetime

import cv2
import numpy as np
import pytest

from orguard.detection import Label
from orguard.detectors.folders import load_detector
from orguard.draw import ALARM_COLOUR
from orguard.video import VideoFile
from orguard.video.demo import portrait
from tests.processes import wait_until
from tests.record.builders import column
from tests.servers import program
from tests.stand_ins import scene, with_noise, write_video

BARE = scene((Label.NO_MASK, 100, 100))


@pytest.fixture
def clip(tmp_path):
    return write_video(tmp_path / "clip.avi", [BARE] * 20 + [scene((Label.MASK, 100, 100))] * 15)


def names(events):
    return [event["event"] for event in events]


def test_a_file_with_a_config_and_an_annotated_copy(start, clip, tmp_path):
    (tmp_path / "room.toml").write_text('[[cameras]]\nsource = "clip.avi"\nname = "OR 1"\n[alarm]\nhold_s = 1')
    status, events, _ = start("--config", tmp_path / "room.toml", "--out", tmp_path / "new/out.mp4").finish()
    assert status == 0
    assert [(event["event"], event["time"]) for event in events] == [("alarm", 1), ("cleared", 3.0), ("summary", 3.4)]
    assert {event["camera"] for event in events} == {"OR 1"}
    assert (events[-1]["frames"], events[-1]["alarms"]) == (21, 1)
    in_alarm = [np.allclose(frame.bgr[-2, -2], ALARM_COLOUR, atol=30) for frame in VideoFile(tmp_path / "new/out.mp4")]
    assert in_alarm == [False] * 10 + [True] * 20 + [False] * 5


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--camera", "absent.mp4"], "absent.mp4: No such file"),
        (["--camera", "/dev/null"], "not a camera"),
        (["--camera", "99"], "camera 99 is absent"),
        (["--config", "absent.toml"], "absent.toml: No such file"),
        (["--camera", "CLIP", "--out", "CLIP", "--overwrite"], "is an input"),
        (["--camera", "CLIP", "--out", "out.gif"], "must end in"),
    ],
)
def test_wrong_input_gets_one_line_and_status_2(start, clip, arguments, cause):
    status, events, errors = start(*(clip if word == "CLIP" else word for word in arguments)).finish()
    assert (status, events) == (2, [])
    (line,) = errors.splitlines()
    assert cause in line


def test_a_configured_camera_that_is_absent_is_a_fault(start, tmp_path):
    (tmp_path / "room.toml").write_text("[[cameras]]\nsource = 99")
    run = start("--config", tmp_path / "room.toml", "--no-chime")
    assert run.next_event()["event"] == "fault"
    status, events, errors = run.finish(signal.SIGINT)
    assert (status, names(events), errors) == (0, ["summary"], "")


def test_a_stream_is_retried_never_clears_by_fault_and_keeps_its_password(start, camera):
    camera.state = "down"
    run = start("--camera", camera.url)
    events = []
    for state, expected in [("down", 1), ("up", 2), ("down", 1), ("up", 1), ("hung", 1)]:
        camera.state = state
        events += [run.next_event() for _ in range(expected)]
    status, last, errors = run.finish(signal.SIGTERM)
    assert status == 0
    assert names(events + last) == ["fault", "recovered", "alarm", "fault", "recovered", "fault", "summary"]
    assert all(datetime.fromisoformat(event["utc"]).tzname() == "UTC" for event in events + last)
    assert "hunter2" not in f"{events}{last}{errors}"


def test_sigterm_stops_an_open_that_hangs(start, camera):
    camera.state = "hung"
    run = start("--camera", camera.url, "--no-chime")
    assert run.next_event()["event"] == "fault"
    status, events, errors = run.finish(signal.SIGTERM)
    assert (status, names(events), errors) == (0, ["summary"], "")


def test_sigterm_stops_a_detector_that_hangs(start, clip):
    run = start(
        "--camera", clip, prelude="SquareDetector.candidates = lambda *_: print(1, flush=True) or time.sleep(99)"
    )
    run.next_event()
    status, events, errors = run.finish(signal.SIGTERM)
    assert (status, names(events), errors) == (0, ["summary"], "")


def test_the_preview_shows_the_camera_and_the_alarm_outlives_the_display(start, camera, tmp_path):
    options = ["-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", "900x700x24", "-fbdir", tmp_path]
    screen = subprocess.Popen([program("Xvfb"), *options], stdout=subprocess.PIPE, text=True)
    try:
        display = f":{screen.stdout.readline().strip()}"
        run = start("--camera", camera.url, display=display)
        assert run.next_event()["event"] == "alarm"

        def shows_alarm():
            time.sleep(0.1)
            bgrx = np.fromfile(tmp_path / "Xvfb_screen0", np.uint8)[-900 * 700 * 4 :].reshape(700, 900, 4)
            return cv2.countNonZero(cv2.inRange(bgrx[..., :3], ALARM_COLOUR, ALARM_COLOUR)) > 5000

        assert any(shows_alarm() for _ in range(600)), (run.events, run.errors)
    finally:
        screen.terminate()
        screen.wait()
    wait_until(lambda: "goes on without it" in run.errors)
    camera.state = "down"
    assert run.next_event()["event"] == "fault"
    assert run.finish(signal.SIGTERM)[0] == 0


def test_a_dead_display_does_not_stop_the_alarm(start, clip):
    status, events, errors = start("--camera", clip, display="dead").finish()
    assert (status, names(events)) == (0, ["alarm", "cleared", "summary"])
    assert "qt" not in errors.lower()


def test_a_second_run_of_one_config_refuses_and_leaves_the_firsts_alarm_open(start, configure, camera, record_file):
    config = configure(camera.table())
    first = start("--config", config)
    first.await_event("alarm")
    status, events, errors = start("--config", config).finish()
    assert (status, events, "OR 1: another orguard is already watching" in errors) == (1, [], True)
    assert column(record_file, "SELECT kind FROM events ORDER BY seq") == ["started", "alarm"]


def test_the_watchdog_is_fed_until_the_analysis_hangs(start, camera, tmp_path, monkeypatch):
    hang = f"""
import os
from orguard.monitor import worker
worker.STALL_S, search = 0.5, SquareDetector.candidates
SquareDetector.candidates = lambda *given: time.sleep(99 * os.path.exists("{tmp_path}/hang")) or search(*given)
"""
    monkeypatch.setenv("NOTIFY_SOCKET", address := f"@orguard-tests-{tmp_path.name}")
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as manager:
        manager.bind(address.replace("@", "\0"))
        manager.settimeout(60)
        run = start("--camera", camera.url, prelude=hang)
        assert [manager.recv(99) for _ in range(3)] == [b"READY=1", b"WATCHDOG=1", b"WATCHDOG=1"]
        run.await_event("alarm")
        (tmp_path / "hang").touch()
        assert "stalled" in run.await_event("fault")["reason"]
        manager.settimeout(1.5)
        with pytest.raises(TimeoutError):
            for _ in range(100):
                manager.recv(99)


def test_each_room_has_its_own_detector_and_hold_time_and_its_alarms_say_so(start, configure, tmp_path):
    write_video(tmp_path / "clip.avi", [with_noise(portrait(masked=False)[:256]) for _ in range(25)])
    rooms = {"a": ("iyolo-nl", 0.5), "b": ("g-ghost", 2.0)}
    table = '[[cameras]]\nsource = "clip.avi"\nname = "{}"\ndetector = "{}"\nhold_s = {}\n'
    config = configure("".join(table.format(room, *settings) for room, settings in rooms.items()))
    alarms = {each["camera"]: each for each in start("--config", config, stand_in=False).finish()[1] if "track" in each}
    for room, (name, hold_s) in rooms.items():
        detector, alarm = load_detector(name), alarms[room]
        assert (alarm["detector"], alarm["hold_s"], alarm["time"]) == (detector.identity, hold_s, hold_s)
        assert alarm["thresholds"]["no_mask"] == detector.operating_point.no_mask
