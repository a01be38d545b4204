"""`orguard train`. Each command imports its work only when it is called, so that --help is quick."""

import signal
from collections.abc import Callable
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import click

from orguard.errors import InputError
from orguard.learn.progress import Reporter

CLASSES = ["mask", "no_mask", "incorrect", "background"]

_OPTIONS = [
    click.argument("dataset", type=Path),
    click.option("--out", type=Path, metavar="DIR", required=True, help="The model's folder, for --detector."),
    click.option(
        "--add",
        type=(click.Choice([*CLASSES, "set"]), Path),
        metavar="CLASS DIR",
        multiple=True,
        help=f"Also use a folder of one class ({', '.join(CLASSES)}), or with `set` another labelled set.",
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


def _training_options(command: Callable[..., None]) -> Callable[..., None]:
    for option in reversed(_OPTIONS):
        command = option(command)
    return command


def _reporter(quiet: bool = False) -> Reporter:
    """Its bars are shown until the command ends."""
    reporter = Reporter(quiet)
    click.get_current_context().with_resource(reporter.bars)
    return reporter


def _require(*packages: str) -> None:
    if missing := [name for name in packages if find_spec(name) is None]:
        raise InputError(
            f"training a network needs {' and '.join(missing)}: in the project, run pip install '.[train]'"
        )


@click.group()
def train() -> None:
    """Train a detector on your own pictures."""
    # As for Ctrl-C, so that traincascade is stopped and half-written files are removed.
    signal.signal(signal.SIGTERM, signal.default_int_handler)


@train.command()
@_training_options
@click.option("--engine", type=click.Choice(["native", "traincascade"]), help="Default: the recipe's, or native.")
@click.option("--stages", type=click.IntRange(1, 50), help="Stages in each cascade. Default: the recipe's.")
@click.option("--recipe", metavar="FILE", default="cascade", show_default=True, help="TOML, or a shipped model's name.")
@click.option("--traincascade", type=Path, envvar="ORGUARD_TRAINCASCADE", help="opencv_traincascade, if not on PATH.")
@click.option("--hybrid", is_flag=True, help="Put the cascades in the default detector, beside its network.")
def cascade(
    engine: str | None, stages: int | None, recipe: str, traincascade: Path | None, hybrid: bool, **options: Any
) -> None:
    """Train cascades and colour filters on DATASET: class folders, or a COCO, VOC or YOLO set.

    To resume an interrupted run, give the same command again.
    """
    from orguard.learn.cascade.recipe import Recipe
    from orguard.learn.cascade.run import train_classical
    from orguard.learn.intake import Request

    settings = Recipe.find(recipe).with_options(engine=engine, stages=stages)
    train_classical(Request(**options), settings, _reporter(), traincascade, hybrid)


@train.command()
@_training_options
@click.option("--recipe", metavar="FILE", help="TOML, or a shipped model's name.  [default: iyolo-nl]")
@click.option("--from", "start", metavar="D", help="Fine-tune this model: a shipped name, or a folder.")
@_steps_option
@_cache_option
def deep(recipe: str | None, start: str | None, steps: int | None, **options: Any) -> None:
    """Train IYOLO-NL or G-Ghost on DATASET: class folders, or a COCO, VOC or YOLO set.

    To resume an interrupted run, give the same command again.
    """
    _require("torch", "onnx")
    from orguard.learn.deep.distributed import join_group
    from orguard.learn.deep.recipe import choose_recipe
    from orguard.learn.deep.run import train_deep
    from orguard.learn.intake import Request

    settings = choose_recipe(recipe, start).with_steps(steps)
    with join_group() as group:
        train_deep(Request(**options), settings, _reporter(quiet=not group.is_main), start, group)


@train.command()
@_training_options
@click.option("--recipe", metavar="FILE", default="confirmer", help="TOML.  [default: the shipped confirmer's]")
@click.option(
    "--weights", metavar="NAME|DIR", help="Starting weights, on the model hub or in a folder; or a confirmer."
)
@click.option("--detector", metavar="D", help="The detector that gets the new confirmer.  [default: the default one]")
@_steps_option
@_cache_option
def confirmer(recipe: str, weights: str | None, detector: str | None, steps: int | None, **options: Any) -> None:
    """Train a confirmer on DATASET: class folders, or a COCO, VOC or YOLO set.

    To resume an interrupted run, give the same command again.
    """
    _require("torch", "onnx", "safetensors", "huggingface_hub")
    from orguard.learn.confirm.recipe import ConfirmerRecipe
    from orguard.learn.confirm.run import train_confirmer
    from orguard.learn.intake import Request

    settings = ConfirmerRecipe.find(recipe, ["confirmer"]).with_steps(steps).with_options(weights=weights)
    train_confirmer(Request(**options), settings, _reporter(), detector)


@train.command()
@_training_options
@click.option("--recipe", metavar="FILE", default="context", help="TOML.  [default: the shipped classifier's]")
@click.option("--weights", metavar="NAME|DIR", help="DINOv2-small, on the model hub or in a folder.")
@click.option("--detector", metavar="D", help="The detector that gets the new classifier.  [default: the default one]")
def context(recipe: str, weights: str | None, detector: str | None, **options: Any) -> None:
    """Train a context classifier on DATASET and the added sets, which must show staff, patients and backgrounds."""
    _require("torch", "onnx", "safetensors", "huggingface_hub")
    from orguard.learn.context.recipe import ContextRecipe
    from orguard.learn.context.run import train_context
    from orguard.learn.intake import Request

    settings = ContextRecipe.find(recipe, ["context"]).with_options(weights=weights)
    train_context(Request(**options), settings, _reporter(), detector)
