"""From data sets to a finder with a new confirmer."""

from copy import deepcopy
from pathlib import Path

import torch

from orguard.detectors import DEFAULT
from orguard.detectors.confirm.confirmer import GRAPH_OUTPUTS, Confirmer, LastLayer, Manifest
from orguard.detectors.confirm.crops import SIZE
from orguard.detectors.deep.model import GRAPH_INPUT
from orguard.detectors.deep.nets.export import traced
from orguard.detectors.folders import CONFIRMER, copy_parts, load_detector, parts_of
from orguard.learn.confirm.mining import mine_all
from orguard.learn.confirm.network import describe_weights, starting_network
from orguard.learn.confirm.recipe import ConfirmerRecipe
from orguard.learn.confirm.samples import SMALLEST_FACE, CropSet
from orguard.learn.confirm.trainer import ConfirmerTrainer
from orguard.learn.deep.steps import CHECKPOINT_FILE, read_checkpoint
from orguard.learn.intake import Request, take_in
from orguard.learn.inventory import check_enough
from orguard.learn.progress import Reporter
from orguard.learn.workspace import Workspace


def train_confirmer(request: Request, recipe: ConfirmerRecipe, reporter: Reporter, detector: str | None) -> None:
    """`detector` is the one whose false candidates are mined, and that gets the new confirmer."""
    torch.manual_seed(recipe.seed)
    workspace, detector = Workspace(request, reporter, detector), detector or DEFAULT
    finder, network = load_detector(detector, confirm=False), starting_network(recipe.weights)
    intake = take_in(request, recipe.held_out, reporter)
    check_enough(intake.scenes, SMALLEST_FACE)
    workspace.begin(recipe, intake, finder=finder.identity)
    copy_parts({part: path for part, path in parts_of(detector).items() if part != CONFIRMER}, workspace.draft)
    mined = mine_all(intake.scenes, finder, recipe.crops, recipe.seed, reporter)
    crops = CropSet(intake.scenes, mined, recipe.crops, recipe.augmentation)
    trainer = ConfirmerTrainer(network, crops, recipe, torch.device("cuda" if torch.cuda.is_available() else "cpu"))
    checkpoint = workspace.checkpoints / CHECKPOINT_FILE
    trainer.train(read_checkpoint(checkpoint), checkpoint, reporter)
    to_confirmer(trainer, recipe.confirmer).save(workspace.draft / CONFIRMER)
    description = [
        f"MobileNetV4-Conv-Small, {sum(weight.numel() for weight in network.parameters()):,} parameters",
        f"Fine-tuned from {describe_weights(recipe.without_paths().weights)}",
        f"False candidates mined with {finder.identity}",
    ]
    # A confirmer's folder lies in its model's, which may lie in a calibration's.
    owners = Path(recipe.weights).resolve().parents[:2] if Path(recipe.weights).is_dir() else ()
    workspace.conclude(CONFIRMER, description, recipe, intake, *owners)


def to_confirmer(trainer: ConfirmerTrainer, manifest: Manifest) -> Confirmer:
    network = deepcopy(trainer.average).to("cpu", memory_format=torch.contiguous_format)  # type: ignore[call-overload]
    graph = traced(network, (SIZE, SIZE), GRAPH_OUTPUTS, {name: {0: "n"} for name in (GRAPH_INPUT, *GRAPH_OUTPUTS)})
    layer = LastLayer(network.last_layer.weight.detach().numpy().T.copy(), network.last_layer.bias.detach().numpy())
    return Confirmer(manifest, graph, layer, trainer.memory())
