"""What `evaluate`, `calibrate` and `adapt` share."""

import math
import os
from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Any

import click

from orguard.cli.outputs import prepare_outputs
from orguard.config import Config
from orguard.detectors.folders import DEFAULT, SHIPPED, holds_detector
from orguard.errors import InputError
from orguard.measure.jobs import Job
from orguard.measure.matching import Rules
from orguard.measure.report.folder import REPORT_FILES
from orguard.measure.report.page import DetectorAddress
from orguard.measure.sway import VIEWS


class Number(click.FloatRange):
    """A finite number in a range. NaN passes every range check, so it needs its own."""

    name = "number"

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        if not math.isfinite(number := super().convert(value, param, ctx)):
            self.fail(f"{value} is not a finite number.", param, ctx)
        return number


_OPTIONS = [
    click.option("--videos", type=Path, metavar="CSV", help="Videos and the alarms that they should raise."),
    click.option("--config", type=Path, metavar="FILE", help="Watch the videos with its zones and rotation."),
    click.option("--no-confirm", is_flag=True, help="Leave out the confirmer and the context classifier."),
    click.option(
        "--views",
        type=click.IntRange(0, 50),
        default=VIEWS,
        show_default=True,
        help="Swayed, noisy views of each picture, for the alarms on still scenes. 0 is quickest.",
    ),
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
    click.option("--overwrite", is_flag=True, help="Let --out be a folder that is not empty."),
    click.option("--json", "as_json", is_flag=True, help="Print each detector's figures as a line of JSON."),
]


starting_option = click.option(
    "--detector", metavar="D", help=f"The detector to start from.  [default: the one in DIR, or else {DEFAULT}]"
)


def measuring_options(command: Callable[..., None]) -> Callable[..., None]:
    """Add the shared options. The command gets its `datasets`, and those on how to measure, as one `job`."""

    @wraps(command)
    def with_job(
        datasets: tuple[Path, ...],
        videos: Path | None,
        config: Path | None,
        no_confirm: bool,
        views: int,
        min_face: float,
        min_iou: float,
        **others: Any,
    ) -> None:
        if config and not videos:
            raise click.UsageError("--config goes with --videos")
        settings = Config.load(config) if config else None
        command(job=Job(datasets, videos, Rules(min_face, min_iou), views, not no_confirm, settings), **others)

    decorated: Callable[..., None] = with_job
    for option in reversed(_OPTIONS):
        decorated = option(decorated)
    return decorated


def prepare_folder(out: Path, job: Job, overwrite: bool) -> None:
    if not overwrite and out.is_dir() and any(out.iterdir()):
        effect = "go on from the detector in it" if holds_detector(out) else "replace the results in it"
        raise InputError(f"{out}: this folder is not empty; add --overwrite to {effect}")
    inputs = [*job.datasets, *([job.videos_csv] if job.videos_csv else [])]
    prepare_outputs([out / name for name in REPORT_FILES], inputs, overwrite)


def address_of(detector: str, report_folder: Path, confirm: bool) -> DetectorAddress:
    if detector in SHIPPED:
        return DetectorAddress(detector, False, confirm)
    try:
        relative = os.path.relpath(detector, report_folder)
    except ValueError:  # on another Windows drive
        return DetectorAddress(str(Path(detector).absolute()), False, confirm)
    return DetectorAddress(Path(relative).as_posix(), True, confirm)


def starting_detector(named: str | None, out: Path) -> str:
    """Unless the user names one, a command goes on from the detector in the folder that it replaces."""
    return named or (str(out.absolute()) if holds_detector(out) else DEFAULT)
