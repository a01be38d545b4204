import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import cv2
import numpy as np
import pytest
import torch
from click.testing import CliRunner
from skimage import data

import orguard
from orguard import Label
from orguard.cli import main
from orguard.datasets import read_class_folder, read_dataset
from orguard.datasets.fitted import note_fitted, were_fitted
from orguard.detection import ALL_SCORES, box_iou
from orguard.detectors.folders import NETWORKS, locate
from orguard.files.pictures import write_picture
from orguard.learn.deep.recipe import DeepRecipe
from orguard.learn.deep.trainer import Trainer
from orguard.video.demo import portrait
from tests.detectors.test_contract import FACE
from tests.servers import reserved_port

TINY = """
held_out = 0.1
precision = "{precision}"
[network]
family = "{family}"
widths = [16, 16, 32, 32]
depths = [0, 1, 1, 0]
neck_widths = [16, 16, 16]
[schedule]
steps = 600
learning_rate = 0.02
plain_ending = 0.2
[pictures]
batch = 2
side = 128
face_sides = [14, 44]
[augmentation]
drawn_masks = 0
[search]
largest_face = 48
second_look = 32
"""


@pytest.fixture(scope="module", autouse=True)
def one_thread():
    """Networks this small gain nothing from more, and lose much on a busy machine."""
    before = torch.get_num_threads()
    torch.set_num_threads(1)
    yield
    torch.set_num_threads(before)


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    """A YOLO set of one person, masked and bare, beside some backgrounds."""
    home = tmp_path_factory.mktemp("deep")
    for folder in ("set/images", "set/labels", "rooms"):
        (home / folder).mkdir(parents=True)
    (home / "set/classes.txt").write_text("mask\nno_mask\n")
    for index in range(32):
        side, label = 200 + 2 * index, index % 2
        write_picture(home / f"set/images/{index}.png", cv2.resize(portrait(not label), (side, side), interpolation=3))
        (home / f"set/labels/{index}.txt").write_text(f"{label} {225 / 512} {121 / 512} {94 / 512} {110 / 512}\n")
    for index, rgb in enumerate([data.coffee(), data.chelsea()]):
        write_picture(home / f"rooms/{index}.png", rgb[::3, ::3, ::-1])
    for family in NETWORKS:
        (home / f"{family}.toml").write_text(TINY.format(family=family, precision="float32"))
    return home


def arguments(home, out, *more, recipe="iyolo-nl.toml"):
    words = ["train", "deep", home / "set", "--add", "background", home / "rooms", "--out", out]
    return list(map(str, [*words, *(["--recipe", home / recipe] if recipe else []), *more]))


def train(*args, **kwargs):
    return CliRunner().invoke(main, arguments(*args, **kwargs), catch_exceptions=False)


def likeliest(model, masked):
    detector = orguard.load_detector(model, confirm=False)
    found = detector.decide(detector.candidates(portrait(masked)), ALL_SCORES)
    assert box_iou(FACE, found.boxes)[0, 0] > 0.4
    return found.labels[0]


def likeness(*models):
    """The correlation of two models' first layers."""
    return np.corrcoef([np.load(model / "weights.npz")["stages.0.0.patches.weight"].ravel() for model in models])[0, 1]


@pytest.fixture(scope="module")
def brief(home):
    assert train(home, home / "brief", "--steps", 6).exit_code == 0
    return home / "brief"


@pytest.mark.parametrize("family", NETWORKS)
def test_a_network_learns_from_nothing_to_tell_the_classes_apart(home, tmp_path, family):
    result = train(home, tmp_path, recipe=f"{family}.toml")
    assert result.exit_code == 0, result.output
    assert [likeliest(tmp_path, masked) for masked in (True, False)] == [Label.MASK, Label.NO_MASK]
    assert ("average IoU 0." in (tmp_path / "card.md").read_text()) == (family == "g-ghost")
    assert sorted(file.name for file in (tmp_path / "training-run").iterdir()) == [
        "batch.jpg",
        "left-out.txt",
        "samples.jpg",
    ]
    assert "Verdict: too few pictures to tell." in result.stderr


