"""From data sets to a finished classical model."""

from collections.abc import Sequence
from pathlib import Path

from orguard.datasets import Dataset
from orguard.detection import Label
from orguard.detectors.folders import HYBRID, NETWORK, copy_parts, parts_of
from orguard.learn.cascade.boosting import StageEngine, train_stage
from orguard.learn.cascade.card import describe_model
from orguard.learn.cascade.fitting import fit_model
from orguard.learn.cascade.recipe import MIN_FACE_SIDE, Recipe
from orguard.learn.cascade.traincascade import Traincascade, find_program
from orguard.learn.conclusion import conclude_finder
from orguard.learn.data import in_memory
from orguard.learn.intake import take_in
from orguard.learn.inventory import check_enough
from orguard.learn.progress import Reporter
from orguard.learn.workspace import Workspace


def choose_engine(recipe: Recipe, program: Path | None) -> StageEngine:
    return train_stage if recipe.engine == "native" else Traincascade(find_program(program))


def train_classical(
    datasets: Sequence[Dataset],
    recipe: Recipe,
    engine: StageEngine,
    workspace: Workspace,
    reporter: Reporter,
    face_share: float | None = None,
    restart: bool = False,
    hybrid: bool = False,
) -> None:
    """With `hybrid`, the model also gets the default detector's network."""
    intake = take_in(datasets, recipe.held_out, face_share, reporter)
    check_enough(intake.scenes, MIN_FACE_SIDE, {Label.MASK: recipe.mask.max_yaw, Label.NO_MASK: recipe.face.max_yaw})
    intake.open(workspace, recipe, restart, reporter)
    model, endings = fit_model(in_memory(intake.scenes), recipe, engine, workspace.checkpoints, reporter)
    description = describe_model(model, endings)
    if hybrid:
        copy_parts({NETWORK: parts_of(HYBRID)[NETWORK]}, workspace.draft)
        description = [*description, "The cascades work beside the network of the shipped `hybrid`."]
    conclude_finder(model, description, recipe, intake, workspace, reporter)
