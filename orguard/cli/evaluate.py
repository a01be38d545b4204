"""`orguard evaluate`"""

from pathlib import Path

import click

from orguard.cli.console import echo
from orguard.cli.measuring import address_of, measuring_options, prepare_folder
from orguard.detectors.folders import DEFAULT, holds_detector
from orguard.errors import InputError
from orguard.measure.jobs import Job, evaluate_detectors
from orguard.measure.report.folder import PAGE_FILE, write_report
from orguard.measure.report.terminal import print_results


@click.command()
@click.argument("datasets", metavar="DATASET...", type=Path, nargs=-1, required=True)
@click.option(
    "--detector",
    "detectors",
    metavar="D",
    multiple=True,
    default=[DEFAULT],
    show_default=True,
    help="A name, or a model folder. Repeat it to compare others with the first.",
)
@click.option("--out", type=Path, metavar="DIR", help="Write the HTML report and the curves to this folder.")
@measuring_options
def evaluate(
    job: Job, detectors: tuple[str, ...], out: Path | None, no_gallery: bool, overwrite: bool, as_json: bool
) -> None:
    """Measure detectors on labelled pictures: class folders, or COCO, VOC, CVAT or YOLO sets."""
    if out:
        if holds_detector(out):
            raise InputError(f"{out}: this folder holds a detector, and its report is its own: choose another --out")
        prepare_folder(out, job, overwrite)
    evaluations = evaluate_detectors(job, detectors)
    if out:
        addresses = [address_of(detector, out, job.confirm) for detector in detectors]
        write_report(out, job.datasets, evaluations, addresses, with_gallery=not no_gallery)
    print_results(evaluations, as_json)
    if out:
        echo(f"The report is {out / PAGE_FILE}", err=True)
    elif not as_json:
        echo("For curves, tables and pictures of the mistakes, add --out DIR.", err=True)
