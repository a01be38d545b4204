import json
import re
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import cv2
import numpy as np
import pytest
from click.testing import CliRunner
from skimage.data import stereo_motorcycle

from orguard.alarm.zones import Zones
from orguard.cli import main
from orguard.config import Config
from orguard.doctor import Finding
from orguard.doctor.outputs import check_mqtt
from orguard.doctor.walkthrough import Walkthrough
from orguard.retry_queue import DeliveryError
from orguard.video import Frame
from orguard.video.demo import HEAD, portrait
from tests.processes import wait_until
from tests.servers import Broker, Receiver, Subscriber, connect_loudspeaker, reserved_port
from tests.stand_ins import MjpegCamera, SquareDetector, scene, with_noise, write_video


def examine(config, *more):
    result = CliRunner().invoke(main, ["doctor", "--json", "--config", *map(str, [config, *more])])
    findings = map(json.loads, result.stdout.splitlines())
    assert "hunter2" not in result.output
    return result.exit_code, {each["subject"]: f"{each['verdict']}: {each['detail']}" for each in findings}


def test_a_sound_installation_passes_and_nothing_is_sent_or_made(keep, configure, camera, tmp_path, record_file):
    broker, receiver = keep(Broker(tmp_path)), keep(Receiver())
    subscriber = keep(Subscriber(broker))
    config = configure(f"{camera.table()}frozen_s = 1\n{broker.table}{receiver.table}[web]\nenabled = true\nport = 0")
    config.chmod(0o600)
    status, findings = examine(config)
    assert status == 0
    assert findings.pop("sound").startswith("warn: no sound device")
    assert "320x240" in findings.pop("camera OR 1")
    assert {subject: finding[:2] for subject, finding in findings.items()} == dict.fromkeys(
        ["OpenCV", "config", "model", "record", "webhook", "MQTT", "dashboard"], "ok"
    )
    assert wait_until(lambda: subscriber.payloads("fault")) == ["check"]
    assert all(each.payload and not each.retain and "OR 1" not in each.topic for each in subscriber.messages)
    assert ([each["event"] for each in subscriber.heard("event")], receiver.asked) == (["check"], [])
    assert not record_file.exists()


