"""`orguard harvest`"""

import logging
import os
import shlex
import sys
import threading
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import takewhile
from pathlib import Path

import click
from rich.console import Console
from rich.markup import escape

import orguard
from orguard.cli.console import echo
from orguard.cli.measuring import Number
from orguard.cli.media import find_media
from orguard.cli.stopping import stop_on_signals
from orguard.config import CameraSettings, Config
from orguard.datasets.listing import absolute
from orguard.detectors.folders import DEFAULT
from orguard.errors import InputError, OrguardError
from orguard.harvest.collection import Collection
from orguard.harvest.footage import Shot, camera_shots, file_shots
from orguard.harvest.job import harvest_into
from orguard.harvest.selection import Kind
from orguard.video.sources import source_path

log = logging.getLogger(__name__)

MOST_PICTURES = 500  # they wait in memory until the footage ends


@click.command()
@click.argument("paths", metavar="PATH...", nargs=-1, required=True)
@click.option("--out", type=Path, metavar="DIR", required=True, help="A new folder, or an earlier harvest to add to.")
@click.option("--detector", metavar="D", help=f"A name, or a model folder.  [default: the config's, or {DEFAULT}]")
@click.option("--config", "config_file", type=Path, metavar="FILE", help="Lets PATH name a room, with its zones.")
@click.option(
    "--pictures", type=click.IntRange(1, MOST_PICTURES), default=80, show_default=True, help="The most to keep."
)
@click.option("--every", type=Number(0.04), default=1.0, show_default=True, help="Seconds between sampled frames.")
@click.option(
    "--minutes", type=Number(0, min_open=True), default=10.0, show_default=True, help="How long to watch a live camera."
)
def harvest(
    paths: tuple[str, ...],
    out: Path,
    detector: str | None,
    config_file: Path | None,
    pictures: int,
    every: float,
    minutes: float,
) -> None:
    """Pick distinct, informative pictures from footage, and save them with suggested boxes as a COCO set.

    PATH is a video, a picture, a folder of them, or a live camera as for `orguard run --camera`.
    Ctrl-C stops early and keeps what was picked.
    """
    config = Config.load(config_file)
    cameras = [camera for path in paths if _is_camera(path, config) for camera in config.choose(path)]
    places = [source_path(path) or Path(path) for path in paths if not _is_camera(path, config)]
    if missing := [place for place in places if not place.exists()]:
        raise InputError(f"{missing[0]}: no such file or folder{', nor a room of the config' if config_file else ''}")
    files, failures = find_media(places, out)
    for failure in failures:
        log.warning("Left out %s", failure)
    finder = orguard.load_detector(detector or (cameras and cameras[0].detector) or config.detector)
    collection = Collection(out)

    with stop_on_signals() as stop:
        shots = _shots(_named(files, places), cameras, every, 60 * minutes, stop, failures)
        added = harvest_into(
            collection, takewhile(lambda _: not stop.is_set(), _with_progress(shots)), finder, pictures
        )
        if added:
            kinds, heads = Counter(entry.notes["kind"] for entry in added), sum(len(entry.heads) for entry in added)
            echo(
                f"Added {len(added)} picture(s) with {heads} suggested head(s) to {out}: {kinds[Kind.ALARM]} "
                f"with a flagged face, {kinds[Kind.DOUBTFUL]} with a doubtful one, {kinds[Kind.PLAIN]} plain."
            )
            echo(f"Nobody has checked them yet. Next: orguard review {shlex.quote(str(out))}")
        elif collection.images:
            echo(f"No picture was added: {out} already holds pictures like these.")
        else:
            raise InputError(failures[0] if failures else "the footage ended before its first picture")
    if failures:
        raise OrguardError(f"{len(failures)} of the inputs could not be read")


def _is_camera(path: str, config: Config) -> bool:
    if any(path in (camera.name, camera.room, camera.source) for camera in config.cameras):
        return True
    place = source_path(path)
    return not os.path.isdir(path) if place is None else place.is_char_device() or place.is_fifo()  # noqa: PTH112


def _named(files: Sequence[Path], places: Sequence[Path]) -> dict[Path, str]:
    """Each file's name below the folder that all share: equal names stay apart, and the set does not say where."""
    root = os.path.commonpath([absolute(place).parent for place in places]) if places else ""
    return {file: absolute(file).relative_to(root).as_posix() for file in files}


def _shots(
    files: dict[Path, str],
    cameras: Sequence[CameraSettings],
    every_s: float,
    length_s: float,
    stop: threading.Event,
    failures: list[str],
) -> Iterator[Shot]:
    """An input that cannot be read is named, added to `failures` and passed over."""
    inputs = [file_shots(path, name, every_s) for path, name in files.items()]
    inputs += [camera_shots(camera, every_s, length_s, stop) for camera in cameras]
    for shots in inputs:
        try:
            yield from shots
        except InputError as error:
            if len(inputs) > 1:
                log.warning("Left out %s", error)
            failures.append(str(error))


def _with_progress(shots: Iterator[Shot]) -> Iterator[Shot]:
    with Console(stderr=True, quiet=not sys.stderr.isatty()).status("Harvesting") as status:
        for shot in shots:
            place = shot.notes.get("original") or f"{shot.notes['video']} at {shot.notes['time']:.0f} s"
            status.update(f"Harvesting {escape(place)}")
            yield shot
