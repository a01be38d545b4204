"""`orguard train`"""

import signal
from pathlib import Path

import click

CLASSES = ["mask", "no_mask", "incorrect", "background"]


@click.group()
def train() -> None:
    """Train a detector on your own pictures."""


@train.command()
@click.argument("dataset", type=Path)
@click.option("--out", type=Path, metavar="DIR", required=True, help="The model's folder, for --detector.")
@click.option("--engine", type=click.Choice(["native", "traincascade"]), help="Default: the recipe's, or native.")
@click.option("--stages", type=click.IntRange(1, 50), help="Stages in each cascade. Default: the recipe's.")
@click.option("--recipe", metavar="FILE", default="cascade", show_default=True, help="TOML, or a shipped model's name.")
@click.option(
    "--add",
    type=(click.Choice(CLASSES), Path),
    metavar="CLASS DIR",
    multiple=True,
    help=f"Also use a folder of one class: {', '.join(CLASSES)}.",
)
@click.option(
    "--face-share",
    type=click.FloatRange(0.1, 1),
    help="The share of a class folder's pictures that their centred faces span. Default: look for each face.",
)
@click.option("--traincascade", type=Path, envvar="ORGUARD_TRAINCASCADE", help="opencv_traincascade, if not on PATH.")
@click.option("--overwrite", is_flag=True, help="Replace the model in DIR once the new one is finished.")
@click.option("--restart", is_flag=True, help="Drop an unfinished run in DIR instead of resuming it.")
def cascade(
    dataset: Path,
    out: Path,
    engine: str | None,
    stages: int | None,
    recipe: str,
    add: tuple[tuple[str, Path], ...],
    face_share: float | None,
    traincascade: Path | None,
    overwrite: bool,
    restart: bool,
) -> None:
    """Train cascades and colour filters on DATASET: class folders, or a COCO, VOC or YOLO set.

    To resume an interrupted run, give the same command again.
    """
    # Imported here so that --help is quick.
    from orguard.datasets import read_class_folder, read_dataset
    from orguard.detection import Label
    from orguard.learn.classical import choose_engine, train_classical
    from orguard.learn.progress import Reporter
    from orguard.learn.recipe import Recipe
    from orguard.learn.workspace import Workspace

    overrides = {name: value for name, value in (("engine", engine), ("stages", stages)) if value}
    settings = Recipe.find(recipe).model_copy(update=overrides)
    trainer, workspace = choose_engine(settings, traincascade), Workspace(out, overwrite)
    datasets = [read_dataset(dataset)]
    datasets += [read_class_folder(folder, Label.__members__.get(name.upper())) for name, folder in add]
    # As for Ctrl-C, so that traincascade is stopped and its files are removed.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    reporter = Reporter()
    with reporter.bars:
        train_classical(datasets, settings, trainer, workspace, reporter, face_share, restart)
    reporter.say(f"Saved. Use it with: orguard run --detector {out.absolute()}")
