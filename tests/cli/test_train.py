import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import cv2
import numpy as np
import pytest
from click.testing import CliRunner
from scipy import ndimage
from skimage import data

import orguard
from orguard import Label
from orguard.cli import main
from orguard.datasets import read_dataset
from orguard.datasets.fitted import note_fitted
from orguard.detection import box_iou
from orguard.detectors.classical.descriptor import descriptor_length
from orguard.detectors.classical.verifier import STUDY_SIZE
from orguard.detectors.hybrid import HybridDetector
from orguard.files.pictures import write_picture
from orguard.video.demo import portrait
from tests.detectors.classical.builders import PHOTO, answers

FACE = np.array([[178.0, 66, 272, 176]])
CASCADES = "stages = 6\n[face]\npositives = {0}\nnegatives = {0}\n[mask]\npositives = {0}\nnegatives = {0}\n"
VERIFIER = "[verifier]\nproposal_stages = 3\nfaces = 600\nhidden = [32]\nepochs = 1\n"
MODEL_FILES = ["model.json", "face.xml", "mask.xml"]


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    """Folders as people keep them: usual names, nesting, upper-case suffixes, and files that are no pictures."""
    home, rng = tmp_path_factory.mktemp("train"), np.random.default_rng(0)
    for name, masked in (("with_mask", True), ("Without Mask/monday", False)):
        (home / "set" / name).mkdir(parents=True)
        for index in range(16):
            x0, y0, x1, y1 = FACE[0].astype(int) + rng.integers(-4, 5, 4)
            write_picture(home / "set" / name / f"{index}.JPG", portrait(masked)[y0:y1, x0:x1])
    (home / "set/background").mkdir()
    for index, rgb in enumerate([data.coffee(), data.chelsea(), data.rocket(), data.astronaut()[200:]]):
        write_picture(home / f"set/background/{index}.png", cv2.resize(rgb[..., ::-1], (160, 120), interpolation=3))
    (home / "set/with_mask/broken.jpg").write_bytes(b"\xff\xd8\xff")
    (home / "set/with_mask/Thumbs.db").write_bytes(b"\0")
    (home / "small.toml").write_text(CASCADES.format(200))
    (home / "tiny.toml").write_text(CASCADES.format(60))
    (home / "verifier.toml").write_text(CASCADES.format(200) + VERIFIER)
    return home


def arguments(home, out, *more, recipe="small.toml", dataset="set"):
    words = ["train", "cascade", home / dataset, "--out", out, "--recipe", home / recipe, "--face-share", 1, *more]
    return list(map(str, words))


def train(*args, **kwargs):
    return CliRunner().invoke(main, arguments(*args, **kwargs), catch_exceptions=False)


def label_of(model, masked):
    found = orguard.load_detector(model, confirm=False).detect(portrait(masked))
    return found.labels[box_iou(FACE, found.boxes)[0] > 0.4].tolist()


@pytest.fixture(scope="module")
def trained(home):
    result = train(home, home / "model")
    assert result.exit_code == 0, result.output
    return result


def test_folders_become_a_model_that_tells_the_classes_apart(home, trained):
    assert label_of(home / "model", masked=False) == [Label.NO_MASK]
    assert label_of(home / "model", masked=True) == [Label.MASK]
    assert "16 mask, 16 no_mask" in trained.stderr
    assert "broken.jpg" in trained.stderr
    assert "left" in trained.stderr
    assert cv2.imread(str(home / "model/training-run/samples.jpg")).std() > 20
    assert "Skin hue" in (home / "model/card.md").read_text()


def assert_opencv_agrees(xml):
    expected = cv2.CascadeClassifier(str(xml)).detectMultiScale2(PHOTO, 1.2, 0)
    assert len(expected[0])
    assert answers(*orguard.Cascade.load(xml).detect_multi_scale(PHOTO, 1.2, 0)) == answers(*expected)


def test_opencv_runs_the_trained_cascade(home, trained):
    assert_opencv_agrees(home / "model/face.xml")


def test_a_verifier_learns_only_the_classes_that_it_was_shown(home, tmp_path):
    assert train(home, tmp_path, recipe="verifier.toml").exit_code == 0
    assert label_of(tmp_path, masked=False) == [Label.NO_MASK]
    assert label_of(tmp_path, masked=True) == [Label.MASK]
    assert Label.INCORRECT not in orguard.load_detector(tmp_path).finder.candidates(portrait(masked=True)).labels
    weights, _ = orguard.load_detector(tmp_path).finder.model.verifier.judge.layers[0]
    face, surroundings = np.split(weights, [descriptor_length(STUDY_SIZE)])
    assert face.any() and surroundings.size and not surroundings.any(), "crops have no true surroundings"


def test_a_killed_run_resumes_to_the_same_model_and_refuses_changes(home, trained, tmp_path):
    command = [Path(sys.executable).with_name("orguard"), *arguments(home, tmp_path / "out")]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        next(line for line in process.stderr if "stage 2 of" in line)
        process.kill()
    assert (
        "no finished model"
        in CliRunner()
        .invoke(main, ["detect", "--detector", str(tmp_path / "out"), str(home / "set/background")])
        .stderr
    )
    assert "other settings" in train(home, tmp_path / "out", "--stages", 7).stderr
    shutil.copytree(home / "set", tmp_path / "changed")
    (tmp_path / "changed/with_mask/3.JPG").unlink()
    assert "other pictures" in train(home, tmp_path / "out", dataset=tmp_path / "changed").stderr
    assert "resuming after stage" in train(home, tmp_path / "out").stderr
    for name in MODEL_FILES:
        assert (tmp_path / "out" / name).read_bytes() == (home / "model" / name).read_bytes()


