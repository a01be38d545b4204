"""`orguard calibrate`"""

import shlex
from pathlib import Path

import click

from orguard.cli.console import echo
from orguard.cli.measuring import Number, measuring_options, prepare_folder
from orguard.measure.aims import Aim, FalseRateAim, FlagAim, RecallAim
from orguard.measure.jobs import calibrate_detector
from orguard.measure.matching import Rules
from orguard.measure.report.folder import PAGE_FILE, protect_trained_model, write_detector, write_report
from orguard.measure.report.terminal import print_results


@click.command()
@click.option("--detector", metavar="D", default="cascade", show_default=True, help="A name, or a model folder.")
@click.option("--out", type=Path, metavar="DIR", required=True, help="The folder for the detector and its report.")
@click.option(
    "--false-rate",
    type=Number(0, 1),
    help=f"Aim: the best recall with this many false detections a labelled face.  [default: {FalseRateAim.false_rate}]",
)
@click.option("--recall", type=Number(0, 1, min_open=True), help="Aim: the fewest false detections at this recall.")
@click.option(
    "--masked-flagged", type=Number(0, 1), help="Aim: the most bare faces flagged, and this share of masked ones."
)
@click.option("--stray-flags", type=Number(0), help="Aim: the most bare faces flagged, and this many strays a picture.")
@click.option(
    "--held-out",
    type=Number(0, 1, min_open=True, max_open=True),
    default=0.5,
    show_default=True,
    help="The share of the pictures kept for measuring the result.",
)
@measuring_options
def calibrate(
    dataset: Path,
    detector: str,
    out: Path,
    false_rate: float | None,
    recall: float | None,
    masked_flagged: float | None,
    stray_flags: float | None,
    held_out: float,
    videos: Path | None,
    min_face: float,
    min_iou: float,
    no_gallery: bool,
    overwrite: bool,
    as_json: bool,
) -> None:
    """Choose a detector's thresholds on DATASET, and write a folder that --detector runs."""
    aim = _aim(false_rate, recall, masked_flagged, stray_flags)
    prepare_folder(out, videos, overwrite)
    protect_trained_model(out, detector)
    calibrated = calibrate_detector(dataset, detector, aim, Rules(min_face, min_iou), held_out, videos)
    write_report(out, dataset, [calibrated], with_gallery=not no_gallery)
    write_detector(out, detector, calibrated.figures.operating_point)
    print_results([calibrated], as_json)
    echo(f"The report is {out / PAGE_FILE}", err=True)
    # Absolute, since a folder called `cascade` would otherwise mean the shipped detector.
    echo(f"To use these thresholds: orguard run --detector {shlex.quote(str(out.absolute()))}", err=True)


def _aim(
    false_rate: float | None, recall: float | None, masked_flagged: float | None, stray_flags: float | None
) -> Aim:
    aims: list[Aim] = []
    if false_rate is not None:
        aims.append(FalseRateAim(false_rate))
    if recall is not None:
        aims.append(RecallAim(recall))
    if masked_flagged is not None or stray_flags is not None:
        aims.append(FlagAim(masked_flagged, stray_flags))
    if len(aims) > 1:
        raise click.UsageError("give one aim: --false-rate, or --recall, or --masked-flagged and --stray-flags")
    return aims[0] if aims else FalseRateAim()