def test_each_thing_that_is_wrong_is_named(keep, configure, camera, record_file):
    camera.state, dark = "down", keep(MjpegCamera(scene() // 12))
    record_file.write_text("not a record")
    config = configure(
        f'detector = "nonesuch"\n{camera.table()}{dark.table("OR 2")}frozen_s = 1\n[chime]\nenabled = true\n'
        f'[webhook]\nurl = "http://me:hunter2@127.0.0.1:{reserved_port()}"\n'
        f'[mqtt]\nhost = "127.0.0.1"\nport = {reserved_port()}'
    )
    config.chmod(0o644)
    status, findings = examine(config)
    assert status == 1
    assert "every user can read it" in findings["config"]
    for subject, cause in {
        "model": "nonesuch",
        "camera OR 1": "answered 503",
        "camera OR 2": "dark",
        "sound": "no sound device",
        "record": "not a database",
        "webhook": "refused",
        "MQTT": "refused",
    }.items():
        assert findings[subject].startswith("fail")
        assert cause in findings[subject]


def test_clashing_wheels_are_named_even_if_they_have_broken_opencv(tmp_path, monkeypatch):
    (wheel := tmp_path / "opencv_python_headless-4.0.dist-info").mkdir()
    (wheel / "METADATA").write_text("Name: opencv-python-headless\nVersion: 4.0\n")
    (tmp_path / "cv2.py").write_text("raise ImportError")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    result = subprocess.run([Path(sys.executable).with_name("orguard"), "doctor"], capture_output=True, text=True)
    assert (result.returncode, result.stderr) == (1, "")
    assert "opencv-contrib-python and opencv-python-headless clash; run `pip uninstall" in result.stdout


@pytest.fixture
def room(tmp_path):
    """A config's table for a camera that is checked at once."""
    write_video(tmp_path / "room.avi", [with_noise(scene()) for _ in range(20)])
    return '[[cameras]]\nname = "OR 1"\nsource = "room.avi"\n'


def test_a_test_alarm_goes_through_every_output(keep, configure, room, tmp_path, monkeypatch):
    monkeypatch.setattr("orguard.doctor.outputs.TEST_ALARM_S", 0.1)
    broker, receiver = keep(Broker(tmp_path)), keep(Receiver())
    subscriber = keep(Subscriber(broker))
    status, _ = examine(configure(f"{room}chime = false\n{broker.table}{receiver.table}"), "--test-alarm")
    wait_until(lambda: len(subscriber.heard("OR 1/event")) == 2)
    for events in (receiver.accepted, subscriber.heard("OR 1/event")):
        assert [(each["event"], each["test"]) for each in events] == [("alarm", True), ("cleared", True)]
    assert status == 0


def test_a_test_alarm_switches_no_rooms_lamp(keep, configure, supervise, camera, room, tmp_path, monkeypatch):
    monkeypatch.setattr("orguard.doctor.outputs.TEST_ALARM_S", 0.1)
    broker = keep(Broker(tmp_path))
    subscriber = keep(Subscriber(broker))
    supervise(camera.table() + broker.table)
    subscriber.await_switches("OR 1", alarm="ON", sound="ON")
    subscriber.messages.clear()
    examine(configure(room + room.replace("OR 1", "OR 2") + broker.table), "--test-alarm")
    wait_until(lambda: len(subscriber.heard("OR 2/event")) == 2)
    assert "OFF" not in subscriber.payloads("alarm") + subscriber.payloads("sound")
    assert {each.topic.rpartition("/")[2] for each in subscriber.messages if "OR 2" in each.topic} == {"event"}


@pytest.mark.parametrize(
    ("allowed", "option", "finding"),
    [
        ("+/event +/state +/alarm", "", "warn: .*/sound: Not authorized"),
        ("+/event +/state +/alarm +/sound", "on_off = true", "fail: .*/fault: Not authorized"),
        ("+/event +/state", "on_off = false", "ok"),
        ("+/event", "", "fail: .*/state: Not authorized"),
        ("#", "home_assistant = true", "fail: .*homeassistant/"),
        ("OR1/#", "", "warn: .*names each room"),
    ],
)
def test_what_an_access_list_lacks_is_named(keep, configure, tmp_path, allowed, option, finding):
    broker = keep(Broker(tmp_path, acl="\n".join(f"topic orguard/m/{topic}" for topic in allowed.split())))
    settings = Config.load(configure(broker.table + option)).mqtt
    try:
        result = check_mqtt(settings, "m", ["OR1"], [])
    except DeliveryError as error:
        result = Finding("fail", "MQTT", str(error))
    assert re.match(finding, f"{result.verdict}: {result.detail}")


def test_outputs_that_answer_but_refuse_are_failures(keep, configure, room, tmp_path):
    broker, receiver = keep(Broker(tmp_path, acl="topic readwrite other/#")), keep(Receiver())
    receiver.status = receiver.options_status = 400
    _, findings = examine(configure(room + broker.table + receiver.table), "--chime")
    for subject, cause in {"webhook": "400", "MQTT": "access list", "sound": "no sound device"}.items():
        assert (findings[subject][:4], cause in findings[subject]) == ("fail", True), findings[subject]


def test_a_config_without_secrets_may_be_readable(configure, room):
    config = configure(f'{room}[webhook]\nurl = "http://127.0.0.1:{reserved_port()}/alarms"')
    config.chmod(0o644)
    assert examine(config)[1]["config"].startswith("ok")


def test_a_suite_is_checked_by_camera_and_by_loudspeaker(keep, configure, room, record_file):
    connect_loudspeaker(record_file.parent)
    cameras = [("T1", "left", ""), ("T1", "right", 'token = "sixteen-letters-long"'), ("T3", "left", "chime = false")]
    cameras += [("T2", "left", 'sound_device = "absent"')]
    suite = "".join(f'{room.replace("OR 1", name)}room = "{each}"\n{more}\n' for each, name, more in cameras)
    (config := configure(suite)).chmod(0o644)
    findings = examine(config)[1]
    assert [findings[f"camera {name} in {each}"][:2] for each, name, _ in cameras] == ["ok"] * 4
    assert "a room's token" in findings["config"]
    assert findings["sound in T1"].startswith("ok")
    assert findings["sound in T2"].startswith("fail: nobody can hear the alarm in T2: no sound device is called")
    assert findings["sound in T3"].startswith("fail: nobody can hear the alarm in T3: its chime is off")
    with_pages = examine(configure(f"{suite}[web]\nenabled = true\nport = 0"), "--camera", "T3")[1]
    assert re.match("warn: .* only while the room's page is listening", with_pages["sound"])
    receiver = keep(Receiver())
    examine(configure(suite + receiver.table), "--camera", "T1", "--test-alarm")
    assert [(each["event"], each["room"]) for each in receiver.accepted] == [("alarm", "T1"), ("cleared", "T1")]


def walk_through(path, turn=0):
    """A bare head hangs at the top left like a poster. A masked one walks along the bottom, and a small one above."""
    room, frames = cv2.resize(stereo_motorcycle()[0][..., ::-1], (480, 360)), []
    for step in range(12):
        bgr = room.copy()
        for masked, height, x, y in (
            (False, 100, 20, 10),
            (True, 120, 20 + 28 * step, 230),
            (False, 40, 330 + 9 * step, 40),
        ):
            head = cv2.resize(portrait(masked)[HEAD], (height * 6 // 7, height), interpolation=cv2.INTER_AREA)
            bgr[y : y + height, x : x + head.shape[1]] = head
        frames.append(with_noise(np.ascontiguousarray(np.rot90(bgr, turn))))
    return write_video(path, frames, fps=2)


def test_placement_finds_small_faces_and_a_poster(configure, tmp_path):
    video, picture = walk_through(tmp_path / "walk.avi"), tmp_path / "placement.png"
    status, findings = examine(configure(""), "--camera", video, "--placement", "--out", picture)
    assert (status, findings["way up"][:2], findings["light"][:2], findings["poses"][:2]) == (0, "ok", "ok", "ok")
    assert "too small at the top right" in findings["face size"]
    assert "a face at the top left never moves" in findings["still face"]
    assert cv2.imread(str(picture)).std() > 30


def test_the_placement_picture_has_no_patients_head():
    class SeesPatient(SquareDetector):
        def detect(self, bgr):
            return replace(super().detect(bgr), patients=np.array([[100, 100, 140, 140]]) * bgr.shape[1] / 320)

    walkthrough, bgr = Walkthrough(Zones()), np.random.default_rng(0).integers(60, 200, (240, 320, 3), np.uint8)
    walkthrough.add(Frame(bgr, 0.0, 0), SeesPatient())
    picture = walkthrough.background()
    assert not np.ptp(picture[100:140, 100:140], axis=(0, 1)).any()
    assert np.array_equal(picture[:, 200:], bgr[:, 200:])


def test_placement_gives_the_rotation_that_each_camera_of_a_room_needs(configure, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    tables = ['[[cameras]]\nroom = "T1"\nname = "gone"\nsource = "gone.avi"\n']
    for turn in (1, 2):
        walk_through(tmp_path / f"{turn}.avi", turn)
        tables.append(f'[[cameras]]\nroom = "T1"\nname = "cam {turn}"\nsource = "{turn}.avi"\n')
    status, findings = examine(configure("".join(tables)), "--placement")
    assert (status, findings["camera gone in T1"][:4]) == (1, "fail")
    assert all(f"set rotate = {90 * turn}" in findings[f"cam {turn}, way up"] for turn in (1, 2))
    assert len(list(tmp_path.glob("placement-cam-*.png"))) == 2
