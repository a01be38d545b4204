"""The contract that every shipped detector meets."""

import json
import shutil
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path

import cv2
import numpy as np
import pytest

import orguard
from orguard import Detections, InputError, Label, OperatingPoint
from orguard.detection import box_iou
from orguard.detectors.classical.verifier import Scoring
from orguard.detectors.folders import DEFAULT, SHIPPED, locate
from orguard.light import Light, judge_light
from orguard.video.demo import portrait

FACE = np.array([[178.0, 66, 272, 176]])
LIGHTS = {
    "white": np.eye(3),
    "green": np.diag([0.3, 1, 0.3]),
    "blue": np.diag([1, 0.5, 0.3]),
    "grey": np.full((3, 3), 1 / 3),
    "very dim": np.eye(3) * 0.12,
}
load = cache(orguard.load_detector)


@pytest.fixture(params=SHIPPED)
def detector(request):
    return load(request.param)


def labels_on_face(found, face=FACE):
    return found.labels[box_iou(face, found.boxes)[0] > 0.4].tolist()


@pytest.mark.parametrize("light", LIGHTS)
def test_a_bare_face_is_flagged_in_any_light(detector, light):
    assert labels_on_face(detector.detect(cv2.transform(portrait(masked=False), LIGHTS[light]))) == [Label.NO_MASK]


@pytest.mark.parametrize("light", LIGHTS)
def test_the_default_raises_no_flag_on_a_masked_person(light):
    found = load(DEFAULT).detect(cv2.transform(portrait(masked=True), LIGHTS[light]))
    assert labels_on_face(found) == [Label.MASK]
    assert (found.labels == Label.MASK).all()


@pytest.mark.parametrize(
    ("light", "judged"), [("white", "white"), ("very dim", "white"), ("green", "cast"), ("grey", "grey")]
)
def test_the_light_is_judged(light, judged):
    assert judge_light(cv2.transform(portrait(masked=False), LIGHTS[light])) is Light(judged)


def test_the_papers_hue_filter_alone_would_be_blind_under_green_light():
    green = cv2.transform(portrait(masked=False), LIGHTS["green"])
    assert Label.NO_MASK not in labels_on_face(load("cascade-paper").candidates(green, use_hue=True))


@pytest.mark.parametrize("scale", [0.28, 4])
def test_small_and_large_faces(scale):
    bgr = cv2.resize(portrait(masked=False), None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
    assert labels_on_face(load(DEFAULT).detect(bgr), FACE * scale) == [Label.NO_MASK]


def test_a_face_that_fills_the_picture():
    assert load(DEFAULT).detect(portrait(masked=False)[66:176, 178:272]).labels.tolist() == [Label.NO_MASK]


def test_regions_limit_the_search(detector):
    bgr = portrait(masked=False)
    around, away = np.array([[120, -50, 330, 230]]), np.array([[0, 250, 512, 900], [600, 0, 700, 9]])
    assert labels_on_face(detector.decide(detector.candidates(bgr, around))) == [Label.NO_MASK]
    assert not labels_on_face(detector.candidates(bgr, away))
    assert not len(detector.candidates(bgr, np.empty((0, 4))))


@pytest.mark.parametrize("shape", [(1, 1, 3), (19, 400, 3), (400, 21), (240, 320, 4)])
def test_a_blank_picture_of_any_shape_has_no_faces(detector, shape):
    assert not len(detector.detect(np.full(shape, 90, np.uint8)))


@pytest.mark.parametrize("picture", [None, np.zeros((9, 9, 3)), np.zeros((0, 9, 3), np.uint8), np.zeros(9, np.uint8)])
def test_what_is_no_picture_is_refused(detector, picture):
    with pytest.raises(InputError, match="expected"):
        detector.detect(picture)


def test_threads_share_a_detector(detector):
    pictures = [portrait(masked=False), portrait(masked=True)[:300]] * 4
    with ThreadPoolExecutor(4) as pool:
        together = [found.to_records() for found in pool.map(detector.candidates, pictures)]
    assert together == [detector.candidates(bgr).to_records() for bgr in pictures]


def test_an_overlap_goes_to_the_higher_score_that_passes_its_threshold(detector):
    boxes = [[0, 0, 50, 50], [4, 4, 54, 54], [100, 0, 150, 50]]
    rivals = Detections(boxes, [0.7, 0.8, 0.6], [Label.NO_MASK, Label.MASK, Label.NO_MASK])
    assert detector.decide(rivals, OperatingPoint()).scores.tolist() == [0.8, 0.6]
    assert detector.decide(rivals, OperatingPoint(mask=0.9)).scores.tolist() == [0.7, 0.6]


def test_the_papers_model_asks_for_five_hits():
    paper = load("cascade-paper")
    assert [paper.count_of(paper.operating_point.mask), paper.count_of(paper.operating_point.no_mask)] == [5, 5]


def test_the_confirmer_is_told_both_chances_of_a_face_that_the_verifier_is_unsure_of(monkeypatch):
    finder, face = load("cascade").finder, portrait(masked=False)
    toss_up = [0.4, 0.45, 0.05, 0.1]
    monkeypatch.setattr(Scoring, "probabilities", lambda _, logits, *rest: np.tile(toss_up, (len(logits), 1)))
    assert set(finder.candidates(face).labels) == {Label.NO_MASK}
    assert np.unique(finder.proposals(face).scores.round(3), axis=0).tolist() == [pytest.approx([0.4, 0.5, 0])]


@pytest.mark.parametrize(
    ("file", "content", "cause"),
    [
        ("model.json", '{"format": 2}', "format"),
        ("model.json", '{"format": 2, "kind": "novel"}', "a later one may have written"),
        ("model.json", "[", "model.json"),
        ("face.xml", "", "not valid XML"),
        ("verifier.npz", "PK", "not a usable verifier"),
    ],
)
def test_a_damaged_model_is_refused(tmp_path, file, content, cause):
    shutil.copytree(locate("cascade")[0], tmp_path / "model")
    (tmp_path / "model" / file).write_text(content)
    with pytest.raises(InputError, match=cause):
        orguard.load_detector(tmp_path / "model")


def test_an_unknown_name_lists_the_known_ones():
    with pytest.raises(InputError, match="cascade, cascade-paper"):
        orguard.load_detector("cascades-paper")


@pytest.mark.parametrize("picture", ["bare", "masked"])
def test_a_calibrated_network_from_0_2_0_gives_what_it_gave_then(picture):
    folder = Path(__file__).parents[1] / "released" / "calibrated-network"
    (expected,) = json.loads((folder / "detections.json").read_text())[picture]
    (found,) = load(folder).detect(portrait(masked=picture == "masked")).to_records()
    assert found["label"] == expected["label"]
    assert found["box"] == pytest.approx(expected["box"], abs=0.11)
    assert found["score"] == pytest.approx(expected["score"], abs=1e-4)
