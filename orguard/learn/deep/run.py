"""From data sets to a finished deep model."""

import hashlib

import numpy as np
import torch

from orguard.detectors.deep.nets.export import load_network, to_model
from orguard.detectors.deep.nets.heads import AnchorHead
from orguard.detectors.deep.nets.network import Network
from orguard.detectors.folders import FINDER, folder_of, title_of
from orguard.learn.deep.anchors import average_iou, cluster, spread_seeds
from orguard.learn.deep.distill import check_fit, lend_weights
from orguard.learn.deep.distributed import ProcessGroup
from orguard.learn.deep.mosaic import Composer, write_preview
from orguard.learn.deep.recipe import DeepRecipe, weights_folder
from orguard.learn.deep.steps import CHECKPOINT_FILE, read_checkpoint
from orguard.learn.deep.tiles import IGNORED, SMALLEST_SOURCE
from orguard.learn.deep.trainer import Trainer
from orguard.learn.intake import Request, take_in
from orguard.learn.inventory import check_enough
from orguard.learn.progress import Reporter
from orguard.learn.workspace import Workspace

_ANCHOR_FACES = 1000


def face_sizes(composer: Composer, seed: int) -> np.ndarray:
    """(n, 2) widths and heights of faces as training shows them."""
    sizes: list[np.ndarray] = []
    for batch in range(_ANCHOR_FACES):
        for sample in composer.batch([seed, batch]):
            sizes.extend((sample.boxes[:, 2:] - sample.boxes[:, :2])[sample.labels != IGNORED])
        if len(sizes) >= _ANCHOR_FACES:
            break
    return np.array(sizes)


def new_network(recipe: DeepRecipe, composer: Composer) -> Network:
    torch.manual_seed(recipe.seed)
    network = Network(recipe.network)
    if isinstance(network.head, AnchorHead):
        sizes, anchors = face_sizes(composer, recipe.seed), network.head.anchors
        seeds = spread_seeds(sizes, anchors.numel() // 2, np.random.default_rng(recipe.seed))
        anchors.copy_(torch.from_numpy(cluster(sizes, seeds)).view_as(anchors))
    return network


def describe_network(network: Network, recipe: DeepRecipe, composer: Composer) -> list[str]:
    lines = [f"{recipe.network.family}, {sum(weight.numel() for weight in network.parameters()):,} parameters"]
    if isinstance(network.head, AnchorHead):
        anchors = network.head.anchors.reshape(-1, 2).cpu().numpy()
        listed = ", ".join(f"{width:.0f}x{height:.0f}" for width, height in anchors)
        lines.append(f"Anchors {listed}: average IoU {average_iou(face_sizes(composer, recipe.seed), anchors):.3f}")
    return lines


def _digest(network: Network) -> str:
    return hashlib.sha256(b"".join(tensor.numpy().tobytes() for tensor in network.state_dict().values())).hexdigest()


def train_deep(
    request: Request, recipe: DeepRecipe, reporter: Reporter, start: str | None, group: ProcessGroup
) -> None:
    """`start` names the model to fine-tune."""
    tuned = load_network(weights_folder(start)) if start else None
    workspace = Workspace(request, reporter, start) if group.is_main else None
    teacher = load_network(weights_folder(recipe.teacher)) if recipe.teacher else None
    if teacher:
        check_fit(teacher.architecture, recipe.network)
    intake = take_in(request, recipe.held_out, reporter)
    check_enough(intake.scenes, SMALLEST_SOURCE)
    composer = Composer(intake.scenes, recipe)
    checkpoint = workspace.checkpoints / CHECKPOINT_FILE if workspace else None
    if workspace:
        workspace.begin(recipe, intake, first_weights=_digest(tuned) if tuned else None)
        write_preview(workspace.notes / "batch.jpg", composer.batch([recipe.seed, 0, 0]))
    network = tuned or new_network(recipe, composer)
    if teacher:
        lend_weights(teacher, network)
    description = describe_network(network, recipe, composer)
    trainer = Trainer(network, composer, recipe, group, teacher)
    for line in description:
        reporter.say(line)
    reporter.say(f"Training on {group.size} x {group.device.type} in {str(trainer.dtype).removeprefix('torch.')}")
    trainer.train(group.broadcast(read_checkpoint(checkpoint) if checkpoint else None), checkpoint, reporter)
    if workspace:
        description += [f"Fine-tuned from {title_of(start)}"] if start else []
        to_model(trainer.average, recipe.search).save(workspace.draft)
        workspace.conclude(FINDER, description, recipe, intake, folder_of(recipe.teacher) if recipe.teacher else None)
