"""`orguard train`. Each command imports its work only when it is called, so that --help is quick."""

import signal
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, fields, replace
from functools import wraps
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from orguard.errors import InputError

if TYPE_CHECKING:
    from orguard.datasets import Dataset
    from orguard.learn.progress import Reporter
    from orguard.learn.workspace import Workspace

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
    click.option("--against", metavar="D", help="The detector to compare with. Default: the one that is replaced."),
    click.option("--overwrite", is_flag=True, help="Replace the model in DIR. It is kept in DIR/earlier."),
    click.option("--restart", is_flag=True, help="Drop an unfinished run in DIR instead of resuming it."),
]
_steps_option = click.option(
    "--steps", type=click.IntRange(1, 10_000_000), help="Batches to learn from. Default: the recipe's."
)
_cache_option = click.option(
    "--cache-gb",
    type=click.IntRange(0, 100_000),
    default=4,
    show_default=True,
    help="Memory for decoded pictures. The rest are read each time, which is slow.",
)


@dataclass(frozen=True)
class _Request:
    """The options that every kind of training takes."""

    dataset: Path
    out: Path
    add: tuple[tuple[str, Path], ...]
    face_share: float | None
    against: str | None
    overwrite: bool
    restart: bool

    def datasets(self) -> "list[Dataset]":
        return read_training_sets(self.dataset, self.add)

    def workspace(self, starting_detector: str | None = None) -> "Workspace":
        from orguard.learn.workspace import Workspace

        return Workspace(self.out, self.overwrite, self.against or starting_detector)

    @contextmanager
    def reporting(self, quiet: bool = False) -> "Iterator[Reporter]":
        from orguard.learn.progress import Reporter

        # As for Ctrl-C, so that traincascade is stopped and half-written files are removed.
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        reporter = Reporter(quiet)
        with reporter.bars:
            yield reporter


def _training_options(command: Callable[..., None]) -> Callable[..., None]:
    @wraps(command)
    def with_request(**options: Any) -> None:
        command(_Request(*(options.pop(field.name) for field in fields(_Request))), **options)

    for option in reversed(_OPTIONS):
        with_request = option(with_request)
    return with_request


def read_training_sets(dataset: Path, added: Sequence[tuple[str, Path]]) -> "list[Dataset]":
    from orguard.datasets import read_class_folder, read_dataset
    from orguard.detection import Label

    def read(kind: str, path: Path) -> "Dataset":
        label = Label.__members__.get(kind.upper())
        found = read_dataset(path) if kind == LABELLED_SET else read_class_folder(path, label)
        # A recipe weighs pictures by their collection, so those that name none go by their folder.
        named = [replace(picture, collection=picture.collection or path.as_posix()) for picture in found.pictures]
        return replace(found, pictures=named)

    return [read(kind, path) for kind, path in [(LABELLED_SET, dataset), *added]]


def _require(*packages: str) -> None:
    if missing := [name for name in packages if find_spec(name) is None]:
        raise InputError(
            f"training a network needs {' and '.join(missing)}: in the project, run pip install '.[train]'"
        )


@click.group()
def train() -> None:
    """Train a detector on your own pictures."""


@train.command()
@_training_options
@click.option("--engine", type=click.Choice(["native", "traincascade"]), help="Default: the recipe's, or native.")
@click.option("--stages", type=click.IntRange(1, 50), help="Stages in each cascade. Default: the recipe's.")
@click.option("--recipe", metavar="FILE", default="cascade", show_default=True, help="TOML, or a shipped model's name.")
@click.option("--traincascade", type=Path, envvar="ORGUARD_TRAINCASCADE", help="opencv_traincascade, if not on PATH.")
@click.option("--hybrid", is_flag=True, help="Put the cascades in the default detector, beside its network.")
def cascade(
    request: _Request, engine: str | None, stages: int | None, recipe: str, traincascade: Path | None, hybrid: bool
) -> None:
    """Train cascades and colour filters on DATASET: class folders, or a COCO, VOC or YOLO set.

    To resume an interrupted run, give the same command again.
    """
    from orguard.learn.cascade.recipe import Recipe
    from orguard.learn.cascade.run import choose_engine, train_classical

    overrides = {name: value for name, value in (("engine", engine), ("stages", stages)) if value}
    settings = Recipe.find(recipe).model_copy(update=overrides)
    trainer, workspace = choose_engine(settings, traincascade), request.workspace()
    with request.reporting() as reporter:
        datasets = request.datasets()
        train_classical(datasets, settings, trainer, workspace, reporter, request.face_share, request.restart, hybrid)


