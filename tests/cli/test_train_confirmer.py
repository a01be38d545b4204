import shutil

import numpy as np
import pytest
import torch
from click.testing import CliRunner
from safetensors.torch import save_file

import orguard
from orguard import Label
from orguard.cli import main
from orguard.datasets import read_dataset
from orguard.datasets.fitted import note_fitted, were_fitted
from orguard.detection import ALL_SCORES
from orguard.detectors.confirm.crops import crops_of
from orguard.detectors.folders import locate, shipped_confirmer
from orguard.learn.confirm.network import Backbone, Depthwise, starting_network, unfold
from orguard.learn.pretrained import WEIGHTS_FILE
from orguard.video.demo import portrait
from tests.cli.test_train_deep import home, one_thread  # noqa: F401  (fixtures)
from tests.detectors.test_contract import FACE

RECIPE = """
held_out = 0.1
precision = "float32"
[schedule]
steps = 150
learning_rate = 0.003
[crops]
batch = 12
mining_views = 1
[augmentation]
rotation_deg = 5
"""


@pytest.fixture
def train(home, tmp_path):  # noqa: F811
    (tmp_path / "start").mkdir()
    torch.manual_seed(0)
    save_file(Backbone().state_dict(), tmp_path / "start" / WEIGHTS_FILE)
    (tmp_path / "recipe.toml").write_text(RECIPE)
    words = ["train", "confirmer", home / "set", "--add", "background", home / "rooms", "--out", tmp_path / "out"]
    words += ["--recipe", tmp_path / "recipe.toml", "--detector", "iyolo-nl"]
    return lambda *more: CliRunner().invoke(main, list(map(str, [*words, *more])), catch_exceptions=False)


def test_a_confirmer_learns_from_weights_in_a_folder_and_joins_its_finder(train, tmp_path):
    result = train("--weights", tmp_path / "start")
    assert result.exit_code == 0, result.output
    assert "From iyolo-nl to the new model" in result.stderr
    detector = orguard.load_detector(shutil.move(tmp_path / "out", tmp_path / "moved"))
    for label in (Label.MASK, Label.NO_MASK):
        bgr = portrait(masked=label is Label.MASK)
        face = detector.decide(detector.candidates(bgr), ALL_SCORES).boxes[:1]
        assert detector.confirmer.layer.logits(detector.confirmer.examine(bgr, face).features).argmax() == label
    assert detector.finder.model.graph == (locate("iyolo-nl")[0] / "network.onnx").read_bytes()
    assert (b"Fine-tuned from start" in detector.confirmer.card, bytes(tmp_path) in detector.confirmer.card) == (1, 0)


def test_training_on_from_a_confirmer_starts_with_its_answers(tmp_path):
    confirmer, bgr = shipped_confirmer(), portrait(masked=True)
    confirmer.save(tmp_path)
    boxes = FACE + np.tile(np.random.default_rng(0).uniform(-60, 200, (32, 2)), 2)
    network, crops = starting_network(str(tmp_path)), torch.from_numpy(crops_of(bgr, boxes, False))
    unfold(network, crops)
    expected = confirmer.layer.logits(confirmer.view(bgr, boxes).features)
    np.testing.assert_allclose(network.last_layer(network(crops)[0]).detach(), expected, atol=0.01)


def test_a_confirmer_cannot_win_on_the_pictures_that_its_weights_were_fitted_on(train, home, tmp_path):  # noqa: F811
    pictures = read_dataset(home / "set").pictures
    shipped_confirmer().save(tmp_path / "site/model/confirmer")
    note_fitted(tmp_path / "site", pictures)
    assert train("--weights", tmp_path / "site/model/confirmer", "--steps", 1).exit_code == 0
    assert all(were_fitted(tmp_path / "out", pictures))


def test_other_weights_are_refused(train, tmp_path):
    save_file({"weight": torch.zeros(1)}, tmp_path / "start" / WEIGHTS_FILE)
    result = train("--weights", tmp_path / "start")
    assert (result.exit_code, "not the weights of" in result.stderr, (tmp_path / "out").exists()) == (2, True, False)


@pytest.mark.parametrize(("kernel", "stride"), [(3, 1), (3, 2), (5, 1), (5, 2)])
def test_the_quick_depthwise_gradient_is_pytorchs(kernel, stride):
    layer, maps = Depthwise(4, kernel, stride), torch.randn(2, 4, 6, 6, requires_grad=True)
    quick, own = (torch.autograd.grad(layer.train(mode)(maps).square().sum(), maps)[0] for mode in (True, False))
    torch.testing.assert_close(quick, own)
