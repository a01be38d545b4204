import weakref

import pytest

from orguard.datasets import Picture, read_dataset
from orguard.detection import Detections
from orguard.errors import InputError
from orguard.measure.inference import infer
from orguard.measure.sway import VIEWS
from tests.measure.builders import write_squares


def test_no_pixels_outlive_the_pass(tmp_path):
    seen = []

    def find(bgr):
        seen.append(weakref.ref(bgr))
        return Detections.empty()

    (scenes,) = infer(read_dataset(write_squares(tmp_path)).pictures, [find])
    assert (len(scenes), len(seen)) == (20, 20 * (1 + VIEWS))
    assert all(picture() is None for picture in seen)


def test_an_unreadable_picture_is_named_and_left_out(tmp_path, caplog):
    pictures = read_dataset(write_squares(tmp_path)).pictures
    (tmp_path / "3.png").write_text("text")
    (tmp_path / "4.png").unlink()
    (scenes,) = infer(pictures, [lambda bgr: Detections.empty()])
    assert len(scenes) == 18
    assert "3.png" in caplog.text and "4.png" in caplog.text


def test_no_readable_picture_is_an_error(tmp_path):
    with pytest.raises(InputError, match="none of the 1 pictures"):
        infer([Picture(tmp_path / "gone.png")], [lambda bgr: Detections.empty()])
