"""`orguard calibrate`"""

import json
from dataclasses import asdict, replace
from pathlib import Path

import click

import orguard
from orguard.cli.console import echo
from orguard.cli.measuring import Number, measuring_options, prepare_folder, starting_detector, starting_option
from orguard.detection import OperatingPoint
from orguard.detectors.folders import holds_detector, save_detector
from orguard.measure.advice import advise, next_step
from orguard.measure.aims import Aim, AlarmAim, FalseRateAim, FlagAim, RecallAim
from orguard.measure.jobs import Job, calibrate_detector, starting_point
from orguard.measure.report.folder import PAGE_FILE, remove_report, write_report
from orguard.measure.report.page import DetectorAddress
from orguard.measure.report.terminal import print_results


@click.command()
@click.argument("datasets", metavar="DATASET...", type=Path, nargs=-1)
@starting_option
@click.option("--out", type=Path, metavar="DIR", required=True, help="The folder for the detector and its report.")
@click.option(
    "--false-alarms", type=Number(0), help="Aim: the fewest missed people with this many false alarms a scene."
)
@click.option(
    "--false-rate", type=Number(0, 1), help="Aim: the best recall with this many false detections a labelled face."
)
@click.option("--recall", type=Number(0, 1, min_open=True), help="Aim: the fewest false detections at this recall.")
@click.option(
    "--masked-flagged", type=Number(0, 1), help="Aim: the most bare faces flagged, and this share of masked ones."
)
@click.option("--stray-flags", type=Number(0), help="Aim: the most bare faces flagged, and this many strays a picture.")
@click.option(
    "--thresholds",
    type=Number(0, 1),
    nargs=3,
    metavar="MASK NO_MASK INCORRECT",
    help="Save these, and choose none. A DATASET is then needed only for a report.",
)
@click.option("--hold-s", type=Number(0, min_open=True), help="Save this hold time, and choose none on --videos.")
@click.option(
    "--held-out",
    type=Number(0, 1, max_open=True),
    default=0.5,
    show_default=True,
    help="The share of the pictures kept for measuring the result.",
)
@measuring_options
def calibrate(
    job: Job,
    detector: str | None,
    out: Path,
    false_alarms: float | None,
    false_rate: float | None,
    recall: float | None,
    masked_flagged: float | None,
    stray_flags: float | None,
    thresholds: tuple[float, float, float] | None,
    hold_s: float | None,
    held_out: float,
    no_gallery: bool,
    overwrite: bool,
    as_json: bool,
) -> None:
    """Choose a detector's thresholds on labelled pictures, and write a folder that --detector runs.

    Without an aim, it seeks the fewest missed people and false alarms.
    """
    aims: list[Aim | OperatingPoint | None] = [
        None if false_alarms is None else AlarmAim(false_alarms),
        None if false_rate is None else FalseRateAim(false_rate),
        None if recall is None else RecallAim(recall),
        None if masked_flagged is None and stray_flags is None else FlagAim(masked_flagged, stray_flags),
        None if thresholds is None else OperatingPoint(*thresholds),
    ]
    aim, *others = [aim for aim in aims if aim] or [AlarmAim()]
    if others:
        raise click.UsageError(
            "give one aim: --false-alarms, --false-rate, --recall, --thresholds, or --masked-flagged and --stray-flags"
        )
    if not job.datasets and (job.videos_csv or not thresholds):
        raise click.UsageError("Missing argument 'DATASET...'.")
    prepare_folder(out, job, overwrite)
    detector, replaced = starting_detector(detector, out), out if holds_detector(out) else None

    if not job.datasets and isinstance(aim, OperatingPoint):
        named = orguard.load_detector(detector, confirm=job.confirm)
        start = starting_point(named, orguard.load_detector(replaced) if replaced else named)
        point = replace(aim, hold_s=hold_s or start.hold_s)
        kept = save_detector(detector, out, point, confirm=job.confirm)
        remove_report(out)  # it describes other thresholds
        if as_json:
            echo(json.dumps({"operating_point": asdict(point)}))
        echo(advise(None, out, kept), err=True)
        return

    calibrated = calibrate_detector(job, detector, aim, held_out, replaced, hold_s)
    point, comparison = calibrated.figures.operating_point, calibrated.figures.comparison
    assert comparison
    # Any other aim is the user's own choice of which errors to make.
    failed = aim == AlarmAim() and comparison.loses_ground
    if replaced and (failed or not calibrated.tuning.aim_met):
        print_results([calibrated], as_json)
        echo(f"{next_step(comparison) if failed else 'The aim is not met.'} {out} is left as it was.", err=True)
        return
    write_report(out, job.datasets, [calibrated], [DetectorAddress(".", True)], with_gallery=not no_gallery)
    kept = save_detector(detector, out, point, calibrated.tuned_on, job.confirm)
    print_results([calibrated], as_json)
    echo(f"The report is {out / PAGE_FILE}", err=True)
    echo(advise(comparison, out, kept), err=True)
