"""`orguard adapt`"""

import json
from dataclasses import replace
from pathlib import Path

import click

from orguard.cli.console import echo
from orguard.cli.measuring import prepare_folder, starting_detector, starting_option
from orguard.detectors.folders import holds_detector, load_detector, save_detector
from orguard.measure.advice import advise, next_step
from orguard.measure.comparison import TRADE_OFF, WORSE
from orguard.measure.jobs import Job
from orguard.measure.report.folder import remove_report


@click.command()
@click.argument("datasets", metavar="DATASET...", type=Path, nargs=-1, required=True)
@click.option("--out", type=Path, metavar="DIR", required=True, help="The model's folder, for --detector.")
@starting_option
@click.option("--against", metavar="D", help="The detector to compare with. Default: the one that is replaced.")
@click.option("--overwrite", is_flag=True, help="Go on from the detector in DIR. It is kept in DIR/earlier.")
@click.option("--json", "as_json", is_flag=True, help="Print the result as a line of JSON.")
def adapt(
    datasets: tuple[Path, ...], out: Path, detector: str | None, against: str | None, overwrite: bool, as_json: bool
) -> None:
    """Fit a detector to your site's labelled pictures, and say whether that makes it better."""
    # scikit-learn is slow to import.
    from orguard.learn.adapt.run import adapt as adapt_to

    job = Job(datasets)
    prepare_folder(out, job, overwrite)
    detector, replacing = starting_detector(detector, out), holds_detector(out)
    rival = against or (str(out.absolute()) if replacing else detector)
    adapted = adapt_to(job.pictures(), detector, rival)

    echo(json.dumps(adapted.to_record()) if as_json else str(adapted))
    if replacing and adapted.comparison.verdict in (WORSE, TRADE_OFF):
        echo(f"{next_step(adapted.comparison)} {out} is left as it was.", err=True)
        return
    hold_s = adapted.operating_point.hold_s or (load_detector(out).operating_point.hold_s if replacing else None)
    point = replace(adapted.operating_point, hold_s=hold_s)
    kept = save_detector(detector, out, point, adapted.pictures, refitted=adapted.parts)
    remove_report(out)  # it describes another model
    echo(advise(adapted.comparison, out, kept), err=True)
