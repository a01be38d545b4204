import re
from pathlib import Path

import pytest

from orguard.config import Config
from orguard.detection import OperatingPoint
from orguard.errors import InputError


@pytest.fixture
def load(tmp_path):
    def load(text):
        (tmp_path / "room.toml").write_text(text)
        return Config.load(tmp_path / "room.toml")

    return load


def test_the_documented_example_shows_the_defaults(load):
    page = (Path(__file__).parents[1] / "docs/running.md").read_text()
    config = load(re.search(r"```toml\n(.*?)```", page, re.DOTALL)[1])
    assert config.model_dump(exclude={"cameras"}) == Config().model_dump(exclude={"cameras"})


@pytest.mark.parametrize(
    ("text", "calibrated", "expected"),
    [("", None, 1.5), ("[alarm]\nclear_masked_s = 2", 2.5, 2.5), ("[alarm]\nhold_s = 1.5", 2.5, 1.5)],
)
def test_hold_time(load, text, calibrated, expected):
    assert load(text).without_motion().alarm_for(OperatingPoint(hold_s=calibrated)).hold_s == expected


@pytest.mark.parametrize(
    ("written", "source"), [("2", "2"), ('"a.mp4"', "{}/a.mp4"), ('"/dev/x"', "/dev/x"), ('"rtsp://a/b"', "rtsp://a/b")]
)
def test_paths_are_relative_to_the_file(load, tmp_path, written, source):
    config = load(f'detector = "./mine"\n[[cameras]]\nsource = {written}')
    assert (config.cameras[0].source, config.detector) == (source.format(tmp_path), str(tmp_path / "mine"))


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("[alarm]\nhold = 2", "alarm.hold: unknown key; did you mean hold_s"),
        ("[alarm]\nhold_s = 0", "alarm.hold_s"),
        ("[motion]\nfull_scan_s = inf", "motion.full_scan_s"),
        ('[[cameras]]\nsource = " "', "cameras.0.source"),
        ('[[cameras]]\nsource = "rtsp://me:hunter2@a"\n[[cameras]]\nsource = "rtsp://you@a"', "2 cameras are called"),
    ],
)
def test_mistakes_are_named(load, text, problem):
    with pytest.raises(InputError, match=problem) as caught:
        load(text)
    assert "hunter2" not in str(caught.value)