@train.command()
@_training_options
@click.option("--recipe", metavar="FILE", help="TOML, or a shipped model's name.  [default: iyolo-nl]")
@click.option("--from", "start_from", metavar="D", help="Fine-tune this model: a shipped name, or a folder.")
@_steps_option
@_cache_option
def deep(request: _Request, recipe: str | None, start_from: str | None, steps: int | None, cache_gb: int) -> None:
    """Train IYOLO-NL or G-Ghost on DATASET: class folders, or a COCO, VOC or YOLO set.

    To resume an interrupted run, give the same command again.
    """
    _require("torch", "onnx")
    from orguard.learn.deep.distributed import join_group
    from orguard.learn.deep.recipe import choose_recipe
    from orguard.learn.deep.run import Options, train_deep

    settings, start_folder = choose_recipe(recipe, start_from, steps)
    with join_group() as group, request.reporting(quiet=not group.is_main) as reporter:
        workspace = request.workspace(start_from) if group.is_main else None
        options = Options(start_folder, request.face_share, request.restart, cache_gb)
        train_deep(request.datasets(), settings, workspace, group, reporter, options)


@train.command()
@_training_options
@click.option("--recipe", metavar="FILE", default="confirmer", help="TOML.  [default: the shipped confirmer's]")
@click.option(
    "--weights", metavar="NAME|DIR", help="Starting weights, on the model hub or in a folder; or a confirmer."
)
@click.option("--detector", metavar="D", help="The detector that gets the new confirmer.  [default: the default one]")
@_steps_option
@_cache_option
def confirmer(
    request: _Request, recipe: str, weights: str | None, detector: str | None, steps: int | None, cache_gb: int
) -> None:
    """Train a confirmer on DATASET: class folders, or a COCO, VOC or YOLO set.

    To resume an interrupted run, give the same command again.
    """
    _require("torch", "onnx", "safetensors", "huggingface_hub")
    from orguard.detectors.folders import DEFAULT
    from orguard.learn.confirm.recipe import SHIPPED_RECIPE, ConfirmerRecipe
    from orguard.learn.confirm.run import Options, train_confirmer

    settings = ConfirmerRecipe.find(recipe, [SHIPPED_RECIPE]).with_steps(steps)
    settings = settings.model_copy(update={"weights": weights or settings.weights})
    workspace = request.workspace(detector)
    with request.reporting() as reporter:
        options = Options(detector or DEFAULT, request.face_share, request.restart, cache_gb)
        train_confirmer(request.datasets(), settings, workspace, reporter, options)


@train.command()
@_training_options
@click.option("--recipe", metavar="FILE", default="context", help="TOML.  [default: the shipped classifier's]")
@click.option("--weights", metavar="NAME|DIR", help="DINOv2-small, on the model hub or in a folder.")
@click.option("--detector", metavar="D", help="The detector that gets the new classifier.  [default: the default one]")
def context(request: _Request, recipe: str, weights: str | None, detector: str | None) -> None:
    """Train a context classifier on DATASET and the added sets, which must show staff, patients and backgrounds."""
    _require("torch", "onnx", "safetensors", "huggingface_hub")
    from orguard.detectors.folders import DEFAULT
    from orguard.learn.context.recipe import SHIPPED_RECIPE, ContextRecipe
    from orguard.learn.context.run import train_context

    settings = ContextRecipe.find(recipe, [SHIPPED_RECIPE])
    settings = settings.model_copy(update={"weights": weights or settings.weights})
    workspace = request.workspace(detector)
    with request.reporting() as reporter:
        train_context(request.datasets(), settings, workspace, reporter, detector or DEFAULT, request.face_share)
