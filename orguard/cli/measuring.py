"""What `evaluate`, `calibrate` and `adapt` share."""

import math
import os
import shlex
from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Any

import click

from orguard.cli.outputs import prepare_outputs
from orguard.detectors.folders import CALIBRATED_MODEL_FOLDER, CALIBRATION_FILE, SHIPPED, locate
from orguard.errors import InputError
from orguard.files.documents import MODEL_FILE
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
    click.option("--no-confirm", is_flag=True, help="Leave out the detector's confirmer."),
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
    click.option("--overwrite", is_flag=True, help="Let --out replace the results in a folder that is not empty."),
    click.option("--json", "as_json", is_flag=True, help="Print each detector's figures as a line of JSON."),
]


def measuring_options(command: Callable[..., None]) -> Callable[..., None]:
    """Add the shared options. The command gets its `datasets`, and those on how to measure, as one `job`."""

    @wraps(command)
    def with_job(
        datasets: tuple[Path, ...],
        videos: Path | None,
        no_confirm: bool,
        views: int,
        min_face: float,
        min_iou: float,
        **others: Any,
    ) -> None:
        command(job=Job(datasets, videos, Rules(min_face, min_iou), views, not no_confirm), **others)

    decorated: Callable[..., None] = with_job
    for option in reversed(_OPTIONS):
        decorated = option(decorated)
    return decorated


def prepare_folder(out: Path, job: Job, overwrite: bool) -> None:
    if not overwrite and out.is_dir() and any(out.iterdir()):
        raise InputError(f"{out}: this folder is not empty; add --overwrite to replace the results in it")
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


def how_to_use(out: Path) -> str:
    # Absolute, since a folder called `cascade` would otherwise mean the shipped detector.
    return f"To use it: orguard run --detector {shlex.quote(str(out.absolute()))}"


def protect_trained_model(out: Path, detector: str) -> None:
    """Refuse a folder with another trained model, which a calibration would hide or replace."""
    if (out / CALIBRATION_FILE).exists():
        return
    for folder in (out, out / CALIBRATED_MODEL_FOLDER):
        if (folder / MODEL_FILE).exists() and folder.resolve() != locate(detector)[0].resolve():
            raise InputError(
                f"{folder} holds a model that the copy of '{detector}' would replace: "
                "choose another --out, or name that model as --detector"
            )