@pytest.mark.parametrize("gate", ["none", "se", "cbam", "eca"])
def test_every_attention_can_be_trained(home, tmp_path, gate):
    recipe = TINY.format(family="g-ghost", precision="float32").replace("[network]", f"[network]\nattention = '{gate}'")
    (tmp_path / "gate.toml").write_text(recipe)
    assert train(home, tmp_path / "out", "--steps", 2, recipe=tmp_path / "gate.toml").exit_code == 0
    assert orguard.load_detector(tmp_path / "out").finder.model.manifest.network.attention == gate


def test_an_interrupted_run_resumes_to_the_same_model_and_refuses_changes(home, brief, tmp_path, monkeypatch):
    def step(trainer, real=Trainer.step):
        if trainer.steps_done == 3:
            raise KeyboardInterrupt
        return real(trainer)

    with monkeypatch.context() as patch:
        patch.setattr(Trainer, "step", step)
        patch.setattr("orguard.learn.deep.steps._CHECKPOINT_EVERY_S", 0)
        assert train(home, tmp_path / "out", "--steps", 6).exit_code == 1
    assert "other settings" in train(home, tmp_path / "out", "--steps", 7).stderr
    damaged = shutil.copytree(tmp_path / "out", tmp_path / "damaged")
    (damaged / "training-run/checkpoints/trainer.pt").write_bytes(b"PK")
    assert "--restart" in train(home, damaged, "--steps", 6).stderr
    assert "Resuming after step 3" in train(home, tmp_path / "out", "--steps", 6).stderr
    assert (tmp_path / "out/network.onnx").read_bytes() == (brief / "network.onnx").read_bytes()


def test_two_processes_train_one_model_from_both_their_batches(home, brief, tmp_path):
    command = [sys.executable, "-m", "torch.distributed.run", "--nproc-per-node=2", "--master-addr=127.0.0.1"]
    command += [
        f"--master-port={reserved_port()}",
        "--no-python",
        Path(sys.executable).with_name("orguard"),
        *arguments(home, tmp_path / "out", "--steps", 6),
    ]
    environment = os.environ | {"GLOO_SOCKET_IFNAME": "lo", "CUDA_VISIBLE_DEVICES": ""}
    result = subprocess.run(command, capture_output=True, text=True, env=environment, timeout=200)
    assert result.returncode == 0, result.stderr
    assert (result.stderr.count("Training on 2 x cpu"), result.stderr.count("Saved")) == (1, 1)
    assert 0.5 < likeness(tmp_path / "out", brief) < 0.999


@pytest.mark.parametrize("precision", ["bfloat16", "float16"])
def test_mixed_precision_learns_much_as_full_precision_does(home, brief, tmp_path, precision):
    (tmp_path / "mixed.toml").write_text(TINY.format(family="iyolo-nl", precision=precision))
    result = train(home, tmp_path / "out", "--steps", 6, recipe=tmp_path / "mixed.toml")
    assert f"in {precision}" in result.stderr
    assert 0.5 < likeness(tmp_path / "out", brief) < 1


@pytest.mark.parametrize("name", NETWORKS)
def test_a_shipped_model_is_fine_tuned_on_class_folders_and_keeps_what_it_knew(home, tmp_path, name):
    for label in ("mask", "no_mask"):
        (tmp_path / label).mkdir()
        for index in range(14):
            write_picture(tmp_path / label / f"{index}.png", portrait(label == "mask")[20 + index : 230, 120:330])
    more = ["--add", "mask", tmp_path / "mask", "--add", "no_mask", tmp_path / "no_mask", "--face-share", 0.5]
    result = train(home, tmp_path / "out", "--from", name, "--steps", 2, *more, recipe=None)
    assert result.exit_code == 0, result.output
    assert [likeliest(tmp_path / "out", masked) for masked in (True, False)] == [Label.MASK, Label.NO_MASK]
    assert (tmp_path / "out/model.json").read_text() == (locate(name)[0] / "model.json").read_text()
    assert (tmp_path / "out/network.onnx").read_bytes() != (locate(name)[0] / "network.onnx").read_bytes()


