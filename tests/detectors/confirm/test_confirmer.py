import shutil
from functools import cache

import cv2
import numpy as np
import pytest
from skimage import data

import orguard
from orguard import Detections, InputError, Label, OperatingPoint
from orguard.detection import Detector, box_iou
from orguard.detectors.confirm.confirmer import Confirmer
from orguard.detectors.confirm.crops import SIZE, crops_of, shift_to, shifted
from orguard.detectors.confirm.detector import ConfirmedDetector
from orguard.detectors.folders import shipped_confirmer
from orguard.video.demo import portrait
from tests.detectors.test_contract import FACE

confirmer = cache(shipped_confirmer)


class Insistent(Detector):
    """A finder that is sure of one answer, whatever it is shown."""

    operating_point = OperatingPoint()

    def __init__(self, boxes, label):
        self._found = Detections(boxes, np.ones(len(boxes)), np.full(len(boxes), label))

    def candidates(self, bgr, regions=None, use_hue=None):
        return self._found


@pytest.mark.parametrize(("said", "truth"), [(Label.NO_MASK, Label.MASK), (Label.MASK, Label.NO_MASK)])
def test_it_overrules_a_finders_class(said, truth):
    detector = ConfirmedDetector(Insistent(FACE, said), confirmer())
    assert detector.detect(portrait(masked=truth is Label.MASK)).labels.tolist() == [truth]


@pytest.mark.parametrize("photo", [data.coffee, data.rocket, data.chelsea])
def test_it_flags_nothing_in_a_picture_without_people(photo):
    boxes = [[x, y, x + 80, y + 90] for x in range(0, 360, 90) for y in range(0, 200, 100)]
    found = ConfirmedDetector(Insistent(boxes, Label.NO_MASK), confirmer()).detect(photo()[..., ::-1])
    assert not len(found[found.labels != Label.MASK])


@pytest.mark.parametrize("offset", [(-28, 0), (28, 10), (0, -30)])
def test_it_centres_a_box_on_its_face(offset):
    rough = FACE + np.tile(offset, 2)
    placed = confirmer().examine(portrait(masked=False), rough).boxes
    assert box_iou(FACE, placed).item() > 0.7 > box_iou(FACE, rough).item()


@pytest.mark.parametrize("mirrored", [False, True])
def test_a_shift_learnt_in_a_crop_leads_to_the_same_place_in_the_picture(mirrored):
    bgr, target, rough = np.zeros((200, 200, 3), np.uint8), [90, 70, 126, 114], np.array([[70.0, 60, 120, 110]])
    bgr[70:114, 90:126] = 255
    crop = crops_of(bgr, rough, mirrored)[0]
    x, y, width, height = cv2.boundingRect((crop[..., 0] > 127).astype(np.uint8))
    shift = shift_to(np.array([x + width / 2, y + height / 2]), np.array([width, height]))
    assert crop.shape == (SIZE, SIZE, 3)
    np.testing.assert_allclose(shifted(rough, shift[None], mirrored)[0], target, atol=1)


def test_a_saved_confirmer_answers_as_it_did(tmp_path):
    confirmer().save(tmp_path)
    before, after = (each.examine(portrait(masked=True), FACE) for each in (confirmer(), Confirmer.load(tmp_path)))
    np.testing.assert_array_equal(before.features, after.features)
    assert "Apache-2.0" in (tmp_path / "card.md").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("file", "content", "cause"),
    [
        ("confirmer.json", b'{"format": 2}', "a later one may have written"),
        ("confirmer.onnx", b"", "confirmer.onnx: not a usable network"),
        ("last-layer.npz", b"PK\3\4", "last-layer.npz: not a usable last layer"),
    ],
)
def test_a_damaged_confirmer_is_refused_unless_it_is_left_out(tmp_path, file, content, cause):
    model = shutil.copytree(orguard.detectors.folders.locate("iyolo-nl")[0], tmp_path / "model")
    confirmer().save(model / "confirmer")
    (model / "confirmer" / file).write_bytes(content)
    with pytest.raises(InputError, match=cause):
        orguard.load_detector(model)
    assert orguard.load_detector(model, confirm=False).detect(portrait(masked=False)).labels.tolist() == [Label.NO_MASK]
