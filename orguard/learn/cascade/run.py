"""From data sets to a finished classical model."""

from pathlib import Path

from orguard.detection import Label
from orguard.detectors.folders import FINDER, HYBRID, NETWORK, copy_parts, parts_of
from orguard.learn.cascade.boosting import train_stage
from orguard.learn.cascade.card import describe_model
from orguard.learn.cascade.fitting import fit_model
from orguard.learn.cascade.recipe import MIN_FACE_SIDE, Recipe
from orguard.learn.cascade.traincascade import Traincascade, find_program
from orguard.learn.intake import Request, take_in
from orguard.learn.inventory import check_enough
from orguard.learn.progress import Reporter
from orguard.learn.workspace import Workspace


def train_classical(request: Request, recipe: Recipe, reporter: Reporter, program: Path | None, hybrid: bool) -> None:
    """`program` is traincascade's. With `hybrid`, the model also gets the default detector's network."""
    engine = train_stage if recipe.engine == "native" else Traincascade(find_program(program))
    workspace, intake = Workspace(request, reporter), take_in(request, recipe.held_out, reporter)
    check_enough(intake.scenes, MIN_FACE_SIDE, {Label.MASK: recipe.mask.max_yaw, Label.NO_MASK: recipe.face.max_yaw})
    workspace.begin(recipe, intake)
    model, endings = fit_model(intake.scenes, recipe, engine, workspace.checkpoints, reporter)
    model.save(workspace.draft)
    description = describe_model(model, endings)
    if hybrid:
        copy_parts({NETWORK: parts_of(HYBRID)[NETWORK]}, workspace.draft)
        description = [*description, "The cascades work beside the network of the shipped `hybrid`."]
    workspace.conclude(FINDER, description, recipe, intake)
