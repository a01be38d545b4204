"""What docs/python.md promises."""

import pickle
import re
from pathlib import Path

import numpy as np
import pytest

from orguard import Detections, InputError, Label
from orguard.files.pictures import read_picture, write_picture
from orguard.video.demo import portrait, write_demo_clip
from tests.stand_ins import SquareDetector, scene

FOUND = Detections([[10, 30, 40, 60], [50, 30, 80, 60]], [0.9, 0.8], [Label.MASK, Label.NO_MASK], [[10, 90, 40, 110]])
EXAMPLES = re.findall(r"```python\n(.*?)```", (Path(__file__).parents[1] / "docs/python.md").read_text("utf-8"), re.S)


def test_faces_come_one_at_a_time():
    faces = [((10, 30, 40, 60), "mask", 0.9), ((50, 30, 80, 60), "no_mask", 0.8)]
    assert [(face.box, f"{face.label}", face.score) for face in FOUND] == faces
    assert (FOUND[-1], FOUND[np.int64(0)].label is Label.MASK) == (faces[1], True)
    with pytest.raises(IndexError):
        FOUND[2]


@pytest.mark.parametrize("mask", ["mask", Label.MASK, 0])
@pytest.mark.parametrize("found", [FOUND, FOUND[:], pickle.loads(pickle.dumps(FOUND))])
def test_labels_compare_by_name_or_number(found, mask):
    assert found[found.labels == mask].scores.tolist() == [0.9]
    assert found[found.labels != mask].scores.tolist() == [0.8]
    assert np.isin(found.labels, [mask, "incorrect"]).tolist() == [True, False]
    assert [(label == mask, label != mask) for label in found.labels] == [(True, False), (False, True)]
    assert (mask in found.labels, found.labels[0] == mask, found[1].label == mask) == (True, True, False)


def test_what_is_computed_from_labels_is_plain_numbers():
    many = Detections(np.ones((5, 4)), np.ones(5), [2, 1, 0, 0, 0]).labels
    assert [int(each) for each in (*many.argsort(kind="stable"), *(many + 3)[:1], many.sum())] == [2, 3, 4, 1, 0, 5, 3]


def test_a_misspelt_label_is_refused():
    with pytest.raises(InputError, match="no label 'masked': the labels are mask, no_mask, incorrect"):
        _ = FOUND.labels == "masked"


@pytest.mark.parametrize("kind", [str, Path])
def test_detect_takes_a_path(tmp_path, kind):
    write_picture(tmp_path / "a.png", scene((Label.NO_MASK, 100, 100)))
    assert SquareDetector().detect(kind(tmp_path / "a.png")).labels.tolist() == [Label.NO_MASK]
    with pytest.raises(InputError, match=r"absent\.png"):
        SquareDetector().detect(kind(tmp_path / "absent.png"))


def test_plot_boxes_faces_and_patients_on_a_copy():
    grey = np.zeros((120, 160), np.uint8)
    drawn = FOUND.plot(grey)
    assert (grey.any(), len({tuple(drawn[y, x]) for x, y in [(25, 60), (65, 60), (25, 110), (25, 45)]})) == (False, 4)


def test_the_example_for_a_picture(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    write_picture(Path("ward.jpg"), portrait(masked=False))
    exec(EXAMPLES[0], {})
    assert " no_mask " in capsys.readouterr().out
    assert (read_picture(Path("bare.jpg")).astype(int) - read_picture(Path("ward.jpg"))).max() > 100


def test_the_example_for_a_camera(tmp_path, capsys):
    write_demo_clip(tmp_path / "demo.avi")
    exec(EXAMPLES[1].replace("rtsp://camera/stream", (tmp_path / "demo.avi").as_posix()), {})
    assert re.findall(r"'event': '(\w+)'", capsys.readouterr().out) == ["alarm", "cleared"]
