"""What `evaluate` and `calibrate` share."""

import math
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from orguard.cli.outputs import prepare_outputs
from orguard.errors import InputError
from orguard.measure.matching import Rules
from orguard.measure.report.folder import REPORT_FILES


class Number(click.FloatRange):
    """NaN passes every range check, so it needs its own."""

    name = "number"

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        if not math.isfinite(number := super().convert(value, param, ctx)):
            self.fail(f"{value} is not a finite number.", param, ctx)
        return number


def measuring_options(command: Callable[..., None]) -> Callable[..., None]:
    options = [
        click.argument("dataset", type=Path),
        click.option("--videos", type=Path, metavar="CSV", help="Videos and the alarms that they should raise."),
        click.option(
            "--min-face",
            type=Number(0),
            default=Rules.min_face,
            show_default=True,
            help="Leave out faces smaller than this, in pixels.",
        ),
        click.option(
            "--min-iou",
            type=Number(0, 1, min_open=True),
            default=Rules.min_iou,
            show_default=True,
            help="The overlap at which a detection lies on a face.",
        ),
        click.option("--no-gallery", is_flag=True, help="Keep faces out of the report."),
        click.option("--overwrite", is_flag=True, help="Let --out replace the results in a folder that is not empty."),
        click.option("--json", "as_json", is_flag=True, help="Print each detector's figures as a line of JSON."),
    ]
    for option in reversed(options):
        command = option(command)
    return command


def prepare_folder(out: Path, videos: Path | None, overwrite: bool) -> None:
    """Any file counts, not only those about to be replaced: a calibration would hide a model that lies beside it."""
    if not overwrite and out.is_dir() and any(out.iterdir()):
        raise InputError(f"{out}: this folder is not empty; add --overwrite to replace the results in it")
    prepare_outputs([out / name for name in REPORT_FILES], [videos] if videos else [], overwrite)
