"""The installed command with the default detector, on the generated clip."""

import json
import signal
import subprocess
import sys
import threading
from contextlib import closing
from pathlib import Path

import pytest

from orguard.config import Config
from orguard.files.pictures import write_picture
from orguard.video import VideoFile
from orguard.video.demo import BARE_FROM_S, BARE_UNTIL_S, FPS, LENGTH_S, portrait, write_demo_clip
from tests.stand_ins import MjpegCamera

ORGUARD = Path(sys.executable).with_name("orguard")


def orguard(*arguments, cwd=None):
    return subprocess.run([ORGUARD, *arguments], cwd=cwd, capture_output=True, text=True, timeout=300)


def records(result):
    assert result.returncode == 0, result.stderr
    return [json.loads(line) for line in result.stdout.splitlines()]


@pytest.fixture(scope="module")
def clip(tmp_path_factory):
    path = tmp_path_factory.mktemp("demo") / "clip.avi"
    write_demo_clip(path)
    return path


def test_demo_shows_an_alarm_and_saves_the_video(tmp_path):
    (tmp_path / "orguard-demo.mp4").write_text("from an earlier run")
    result = orguard("demo", cwd=tmp_path)
    assert result.returncode == 0, result.stderr
    assert [line.split()[2] for line in result.stdout.splitlines()] == ["ALARM", "CLEARED", "SUMMARY"]
    assert len(list(VideoFile(tmp_path / "orguard-demo.mp4"))) == LENGTH_S * FPS


@pytest.mark.parametrize("options", [[], ["--no-motion"]])
def test_run_alarms_and_clears_in_time(clip, options):
    alarm, cleared, summary = records(orguard("run", "--camera", clip, "--json", *options))
    assert (alarm["event"], alarm["label"], cleared["reason"]) == ("alarm", "no_mask", "masked")
    assert 1.5 - 1 / FPS - 0.01 <= alarm["time"] - BARE_FROM_S <= 2.5
    assert 1 - 1 / FPS - 0.01 <= cleared["time"] - BARE_UNTIL_S <= 2
    assert (summary["frames"], summary["alarms"]) == (LENGTH_S * Config().analysis_fps, 1)


def test_detect_tells_masked_from_bare(clip, tmp_path):
    write_picture(tmp_path / "bare.png", portrait(masked=False))
    write_picture(tmp_path / "masked.png", portrait(masked=True))
    lines = records(orguard("detect", tmp_path, clip, "--json"))
    best = [line["detections"][0]["label"] if line["detections"] else None for line in lines]
    assert best[:2] == ["no_mask", "mask"]
    assert len(best[2:]) == LENGTH_S * FPS
    assert (best[2 + 1 * FPS], best[2 + 3 * FPS]) == ("mask", "no_mask")


def test_sigterm_ends_a_live_run_with_a_summary():
    with closing(MjpegCamera(portrait(masked=False))) as camera:
        command = [ORGUARD, "run", "--camera", camera.url, "--json"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
            watchdog = threading.Timer(300, process.kill)
            watchdog.start()
            try:
                assert any(json.loads(line)["event"] == "alarm" for line in process.stdout)
                process.send_signal(signal.SIGTERM)
                assert process.wait(5) == 0
                assert json.loads(process.stdout.readlines()[-1])["event"] == "summary"
            finally:
                watchdog.cancel()
                process.kill()


def test_an_unknown_detector_gets_one_line_and_status_2(clip):
    result = orguard("run", "--camera", clip, "--detector", "nonesuch")
    assert (result.returncode, result.stdout, result.stderr.count("\n")) == (2, "", 1)
    assert "nonesuch" in result.stderr
