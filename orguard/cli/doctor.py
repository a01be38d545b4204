"""`orguard doctor`"""

import json
from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path

import click

from orguard.doctor.finding import Finding
from orguard.doctor.wheels import check_opencv, opencv_loads


@click.command()
@click.option("--config", "config_file", type=Path, metavar="FILE", help="The settings to check.")
@click.option("--camera", metavar="SOURCE", help="As for run.  [default: all in the config, or 0]")
@click.option("--detector", metavar="D", help="As for run.  [default: cascade]")
@click.option("--chime", is_flag=True, help="Play the alarm chime, then the fault chime.")
@click.option("--json", "as_json", is_flag=True, help="Print each finding as a line of JSON.")
def doctor(config_file: Path | None, camera: str | None, detector: str | None, chime: bool, as_json: bool) -> None:
    """Check OpenCV, the model, the cameras, the sound and the outputs. The status is 1 if any check fails."""
    failed = False
    for finding in _findings(config_file, camera, detector, chime):
        line = f"{finding.verdict.upper():<4}  {finding.subject}: {finding.detail}"
        click.echo(json.dumps(asdict(finding)) if as_json else line.encode(errors="backslashreplace").decode())
        failed |= finding.verdict == "fail"
    raise click.exceptions.Exit(int(failed))


def _findings(config_file: Path | None, camera: str | None, detector: str | None, chime: bool) -> Iterator[Finding]:
    yield check_opencv()
    # Everything else imports OpenCV, and this command must still run when that is broken.
    if opencv_loads():
        from orguard.config import Config
        from orguard.doctor.checks import examine

        config = Config.load(config_file)
        config = config.model_copy(update={"detector": detector or config.detector})
        yield from examine(config, config_file, camera, chime)
