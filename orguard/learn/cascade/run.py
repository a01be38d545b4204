"""From data sets to a finished classical model."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from orguard.classical.colour_filters import ColourFilters
from orguard.classical.detector import CascadeDetector
from orguard.classical.model import ClassicalModel, Manifest
from orguard.classical.search import PairSearch
from orguard.datasets import Dataset
from orguard.detection import Label
from orguard.learn.card import held_out_results
from orguard.learn.cascade.boosting import StageEngine, train_stage
from orguard.learn.cascade.card import write_card
from orguard.learn.cascade.colour import learn_colour_filters
from orguard.learn.cascade.mining import random_colour_windows
from orguard.learn.cascade.pair import MIN_FACE_SIDE, prepare_jobs, train_pair
from orguard.learn.cascade.positives import Order, cut_windows
from orguard.learn.cascade.recipe import Recipe
from orguard.learn.cascade.traincascade import Traincascade, find_program
from orguard.learn.cascade.verifier import train_verifier
from orguard.learn.data import Scene, in_memory
from orguard.learn.intake import take_in
from orguard.learn.inventory import check_enough
from orguard.learn.progress import Reporter
from orguard.learn.recipe import Augmentation
from orguard.learn.workspace import Workspace

_COLOUR_SAMPLES = 4000  # of each kind, as in the paper


def choose_engine(recipe: Recipe, program: Path | None) -> StageEngine:
    return train_stage if recipe.engine == "native" else Traincascade(find_program(program))


def train_colour_filters(scenes: Sequence[Scene], recipe: Recipe) -> ColourFilters | None:
    orders = [
        Order(Label.NO_MASK, _COLOUR_SAMPLES, MIN_FACE_SIDE, recipe.face.max_yaw),
        Order(Label.MASK, _COLOUR_SAMPLES, MIN_FACE_SIDE, recipe.mask.max_yaw),
    ]
    # True colours only: no casts, and no drawn masks.
    plain = Augmentation(rotation_deg=recipe.augmentation.rotation_deg)
    windows, labels = cut_windows(scenes, orders, plain, [recipe.seed, 4])
    backgrounds = random_colour_windows(scenes, _COLOUR_SAMPLES, np.random.default_rng([recipe.seed, 4]))
    return learn_colour_filters(windows[labels == Label.NO_MASK], windows[labels == Label.MASK], backgrounds)


def train_classical(
    datasets: Sequence[Dataset],
    recipe: Recipe,
    engine: StageEngine,
    workspace: Workspace,
    reporter: Reporter,
    face_share: float | None = None,
    restart: bool = False,
) -> None:
    intake = take_in(datasets, recipe.held_out, face_share, reporter)
    check_enough(intake.scenes, MIN_FACE_SIDE, {Label.MASK: recipe.mask.max_yaw, Label.NO_MASK: recipe.face.max_yaw})
    intake.open(workspace, recipe, restart, reporter)
    scenes = in_memory(intake.scenes)

    with reporter.task("cutting samples", 1):
        jobs = prepare_jobs(scenes, recipe)
    (face, face_ending), (mask, mask_ending) = train_pair(jobs, recipe.stages, engine, workspace.checkpoints, reporter)
    del jobs
    with reporter.task("colour filters", 1):
        filters = train_colour_filters(scenes, recipe)
    proposal_stages, verifier = None, None
    if recipe.verifier:
        proposal_stages = recipe.verifier.proposal_stages
        search, skin = PairSearch(face, mask, proposal_stages), filters.skin if filters else None
        verifier = train_verifier(scenes, search, skin, recipe.verifier, recipe.seed, reporter)
    model = ClassicalModel(Manifest(colour_filters=filters, proposal_stages=proposal_stages), face, mask, verifier)
    results = held_out_results(CascadeDetector(model), intake.held_out)
    workspace.finish(model, write_card(model, recipe, scenes, (face_ending, mask_ending), results))
    reporter.say(f"Held out: {'; '.join(results)}.")
    reporter.say("Its thresholds are untuned: choose them with `orguard calibrate`, on other pictures.")
