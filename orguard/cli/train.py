"""`orguard train`"""

from pathlib import Path

import click

from orguard.cli.train_deep import deep
from orguard.cli.training import read_datasets, reporting, training_options


@click.group()
def train() -> None:
    """Train a detector on your own pictures."""


train.add_command(deep)


@train.command()
@training_options
@click.option("--engine", type=click.Choice(["native", "traincascade"]), help="Default: the recipe's, or native.")
@click.option("--stages", type=click.IntRange(1, 50), help="Stages in each cascade. Default: the recipe's.")
@click.option("--recipe", metavar="FILE", default="cascade", show_default=True, help="TOML, or a shipped model's name.")
@click.option("--traincascade", type=Path, envvar="ORGUARD_TRAINCASCADE", help="opencv_traincascade, if not on PATH.")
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
    from orguard.learn.cascade.recipe import Recipe
    from orguard.learn.cascade.run import choose_engine, train_classical
    from orguard.learn.workspace import Workspace

    overrides = {name: value for name, value in (("engine", engine), ("stages", stages)) if value}
    settings = Recipe.find(recipe).model_copy(update=overrides)
    trainer, workspace = choose_engine(settings, traincascade), Workspace(out, overwrite)
    with reporting(out) as reporter:
        train_classical(read_datasets(dataset, add), settings, trainer, workspace, reporter, face_share, restart)
