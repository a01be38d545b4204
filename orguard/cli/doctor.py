"""`orguard doctor`"""

import json
import re
import time
from collections.abc import Iterator
from dataclasses import asdict
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import click

from orguard.cli.outputs import prepare_outputs
from orguard.doctor import Finding
from orguard.doctor.wheels import check_opencv, opencv_loads
from orguard.errors import InputError

# Everything else imports OpenCV, and this command must still run when that is broken.
if TYPE_CHECKING:
    from orguard.config import CameraSettings, Config

WALKTHROUGH_S = 30


@click.command()
@click.option("--config", "config_file", type=Path, metavar="FILE", help="The settings to check.")
@click.option("--camera", metavar="SOURCE", help="As for run.  [default: all in the config, or 0]")
@click.option("--detector", metavar="D", help="As for run.")
@click.option("--chime", is_flag=True, help="Play the alarm chime, then the fault chime.")
@click.option("--test-alarm", is_flag=True, help="Chime, and send a test alarm to the webhook and MQTT.")
@click.option("--placement", is_flag=True, help="Judge one room's cameras, from a walk-through or a video.")
@click.option(
    "--seconds",
    type=click.IntRange(1, 600),
    metavar="N",
    help=f"How long --placement watches a live camera.  [default: {WALKTHROUGH_S}]",
)
@click.option("--out", type=Path, metavar="FILE", help="The picture of --placement (.png or .jpg).")
@click.option("--overwrite", is_flag=True, help="Let --out replace an existing file.")
@click.option("--json", "as_json", is_flag=True, help="Print each finding as a line of JSON.")
def doctor(
    config_file: Path | None,
    camera: str | None,
    detector: str | None,
    chime: bool,
    test_alarm: bool,
    placement: bool,
    seconds: int | None,
    out: Path | None,
    overwrite: bool,
    as_json: bool,
) -> None:
    """Check the installation, the cameras and the outputs, or the placement of a room's cameras.

    The status is 1 if any check fails.
    """
    if (seconds or out) and not placement:
        raise InputError("--seconds and --out need --placement")
    if placement and (chime or test_alarm):
        raise InputError("--placement checks only cameras: use --chime and --test-alarm without it")

    def findings() -> Iterator[Finding]:
        yield check_opencv()
        if not opencv_loads():
            return
        from orguard.config import Config

        config = Config.load(config_file)
        cameras = [each.model_copy(update={"detector": detector or each.detector}) for each in config.choose(camera)]
        if placement:
            yield from _check_placement(config, cameras, seconds or WALKTHROUGH_S, out, overwrite)
        else:
            from orguard.doctor.checks import examine

            yield from examine(config, config_file, cameras, chime, test_alarm)

    failed = False
    for finding in findings():
        line = f"{finding.verdict.upper():<4}  {finding.subject}: {finding.detail}"
        click.echo(json.dumps(asdict(finding)) if as_json else line.encode(errors="backslashreplace").decode())
        failed |= finding.verdict == "fail"
    raise click.exceptions.Exit(int(failed))


def _check_placement(
    config: "Config", cameras: list["CameraSettings"], seconds: int, out: Path | None, overwrite: bool
) -> Iterator[Finding]:
    from orguard.doctor.survey import survey_room

    if len({camera.room_name for camera in cameras}) > 1:
        raise InputError("--placement checks one room: choose it with --camera NAME")
    if out and len(cameras) > 1:
        raise InputError("--out saves one camera's picture: leave it out, or choose one camera with --camera")
    if out and out.suffix.lower() not in (".png", ".jpg", ".jpeg"):
        raise InputError(f"{out}: the picture's name must end in .png or .jpg")
    names = [re.sub(r"\W+", "-", camera.camera_name).strip("-")[-40:] for camera in cameras]
    pictures = [out or Path(f"placement-{name}-{time.strftime('%Y%m%d-%H%M%S')}.png") for name in names]
    prepare_outputs(pictures, [], overwrite)
    request = f"Walk through the room for {seconds} s, wherever staff go, with and without a mask."
    yield from survey_room(config, cameras, pictures, seconds, partial(click.echo, request, err=True))
