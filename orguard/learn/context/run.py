"""From data sets to a detector with a new context classifier."""

from collections.abc import Iterable, Sequence
from functools import partial

import numpy as np
from sklearn.linear_model import LogisticRegression

from orguard.datasets import Dataset
from orguard.detection import Label
from orguard.detectors.confirm.confirmer import NO_FACE
from orguard.detectors.context.classifier import GRAPH_OUTPUTS, ContextClassifier, describe
from orguard.detectors.context.crops import close_up_of
from orguard.detectors.deep.runtime import Graph
from orguard.detectors.folders import CONFIRMER, CONTEXT, copy_parts, load_detector, parts_of
from orguard.detectors.last_layer import LastLayer
from orguard.errors import InputError
from orguard.learn.conclusion import conclude
from orguard.learn.confirm.mining import Mined, mine_all
from orguard.learn.confirm.samples import CropSet, Sample
from orguard.learn.context.network import quantised_graph
from orguard.learn.context.recipe import ContextRecipe
from orguard.learn.context.samples import draw_evenly, draw_spots, shows_nobody, training_crop
from orguard.learn.data import Scene, in_memory
from orguard.learn.intake import take_in
from orguard.learn.progress import Reporter, Task
from orguard.learn.workspace import Workspace
from orguard.threads import parallel_map

_REMEMBERED = 1536


def train_context(
    datasets: Sequence[Dataset],
    recipe: ContextRecipe,
    workspace: Workspace,
    reporter: Reporter,
    detector: str,
    face_share: float | None,
) -> None:
    """`detector` is the one whose false candidates are mined, and that gets the new classifier."""
    parts = parts_of(detector)
    if CONFIRMER not in parts:
        raise InputError(f"{detector} has no confirmer, which a context classifier follows: give another --detector")
    network = Graph(quantised_graph(recipe.weights), GRAPH_OUTPUTS)
    intake = take_in(datasets, recipe.held_out, face_share, reporter)
    intake.open(workspace, recipe, True, reporter)
    scenes = in_memory(intake.scenes)
    mined = mine_all(scenes, load_detector(detector, confirm=False), recipe.close_ups.crops, recipe.seed, reporter)
    features, roles = _surroundings(scenes, mined, network, recipe, reporter)
    weights = np.multiply(recipe.role_weights, len(roles)) / np.bincount(roles)
    layer = _fit(features, roles, weights[roles], recipe.inverse_penalty)
    remembered = draw_evenly(np.ones(len(roles)), min(_REMEMBERED, len(roles)))
    close_up = _close_up_layer(scenes, mined, network, recipe, reporter)
    copy_parts({part: path for part, path in parts.items() if part != CONTEXT}, workspace.draft)
    memory = features[remembered], roles[remembered]
    ContextClassifier(network, layer, memory, close_up).save(workspace.draft / CONTEXT)
    description = [f"Last layers on {recipe.without_paths().weights}, which is frozen"]
    conclude(workspace.draft / CONTEXT, description, recipe, intake, workspace, reporter)


def _surroundings(
    scenes: Sequence[Scene], mined: Sequence[Mined], network: Graph, recipe: ContextRecipe, reporter: Reporter
) -> tuple[np.ndarray, np.ndarray]:
    """The features and roles of the training crops."""
    spots, rooms = draw_spots(scenes, mined, recipe), list(filter(shows_nobody, scenes))
    crops = (
        training_crop(spot, scenes, rooms, recipe, np.random.default_rng([recipe.seed, at]))
        for at, spot in enumerate(spots)
    )
    with reporter.task("describing surroundings", len(spots)) as task:
        return _described(crops, network, task), np.array([spot.role for spot in spots], np.int8)


def _close_up_layer(
    scenes: Sequence[Scene], mined: Sequence[Mined], network: Graph, recipe: ContextRecipe, reporter: Reporter
) -> LastLayer:
    settings = recipe.close_ups
    crops = CropSet(scenes, mined, settings.crops, settings.augmentation)
    spots = draw_evenly(crops.weights_by_share(), settings.count).tolist()
    samples = (crops[spot, recipe.seed, at] for at, spot in enumerate(spots))
    # A crop that may be a mask or no face, such as the cheek of a surgeon seen from behind, counts as no face.
    clear = [sample for sample in samples if (right := _right(sample)) == [Label.MASK, NO_FACE] or len(right) == 1]
    classes = np.array([_right(sample)[-1] for sample in clear])
    if missing := [label for label in Label if label not in classes]:
        raise InputError(f"the pictures show no face labelled {missing[0]}: add some")
    with reporter.task("describing close-ups", len(clear)) as task:
        features = _described((close_up_of(sample.bgr) for sample in clear), network, task)
    layer = _fit(features, classes, None, settings.inverse_penalty)
    layer.bias[NO_FACE] += np.log(settings.no_face_odds)
    return layer


def _right(sample: Sample) -> list[int]:
    return np.flatnonzero(sample.likelihood == 1).tolist()


def _described(crops: Iterable[np.ndarray], network: Graph, task: Task) -> np.ndarray:
    features = []
    for described in parallel_map(partial(describe, network), crops):
        features.append(described)
        task.advance()
    return np.array(features)


def _fit(features: np.ndarray, classes: np.ndarray, weights: np.ndarray | None, inverse_penalty: float) -> LastLayer:
    mean, deviation = features.mean(0), features.std(0)
    model = LogisticRegression(C=inverse_penalty, max_iter=500).fit((features - mean) / deviation, classes, weights)
    scaled = model.coef_.T / deviation[:, None]
    return LastLayer(scaled.astype(np.float32), (model.intercept_ - mean @ scaled).astype(np.float32))
