"""What the networks do beyond the contract of every detector, which is in tests/detectors/test_contract.py."""

import json
import shutil
import subprocess
import sys
from dataclasses import replace
from functools import cache

import cv2
import numpy as np
import pytest

import orguard
from orguard import InputError, Label, OperatingPoint
from orguard.detection import box_iou
from orguard.detectors.deep import runtime
from orguard.detectors.deep.detector import DeepDetector
from orguard.detectors.deep.model import Search
from orguard.detectors.deep.refine import FACES_A_SHEET
from orguard.detectors.folders import NETWORKS, locate
from orguard.learn.augment.drawn_masks import draw_mask
from orguard.video.demo import portrait
from tests.detectors.test_contract import FACE, LIGHTS, labels_on_face

KEYPOINTS = np.array([[204.0, 101], [247, 103], [225, 127], [202, 141], [245, 143]])
FACE_SIDE = 102
load = cache(orguard.load_detector)


@pytest.fixture(params=NETWORKS)
def detector(request):
    return load(request.param)


@pytest.mark.parametrize("light", LIGHTS)
def test_a_masked_person_raises_no_flag_in_any_light(detector, light):
    found = detector.detect(cv2.transform(portrait(masked=True), LIGHTS[light]))
    assert labels_on_face(found) == found.labels.tolist() == [Label.MASK]


@pytest.mark.parametrize("name", NETWORKS)
def test_only_a_folder_from_release_0_2_trusts_a_flag_less_without_colour(name, tmp_path):
    manifest = shutil.copytree(locate(name)[0], tmp_path / "old") / "model.json"
    manifest.write_text(json.dumps({k: v for k, v in json.loads(manifest.read_text()).items() if k != "flags_in_grey"}))
    grey = cv2.transform(portrait(masked=False), LIGHTS["grey"])
    old, new = (load(each, False).detect(grey).scores.max() for each in (tmp_path / "old", name))
    assert old == pytest.approx(0.9 * new, abs=0.01)


def test_a_mask_under_the_nose_is_incorrect(detector):
    misworn = draw_mask(portrait(masked=False), KEYPOINTS, np.random.default_rng(0), Label.INCORRECT)
    assert labels_on_face(detector.detect(misworn)) == [Label.INCORRECT]


@pytest.mark.parametrize("side", [16, 24, 40, 70, 125, 160, 300, 520, 900])
@pytest.mark.parametrize("label", [Label.MASK, Label.NO_MASK])
def test_a_face_of_any_size_is_the_likeliest_find(detector, side, label):
    scale = side / FACE_SIDE
    bgr = cv2.resize(
        portrait(label is Label.MASK)[:256, 96:352], None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA
    )
    found = detector.decide(detector.candidates(bgr), OperatingPoint())
    assert labels_on_face(found[:1], (FACE - [96, 0, 96, 0]) * scale) == [label]


@pytest.mark.parametrize("size", [(47, 55), (480, 560), (1080, 1260)])
def test_a_face_that_fills_the_frame(detector, size):
    assert detector.detect(cv2.resize(portrait(masked=False)[66:176, 178:272], size)).labels.tolist() == [Label.NO_MASK]


@pytest.mark.parametrize("confirm", [False, True])
@pytest.mark.parametrize("name", NETWORKS)
def test_a_crowd_larger_than_one_sheet_is_all_found(name, confirm):
    head = cv2.resize(portrait(masked=False)[20:220, 125:325], (64, 64), interpolation=cv2.INTER_AREA)
    faces = (FACE - [125, 20, 125, 20]) * 64 / 200 + 64 * np.tile(list(np.ndindex(9, 9)), 2)
    found = load(name, confirm).detect(np.tile(head, (9, 9, 1)))
    assert (box_iou(faces, found.boxes).max(1) > 0.4).sum() == 81 > FACES_A_SHEET


