import json
import subprocess
import sys
from pathlib import Path

import cv2
import numpy as np
import pytest
from click.testing import CliRunner

from orguard.cli import main
from orguard.speed import races
from orguard.speed.capacity import Capacity


@pytest.fixture(autouse=True)
def one_round(monkeypatch):
    monkeypatch.setattr(races, "_ROUNDS", 1)


def bench(*arguments):
    return CliRunner().invoke(main, ["bench", "--size", "qvga", *map(str, arguments)])


def test_the_scanner_and_a_detector_are_each_timed():
    result = bench("--detector", "cascade", "--json")
    *scanner, detector = map(json.loads, result.stdout.splitlines())
    assert [row["name"] for row in scanner] == list(races.STOCK_CASCADES)
    assert all(row["ratio"] == pytest.approx(row["opencv_ms"] / row["orguard_ms"], rel=0.02) for row in scanner)
    assert (detector["name"], detector["size"]) == ("cascade", "qvga")
    assert detector.keys() >= {"whole_frame_fps", "mog2_fps", "threads"}


def test_a_users_own_photos_give_a_table(tmp_path):
    cv2.imwrite(str(tmp_path / "ward.JPG"), races.bundled_photos()[0])
    result = bench("--only", "scanner", "--pictures", tmp_path)
    assert "1 photos" in result.stderr
    assert [line.split()[0] for line in result.stdout.strip().splitlines()] == ["Scanner", *races.STOCK_CASCADES]


def test_a_folder_without_pictures_is_named(tmp_path):
    result = bench("--only", "scanner", "--pictures", tmp_path / "absent")
    assert result.exit_code == 2
    assert "absent: not a folder with pictures" in result.stderr


def test_a_race_charges_each_rival_its_own_time(monkeypatch):
    clock = [0.0]
    monkeypatch.setattr(races.time, "perf_counter", lambda: clock[0])
    rivals = [lambda _, cost=cost: clock.append(clock.pop() + cost) for cost in (0.002, 0.005)]
    assert races.race(rivals, [np.zeros((4, 4))] * 3) == pytest.approx([2, 5])


def test_simulated_cameras_are_watched_and_their_test_face_raises_its_alarm():
    command = [Path(sys.executable).with_name("orguard"), "bench", "--cameras", "2", "--seconds", "12", "--json"]
    capacity = json.loads(subprocess.check_output(command))
    assert (capacity["size"], len(capacity["fps"]), capacity["faults"]) == ([640, 480], 2, {})
    assert 2 <= capacity["alarms_due"] == len(capacity["delays_s"])


@pytest.mark.parametrize(
    ("fps", "cores_used", "advised", "problems"), [(6, 0.5, 36, 0), (6, 1.9, 9, 0), (3, 2.0, 4, 1), (3, 0.2, 5, 1)]
)
def test_the_advice_leaves_a_margin_and_never_more_than_was_carried(fps, cores_used, advised, problems):
    capacity = Capacity(10, (640, 480), 60, 6, [fps] * 10, {}, 1, [0.3], 2, cores_used, [300])
    assert (capacity.advised_cameras, len(capacity.problems)) == (advised, problems)


def test_after_an_overload_the_advice_is_that_of_the_second_try():
    fewer = Capacity(4, (640, 480), 15, 6, [6] * 4, {}, 1, [0.3], 2, 0.8, [300])
    assert Capacity(40, (640, 480), 60, 6, [0.7] * 40, {}, 1, [0.3], 2, 2.0, [300], fewer).advised_cameras == 9
