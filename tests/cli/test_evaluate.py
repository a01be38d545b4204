import csv
import json
import re
from pathlib import Path

import pytest
from click.testing import CliRunner

import orguard
from orguard.cli import main
from orguard.detection import OperatingPoint
from orguard.files.pictures import read_picture, write_picture
from tests.measure.builders import MASK, NO_MASK, SquareDetector, box, paint, write_squares, write_video


@pytest.fixture(autouse=True)
def squares_detector(monkeypatch):
    monkeypatch.setitem(vars(orguard), "load_detector", lambda name, confirm: SquareDetector())


def evaluate(*arguments):
    return CliRunner().invoke(main, ["evaluate", *map(str, arguments)], catch_exceptions=False)


def rows(path):
    return list(csv.DictReader(path.read_text(encoding="utf-8-sig").splitlines()))


def test_json_and_tables_give_the_same_figures(tmp_path):
    data = write_squares(tmp_path)
    figures = json.loads(evaluate(data, "--json").stdout)
    assert {key: figures["rates"]["recall_no_mask"][key] for key in ("count", "of")} == {"count": 12, "of": 20}
    assert figures["rates"]["stray_flags"]["count"] == 2
    assert [figures["rates"][rate]["count"] for rate in ("missed_people", "false_alarms")] == [8, 2]
    assert figures["average_precision"]["mask"]["at_50_to_95"]["value"] == 1
    assert "60.0% (12/20)" in evaluate(data).stdout


def test_a_comparison_writes_one_report_without_paths_formulas_or_faces(tmp_path):
    data, out = write_squares(tmp_path / "data", "={}+1.png"), tmp_path / "out"
    detectors = ["--detector", tmp_path / "old" / "site", "--detector", tmp_path / "new" / "site"]
    result = evaluate(data, *detectors, "--out", out, "--no-gallery", "--json")
    assert [json.loads(line)["detector"] for line in result.stdout.splitlines()] == ["site (1)", "site (2)"]
    assert not any(str(tmp_path).encode() in file.read_bytes() for file in out.iterdir())
    assert "<img" not in (out / "report.html").read_text(encoding="utf-8")
    assert re.search(
        r"Errors</th><th[^>]*>site \(1\)</th><th[^>]*>site \(2\)<", (out / "report.html").read_text("utf-8")
    )
    assert {row["picture"][:2] for row in rows(out / "pictures.csv")} == {"'="}
    curve = [row for row in rows(out / "curves.csv") if (row["detector"], row["sweep"]) == ("site (2)", "no_mask")]
    assert [(row["threshold_no_mask"], row["recall"], row["false_no_mask"]) for row in curve[:3]] == [
        ("0.2", "1", "20"),
        ("0.3", "1", "2"),
        ("0.5", "0.6", "2"),
    ]
    for name in ("roc.png", "precision-recall.png"):
        assert (read_picture(out / name) == (0x00, 0x5E, 0xD5)).all(2).any(), "the second detector's curve"


def test_several_detectors_end_with_a_verdict_on_several_sets(tmp_path, monkeypatch):
    def load(name, confirm):
        detector = SquareDetector()
        detector.operating_point = OperatingPoint(no_mask=0.5 if confirm else float(name))
        return detector

    monkeypatch.setitem(vars(orguard), "load_detector", load)
    arguments = [write_squares(tmp_path / "a"), write_squares(tmp_path / "b"), "--detector", 0.5, "--detector", 0.8]
    lines = evaluate(*arguments, "--no-confirm", "--views", 0).stdout.splitlines()
    assert lines[-5] == "From 0.5 to 0.8, on 40 pictures (20 distinct) as still scenes:"
    assert lines[-1] == "Verdict: worse."
    first, second = map(json.loads, evaluate(*arguments, "--json", "--views", 0).stdout.splitlines())
    assert (first["comparison"], second["comparison"]["verdict"]) == (None, "too few pictures to tell")


@pytest.mark.parametrize("mark", ["calibration.json", "model.json"])
def test_a_report_never_goes_into_a_detectors_folder(tmp_path, mark):
    (tmp_path / mark).touch()
    result = evaluate(write_squares(tmp_path / "data"), "--out", tmp_path, "--overwrite")
    assert (result.exit_code, "holds a detector" in result.stderr) == (2, True)
    assert not (tmp_path / "report.html").exists()


