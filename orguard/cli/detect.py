"""`orguard detect`"""

import json
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, closing
from dataclasses import dataclass
from itertools import chain, groupby
from pathlib import Path

import click
import numpy as np

import orguard
from orguard.cli.console import echo
from orguard.cli.media import copy_names, find_media, is_video
from orguard.cli.outputs import prepare_outputs
from orguard.detection import ALL_SCORES, Detections, Detector, OperatingPoint
from orguard.detectors.folders import DEFAULT
from orguard.errors import InputError
from orguard.files.pictures import read_picture, write_picture
from orguard.light import Lighting
from orguard.threads import parallel_map
from orguard.video import VideoFile, VideoWriter


@click.command()
@click.argument("paths", metavar="PATH...", nargs=-1, required=True, type=Path)
@click.option("--detector", metavar="D", default=DEFAULT, show_default=True, help="A name, or a model folder.")
@click.option("--no-confirm", is_flag=True, help="Leave out the confirmer and the context classifier.")
@click.option("--json", "as_json", is_flag=True, help="Print a line of JSON for each picture or frame.")
@click.option("--all-scores", is_flag=True, help="Keep candidates that score below the operating point.")
@click.option("--out", type=Path, metavar="DIR", help="Save annotated copies in this folder.")
@click.option("--overwrite", is_flag=True, help="Let --out replace existing files.")
def detect(
    paths: tuple[Path, ...],
    detector: str,
    no_confirm: bool,
    as_json: bool,
    all_scores: bool,
    out: Path | None,
    overwrite: bool,
) -> None:
    """Find faces and masks in pictures, videos and folders of them."""
    files, unreachable = find_media(paths, out)
    copies = copy_names(files, paths, out) if out else {}
    prepare_outputs(copies.values(), files, overwrite)
    search = _Search(
        orguard.load_detector(detector, not no_confirm), ALL_SCORES if all_scores else None, as_json, copies
    )
    for line in unreachable:
        echo(f"Error: {line}", err=True)
    failed = bool(unreachable)
    for videos, group in groupby(files, is_video):
        for outcome in chain.from_iterable(map(search.video, group)) if videos else search.pictures(list(group)):
            refused = isinstance(outcome, InputError)
            echo(f"Error: {outcome}" if refused else str(outcome), err=refused)
            failed |= refused
    if failed:
        raise click.exceptions.Exit(2)


@dataclass(frozen=True)
class _Search:
    """Gives a line for each picture or frame, in order, and an error for each file that it cannot finish."""

    detector: Detector
    operating_point: OperatingPoint | None
    as_json: bool
    copies: dict[Path, Path]

    def pictures(self, paths: list[Path]) -> Iterable[str | InputError]:
        # Several pictures are fastest with one on each core. A single picture is split over the cores.
        return parallel_map(self._picture, paths) if len(paths) > 1 else map(self._picture, paths)

    def video(self, path: Path) -> Iterator[str | InputError]:
        try:
            video, lighting, copy = VideoFile(path), Lighting(str(path)), self.copies.get(path)
            with ExitStack() as stack:
                writer = stack.enter_context(closing(VideoWriter(copy, video.fps))) if copy else None
                lit = (
                    (frame, lighting.use_hue(frame.bgr, frame.time))
                    for frame in stack.enter_context(closing(iter(video)))
                )
                for frame, found in parallel_map(lambda shot: (shot[0], self._find(shot[0].bgr, shot[1])), lit):
                    yield self._line(path, frame.index, found)
                    if writer:
                        writer.write(found.plot(frame.bgr), frame.time)
        except InputError as error:
            yield error

    def _picture(self, path: Path) -> str | InputError:
        try:
            bgr = read_picture(path)
            found = self._find(bgr, use_hue=None)
            if path in self.copies:
                write_picture(self.copies[path], found.plot(bgr))
        except InputError as error:
            return error
        return self._line(path, 0, found)

    def _find(self, bgr: np.ndarray, use_hue: bool | None) -> Detections:
        return self.detector.decide(self.detector.candidates(bgr, None, use_hue), self.operating_point)

    def _line(self, path: Path, index: int, found: Detections) -> str:
        if self.as_json:
            faces = {"detections": found.to_records(), "patients": found.patients.round(1).tolist()}
            return json.dumps({"source": str(path), "frame": index} | faces)
        named = [*map(str, sorted(found.labels)), *["patient"] * len(found.patients)]
        counts = ", ".join(f"{count} {name}" for name, count in Counter(named).items())
        return f"{path}{f' frame {index}' if is_video(path) else ''}: {counts or 'no faces'}"
