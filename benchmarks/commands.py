"""Time each command, and the Python API, on a small input and on one ten times as large. Use an idle machine.

python benchmarks/commands.py DATA start|watch|measure|site|train ...
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass
from itertools import cycle, islice
from pathlib import Path
from timeit import timeit

import click
import numpy as np
from fastapi.testclient import TestClient

import orguard
from orguard.config import WebSettings
from orguard.files.pictures import read_picture
from orguard.review.labels import create_app
from orguard.review.opening import open_labels
from orguard.video import VideoFile, VideoWriter

ORGUARD = Path(sys.executable).with_name("orguard")
SCALES = (1, 10)
LOOPBACK = "http://127.0.0.1"
FRAMES, PICTURES, STEPS = 100, 50, 10


@dataclass(frozen=True)
class Bench:
    data: Path
    scratch: Path

    def seconds(self, *words: object, **environment: str) -> float:
        def run() -> None:
            command = [ORGUARD, *map(str, words)]
            done = subprocess.run(command, cwd=self.scratch, env=os.environ | environment, capture_output=True)
            assert not done.returncode, done.stderr.decode()

        return timeit(run, number=1)

    def video(self, scale: int) -> Path:
        """A hand-held camera, so that motion regions save little."""
        if not (path := self.scratch / f"{scale}.mp4").exists():
            frames = cycle(VideoFile(self.data / "clips/masked-gowning.mp4"))
            with closing(VideoWriter(path, 25)) as writer:
                for index, frame in enumerate(islice(frames, FRAMES * scale)):
                    writer.write(frame.bgr, index / 25)
        return path

    def pictures(self, scale: int) -> Path:
        """A random part of the training set, in COCO."""
        if not (folder := self.scratch / f"set-{scale}").exists():
            coco = json.loads((self.data / "train/annotations.json").read_text())
            images = list(np.random.default_rng(scale).choice(coco["images"], PICTURES * scale, replace=False))
            (folder / "images").mkdir(parents=True)
            for image in images:
                shutil.copy(self.data / "train" / image["file_name"], folder / "images")
            ids = {image["id"] for image in images}
            faces = [face for face in coco["annotations"] if face["image_id"] in ids]
            (folder / "annotations.json").write_text(json.dumps(coco | {"images": images, "annotations": faces}))
        return folder


def row(title: str, seconds: Callable[[int], float], scales: tuple[int, ...] = SCALES) -> None:
    print(f"| {title} |", *(f"{seconds(scale):.2f} s |" for scale in scales), flush=True)


@click.group(chain=True, help=__doc__)
@click.argument("data", type=click.Path(exists=True, file_okay=False, resolve_path=True, path_type=Path))
@click.pass_context
def main(context: click.Context, data: Path) -> None:
    context.obj = bench = Bench(data, Path(context.with_resource(tempfile.TemporaryDirectory())))
    bench.seconds("demo")  # so that only `start` waits for the compiler


@main.command()
@click.pass_obj
def start(bench: Bench) -> None:
    for words in (["--help"], ["run", "--help"], ["train", "cascade", "--help"], ["calibrate", "--help"], ["demo"]):
        row(f"`{' '.join(words)}`", lambda _, words=words: bench.seconds(*words), (1,))
    row("`demo`, the first time", lambda _: bench.seconds("demo", NUMBA_CACHE_DIR=str(bench.scratch / "numba")), (1,))


@main.command()
@click.pass_obj
def watch(bench: Bench) -> None:
    row(f"`run`, {FRAMES} frames", lambda scale: bench.seconds("run", "--no-preview", "--camera", bench.video(scale)))
    row(f"`detect`, {FRAMES} frames", lambda scale: bench.seconds("detect", bench.video(scale)))
    row(f"`detect`, {PICTURES} pictures", lambda scale: bench.seconds("detect", bench.pictures(scale)))

    def library(scale: int) -> float:
        pictures = [read_picture(path) for path in (bench.pictures(scale) / "images").iterdir()]
        detect = orguard.load_detector().detect
        detect(pictures[0])
        return timeit(lambda: [detect(bgr) for bgr in pictures], number=1)

    row(f"`load_detector().detect`, {PICTURES} arrays", library)


@main.command()
@click.pass_obj
def measure(bench: Bench) -> None:
    row(f"`evaluate`, {PICTURES} pictures", lambda scale: bench.seconds("evaluate", bench.pictures(scale)))
    row(
        f"`calibrate`, {PICTURES} pictures",
        lambda scale: bench.seconds("calibrate", bench.pictures(scale), "--out", f"calibrated-{scale}"),
    )


@main.command()
@click.pass_obj
def site(bench: Bench) -> None:
    def loading(scale: int) -> float:
        client = TestClient(create_app(open_labels(bench.pictures(scale), None)[0], WebSettings()), LOOPBACK)
        return timeit(lambda: client.get("/api/set").raise_for_status(), number=1)

    for title, words in {
        f"`harvest`, {FRAMES} frames": lambda scale: ("harvest", bench.video(scale), "--out", f"harvest-{scale}"),
        f"`adapt`, {PICTURES} pictures": lambda scale: ("adapt", bench.pictures(scale), "--out", f"adapted-{scale}"),
        f"`doctor --placement`, {FRAMES} frames": lambda scale: (
            "doctor",
            "--placement",
            "--camera",
            bench.video(scale),
        ),
    }.items():
        row(title, lambda scale, words=words: bench.seconds(*words(scale)))
    row(f"`review`, loading {PICTURES} pictures' labels", loading)


@main.command()
@click.pass_obj
def train(bench: Bench) -> None:
    def seconds(kind: str, scale: int, *more: object) -> float:
        return bench.seconds("train", kind, bench.pictures(scale), "--out", f"{kind}-{scale}", *more)

    row(f"`train cascade --stages 8`, {PICTURES} pictures", lambda scale: seconds("cascade", scale, "--stages", 8))
    for kind in ("deep", "confirmer"):
        row(
            f"`train {kind}`, {PICTURES} pictures and {STEPS} steps",
            lambda scale, kind=kind: seconds(kind, scale, "--steps", STEPS * scale),
        )


if __name__ == "__main__":
    main()