def test_class_folders_need_no_boxes(tmp_path):
    shown = {"mask/a": MASK, "mask/b": NO_MASK, "no_mask/a": NO_MASK, "background/a": NO_MASK}
    for index, (name, label) in enumerate(shown.items()):
        (tmp_path / "data" / name).parent.mkdir(parents=True, exist_ok=True)
        write_picture(tmp_path / "data" / f"{name}.png", paint([(box(index), label, 0.9)]))
    rates = json.loads(evaluate(tmp_path / "data", "--json", "--out", tmp_path / "out").stdout)["rates"]
    assert [rates[rate]["value"] for rate in ("bare_flagged", "masked_flagged", "stray_flags")] == [1, 0.5, 1]
    assert "Is mask; called no_mask" in (tmp_path / "out" / "report.html").read_text(encoding="utf-8")


def test_pictures_without_faces_still_measure_stray_flags(tmp_path):
    (tmp_path / "data" / "background").mkdir(parents=True)
    write_picture(tmp_path / "data" / "background" / "a.png", paint([(box(0), NO_MASK, 0.9)]))
    assert "1.000 (1/1)" in evaluate(tmp_path / "data", "--out", tmp_path / "out").stdout


def test_videos_add_what_staff_feel(tmp_path):
    write_video(tmp_path / "bare.avi", (3, [(box(1), NO_MASK, 0.8)]))
    (tmp_path / "alarms.csv").write_text("video,alarms\nbare.avi,0")
    result = evaluate(write_squares(tmp_path / "data"), "--videos", tmp_path / "alarms.csv", "--out", tmp_path / "out")
    assert re.search(r"false alarms an hour +1200.0", result.stdout)
    assert len(result.stdout.splitlines()) < 10, "the answer is short, even with videos"
    assert "30.4 to 6686.0" in (tmp_path / "out/report.html").read_text(encoding="utf-8")


CAMERAS = """
[[cameras]]
name = "bed"
source = "0"
ignore = [[[0, 0], [0.5, 0], [0.5, 1], [0, 1]]]
[[cameras]]
name = "ceiling"
source = "1"
rotate = 180
ignore = [[[0, 0], [0.5, 0], [0.5, 1], [0, 1]]]
"""


@pytest.mark.parametrize("command", ["evaluate", "calibrate"])
def test_videos_are_watched_with_their_cameras_zones_and_rotation(tmp_path, monkeypatch, command):
    monkeypatch.chdir(tmp_path)
    for name in ("a.avi", "b.avi"):
        write_video(tmp_path / name, (3, [(box(1), NO_MASK, 0.8)]))
    Path("alarms.csv").write_text("video,alarms,camera\na.avi,0,bed\nb.avi,1,ceiling")
    Path("orguard.toml").write_text(CAMERAS)
    words = [command, str(write_squares(tmp_path / "data")), "--videos", "alarms.csv", "--config", "orguard.toml"]
    figures = json.loads(CliRunner().invoke(main, [*words, "--out", "out", "--json", "--views", "0"]).stdout)
    assert [len(video["alarms_at_s"]) for video in figures["holds"][0]["videos"]] == [0, 1]
    for rows_given in ("a.avi,0,", "a.avi,0,door"):
        Path("alarms.csv").write_text(f"video,alarms,camera\n{rows_given}")
        refused = CliRunner().invoke(main, [*words, "--out", "other"])
        assert (refused.exit_code, "name one of: bed, ceiling" in refused.stderr) == (2, True)


def test_a_folder_in_use_is_replaced_only_on_request(tmp_path):
    data, out = write_squares(tmp_path / "data"), tmp_path / "out"
    out.mkdir()
    (out / "notes.txt").write_text("mine")
    refused = evaluate(data, "--out", out)
    assert (refused.exit_code, [file.name for file in out.iterdir()]) == (2, ["notes.txt"])
    assert evaluate(data, "--out", out, "--overwrite").exit_code == 0
    assert (out / "notes.txt").read_text() == "mine"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["absent"], "absent"),
        (["data", "--videos", "absent.csv"], "absent.csv"),
        (["data", "--videos", "data"], "data"),
        (["data", "--config", "orguard.toml"], "goes with --videos"),
        (["data", "--out", "data/0.png"], "0.png"),
        (["data", "--min-iou", "nan"], "not a finite number"),
    ],
)
def test_wrong_input_exits_2(tmp_path, monkeypatch, arguments, message):
    monkeypatch.chdir(write_squares(tmp_path / "data").parent)
    result = evaluate(*arguments)
    assert result.exit_code == 2
    assert message in result.stderr.splitlines()[-1]
