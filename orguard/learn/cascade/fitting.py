"""From scenes to a classical model: its cascades, its colour filters, and its verifier if the recipe has one."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np

from orguard.detection import Label
from orguard.detectors.classical.colour_filters import ColourFilters
from orguard.detectors.classical.model import ClassicalModel, Manifest
from orguard.learn.cascade.boosting import StageEngine
from orguard.learn.cascade.colour import learn_colour_filters
from orguard.learn.cascade.jobs import frontal_jobs, train_cascades, view_jobs
from orguard.learn.cascade.mining import random_colour_windows
from orguard.learn.cascade.poses import with_turns
from orguard.learn.cascade.positives import Order, cut_windows
from orguard.learn.cascade.recipe import MIN_FACE_SIDE, Recipe
from orguard.learn.cascade.verifier import train_verifier
from orguard.learn.cascade.verifier_samples import Sampler
from orguard.learn.data import Scene
from orguard.learn.progress import Reporter
from orguard.learn.recipe import Augmentation

_COLOUR_SAMPLES = 4000  # of each kind, as in the paper
# Left to entropy alone, the mask filter loses one masked face in eight.
_COLOUR_HIT_RATE = 0.98


def train_colour_filters(scenes: Sequence[Scene], recipe: Recipe) -> ColourFilters | None:
    orders = [
        Order(Label.NO_MASK, _COLOUR_SAMPLES, MIN_FACE_SIDE, recipe.face.max_yaw),
        Order(Label.MASK, _COLOUR_SAMPLES, MIN_FACE_SIDE, recipe.mask.max_yaw),
    ]
    # True colours only: no casts, and no drawn masks.
    plain = Augmentation(rotation_deg=recipe.augmentation.rotation_deg)
    windows, labels = cut_windows(scenes, orders, plain, [recipe.seed, 4])
    backgrounds = random_colour_windows(scenes, _COLOUR_SAMPLES, np.random.default_rng([recipe.seed, 4]))
    bare, masked = windows[labels == Label.NO_MASK], windows[labels == Label.MASK]
    return learn_colour_filters(bare, masked, backgrounds, _COLOUR_HIT_RATE)


def fit_model(
    scenes: Sequence[Scene], recipe: Recipe, engine: StageEngine, checkpoints: Path, reporter: Reporter
) -> tuple[ClassicalModel, list[str]]:
    """The model, and why each of its cascades ends where it does."""
    posed = scenes
    if recipe.views.poses:
        with reporter.task("judging poses", len(scenes)) as task:
            posed = with_turns(scenes, task.advance)
    with reporter.task("cutting samples", 1):
        frontal, views = frontal_jobs(scenes, recipe), view_jobs(posed, recipe, reporter)
    names = list(views)
    trained = train_cascades([*frontal, *views.values()], recipe.stages, engine, checkpoints, reporter)
    del frontal, views
    (face, mask, *others), endings = zip(*trained, strict=True)
    with reporter.task("colour filters", 1):
        filters = train_colour_filters(scenes, recipe)
    paper_manifest = partial(
        Manifest, colour_filters=filters, face_context=recipe.face.context, mask_context=recipe.mask.context
    )
    if not recipe.verifier:
        return ClassicalModel(paper_manifest(), face, mask), list(endings)
    manifest = paper_manifest(
        proposal_stages=recipe.verifier.proposal_stages,
        octave_bonus=recipe.verifier.octave_bonus,
        views={name: recipe.views.framing(name) for name in names},
        scoring=recipe.verifier.scoring,
    )
    model = ClassicalModel(manifest, face, mask, views=dict(zip(names, others, strict=True)))
    poses = [recipe.views.poses[name] for name in names]
    skin = filters.skin if filters else None
    sampler = Sampler(recipe.verifier, skin, [recipe.seed, 5], poses, recipe.repeats)
    return replace(model, verifier=train_verifier(posed, model.search(), sampler, reporter)), list(endings)
