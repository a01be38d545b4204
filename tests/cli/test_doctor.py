import json
import subprocess
import sys
from pathlib import Path

from click.testing import CliRunner

from orguard.cli import main
from tests.servers import Broker, Receiver, Subscriber, free_port
from tests.stand_ins import MjpegCamera, scene


def examine(config):
    result = CliRunner().invoke(main, ["doctor", "--json", "--config", str(config)])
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
    assert (subscriber.messages, receiver.asked, record_file.exists()) == ([], [], False)


def test_each_thing_that_is_wrong_is_named(keep, configure, camera, record_file):
    camera.state, dark = "down", keep(MjpegCamera(scene() // 12))
    record_file.write_text("not a record")
    config = configure(
        f'detector = "nonesuch"\n{camera.table()}{dark.table("OR 2")}frozen_s = 1\n[chime]\nenabled = true\n'
        f'[webhook]\nurl = "http://me:hunter2@127.0.0.1:{free_port()}"\n'
        f'[mqtt]\nhost = "127.0.0.1"\nport = {free_port()}'
    )
    config.chmod(0o644)
    status, findings = examine(config)
    assert status == 1
    assert "every user can read it" in findings["config"]
    for subject, cause in {
        "model": "nonesuch",
        "camera OR 1": "cannot open the stream",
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
