"""`orguard calibrate`"""

import json
from dataclasses import asdict, replace
from pathlib import Path

import click

import orguard
from orguard.cli.console import echo
from orguard.cli.measuring import Number, how_to_use, measuring_options, prepare_folder, protect_trained_model
from orguard.datasets.fitted import note_fitted
from orguard.detection import OperatingPoint
from orguard.detectors.folders import CALIBRATION_FILE, DEFAULT, save_detector
from orguard.measure.aims import Aim, AlarmAim, FalseRateAim, FlagAim, RecallAim
from orguard.measure.comparison import WORSE
from orguard.measure.jobs import Job, calibrate_detector, folder_of, starting_detector
from orguard.measure.report.folder import PAGE_FILE, remove_report, write_report
from orguard.measure.report.page import DetectorAddress
from orguard.measure.report.terminal import print_results


@click.command()
@click.argument("datasets", metavar="DATASET...", type=Path, nargs=-1)
@click.option("--detector", metavar="D", default=DEFAULT, show_default=True, help="A name, or a model folder.")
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
    detector: str,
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
    protect_trained_model(out, detector)
    prepare_folder(out, job, overwrite)
    replaced = out if (out / CALIBRATION_FILE).exists() else None

    if not job.datasets and isinstance(aim, OperatingPoint):
        named = orguard.load_detector(detector, confirm=job.confirm)
        start = starting_detector(named, orguard.load_detector(replaced)) if replaced else named
        point = replace(aim, hold_s=hold_s or start.operating_point.hold_s)
        save_detector(detector, out, point, job.confirm)
        note_fitted(out, [], folder_of(detector))
        remove_report(out)  # it describes other thresholds
        if as_json:
            echo(json.dumps({"operating_point": asdict(point)}))
        echo(how_to_use(out), err=True)
        return

    calibrated = calibrate_detector(job, detector, aim, held_out, replaced, hold_s)
    if replaced and not calibrated.tuning.aim_met:
        print_results([calibrated], as_json)
        echo(f"{out} is left as it was.", err=True)
        return
    write_report(out, job.datasets, [calibrated], [DetectorAddress(".", True)], with_gallery=not no_gallery)
    save_detector(detector, out, calibrated.figures.operating_point, job.confirm)
    note_fitted(out, calibrated.tuned_on, folder_of(detector))
    print_results([calibrated], as_json)
    echo(f"The report is {out / PAGE_FILE}", err=True)
    if calibrated.figures.comparison and calibrated.figures.comparison.verdict == WORSE:
        echo("These thresholds make more errors than the previous ones. Read the report before you use them.", err=True)
    echo(how_to_use(out), err=True)
