"""`orguard run`"""

import logging
from pathlib import Path

import click

import orguard
from orguard.cli.outputs import prepare_outputs
from orguard.cli.stopping import hangups, stop_on_signals
from orguard.cli.watching import exit_if_stuck, watch
from orguard.config import Config
from orguard.detection import Detector
from orguard.detectors.folders import DEFAULT
from orguard.errors import InputError
from orguard.monitor.watch import MissingModel
from orguard.video import VideoWriter, open_source
from orguard.video.preview import has_display
from orguard.video.sources import source_path

log = logging.getLogger(__name__)


@click.command()
@click.option(
    "--camera",
    metavar="SOURCE",
    help="A camera index, device, video file or stream URL, or a camera or room of the config.  "
    "[default: all in the config, or 0]",
)
@click.option("--detector", metavar="D", help=f"A shipped detector's name, or a model folder.  [default: {DEFAULT}]")
@click.option("--config", "config_file", type=Path, metavar="FILE", help="Settings in TOML; options override them.")
@click.option("--json", "as_json", is_flag=True, help="Print each event as a line of JSON.")
@click.option("--web", is_flag=True, help="Serve the dashboard, metrics and health check.")
@click.option("--port", type=click.IntRange(0, 65535), metavar="N", help="The port of --web.  [default: 8340]")
@click.option("--trial", is_flag=True, help="Record alarms, but sound and send none.")
@click.option("--no-chime", is_flag=True, help="Make no sound.")
@click.option("--no-confirm", is_flag=True, help="Use the detector without its confirmer.")
@click.option("--no-motion", is_flag=True, help="Scan the whole of every frame.")
@click.option("--no-preview", is_flag=True, help="Open no window, even if there is a display.")
@click.option("--relearn-view", is_flag=True, help="Forget each camera's usual view, as after moving it on purpose.")
@click.option("--out", type=Path, metavar="FILE", help="Save the annotated video (.mp4, .mov, .mkv or .avi).")
@click.option("--overwrite", is_flag=True, help="Let --out replace an existing file.")
def run(
    camera: str | None,
    detector: str | None,
    config_file: Path | None,
    as_json: bool,
    web: bool,
    port: int | None,
    trial: bool,
    no_chime: bool,
    no_confirm: bool,
    no_motion: bool,
    no_preview: bool,
    relearn_view: bool,
    out: Path | None,
    overwrite: bool,
) -> None:
    """Watch cameras or a video, and raise an alarm for each person without a mask."""

    def under_options(config: Config) -> Config:
        """The config as the options change it, with only the cameras that are to be watched."""
        for given, table, change in (
            (web, "web", {"enabled": True}),
            (port is not None, "web", {"port": port}),
            (no_chime, "chime", {"enabled": False}),
            (no_motion, "motion", {"enabled": False}),
        ):
            config = config.changed(table, **change) if given else config
        if port is not None and not config.web.enabled:
            raise InputError("--port needs --web")
        own = ({"trial": True} if trial else {}) | ({} if detector is None else {"detector": detector})
        chosen = [each.model_copy(update=own) for each in config.choose(camera)]
        return config.model_copy(update={"cameras": chosen, "confirm": config.confirm and not no_confirm})

    def reread() -> tuple[Config, dict[str, Detector]]:
        if out:
            raise InputError("a run that is saving a video with --out must be restarted")
        edited = Config.load(config_file)
        # A file that is half saved may name no cameras, which would otherwise switch the run to camera 0.
        if _names_cameras(written, camera) and not _names_cameras(edited, camera):
            raise InputError(f"{config_file}: it no longer names {repr(camera) if camera else 'any camera'}")
        edited = under_options(edited)
        return edited, _load_detectors(edited)

    with stop_on_signals() as stop, hangups() as reloads:
        written = Config.load(config_file)
        config, wait_if_missing = under_options(written), camera is None and bool(written.cameras)
        cameras = [(each, open_source(each, wait_if_missing)) for each in config.cameras]
        if out and len(cameras) > 1:
            raise InputError("--out saves one camera's video: choose one with --camera NAME")
        writer = VideoWriter(out, cameras[0][1].fps) if out else None
        if out:
            prepare_outputs([out], filter(None, [source_path(config.cameras[0].source), config_file]), overwrite)
        if (config.webhook or config.mqtt) and not all(source.live for _, source in cameras):
            log.info("the events of a video file are only printed: they are neither recorded nor sent")
        loaded = _load_detectors(config)
        missing = {room: each.error for room, each in loaded.items() if isinstance(each, MissingModel)}
        for each, source in cameras:
            if each.room_name in missing and (len(missing) == len(loaded) or not source.live):
                raise missing[each.room_name]
        show = len(cameras) == 1 and has_display() and not no_preview
        watch(
            cameras, loaded, config, stop, as_json, writer, show, relearn_view, reread if config_file else None, reloads
        )
    exit_if_stuck()


def _names_cameras(config: Config, camera: str | None) -> bool:
    return config.choose(camera)[0] in config.cameras


def _load_detectors(config: Config) -> dict[str, Detector]:
    """Each room's detector. Rooms that name the same one share it."""
    names = {each.room_name: config.detector if each.detector is None else each.detector for each in config.cameras}
    loaded: dict[str, Detector] = {}
    for name in dict.fromkeys(names.values()):
        try:
            loaded[name] = orguard.load_detector(name, confirm=config.confirm)
        except InputError as error:
            loaded[name] = MissingModel(error)
    return {room: loaded[name] for room, name in names.items()}
