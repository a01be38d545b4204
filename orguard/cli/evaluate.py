"""`orguard evaluate`"""

from pathlib import Path

import click

from orguard.cli.console import echo
from orguard.cli.measuring import measuring_options, prepare_folder
from orguard.measure.jobs import evaluate_detectors
from orguard.measure.matching import Rules
from orguard.measure.report.folder import PAGE_FILE, write_report
from orguard.measure.report.terminal import print_results


@click.command()
@click.option(
    "--detector",
    "detectors",
    metavar="D",
    multiple=True,
    default=["cascade"],
    show_default=True,
    help="A name, or a model folder. Repeat it to compare detectors.",
)
@click.option("--out", type=Path, metavar="DIR", help="Write the HTML report and the curves to this folder.")
@measuring_options
def evaluate(
    dataset: Path,
    detectors: tuple[str, ...],
    out: Path | None,
    videos: Path | None,
    min_face: float,
    min_iou: float,
    no_gallery: bool,
    overwrite: bool,
    as_json: bool,
) -> None:
    """Measure detectors on DATASET: class folders, or a COCO, VOC or YOLO set."""
    if out:
        prepare_folder(out, videos, overwrite)
    evaluations = evaluate_detectors(dataset, detectors, Rules(min_face, min_iou), videos)
    if out:
        write_report(out, dataset, evaluations, with_gallery=not no_gallery)
    print_results(evaluations, as_json)
    if out:
        echo(f"The report is {out / PAGE_FILE}", err=True)
