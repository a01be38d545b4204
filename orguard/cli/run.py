"""`orguard run`"""

import os
from pathlib import Path

import click

import orguard
from orguard.cli.outputs import prepare_outputs
from orguard.cli.stopping import stop_on_signals
from orguard.cli.watching import watch
from orguard.config import Config
from orguard.monitor import Monitor
from orguard.video import VideoWriter, open_source
from orguard.video.live import camera_threads_remain
from orguard.video.preview import has_display
from orguard.video.sources import source_path


@click.command()
@click.option("--camera", metavar="SOURCE", help="A camera index, device, video file or stream URL.  [default: 0]")
@click.option("--detector", metavar="D", help="A shipped detector's name, or a model folder.  [default: cascade]")
@click.option("--config", "config_file", type=Path, metavar="FILE", help="Settings in TOML; options override them.")
@click.option("--json", "as_json", is_flag=True, help="Print each event as a line of JSON.")
@click.option("--no-motion", is_flag=True, help="Scan the whole of every frame.")
@click.option("--no-preview", is_flag=True, help="Open no window, even if there is a display.")
@click.option("--out", type=Path, metavar="FILE", help="Save the annotated video (.mp4, .mov, .mkv or .avi).")
@click.option("--overwrite", is_flag=True, help="Let --out replace an existing file.")
def run(
    camera: str | None,
    detector: str | None,
    config_file: Path | None,
    as_json: bool,
    no_motion: bool,
    no_preview: bool,
    out: Path | None,
    overwrite: bool,
) -> None:
    """Watch a camera or a video, and raise an alarm for each person without a mask."""
    with stop_on_signals() as stop:
        config = Config.load(config_file) if config_file else Config()
        configured = config.cameras[0] if camera is None and config.cameras else None
        address = configured.source if configured else "0" if camera is None else camera
        source = open_source(address, patient=configured is not None)
        writer = VideoWriter(out, source.fps) if out else None
        if out:
            prepare_outputs([out], filter(None, [source_path(address), config_file]), overwrite)
        monitor = Monitor(
            (configured and configured.name) or source.name,
            orguard.load_detector(config.detector if detector is None else detector),
            config.without_motion() if no_motion else config,
        )
        watch(source, monitor, stop, as_json, writer, show=has_display() and not no_preview)
    if camera_threads_remain():
        os._exit(0)  # Every line is flushed and every file closed.