def test_a_student_of_the_other_family_starts_from_its_teacher(home, brief, tmp_path):
    teacher, seen = shutil.copytree(brief, tmp_path / "teacher"), read_dataset(home / "set").pictures
    note_fitted(teacher, seen)
    recipe = f"teacher = '{teacher}'\nseed = 1" + TINY.format(family="g-ghost", precision="float32")
    (tmp_path / "taught.toml").write_text(recipe)
    assert train(home, tmp_path / "out", "--steps", 2, recipe=tmp_path / "taught.toml").exit_code == 0
    assert likeness(tmp_path / "out", brief) > 0.9
    assert all(were_fitted(tmp_path / "out", seen))


def test_a_model_is_replaced_only_on_request(home, brief, tmp_path):
    out = shutil.copytree(locate("cascade")[0], tmp_path / "out")
    refused = train(home, out, "--steps", 1)
    assert (refused.exit_code, "--overwrite" in refused.stderr) == (2, True)
    assert train(home, out, "--steps", 1, "--overwrite").exit_code == 0
    assert {file.name for file in out.iterdir()} == {file.name for file in brief.iterdir()} | {"earlier"}


def test_a_trained_model_can_be_calibrated_and_fine_tuned_from_there(home, brief, tmp_path):
    words = ["calibrate", home / "set", "--detector", brief, "--out", tmp_path / "calibrated", "--no-gallery"]
    assert CliRunner().invoke(main, list(map(str, words))).exit_code == 0
    assert train(home, tmp_path / "out", "--from", tmp_path / "calibrated", "--steps", 1).exit_code == 0


def test_a_fine_tuned_model_cannot_win_on_the_pictures_of_its_start(home, brief, tmp_path):
    start = shutil.copytree(brief, tmp_path / "start")
    pictures = read_dataset(home / "set").pictures + read_class_folder(home / "rooms", None).pictures
    note_fitted(start, pictures)
    result = train(home, tmp_path / "out", "--from", start, "--against", "iyolo-nl", "--steps", 1)
    assert ("No picture was held out" in result.stderr, all(were_fitted(tmp_path / "out", pictures))) == (True, True)


@pytest.mark.parametrize(
    ("recipe", "cause"),
    [
        ("[schedule]\nstep = 5", "schedule.step: unknown key"),
        ("[network]\nfamily = 'iyolo-nl'\nattention = 'ca'", "attention: unknown key"),
        ("[network]\nfamily = 'yolo'", "'iyolo-nl', 'g-ghost'"),
        ("[pictures]\nside = 100", "multiple of 32"),
        ("[pictures]\nface_sides = [50, 20]", "face_sides must rise"),
        ("teacher = 'iyolo-nl'\n[network]\nfamily = 'g-ghost'\nneck_widths = [16, 16, 16]", "the teacher's widths"),
    ],
)
def test_a_wrong_recipe_is_refused(home, tmp_path, recipe, cause):
    (tmp_path / "wrong.toml").write_text(recipe)
    result = train(home, tmp_path / "out", recipe=tmp_path / "wrong.toml")
    assert (result.exit_code, cause in result.stderr, (tmp_path / "out").exists()) == (2, True, False)


@pytest.mark.parametrize(("option", "cause"), [("--recipe", "another kind of model"), ("--from", "no weights.npz")])
def test_a_cascade_is_no_start_for_a_network(home, tmp_path, option, cause):
    result = train(home, tmp_path, option, "cascade", recipe=None)
    assert (result.exit_code, cause in result.stderr) == (2, True)


def test_damaged_weights_are_refused(home, brief, tmp_path):
    (shutil.copytree(brief, tmp_path / "start") / "weights.npz").write_bytes(b"PK\3\4")
    result = train(home, tmp_path / "out", "--from", tmp_path / "start")
    assert (result.exit_code, "weights.npz: damaged" in result.stderr) == (2, True)


def test_a_missing_torch_comes_with_how_to_install_it(home, tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "torch", None)
    result = train(home, tmp_path)
    assert (result.exit_code, "pip install '.[train]'" in result.stderr) == (2, True)


@pytest.mark.parametrize("name", NETWORKS)
def test_a_shipped_recipe_describes_the_shipped_model(name):
    recipe, manifest = DeepRecipe.find(name, NETWORKS), json.loads((locate(name)[0] / "model.json").read_text())
    assert recipe.model_dump(mode="json", include={"network", "search"}).items() <= manifest.items()
