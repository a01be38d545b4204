import json
from dataclasses import replace
from pathlib import Path

import cv2
import httpx
import numpy as np
import pytest
import torch
from click.testing import CliRunner
from huggingface_hub import hf_hub_download
from safetensors.torch import save_file
from skimage import data

import orguard
from orguard.cli import main
from orguard.detection import Role
from orguard.detectors.context.classifier import GRAPH_OUTPUTS, ContextClassifier, role_of
from orguard.detectors.deep.runtime import Graph
from orguard.files.pictures import write_picture
from orguard.learn.context import run
from orguard.learn.context.network import quantised_graph
from orguard.learn.context.recipe import ContextRecipe
from orguard.learn.pretrained import WEIGHTS_FILE
from orguard.video.demo import portrait
from tests.detectors.test_contract import FACE

RECIPE = """
held_out = 0
crops = [30, 30, 30]
any_roll = [0, 0, 0]
inverse_penalty = 1
[close_ups]
count = 60
[close_ups.crops]
mining_views = 1
"""
BOX = [178, 66, 94, 110]
LYING = np.ascontiguousarray(portrait(masked=False)[..., ::-1].transpose(1, 0, 2))  # and blue, to be told in few crops


@pytest.fixture
def train(tmp_path):
    def train(*options, patient=True):
        people = [(portrait(masked=label != 2), BOX, label) for label in (1, 2, 3)] + [(LYING, [66, 178, 110, 94], 4)]
        coco = {"images": [], "annotations": []}
        coco["categories"] = [
            {"id": at, "name": name} for at, name in enumerate(["mask", "no_mask", "incorrect", "ignore"], 1)
        ]
        for at, (bgr, box, label) in enumerate([*people, (cv2.resize(data.coffee(), (300, 200)), None, None)]):
            write_picture(tmp_path / f"set/{at}.png", bgr)
            coco["images"].append({"id": at, "file_name": f"{at}.png"})
            if box:
                coco["annotations"].append(
                    {"image_id": at, "category_id": label, "bbox": box, "patient": patient and label == 4}
                )
        (tmp_path / "set/annotations.json").write_text(json.dumps(coco))
        (tmp_path / "recipe.toml").write_text(RECIPE)
        words = ["train", "context", tmp_path / "set", "--out", tmp_path / "out", "--recipe", tmp_path / "recipe.toml"]
        return CliRunner().invoke(main, list(map(str, [*words, *options])), catch_exceptions=False)

    (tmp_path / "set").mkdir()
    return train


@pytest.fixture
def without_a_download(monkeypatch):
    monkeypatch.setattr(run, "quantised_graph", lambda _: ContextClassifier.shipped().network.onnx)


def test_a_new_classifier_learns_its_patients_and_joins_the_detector(train, tmp_path, without_a_download):
    result = train()
    assert result.exit_code == 0, result.output
    detector = orguard.load_detector(tmp_path / "out")
    assert detector.context is not ContextClassifier.shipped()
    assert role_of(detector.context.chances(LYING, FACE[:, [1, 0, 3, 2]])[0]) is Role.PATIENT
    assert detector.detect(portrait(masked=False)).labels[0] == "no_mask"


def test_pictures_without_a_patient_are_refused(train, without_a_download):
    result = train(patient=False)
    assert (result.exit_code, "the pictures show no patient" in result.stderr) == (2, True)


def test_another_unfinished_run_in_the_folder_is_dropped_only_on_request(train, tmp_path, without_a_download):
    (checkpoints := tmp_path / "out/training-run/checkpoints").mkdir(parents=True)
    (checkpoints / "run.json").write_text(json.dumps({"recipe": {}, "data": "other"}))
    (checkpoints / "trainer.pt").touch()
    assert ("--restart" in train().stderr, (checkpoints / "trainer.pt").exists()) == (True, True)
    assert "the pictures show no patient" in train("--restart", patient=False).stderr
    # That run saved nothing, so other pictures or settings need no --restart.
    (checkpoints / "run.json").write_text(json.dumps({"recipe": {}, "data": "other"}))
    (checkpoints / "model/model.json").touch()  # a draft is made afresh by each run
    assert "the pictures show no patient" in train(patient=False).stderr


def test_a_detector_without_a_confirmer_is_refused(train):
    result = train("--detector", "cascade-paper")
    assert (result.exit_code, "has no confirmer" in result.stderr) == (2, True)


def test_other_weights_are_refused(train, tmp_path):
    save_file({"weight": torch.zeros(1)}, tmp_path / WEIGHTS_FILE)
    result = train("--weights", tmp_path)
    assert (result.exit_code, "not the weights of DINOv2-small" in result.stderr) == (2, True)


def test_the_shipped_graph_is_the_hubs_network():
    try:
        folder = Path(hf_hub_download(ContextRecipe().weights, WEIGHTS_FILE)).parent
    except (OSError, httpx.HTTPError) as error:
        pytest.skip(f"the model hub is out of reach: {error}")
    graph = replace(ContextClassifier.shipped(), network=Graph(quantised_graph(str(folder)), GRAPH_OUTPUTS))
    made, shipped = (each.features(portrait(masked=False), FACE)[0] for each in (graph, ContextClassifier.shipped()))
    assert np.corrcoef(made, shipped)[0, 1] > 0.97
