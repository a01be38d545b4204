"""`orguard adapt`"""

import json
from pathlib import Path

import click

import orguard
from orguard.cli.console import echo
from orguard.cli.measuring import how_to_use, prepare_folder, protect_trained_model
from orguard.datasets.fitted import note_fitted
from orguard.detectors.folders import CALIBRATION_FILE, DEFAULT, save_detector
from orguard.measure.comparison import WORSE
from orguard.measure.jobs import Job, folder_of
from orguard.measure.report.folder import remove_report


@click.command()
@click.argument("datasets", metavar="DATASET...", type=Path, nargs=-1, required=True)
@click.option("--out", type=Path, metavar="DIR", required=True, help="The model's folder, for --detector.")
@click.option("--detector", metavar="D", default=DEFAULT, show_default=True, help="The one to start from.")
@click.option("--against", metavar="D", help="The detector to compare with. Default: the one that is replaced.")
@click.option("--overwrite", is_flag=True, help="Replace the model in DIR, unless the new one is worse.")
@click.option("--json", "as_json", is_flag=True, help="Print the result as a line of JSON.")
def adapt(
    datasets: tuple[Path, ...], out: Path, detector: str, against: str | None, overwrite: bool, as_json: bool
) -> None:
    """Fit a detector to your site's labelled pictures, and say whether that makes it better."""
    # scikit-learn is slow to import.
    from orguard.learn.adapt.run import adapt as adapt_to

    job = Job(datasets)
    protect_trained_model(out, detector)
    prepare_folder(out, job, overwrite)
    replacing = (out / CALIBRATION_FILE).exists()
    rival = against or (str(out.absolute()) if replacing else detector)
    loaded = {name: orguard.load_detector(name) for name in {detector, rival}}
    adapted = adapt_to(job.pictures(), loaded[detector], loaded[rival], Path(rival).resolve().name)

    echo(json.dumps(adapted.to_record()) if as_json else str(adapted))
    worse = adapted.comparison.verdict == WORSE
    if worse and replacing:
        echo(f"{out} is left as it was.", err=True)
        return
    save_detector(detector, out, adapted.operating_point, confirmer=adapted.confirmer)
    note_fitted(out, adapted.pictures, folder_of(detector))
    remove_report(out)  # it describes another model
    echo(f"It is saved in {out}, but keep {adapted.comparison.old}." if worse else how_to_use(out), err=True)
