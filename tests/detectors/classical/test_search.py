import json
import shutil
from dataclasses import replace
from pathlib import Path

import cv2
import numpy as np
import pytest

from orguard import Cascade, Label, load_detector
from orguard.detection import box_iou, resolve_overlaps
from orguard.detectors.classical.model import ClassicalModel, Manifest
from orguard.detectors.classical.scanner import Level, Scanner
from orguard.detectors.classical.search import CascadeSearch, FramedCascade, Framing
from orguard.detectors.classical.squares import boxes_of
from orguard.detectors.classical.stages import Feature, Node, Rect, Stage, Tree
from orguard.errors import InputError
from orguard.video.demo import portrait
from tests.detectors.classical.builders import PHOTO, random_cascade, stock

# Trained and run by release 0.2.0, on the demo's portraits.
RELEASED = Path(__file__).with_name("released")
PICTURES = {
    "bare": lambda: portrait(False)[:256, 100:356],
    "masked and small": lambda: portrait(True)[::4, ::4],
    "cut by the edge": lambda: portrait(False)[50:200, 195:345],
}


def frontal_cascades(model):
    return FramedCascade(model.face, Framing()), FramedCascade(model.mask, Framing())


@pytest.mark.parametrize("name", PICTURES)
def test_a_model_from_0_2_0_gives_the_candidates_that_it_gave_then(name):
    expected = json.loads((RELEASED / "candidates.json").read_text())[name]
    found = load_detector(RELEASED).candidates(PICTURES[name]()).to_records()
    assert [face["label"] for face in found] == [face["label"] for face in expected]
    np.testing.assert_allclose([face["box"] for face in found], [face["box"] for face in expected], atol=0.11)
    np.testing.assert_allclose([face["score"] for face in found], [face["score"] for face in expected], atol=1e-5)


@pytest.mark.parametrize("mirrored", [False, True])
def test_a_face_cut_by_the_edge_is_found_in_a_region_as_in_the_whole_picture(mirrored):
    bgr = np.full((480, 640, 3), 128, np.uint8)
    bgr[:, :420] = cv2.resize(portrait(masked=False), None, fx=2, fy=2)[:480, 405:825]
    face, region = np.array([[0.0, 132, 139, 352]]), np.array([[0, 0, 270, 480]])
    if mirrored:
        bgr, face, region = bgr[:, ::-1], *(abs(box[:, [2, 1, 0, 3]] - [640, 0, 640, 0]) for box in (face, region))
    detector = load_detector("cascade", confirm=False)
    whole, in_region = (resolve_overlaps(detector.candidates(bgr, regions)) for regions in (None, region))
    whole, in_region = (found[box_iou(face, found.boxes)[0] > 0.4] for found in (whole, in_region))
    assert whole.labels.tolist() == in_region.labels.tolist() == [Label.NO_MASK]
    elsewhere = detector.candidates(bgr, np.array([[0, 0, 250, 480]]) + (0 if mirrored else [390, 0, 390, 0]))
    assert not (box_iou(face, elsewhere.boxes) > 0.1).any()


def test_a_mirrored_cascade_finds_the_same_windows_in_the_mirrored_picture():
    def hits(cascade, grey):
        found, _ = Scanner((20, 20), [cascade.stages[:3]]).scan([Level(grey, grey.shape[::-1], 1, len(grey))])
        return found[:, :2].tolist()

    cascade, grey = Cascade.load(RELEASED / "face.xml"), cv2.resize(PHOTO, (120, 120), interpolation=cv2.INTER_AREA)
    expected = sorted([grey.shape[1] - 20 - x, y] for x, y in hits(cascade, grey))
    assert expected and sorted(hits(cascade.mirrored(), grey[:, ::-1])) == expected
    assert sorted(hits(cascade, grey[:, ::-1])) != expected


def test_a_cascade_with_tilted_features_is_refused_as_a_view():
    with pytest.raises(InputError, match="tilted features"):
        random_cascade(0, (20, 20)).mirrored()


