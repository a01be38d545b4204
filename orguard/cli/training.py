"""What the two `orguard train` commands share."""

import shlex
import signal
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

if TYPE_CHECKING:
    from orguard.datasets import Dataset
    from orguard.learn.progress import Reporter

CLASSES = ["mask", "no_mask", "incorrect", "background"]

_OPTIONS = [
    click.argument("dataset", type=Path),
    click.option("--out", type=Path, metavar="DIR", required=True, help="The model's folder, for --detector."),
    click.option(
        "--add",
        type=(click.Choice(CLASSES), Path),
        metavar="CLASS DIR",
        multiple=True,
        help=f"Also use a folder of one class: {', '.join(CLASSES)}.",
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

    first = read_dataset(dataset)
    return [first, *(read_class_folder(folder, Label.__members__.get(name.upper())) for name, folder in added)]


@contextmanager
def reporting(out: Path, quiet: bool = False) -> "Iterator[Reporter]":
    from orguard.learn.progress import Reporter

    # As for Ctrl-C, so that traincascade is stopped and half-written files are removed.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    reporter = Reporter(quiet)
    with reporter.bars:
        yield reporter
    reporter.say(f"Saved. Use it with: orguard run --detector {shlex.quote(str(out.absolute()))}")
