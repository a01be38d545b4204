"""`orguard demo`"""

from pathlib import Path
from tempfile import TemporaryDirectory

import click

import orguard
from orguard.cli.console import echo
from orguard.cli.outputs import prepare_outputs
from orguard.cli.stopping import stop_on_signals
from orguard.cli.watching import exit_if_stuck, watch
from orguard.config import CameraSettings, Config
from orguard.detectors.folders import DEFAULT
from orguard.video import VideoFile, VideoWriter
from orguard.video.demo import BARE_FROM_S, BARE_UNTIL_S, FPS, write_demo_clip

DEFAULT_OUT = Path("orguard-demo.mp4")


@click.command()
@click.option("--detector", metavar="D", default=DEFAULT, show_default=True, help="A name, or a model folder.")
@click.option("--json", "as_json", is_flag=True, help="Print each event as a line of JSON.")
@click.option("--out", type=Path, metavar="FILE", default=DEFAULT_OUT, show_default=True, help="The annotated video.")
@click.option("--overwrite", is_flag=True, help="Let --out replace an existing file.")
def demo(detector: str, as_json: bool, out: Path, overwrite: bool) -> None:
    """Play a generated clip through the alarm, and save it annotated. Needs no camera, display or download."""
    with stop_on_signals() as stop, TemporaryDirectory() as folder:
        writer = VideoWriter(out, FPS)
        prepare_outputs([out], [], overwrite or out == DEFAULT_OUT)
        loaded = orguard.load_detector(detector)
        clip = Path(folder) / "clip.avi"
        write_demo_clip(clip)
        echo(f"An astronaut takes her mask off at {BARE_FROM_S:g} s and puts it on at {BARE_UNTIL_S:g} s.", err=True)
        camera = CameraSettings(source=str(clip), name="demo")
        watch([(camera, VideoFile(clip))], loaded, Config(), stop, as_json, writer)
        if out.exists():
            echo(f"The annotated video is {out}", err=True)
    exit_if_stuck()
