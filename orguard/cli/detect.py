"""`orguard detect`"""

import json
from collections import Counter
from contextlib import ExitStack, closing
from dataclasses import dataclass
from pathlib import Path

import click
import numpy as np

import orguard
from orguard.cli.console import echo
from orguard.cli.media import copy_names, find_media, is_video
from orguard.cli.outputs import prepare_outputs
from orguard.detection import ALL_SCORES, Detections, Detector, Label, OperatingPoint
from orguard.draw import annotate
from orguard.errors import InputError
from orguard.pictures import read_picture, write_picture
from orguard.video import VideoFile, VideoWriter
from orguard.video.lighting import Lighting


@click.command()
@click.argument("paths", metavar="PATH...", nargs=-1, required=True, type=Path)
@click.option("--detector", metavar="D", default="cascade", show_default=True, help="A name, or a model folder.")
@click.option("--json", "as_json", is_flag=True, help="Print a line of JSON for each picture or frame.")
@click.option("--all-scores", is_flag=True, help="Keep candidates that score below the operating point.")
@click.option("--out", type=Path, metavar="DIR", help="Save annotated copies in this folder.")
@click.option("--overwrite", is_flag=True, help="Let --out replace existing files.")
def detect(
    paths: tuple[Path, ...], detector: str, as_json: bool, all_scores: bool, out: Path | None, overwrite: bool
) -> None:
    """Find faces and masks in pictures, videos and folders of them."""
    files = find_media(paths, out)
    copies = copy_names(files, paths, out) if out else {}
    prepare_outputs(copies.values(), files, overwrite)
    search = _Search(orguard.load_detector(detector), ALL_SCORES if all_scores else None, as_json)
    failed = False
    for file in files:
        try:
            (search.video if is_video(file) else search.picture)(file, copies.get(file))
        except InputError as error:
            echo(f"Error: {error}", err=True)
            failed = True
    if failed:
        raise click.exceptions.Exit(2)


@dataclass(frozen=True)
class _Search:
    detector: Detector
    operating_point: OperatingPoint | None
    as_json: bool

    def picture(self, path: Path, copy: Path | None) -> None:
        bgr = read_picture(path)
        found = self._report(path, 0, bgr, use_hue=None)
        if copy:
            write_picture(copy, annotate(bgr, found))

    def video(self, path: Path, copy: Path | None) -> None:
        video, lighting = VideoFile(path), Lighting(str(path))
        with ExitStack() as stack:
            writer = stack.enter_context(closing(VideoWriter(copy, video.fps))) if copy else None
            for frame in stack.enter_context(closing(iter(video))):
                found = self._report(path, frame.index, frame.bgr, lighting.use_hue(frame))
                if writer:
                    writer.write(annotate(frame.bgr, found), frame.time)

    def _report(self, path: Path, index: int, bgr: np.ndarray, use_hue: bool | None) -> Detections:
        found = self.detector.decide(self.detector.candidates(bgr, None, use_hue), self.operating_point)
        if self.as_json:
            echo(json.dumps({"source": str(path), "frame": index, "detections": found.to_records()}))
        else:
            counts = ", ".join(f"{count} {Label(label)!s}" for label, count in sorted(Counter(found.labels).items()))
            echo(f"{path}{f' frame {index}' if is_video(path) else ''}: {counts or 'no faces'}")
        return found
