"""What the `orguard train` commands share."""

import shlex
import signal
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

if TYPE_CHECKING:
    from orguard.datasets import Dataset
    from orguard.learn.progress import Reporter

CLASSES = ["mask", "no_mask", "incorrect", "background"]
LABELLED_SET = "set"

_OPTIONS = [
    click.argument("dataset", type=Path),
    click.option("--out", type=Path, metavar="DIR", required=True, help="The model's folder, for --detector."),
    click.option(
        "--add",
        type=(click.Choice([*CLASSES, LABELLED_SET]), Path),
        metavar="CLASS DIR",
        multiple=True,
        help=f"Also use a folder of one class ({', '.join(CLASSES)}), or with `{LABELLED_SET}` another labelled set.",
    ),
    click.option(
        "--face-share",
        type=click.FloatRange(0.1, 1),
        help="The share of a class folder's pictures that their centred faces span. Default: look for each face.",
    ),
    click.option("--overwrite", is_flag=True, help="Replace the model in DIR once the new one is finished."),
    click.option("--restart", is_flag=True, help="Drop an unfinished run in DIR instead of resuming it."),
]


def training_options(command: Callable[..., Any]) -> Callable[..., Any]:
    for option in reversed(_OPTIONS):
        command = option(command)
    return command


def read_datasets(dataset: Path, added: Sequence[tuple[str, Path]]) -> "list[Dataset]":
    from orguard.datasets import read_class_folder, read_dataset
    from orguard.detection import Label

    def read(kind: str, path: Path) -> "Dataset":
        label = Label.__members__.get(kind.upper())
        found = read_dataset(path) if kind == LABELLED_SET else read_class_folder(path, label)
        # A recipe weighs pictures by their collection, so those that name none go by their folder.
        named = [replace(picture, collection=picture.collection or path.as_posix()) for picture in found.pictures]
        return replace(found, pictures=named)

    return [read(kind, path) for kind, path in [(LABELLED_SET, dataset), *added]]


@contextmanager
def reporting(out: Path, quiet: bool = False) -> "Iterator[Reporter]":
    from orguard.learn.progress import Reporter

    # As for Ctrl-C, so that traincascade is stopped and half-written files are removed.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    reporter = Reporter(quiet)
    with reporter.bars:
        yield reporter
    reporter.say(f"Saved. Use it with: orguard run --detector {shlex.quote(str(out.absolute()))}")
