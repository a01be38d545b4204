"""End to end, with the shipped detectors."""

import csv
import errno
import json
import re
import shlex
import shutil

import cv2
import numpy as np
import pytest
from click.testing import CliRunner
from skimage.data import astronaut

import orguard
from orguard.cli import main
from orguard.datasets import read_dataset
from orguard.datasets.fitted import note_fitted
from orguard.detection import OperatingPoint, box_iou
from orguard.detectors.folders import locate, save_detector
from tests.measure.builders import MASK, NO_MASK, SquareDetector, box, noise, paint, write_coco, write_squares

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

    for words in ([data, "--views", 0], ["--thresholds", 0.5, 0.5, 0.5, "--detector", "cascade-paper"]):
        succeed("calibrate", *words, "--out", site, "--overwrite")
        assert orguard.load_detector(site).operating_point.hold_s == 2


def model_of(detector):
    return orguard.load_detector(detector).identity.split()[-1]


def way_back(result):
    return shlex.split(re.search("To go back to it: (.*)", result.stderr)[1])[-1]


@pytest.mark.parametrize("calibrated", [False, True])
def test_overwrite_goes_on_from_the_model_in_the_folder(data, tmp_path, calibrated):
    if calibrated:
        succeed("calibrate", "--detector", "cascade-paper", "--thresholds", 0.4, 0.4, 0.4, "--out", tmp_path / "site")
    else:
        shutil.copytree(locate("cascade-paper")[0], tmp_path / "site")
    for words in ([data, "--views", 0], ["--thresholds", 0.5, 0.5, 0.5]):
        succeed("calibrate", *words, "--out", tmp_path / "site", "--overwrite")
        assert model_of(tmp_path / "site") == model_of("cascade-paper")


@pytest.mark.parametrize("subfolder", [".", "model"])
def test_every_replaced_detector_is_kept_and_the_way_back_is_printed(tmp_path, subfolder):
    site = tmp_path / "theatre 2"
    shutil.copytree(locate("cascade-paper")[0], site / subfolder)
    (site / subfolder / "notes.txt").write_text("mine")
    results = [
        orguard_command("calibrate", "--detector", name, "--thresholds", *[level] * 3, "--out", site, "--overwrite")
        for name, level in (("cascade", 0.3), ("g-ghost", 0.4), ("iyolo-nl", 0.5))
    ]
    versions = [*map(way_back, results), site]
    assert list(map(model_of, versions)) == list(map(model_of, ["cascade-paper", "cascade", "g-ghost", "iyolo-nl"]))
    assert [orguard.load_detector(each).operating_point.mask for each in versions[1:]] == [0.3, 0.4, 0.5]
    assert (site / subfolder / "notes.txt").read_text() == "mine"


def test_a_full_disk_leaves_the_detector_as_it_was(tmp_path, monkeypatch):
    succeed("calibrate", "--detector", "cascade-paper", "--thresholds", 0.4, 0.4, 0.4, "--out", tmp_path)
    copy = shutil.copyfile

    def copy_until_full(source, target):
        if "earlier" in target.parts:
            raise OSError(errno.ENOSPC, "No space left on device")
        copy(source, target)

    monkeypatch.setattr(shutil, "copyfile", copy_until_full)
    result = orguard_command("calibrate", "--thresholds", 0.6, 0.6, 0.6, "--out", tmp_path, "--overwrite")
    assert (result.exit_code, orguard.load_detector(tmp_path).operating_point.mask) == (1, 0.4)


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


def test_the_report_shows_the_misses_of_both_halves(tmp_path, monkeypatch):
    monkeypatch.setitem(vars(orguard), "load_detector", lambda name, confirm: SquareDetector())
    succeed("calibrate", write_squares(tmp_path / "data"), "--masked-flagged", 0, "--out", tmp_path / "site")
    pictures = csv.DictReader((tmp_path / "site/pictures.csv").read_text().splitlines())
    false = [row["part"] for row in pictures if int(row["false_alarms"])]
    page = (tmp_path / "site/report.html").read_text(encoding="utf-8")
    assert f"False alarms: 2, of which {false.count('tuning')} in the tuning pictures" in page
    assert "18.png" in page and "19.png" in page


@pytest.mark.parametrize(("fitted", "verdict"), [(False, "better"), (True, "too few pictures to tell")])
def test_a_model_cannot_win_a_calibration_on_pictures_that_it_has_learnt(tmp_path, monkeypatch, fitted, verdict):
    monkeypatch.setitem(vars(orguard), "load_detector", lambda name, confirm: SquareDetector())
    data, model = write_squares(tmp_path / "data"), shutil.copytree(locate("cascade-paper")[0], tmp_path / "model")
    note_fitted(model, read_dataset(data).pictures if fitted else [])
    words = ["--detector", model, "--thresholds", 0.5, 0.25, 0.5, "--views", 0, "--out", tmp_path / "site"]
    (stated,) = succeed("calibrate", data, *words)
    assert (stated["comparison"]["verdict"], any("flatter" in each for each in stated["warnings"])) == (verdict, fitted)


@pytest.mark.parametrize(("fitted", "cause"), [(False, "Verdict: worse"), (True, "15 pictures count for no verdict")])
def test_a_calibration_does_not_undo_what_the_folder_has_learnt(tmp_path, monkeypatch, fitted, cause):
    class Adapted(SquareDetector):
        identity = "site 1234"

        def candidates(self, bgr, regions=None, use_hue=None):
            found = super().candidates(bgr)
            return found[found.boxes[:, 0] < box(2)[0] - 5]

    site, squares = (
        tmp_path / "site",
        list(zip(map(box, range(3)), (MASK, NO_MASK, NO_MASK), (0.8, 0.7, 0.9), strict=True)),
    )
    detectors = {"cascade-paper": SquareDetector(), site: Adapted()}
    monkeypatch.setitem(vars(orguard), "load_detector", lambda name, confirm=True: detectors[name])
    labels = [square[:2] for square in squares[:2]]  # the third is a poster
    data = write_coco(tmp_path / "data", {f"{at}.png": (paint(squares, backdrop=at), labels) for at in range(30)})
    save_detector("cascade-paper", site, OperatingPoint(), read_dataset(data).pictures if fitted else [])
    before = {path: path.read_bytes() for path in site.rglob("*.*")}
    result = orguard_command(
        "calibrate", data, "--detector", "cascade-paper", "--views", 0, "--out", site, "--overwrite"
    )
    assert (cause in result.output, "Stay with" in result.output) == (True, True)
    assert {path: path.read_bytes() for path in site.rglob("*.*")} == before
