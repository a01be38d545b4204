import json

import cv2
import numpy as np
import pytest
from click.testing import CliRunner

from orguard.cli import main
from orguard.measure import speed


@pytest.fixture(autouse=True)
def one_round(monkeypatch):
    monkeypatch.setattr(speed, "_ROUNDS", 1)


def bench(*arguments):
    return CliRunner().invoke(main, ["bench", "--size", "qvga", *map(str, arguments)])


def test_the_scanner_and_a_detector_are_each_timed():
    result = bench("--detector", "cascade", "--json")
    *scanner, detector = map(json.loads, result.stdout.splitlines())
    assert [row["name"] for row in scanner] == list(speed.STOCK_CASCADES)
    assert all(row["ratio"] == pytest.approx(row["opencv_ms"] / row["orguard_ms"], rel=0.02) for row in scanner)
    assert (detector["name"], detector["size"]) == ("cascade", "qvga")
    assert detector.keys() >= {"whole_frame_fps", "mog2_fps", "threads"}


def test_a_users_own_photos_give_a_table(tmp_path):
    cv2.imwrite(str(tmp_path / "ward.JPG"), speed.bundled_photos()[0])
    result = bench("--only", "scanner", "--pictures", tmp_path)
    assert "1 photos" in result.stderr
    assert [line.split()[0] for line in result.stdout.strip().splitlines()] == ["Scanner", *speed.STOCK_CASCADES]


def test_a_folder_without_pictures_is_named(tmp_path):
    result = bench("--only", "scanner", "--pictures", tmp_path / "absent")
    assert result.exit_code == 2
    assert "absent: not a folder with pictures" in result.stderr


def test_a_race_charges_each_rival_its_own_time(monkeypatch):
    clock = [0.0]
    monkeypatch.setattr(speed.time, "perf_counter", lambda: clock[0])
    rivals = [lambda _, cost=cost: clock.append(clock.pop() + cost) for cost in (0.002, 0.005)]
    assert speed.race(rivals, [np.zeros((4, 4))] * 3) == pytest.approx([2, 5])
