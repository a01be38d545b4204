"""End to end, with the shipped detectors."""

import csv
import json
import shlex
import shutil

import cv2
import numpy as np
import pytest
from click.testing import CliRunner
from skimage.data import astronaut

import orguard
from orguard.cli import main
from orguard.detection import box_iou
from orguard.detectors.folders import locate
from tests.measure.builders import NO_MASK, noise, write_coco

FACE = np.array([178, 70, 270, 175])


def orguard_command(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)


def succeed(*arguments):
    result = orguard_command(*arguments, "--json")
    assert result.exit_code == 0, result.output
    return [json.loads(line) for line in result.stdout.splitlines()]


def portrait(scale):
    return cv2.resize(astronaut()[:300, :400, ::-1], None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)


@pytest.fixture(scope="module")
def scales():
    return {f"{index}.png": scale for index, scale in enumerate(np.linspace(0.3, 0.7, 14))}


@pytest.fixture(scope="module")
def data(tmp_path_factory, scales):
    pictures = {}
    for name, scale in scales.items():
        bgr, face = cv2.cvtColor(cv2.resize(noise(name), (400, 300)), cv2.COLOR_GRAY2BGR), portrait(scale)
        bgr[: len(face), : face.shape[1]] = face
        pictures[name] = bgr, [((FACE * scale).tolist(), NO_MASK)]
    return write_coco(tmp_path_factory.mktemp("data"), pictures)


@pytest.mark.parametrize("detector", ["cascade", "cascade-paper"])
def test_detect_gives_what_the_report_states(data, scales, tmp_path, detector):
    (stated,) = succeed("calibrate", data, "--out", tmp_path / "site", "--detector", detector, "--recall", 0.5)
    moved = shutil.move(tmp_path / "site", tmp_path / "moved")
    pictures = csv.DictReader((moved / "pictures.csv").read_text().splitlines())
    held_out = [row["picture"] for row in pictures if row["part"] == "held_out"]

    found = false = 0
    lines = succeed("detect", *(data / name for name in held_out), "--detector", moved)
    for name, line in zip(held_out, lines, strict=True):
        bare = np.array([each["box"] for each in line["detections"] if each["label"] == "no_mask"]).reshape(-1, 4)
        right = (box_iou(bare, FACE[None] * scales[name]) >= 0.3).any()
        found, false = found + right, false + len(line["detections"]) - right
    assert found > 0
    assert (stated["rates"]["recall_all"]["count"], stated["rates"]["false_rate_all"]["count"]) == (found, false)
    assert vars(orguard.load_detector(moved).operating_point) == stated["operating_point"]
    assert (
        succeed("evaluate", data, "--detector", moved)[0]["rates"]["recall_all"]["count"]
        == (stated["rates_on_all_pictures"]["recall_all"]["count"])
    )


def test_the_tuned_hold_time_reaches_run_and_survives_recalibration(data, tmp_path):
    for name, frames in (("brief.avi", 18), ("long.avi", 45)):
        writer = cv2.VideoWriter(str(tmp_path / name), cv2.VideoWriter.fourcc(*"FFV1"), 10, (240, 180))
        for _ in range(frames):
            writer.write(portrait(0.6))
        writer.release()
    (tmp_path / "alarms.csv").write_text("video,start,end\nbrief.avi,,\nlong.avi,0,4.5")
    site = tmp_path / "site"
    (stated,) = succeed("calibrate", data, "--out", site, "--recall", 1, "--videos", tmp_path / "alarms.csv")
    assert stated["operating_point"]["hold_s"] == 2
    events = succeed("run", "--camera", tmp_path / "long.avi", "--detector", site, "--no-motion", "--no-preview")
    assert [event["time"] for event in events if event["event"] == "alarm"] == pytest.approx([2], abs=0.15)

    succeed("calibrate", data, "--detector", site, "--out", site, "--overwrite")
    assert orguard.load_detector(site).operating_point.hold_s == 2


def test_a_trained_model_in_the_folder_is_not_replaced_by_the_copy_of_another(data, tmp_path):
    trained = shutil.copytree(locate("cascade-paper")[0], tmp_path / "model")
    refused = orguard_command("calibrate", data, "--out", tmp_path, "--overwrite")
    assert (refused.exit_code, "holds a model" in refused.stderr) == (2, True)
    succeed("calibrate", data, "--out", tmp_path, "--overwrite", "--detector", trained)
    assert (trained / "face.xml").read_bytes() == (locate("cascade-paper")[0] / "face.xml").read_bytes()


def test_the_printed_command_runs_the_new_folder_which_holds_no_stray_files(data, tmp_path, monkeypatch):
    trained = shutil.copytree(locate("cascade-paper")[0], tmp_path / "trained")
    model_files = {file.name for file in trained.iterdir()}
    for name in ("colleague.jpg", "report.html", "figures.json"):
        (trained / name).touch()
    (home := tmp_path / "theatre 2").mkdir()
    monkeypatch.chdir(home)
    result = orguard_command("calibrate", data, "--detector", trained, "--out", "cascade/", "--no-gallery")
    model, _ = locate(shlex.split(result.stderr.splitlines()[-1])[-1])
    assert model == home / "cascade/model"
    assert {file.name for file in model.iterdir()} == model_files


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--recall", 0.9, "--false-rate", 0.1], "give one aim"),
        (["--recall", 95], "not in the range"),
        (["--detector", "absent"], "no detector 'absent'"),
        (["--min-face", 500], "no labelled face of 500 px"),
    ],
)
def test_wrong_input_exits_2_and_writes_nothing(data, tmp_path, arguments, message):
    result = orguard_command("calibrate", data, "--out", tmp_path, *arguments)
    assert (result.exit_code, list(tmp_path.iterdir())) == (2, [])
    assert message in result.stderr


def test_an_aim_out_of_reach_leaves_a_tuned_folder_as_it_was(data, tmp_path):
    succeed("calibrate", "--thresholds", 0.4, 0.6, 0.7, "--out", tmp_path / "site")
    before = {path: path.read_bytes() for path in (tmp_path / "site").rglob("*.*")}
    pictures = {
        f"{index}.png": (np.roll(portrait(0.5), 40 * index, 0), [([160, 0, 195, 40], NO_MASK)]) for index in (0, 1)
    }
    unfindable = write_coco(tmp_path / "unfindable", pictures)
    result = orguard_command("calibrate", unfindable, "--recall", 1, "--out", tmp_path / "site", "--overwrite")
    assert "left as it was" in result.stderr
    assert {path: path.read_bytes() for path in (tmp_path / "site").rglob("*.*")} == before
    assert orguard.load_detector(tmp_path / "site").operating_point.no_mask == 0.6