def test_a_region_gives_the_answer_of_the_whole_frame(detector):
    bgr = portrait(masked=True)
    whole, part = detector.detect(bgr), detector.decide(detector.candidates(bgr, np.array([[111, 3, 340, 241]])))
    assert box_iou(whole.boxes, part.boxes).item() > 0.8
    assert part.scores == pytest.approx(whole.scores, abs=0.1)


@pytest.mark.parametrize("search", [Search(second_look=0), Search(mirror=False), Search(scale=0.4), Search(scale=1.5)])
def test_any_search_finds_a_plain_face(search):
    model = load("iyolo-nl", False).model
    detector = DeepDetector(replace(model, manifest=model.manifest.model_copy(update={"search": search})))
    assert labels_on_face(detector.detect(portrait(masked=False))) == [Label.NO_MASK]


@pytest.mark.parametrize(("scale", "threaded"), [(1, False), (2, True)])
def test_the_threads_follow_opencv_on_a_large_picture_and_leave_the_answer(scale, threaded):
    before, found = cv2.getNumThreads(), []
    detector, bgr = orguard.load_detector("iyolo-nl"), cv2.resize(portrait(masked=False), None, fx=scale, fy=scale)
    try:
        for threads in (1, 3):
            cv2.setNumThreads(threads)
            found.append(detector.detect(bgr))
    finally:
        cv2.setNumThreads(before)
    sessions = detector.finder._runtime._graph._sessions.values()
    assert max(session.get_session_options().intra_op_num_threads for session in sessions) == (3 if threaded else 1)
    np.testing.assert_allclose(found[0].boxes, found[1].boxes, atol=0.01)


def test_a_gpu_is_preferred_where_onnxruntime_has_one(monkeypatch):
    offered = ["AzureExecutionProvider", "CUDAExecutionProvider", "CPUExecutionProvider"]
    monkeypatch.setattr("onnxruntime.get_available_providers", lambda: offered)
    assert [runtime.providers()[0][0], *runtime.providers()[1:]] == offered[1:]


def test_detection_needs_neither_torch_nor_onnx(tmp_path):
    cv2.imwrite(str(tmp_path / "bare.png"), portrait(masked=False))
    program = "import sys; sys.modules.update(torch=None, onnx=None); from orguard.cli import main; main()"
    command = [sys.executable, "-c", program, "detect", tmp_path / "bare.png", "--detector", "iyolo-nl", "--json"]
    assert [found["label"] for found in json.loads(subprocess.check_output(command))["detections"]] == ["no_mask"]


@pytest.mark.parametrize("name", NETWORKS)
def test_a_shipped_model_is_small_and_has_its_card(name):
    sizes = {file.name: file.stat().st_size for file in locate(name)[0].iterdir()}
    assert sorted(sizes) == ["card.md", "model.json", "network.onnx", "weights.npz"]
    assert sum(sizes.values()) < 5e6


@pytest.mark.parametrize(
    ("file", "damage", "cause"),
    [
        ("network.onnx", lambda content: content[:9999], "network.onnx: not a usable network"),
        ("network.onnx", lambda content: b"", "network.onnx: not a usable network"),
        ("network.onnx", lambda content: content.replace(b"scores", b"others"), "not a usable network.*scores"),
        ("model.json", lambda content: content.replace(b'"format": 1', b'"format": 2'), "format"),
        ("model.json", lambda content: content.replace(b'"no_mask"', b'"bare"'), "classes"),
        ("model.json", lambda content: content.replace(b'"deep"', b'"shallow"'), "kind"),
    ],
)
def test_a_damaged_model_is_refused_in_one_line(tmp_path, capfd, file, damage, cause):
    folder = shutil.copytree(locate("g-ghost")[0], tmp_path / "model")
    (folder / file).write_bytes(damage((folder / file).read_bytes()))
    with pytest.raises(InputError, match=cause) as refusal:
        orguard.load_detector(folder)
    assert "\n" not in str(refusal.value)
    assert capfd.readouterr() == ("", "")
