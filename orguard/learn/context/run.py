"""From data sets to a detector with a new context classifier."""

from collections.abc import Iterable, Sequence
from functools import partial

import numpy as np
from sklearn.linear_model import LogisticRegression

from orguard.detection import Label
from orguard.detectors import DEFAULT
from orguard.detectors.confirm.confirmer import NO_FACE
from orguard.detectors.context.classifier import GRAPH_OUTPUTS, ContextClassifier, describe
from orguard.detectors.context.crops import close_up_of
from orguard.detectors.deep.runtime import Graph
from orguard.detectors.folders import CONFIRMER, CONTEXT, copy_parts, load_detector, parts_of
from orguard.detectors.last_layer import LastLayer
from orguard.errors import InputError
from orguard.learn.confirm.mining import Mined, mine_all
from orguard.learn.confirm.samples import CropSet, Sample
from orguard.learn.context.network import quantised_graph
from orguard.learn.context.recipe import ContextRecipe
from orguard.learn.context.samples import draw_evenly, draw_spots, shows_nobody, training_crop
from orguard.learn.data import Scene
from orguard.learn.intake import Request, take_in
from orguard.learn.progress import Reporter
from orguard.learn.workspace import Workspace
from orguard.threads import parallel_map

_REMEMBERED = 1536
_ROLE_WEIGHTS = (0.45, 0.3, 0.25)  # in the loss
# The close-ups' odds of no face are multiplied by this, as no face is far commoner in use than among the crops.
_NO_FACE_ODDS = 6


def train_context(request: Request, recipe: ContextRecipe, reporter: Reporter, detector: str | None) -> None:
    """`detector` is the one whose false candidates are mined, and that gets the new classifier."""
    workspace, detector = Workspace(request, reporter, detector), detector or DEFAULT
    parts = parts_of(detector)
    if CONFIRMER not in parts:
        raise InputError(f"{detector} has no confirmer, which a context classifier follows: give another --detector")
    network = Graph(quantised_graph(recipe.weights), GRAPH_OUTPUTS)
    intake = take_in(request, recipe.held_out, reporter)
    workspace.begin(recipe, intake)
    scenes = intake.scenes
    mined = mine_all(scenes, load_detector(detector, confirm=False), recipe.close_ups.crops, recipe.seed, reporter)
    features, roles = _surroundings(scenes, mined, network, recipe, reporter)
    weights = np.multiply(_ROLE_WEIGHTS, len(roles)) / np.bincount(roles)
    layer = _fit(features, roles, weights[roles], recipe.inverse_penalty)
    remembered = draw_evenly(np.ones(len(roles)), min(_REMEMBERED, len(roles)))
    close_up = _close_up_layer(scenes, mined, network, recipe, reporter)
    copy_parts({part: path for part, path in parts.items() if part != CONTEXT}, workspace.draft)
    memory = features[remembered], roles[remembered]
    ContextClassifier(network, layer, memory, close_up).save(workspace.draft / CONTEXT)
    description = [f"Last layers on {recipe.without_paths().weights}, which is frozen"]
    workspace.conclude(CONTEXT, description, recipe, intake)


def _surroundings(
    scenes: Sequence[Scene], mined: Sequence[Mined], network: Graph, recipe: ContextRecipe, reporter: Reporter
) -> tuple[np.ndarray, np.ndarray]:
    """The features and roles of the training crops."""
    spots, rooms = draw_spots(scenes, mined, recipe), list(filter(shows_nobody, scenes))
    crops = (
        training_crop(spot, scenes, rooms, recipe, np.random.default_rng([recipe.seed, at]))
        for at, spot in enumerate(spots)
    )
    roles = np.array([spot.role for spot in spots], np.int8)
    return _described("surroundings", crops, len(spots), network, reporter), roles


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
    features = _described("close-ups", (close_up_of(sample.bgr) for sample in clear), len(clear), network, reporter)
    layer = _fit(features, classes, None, settings.inverse_penalty)
    layer.bias[NO_FACE] += np.log(_NO_FACE_ODDS)
    return layer


def _right(sample: Sample) -> list[int]:
    return np.flatnonzero(sample.likelihood == 1).tolist()


def _described(name: str, crops: Iterable[np.ndarray], count: int, network: Graph, reporter: Reporter) -> np.ndarray:
    return np.array(reporter.gather(f"describing {name}", parallel_map(partial(describe, network), crops), count))


def _fit(features: np.ndarray, classes: np.ndarray, weights: np.ndarray | None, inverse_penalty: float) -> LastLayer:
    mean, deviation = features.mean(0), features.std(0)
    model = LogisticRegression(C=inverse_penalty, max_iter=500).fit((features - mean) / deviation, classes, weights)
    scaled = model.coef_.T / deviation[:, None]
    return LastLayer(scaled.astype(np.float32), (model.intercept_ - mean @ scaled).astype(np.float32))