def test_a_view_is_scanned_on_both_sides_from_its_smallest_face_up():
    model, bgr = ClassicalModel.load(RELEASED), portrait(masked=False)
    view = FramedCascade(model.face, Framing(context=1.4, smallest_face=40))
    hits = CascadeSearch(*frontal_cascades(model), 3, [view]).hits(bgr)
    frontal, right, left = (hits.squares[hits.cascades == number] for number in (Label.NO_MASK, 2, 3))
    assert frontal[:, 2].min() < 19 and 40 <= right[:, 2].min() < 48 and left[:, 2].min() >= 40
    narrowed = frontal * [1, 1, 1.1 / 1.4]
    np.testing.assert_allclose(right, narrowed[narrowed[:, 2] >= 40])


def test_the_octave_bonus_lets_only_larger_windows_through_sooner():
    model, bgr = ClassicalModel.load(RELEASED), portrait(masked=False)

    def count(stages, bonus, low, high):
        sides = CascadeSearch(*frontal_cascades(model), stages, octave_bonus=bonus).hits(bgr).squares[:, 2]
        return np.count_nonzero((low < sides) & (sides < high))

    assert count(5, 1, 0, 24) == count(5, 0, 0, 24)
    assert count(5, 1, 55, 100) == count(3, 0, 55, 100) > count(5, 0, 55, 100)


@pytest.mark.parametrize("window", [10, 14, 20])
def test_any_window_scans_from_20_pixels_up_and_each_cascade_frames_its_faces(tmp_path, window):
    tree = Tree((Node(Feature((Rect(0, 0, 2, 2, 1),)), 0, 0, -1),), (1, 1))
    takes_all = Cascade((window, window), [Stage((tree,), 0)])
    ClassicalModel(Manifest(colour_filters=None, face_context=0.8, mask_context=1.25), takes_all, takes_all).save(
        tmp_path
    )
    hits = ClassicalModel.load(tmp_path).search().hits(np.random.default_rng(0).integers(0, 255, (60, 60, 3), np.uint8))
    for label, context in (Label.NO_MASK, 0.8), (Label.MASK, 1.25):
        windows = boxes_of(hits.squares[hits.cascades == label] * [1, 1, context])
        assert (windows[:, 2] - windows[:, 0]).min() == pytest.approx(20)
        assert (windows.min(), windows.max()) == pytest.approx((0, 60))


def test_views_and_scoring_are_saved_with_the_model(tmp_path):
    old = ClassicalModel.load(RELEASED)
    changes = {
        "views": {"side": Framing(context=1.3)},
        "scoring": old.manifest.scoring.model_copy(update={"trust": 1e-6}),
    }
    model = replace(old, manifest=old.manifest.model_copy(update=changes), views={"side": old.mask})
    model.save(tmp_path)
    loaded = ClassicalModel.load(tmp_path)
    assert (loaded.manifest, loaded.views) == (model.manifest, model.views)
    # With no trust in the judge, its four classes are equally likely, and two of them raise the alarm.
    np.testing.assert_allclose(load_detector(tmp_path).candidates(PICTURES["bare"]()).scores, 0.5, atol=1e-3)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"views": {"../face": {}}}, "views"),
        ({"views": {"absent": {}}}, "view-absent.xml"),
        ({"views": {"wide": {}}}, "one square window"),
        ({"views": {"wide": {}}, "proposal_stages": None}, "need proposal_stages"),
    ],
)
def test_a_faulty_view_is_named(tmp_path, change, cause):
    shutil.copytree(RELEASED, tmp_path, dirs_exist_ok=True)
    shutil.copy(stock("smile"), tmp_path / "view-wide.xml")
    (tmp_path / "model.json").write_text(json.dumps(json.loads((RELEASED / "model.json").read_text()) | change))
    with pytest.raises(InputError, match=cause):
        load_detector(tmp_path)
