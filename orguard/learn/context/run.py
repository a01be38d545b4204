"""From data sets to a detector with a new context classifier."""

from collections.abc import Sequence

import numpy as np
from sklearn.linear_model import LogisticRegression

from orguard.datasets import Dataset
from orguard.detection import Role
from orguard.detectors.context.classifier import GRAPH_OUTPUTS, ContextClassifier, describe
from orguard.detectors.deep.runtime import Graph
from orguard.detectors.folders import CONFIRMER, CONTEXT, copy_parts, load_detector, parts_of
from orguard.detectors.last_layer import LastLayer
from orguard.errors import InputError
from orguard.learn.conclusion import conclude
from orguard.learn.confirm.mining import mine
from orguard.learn.context.network import quantised_graph
from orguard.learn.context.recipe import ContextRecipe
from orguard.learn.context.samples import draw_spots, training_crop
from orguard.learn.data import Scene, in_memory
from orguard.learn.intake import take_in
from orguard.learn.progress import Reporter
from orguard.learn.workspace import Workspace
from orguard.threads import parallel_map

_MINING_VIEWS = 2
_REMEMBERED = 2048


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
    features, roles = _described(in_memory(intake.scenes), network, detector, recipe, reporter)
    remembered = np.linspace(0, len(roles) - 1, min(_REMEMBERED, len(roles))).astype(int)
    classifier = ContextClassifier(network, fit(features, roles, recipe), (features[remembered], roles[remembered]))
    copy_parts(parts, workspace.draft)
    classifier.save(workspace.draft / CONTEXT)
    description = [f"A last layer on {recipe.without_paths().weights}, which is frozen", f"Made for {detector}"]
    conclude(workspace.draft / CONTEXT, description, recipe, intake, workspace, reporter)


def _described(
    scenes: Sequence[Scene], network: Graph, detector: str, recipe: ContextRecipe, reporter: Reporter
) -> tuple[np.ndarray, np.ndarray]:
    """The features and roles of the training crops."""
    finder, mined = load_detector(detector, confirm=False), {}
    empty = [at for at, scene in enumerate(scenes) if not (len(scene.face_areas) or scene.picture.anyone_bare)]
    with reporter.task("mining false candidates", len(empty)) as task:
        for at in empty:
            mined[at] = mine(scenes[at], finder, _MINING_VIEWS, np.random.default_rng([recipe.seed, at]))
            task.advance()
    spots, rooms, features = draw_spots(scenes, mined, recipe), [scenes[at] for at in empty], []

    def describe_spot(at: int) -> np.ndarray:
        rng = np.random.default_rng([recipe.seed, at])
        return describe(network, training_crop(spots[at], scenes, rooms, recipe, rng))

    with reporter.task("describing crops", len(spots)) as task:
        for described in parallel_map(describe_spot, range(len(spots))):
            features.append(described)
            task.advance()
    return np.array(features), np.array([spot.role for spot in spots], np.int8)


def fit(features: np.ndarray, roles: np.ndarray, recipe: ContextRecipe) -> LastLayer:
    mean, deviation = features.mean(0), features.std(0)
    weights = np.multiply(recipe.role_weights, len(roles)) / np.bincount(roles, minlength=len(Role))
    model = LogisticRegression(C=recipe.inverse_penalty, max_iter=500)
    model.fit((features - mean) / deviation, roles, weights[roles])
    scaled = model.coef_.T / deviation[:, None]
    return LastLayer(scaled.astype(np.float32), (model.intercept_ - mean @ scaled).astype(np.float32))
