"""`detect`, with a stand-in detector."""

import json
import os
from pathlib import Path

import numpy as np
import pytest
from click.testing import CliRunner

import orguard
from orguard.cli import main
from orguard.detection import Label
from orguard.files.pictures import read_picture, write_picture
from orguard.video import VideoFile
from tests.stand_ins import SquareDetector, scene, write_video

PICTURE = scene((Label.NO_MASK, 100, 100), (Label.INCORRECT, 200, 50))


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.setitem(vars(orguard), "load_detector", lambda *_: SquareDetector())
    monkeypatch.chdir(tmp_path)
    for name in ["in/a.png", "in/deeper/a.png", "in/.hidden.png"]:
        Path(name).parent.mkdir(exist_ok=True)
        write_picture(Path(name), PICTURE)
    Path("in/notes.txt").write_text("not a picture")


def detect(*arguments):
    return CliRunner().invoke(main, ["detect", *arguments], catch_exceptions=False)


def records(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_a_line_for_each_picture_and_frame():
    write_video(Path("in/b.avi"), [scene()] * 2)
    result = detect("in", "--json")
    face = {"box": [100, 100, 132, 132], "label": "no_mask", "score": 0.9}
    assert result.exit_code == 0
    assert records(result) == [
        {"source": "in/a.png", "frame": 0, "detections": [face], "patients": []},
        {"source": "in/b.avi", "frame": 0, "detections": [], "patients": []},
        {"source": "in/b.avi", "frame": 1, "detections": [], "patients": []},
        {"source": "in/deeper/a.png", "frame": 0, "detections": [face], "patients": []},
    ]


def test_all_scores_keeps_weak_candidates():
    assert detect("in/a.png", "--all-scores").stdout == "in/a.png: 1 no_mask, 1 incorrect\n"


def test_bad_files_are_named_and_do_not_stop_the_rest():
    Path("in/0.jpg").touch()
    Path("in/1.mp4").write_text("junk")
    result = detect("absent.png", "in", "--json")
    assert (result.exit_code, len(records(result))) == (2, 2)
    assert [line.split(": ")[1] for line in result.stderr.splitlines()] == ["absent.png", "in/0.jpg", "in/1.mp4"]


def test_a_picture_in_a_format_that_is_not_read_is_named(caplog):
    Path("in/phone.AVIF").touch()
    assert len(records(detect("in", "--json"))) == 2
    assert "in/phone.AVIF: this picture format is not read" in caplog.text


def test_what_a_search_cannot_reach_is_an_error_and_does_not_stop_the_rest():
    Path("in/gone.png").symlink_to("nowhere.png")
    result = detect("in", "--json")
    assert (result.exit_code, len(records(result))) == (2, 2)
    assert result.stderr.startswith("Error: in/gone.png: a link to nothing")


def test_a_folder_without_pictures_is_refused():
    Path("empty").mkdir()
    result = detect("empty")
    assert (result.exit_code, result.stderr) == (2, "Error: empty: this folder holds no pictures or videos\n")


def test_a_name_that_is_not_unicode():
    name = os.fsdecode(b"in/\xff.png")
    write_picture(Path(name), PICTURE)
    assert detect(name).stdout == "in/\\udcff.png: 1 no_mask\n"


def test_copies_keep_equal_names_apart():
    write_video(Path("in/a.avi"), [PICTURE] * 3)
    assert detect("in/a.png", "in/deeper", "in/a.avi", "--out", "out").exit_code == 0
    assert sorted(map(str, Path("out").rglob("a.*"))) == ["out/a.avi", "out/a.png", "out/deeper/a.png"]
    assert not np.array_equal(read_picture(Path("out/deeper/a.png")), PICTURE)
    assert len(list(VideoFile("out/a.avi"))) == 3


def test_earlier_copies_are_neither_searched_nor_replaced_unasked():
    assert detect("in", "--out", "in/marked").exit_code == 0
    assert "already exists" in detect("in", "--out", "in/marked").stderr
    assert len(records(detect("in", "--out", "in/marked", "--overwrite", "--json"))) == 2


@pytest.mark.parametrize("out", ["in", "link"])
def test_an_input_is_never_overwritten(out):
    Path("link").symlink_to("in")
    result = detect("in", "--out", out, "--overwrite")
    assert (result.exit_code, "is an input" in result.stderr) == (2, True)
    assert np.array_equal(read_picture(Path("in/a.png")), PICTURE)


def test_two_copies_of_one_name_are_refused():
    write_picture(Path("in/b.pgm"), PICTURE)
    write_picture(Path("in/b.pgm.png"), PICTURE)
    result = detect("in", "--out", "out")
    assert (result.exit_code, "two inputs" in result.stderr, Path("out").exists()) == (2, True, False)
