"""`orguard train deep`"""

from importlib.util import find_spec
from pathlib import Path

import click

from orguard.cli.training import read_datasets, reporting, training_options
from orguard.errors import InputError


@click.command()
@training_options
@click.option("--recipe", metavar="FILE", help="TOML, or a shipped model's name.  [default: iyolo-nl]")
@click.option("--from", "start_from", metavar="D", help="Fine-tune this model: a shipped name, or a folder.")
@click.option("--steps", type=click.IntRange(1, 10_000_000), help="Batches to learn from. Default: the recipe's.")
@click.option(
    "--cache-gb",
    type=click.IntRange(0, 100_000),
    default=4,
    show_default=True,
    help="Memory for decoded pictures. The rest are read each time, which is slow.",
)
def deep(
    dataset: Path,
    out: Path,
    add: tuple[tuple[str, Path], ...],
    face_share: float | None,
    overwrite: bool,
    restart: bool,
    recipe: str | None,
    start_from: str | None,
    steps: int | None,
    cache_gb: int,
) -> None:
    """Train IYOLO-NL or G-Ghost on DATASET: class folders, or a COCO, VOC or YOLO set.

    To resume an interrupted run, give the same command again.
    """
    if missing := [name for name in ("torch", "onnx") if find_spec(name) is None]:
        raise InputError(
            f"training a network needs {' and '.join(missing)}: in the project, run pip install '.[train]'"
        )
    # Imported here so that --help is quick.
    from orguard.learn.deep.distributed import join_group
    from orguard.learn.deep.recipe import choose_recipe
    from orguard.learn.deep.run import Options, train_deep
    from orguard.learn.workspace import Workspace

    settings, start_folder = choose_recipe(recipe, start_from, steps)
    with join_group() as group, reporting(out, quiet=not group.is_main) as reporter:
        workspace = Workspace(out, overwrite) if group.is_main else None
        options = Options(start_folder, face_share, restart, cache_gb)
        train_deep(read_datasets(dataset, add), settings, workspace, group, reporter, options)
