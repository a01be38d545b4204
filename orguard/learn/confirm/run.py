"""From data sets to a finder with a new confirmer."""

import math
from collections.abc import Sequence
from copy import deepcopy
from dataclasses import dataclass

import torch

from orguard.datasets import Dataset
from orguard.detection import Label
from orguard.detectors.confirm.confirmer import GRAPH_OUTPUTS, Confirmer, LastLayer, Manifest
from orguard.detectors.confirm.crops import SIZE
from orguard.detectors.deep.model import GRAPH_INPUT
from orguard.detectors.deep.nets.export import traced
from orguard.detectors.folders import CONFIRMER, copy_parts, load_detector, parts_of
from orguard.learn.conclusion import conclude
from orguard.learn.confirm.mining import mine_all
from orguard.learn.confirm.network import describe_weights, starting_network
from orguard.learn.confirm.recipe import ConfirmerRecipe
from orguard.learn.confirm.samples import SMALLEST_FACE, CropSet
from orguard.learn.confirm.trainer import ConfirmerTrainer
from orguard.learn.data import in_memory
from orguard.learn.deep.steps import CHECKPOINT_FILE, read_checkpoint
from orguard.learn.intake import take_in
from orguard.learn.inventory import check_enough
from orguard.learn.progress import Reporter
from orguard.learn.workspace import Workspace


@dataclass(frozen=True)
class Options:
    finder: str  # the detector whose false candidates are mined, and that gets the new confirmer
    face_share: float | None = None
    restart: bool = False
    cache_gb: float = 4


class _Job(ConfirmerRecipe):
    """All that a resumed run must have in common with its first part, apart from the pictures."""

    finder: str


def train_confirmer(
    datasets: Sequence[Dataset], recipe: ConfirmerRecipe, workspace: Workspace, reporter: Reporter, options: Options
) -> None:
    torch.manual_seed(recipe.seed)
    finder, network = load_detector(options.finder, False), starting_network(recipe.weights)
    intake = take_in(datasets, recipe.held_out, options.face_share, reporter)
    check_enough(intake.scenes, SMALLEST_FACE, {Label.MASK: math.inf, Label.NO_MASK: math.inf})
    intake.open(workspace, _Job(**dict(recipe), finder=finder.identity), options.restart, reporter)
    copy_parts({part: path for part, path in parts_of(options.finder).items() if part != CONFIRMER}, workspace.draft)
    scenes = in_memory(intake.scenes, options.cache_gb * 1e9)
    mined = mine_all(scenes, finder, recipe.crops, recipe.seed, reporter)
    crops = CropSet(scenes, mined, recipe.crops, recipe.augmentation)
    trainer = ConfirmerTrainer(network, crops, recipe, torch.device("cuda" if torch.cuda.is_available() else "cpu"))
    checkpoint = workspace.checkpoints / CHECKPOINT_FILE
    trainer.train(read_checkpoint(checkpoint), checkpoint, reporter)
    to_confirmer(trainer, recipe.confirmer).save(workspace.draft / CONFIRMER)
    description = [
        f"MobileNetV4-Conv-Small, {sum(weight.numel() for weight in network.parameters()):,} parameters",
        f"Fine-tuned from {describe_weights(recipe.without_paths().weights)}",
        f"False candidates mined with {finder.identity}",
    ]
    conclude(workspace.draft / CONFIRMER, description, recipe, intake, workspace, reporter)


def to_confirmer(trainer: ConfirmerTrainer, manifest: Manifest) -> Confirmer:
    network = deepcopy(trainer.average).to("cpu", memory_format=torch.contiguous_format)  # type: ignore[call-overload]
    graph = traced(network, (SIZE, SIZE), GRAPH_OUTPUTS, {name: {0: "n"} for name in (GRAPH_INPUT, *GRAPH_OUTPUTS)})
    layer = LastLayer(network.last_layer.weight.detach().numpy().T.copy(), network.last_layer.bias.detach().numpy())
    return Confirmer(manifest, graph, layer, trainer.memory())