def test_a_model_is_replaced_only_on_request(home, trained, tmp_path):
    shutil.copytree(home / "model", tmp_path / "out")
    note_fitted(tmp_path / "out", read_dataset(home / "set").pictures)
    refused = train(home, tmp_path / "out", "--stages", 1)
    assert (refused.exit_code, "--overwrite" in refused.stderr) == (2, True)
    assert (tmp_path / "out/face.xml").read_bytes() == (home / "model/face.xml").read_bytes()
    result = train(home, tmp_path / "out", "--stages", 1, "--overwrite")
    assert len(orguard.Cascade.load(tmp_path / "out/face.xml").stages) == 1
    assert "No picture was held out" in result.stderr, "the old model has learnt from them all"
    kept = re.search("To go back to it: orguard run --detector (.*)", result.stderr)[1]
    assert len({orguard.load_detector(each).identity.split()[1] for each in (kept, home / "model")}) == 1


def test_crops_prove_no_gain(trained):
    assert ("Verdict: crops cannot tell." in trained.stderr, "To use it" in trained.stderr) == (True, False)


def test_the_cascades_can_take_the_place_of_the_default_detectors(home, tmp_path):
    assert train(home, tmp_path, "--hybrid", "--stages", 3, recipe="tiny.toml").exit_code == 0
    assert isinstance(orguard.load_detector(tmp_path).finder, HybridDetector)
    assert len(orguard.Cascade.load(tmp_path / "face.xml").stages) == 3
    turned = np.ascontiguousarray(ndimage.rotate(portrait(masked=False), 35)[::3, ::3])
    assert orguard.load_detector(tmp_path).detect(turned).labels.tolist() == [Label.NO_MASK]


def test_running_out_of_negatives_leaves_a_usable_model(home, tmp_path):
    result = train(home, tmp_path, "--stages", 50, recipe="tiny.toml")
    assert (result.exit_code, "negatives ran out" in result.stderr) == (0, True)
    assert "negatives ran out" in (tmp_path / "card.md").read_text()
    assert label_of(tmp_path, masked=False) == [Label.NO_MASK]


@pytest.mark.parametrize(("gone", "cause"), [("background", "background/"), ("with_mask", "10 mask faces")])
def test_a_set_that_lacks_a_class_is_refused(home, tmp_path, gone, cause):
    shutil.copytree(home / "set", tmp_path / "set", ignore=shutil.ignore_patterns(gone))
    result = train(home, tmp_path / "out", dataset=tmp_path / "set")
    assert (result.exit_code, cause in result.stderr) == (2, True)
    assert not (tmp_path / "out").exists()


def test_one_picture_in_two_classes_is_refused(home, tmp_path):
    result = train(home, tmp_path, "--add", "no_mask", home / "set/with_mask")
    assert (result.exit_code, "same picture in two classes" in result.stderr) == (2, True)


def test_a_typo_in_the_recipe_is_named(home, tmp_path):
    (tmp_path / "typo.toml").write_text("[face]\nhitrate = 0.9\n")
    result = train(home, tmp_path, recipe=tmp_path / "typo.toml")
    assert (result.exit_code, "face.hitrate: unknown key" in result.stderr) == (2, True)


def test_the_real_traincascade_trains_a_model_whatever_lies_in_the_folder(home, tmp_path):
    if not shutil.which(os.environ.get("ORGUARD_TRAINCASCADE", "opencv_traincascade")):
        pytest.skip("needs opencv_traincascade on PATH, or ORGUARD_TRAINCASCADE")
    (tmp_path / "params.xml").write_text("<opencv_storage><params><width>24</width></params></opencv_storage>")
    result = train(home, tmp_path, "--engine", "traincascade", "--stages", 3, recipe="small.toml")
    assert result.exit_code == 0, result.output
    cascade = orguard.Cascade.load(tmp_path / "face.xml")
    assert (cascade.window, len(cascade.stages)) == ((20, 20), 3)
    assert json.loads((tmp_path / "model.json").read_text())["colour_filters"]
    assert_opencv_agrees(tmp_path / "face.xml")
    hits, _ = cascade.detect_multi_scale(PHOTO, 1.2, 0)
    assert box_iou(FACE, np.hstack([hits[:, :2], hits[:, :2] + hits[:, 2:]])).max() > 0.6


def test_a_missing_traincascade_comes_with_how_to_install_it(home, tmp_path):
    result = train(home, tmp_path, "--engine", "traincascade", "--traincascade", tmp_path / "absent")
    assert (result.exit_code, "libopencv=3.4.9" in result.stderr) == (2, True)


def test_a_failing_traincascade_gives_one_plain_line(home, tmp_path):
    program = tmp_path / "failing"
    program.write_text("#!/bin/sh\necho 'error while loading shared libraries: libjpeg.so.9'\nexit 127\n")
    program.chmod(0o755)
    result = train(home, tmp_path / "out", "--engine", "traincascade", "--traincascade", program)
    assert result.exit_code == 1
    assert result.stderr.splitlines()[-1].endswith(
        "(exit status 127): error while loading shared libraries: libjpeg.so.9"
    )
