"""The start of any training run: read the pictures, hold some out, and say what was found."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from orguard.datasets import Dataset, read_class_folder, read_dataset
from orguard.detection import Label
from orguard.learn.data import Scene, hold_out, in_memory, read_scenes
from orguard.learn.inventory import describe_scenes
from orguard.learn.progress import Reporter

SKIPPED_SHOWN = 20
# A verdict needs some dozens of pictures, however few there are to train on.
_USUAL_SHARE, _ENOUGH_HELD_OUT = 0.2, 200


@dataclass(frozen=True)
class Request:
    """The options of `orguard train` that do not depend on the kind of model."""

    dataset: Path
    out: Path
    add: Sequence[tuple[str, Path]] = ()  # each folder with its class, or with "set"
    face_share: float | None = None
    against: str | None = None
    overwrite: bool = False
    restart: bool = False
    cache_gb: float = 4


@dataclass(frozen=True)
class Intake:
    scenes: list[Scene]  # to train on
    held_out: list[Scene]
    skipped: list[str]


def take_in(request: Request, held_out_share: float | None, reporter: Reporter) -> Intake:
    datasets = [_read(kind, path) for kind, path in [("set", request.dataset), *request.add]]
    with reporter.task("reading pictures", sum(len(dataset.pictures) for dataset in datasets)) as task:
        everything, skipped = read_scenes(datasets, request.face_share, task.advance)
    for line in skipped[:SKIPPED_SHOWN]:
        reporter.say(f"Left out {line}")
    if held_out_share is None:
        held_out_share = min(_USUAL_SHARE, _ENOUGH_HELD_OUT / max(len(everything), 1))
    scenes, held_out = hold_out(everything, held_out_share)
    reporter.say(f"Found {describe_scenes(everything)}. {len(held_out):,} pictures are held out.")
    return Intake(in_memory(scenes, request.cache_gb * 1e9), held_out, skipped)


def _read(kind: str, path: Path) -> Dataset:
    found = read_dataset(path) if kind == "set" else read_class_folder(path, Label.__members__.get(kind.upper()))
    # A recipe weighs pictures by their collection, so those that name none go by their folder.
    named = [replace(picture, collection=picture.collection or path.as_posix()) for picture in found.pictures]
    return replace(found, pictures=named)
