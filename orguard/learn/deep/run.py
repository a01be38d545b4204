"""From data sets to a finished deep model."""

import hashlib
import math
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch

from orguard.datasets import Dataset
from orguard.detection import Label
from orguard.detectors.deep.nets.export import load_network, to_model
from orguard.detectors.deep.nets.heads import AnchorHead
from orguard.detectors.deep.nets.network import Network
from orguard.learn.conclusion import conclude_finder
from orguard.learn.data import in_memory
from orguard.learn.deep.anchors import average_iou, cluster, spread_seeds
from orguard.learn.deep.distill import check_fit, lend_weights
from orguard.learn.deep.distributed import ProcessGroup
from orguard.learn.deep.mosaic import Composer
from orguard.learn.deep.preview import write_preview
from orguard.learn.deep.recipe import DeepRecipe, weights_folder
from orguard.learn.deep.steps import CHECKPOINT_FILE, read_checkpoint
from orguard.learn.deep.tiles import IGNORED, SMALLEST_SOURCE
from orguard.learn.deep.trainer import Trainer
from orguard.learn.intake import take_in
from orguard.learn.inventory import check_enough
from orguard.learn.progress import Reporter
from orguard.learn.workspace import Workspace

_ANCHOR_FACES = 1000


@dataclass(frozen=True)
class Options:
    start_from: Path | None = None  # the folder of a model to fine-tune
    face_share: float | None = None
    restart: bool = False
    cache_gb: float = 4


class _Job(DeepRecipe):
    """All that a resumed run must have in common with its first part, apart from the pictures."""

    first_weights: str | None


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
    datasets: Sequence[Dataset],
    recipe: DeepRecipe,
    workspace: Workspace | None,
    group: ProcessGroup,
    reporter: Reporter,
    options: Options,
) -> None:
    """Only the main process has a `workspace`."""
    tuned = load_network(options.start_from) if options.start_from else None
    teacher = load_network(weights_folder(recipe.teacher)) if recipe.teacher else None
    if teacher:
        check_fit(teacher.architecture, recipe.network)
    intake = take_in(datasets, recipe.held_out, options.face_share, reporter)
    check_enough(intake.scenes, SMALLEST_SOURCE, {Label.MASK: math.inf, Label.NO_MASK: math.inf})
    composer = Composer(in_memory(intake.scenes, options.cache_gb * 1e9), recipe)
    checkpoint = workspace.checkpoints / CHECKPOINT_FILE if workspace else None
    if workspace:
        job = _Job(**dict(recipe), first_weights=_digest(tuned) if tuned else None)
        intake.open(workspace, job, options.restart, reporter)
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
        description += [f"Fine-tuned from {options.start_from.name}"] if options.start_from else []
        conclude_finder(to_model(trainer.average, recipe.search), description, recipe, intake, workspace, reporter)
