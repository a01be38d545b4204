"""What a calibration costs, how that grows, and whether `detect` gives what its report states.

    python benchmarks/calibration.py DATASET

DATASET is a folder with a COCO annotations.json. Run it on an idle machine. It exits 1 if the figures disagree.
It leaves out the swayed views, each of which costs one more pass of the detector.
"""

import csv
import json
import os
import shutil
import subprocess
import sys
import time
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from orguard import Detections, load_detector
from orguard.datasets import read_dataset
from orguard.detection import ALL_SCORES
from orguard.detectors.folders import DEFAULT
from orguard.measure.aims import AlarmAim
from orguard.measure.calibration import calibrate
from orguard.measure.evaluation import fit_rules
from orguard.measure.inference import infer
from orguard.measure.matching import Rules
from orguard.measure.metrics import count_by_picture, match
from orguard.measure.report.folder import write_report
from orguard.measure.report.page import DetectorAddress

COPIES = 10
RATES = ("recall_all", "false_rate_all", "bare_flagged", "masked_flagged", "stray_flags")


@dataclass(frozen=True, order=True)
class Run:
    seconds: float
    peak_mb: float
    output: str


def orguard(*arguments: object) -> Run:
    command = [sys.executable, "-c", "from orguard.cli import main; main()", *map(str, arguments), "--json"]
    started = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        assert process.stdout
        output = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise click.ClickException(f"orguard {arguments[0]} failed")
    return Run(time.perf_counter() - started, usage.ru_maxrss / 1024, output)


def multiply(dataset: Path, folder: Path) -> Path:
    """Real copies, since a reader may take links to one file for one picture."""
    coco = json.loads((dataset / "annotations.json").read_text())
    images: list[dict] = []
    annotations: list[dict] = []
    for copy in range(COPIES):
        shutil.copytree(dataset, folder / str(copy), ignore=shutil.ignore_patterns("*.json"))
        for image in coco["images"]:
            images.append(image | {"id": image["id"] * COPIES + copy, "file_name": f"{copy}/{image['file_name']}"})
        for face in coco["annotations"]:
            annotations.append(face | {"id": len(annotations) + 1, "image_id": face["image_id"] * COPIES + copy})
    (folder / "annotations.json").write_text(json.dumps(coco | {"images": images, "annotations": annotations}))
    return folder


def pass_and_sweep_seconds(dataset: Path, name: str, out: Path) -> tuple[float, float]:
    """Inside one process, where no start-up time pads both sides of the ratio."""
    pictures, detector = read_dataset(dataset).pictures, load_detector(name)
    infer(pictures[:2], [detector.candidates], views=0)
    started = time.perf_counter()
    (scenes,) = infer(pictures, [detector.candidates], views=0)
    detected = time.perf_counter()
    calibrated = calibrate(name, detector, scenes, AlarmAim(), Rules())
    write_report(out, [dataset], [calibrated], [DetectorAddress(".", True)], with_gallery=True)
    return detected - started, time.perf_counter() - started


def agrees(dataset: Path, folder: Path) -> bool:
    """Score what `detect` prints for the held-out pictures, with no further threshold."""
    detector, stated = load_detector(folder), json.loads((folder / "figures.json").read_text())[0]["rates"]
    rows = csv.DictReader((folder / "pictures.csv").read_text("utf-8-sig").splitlines())
    held_out = {row["picture"] for row in rows if row["part"] == "held_out"}
    (scenes,) = infer(read_dataset(dataset).pictures, [detector.candidates], views=0)
    rules, scenes = fit_rules(Rules(), scenes, detector), [scene for scene in scenes if scene.name in held_out]

    lines = orguard("detect", *(scene.picture.path for scene in scenes), "--detector", folder).output.splitlines()
    printed = []
    for scene, line in zip(scenes, lines, strict=True):
        printed.append(replace(scene, candidates=Detections.from_records(json.loads(line)["detections"])))
    fractions = count_by_picture(match(printed, detector, ALL_SCORES, rules)).fractions()
    counts = {rate: (stated[rate]["count"], fractions[rate][0].sum()) for rate in RATES if stated[rate]}
    for rate, (in_report, in_detect) in counts.items():
        print(f"| `{rate}`: the report's count, and `detect`'s | {in_report}, {in_detect} | equal |")
    return all(in_report == in_detect for in_report, in_detect in counts.values())


@click.command(help=__doc__)
@click.argument("dataset", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--detector", default=DEFAULT, show_default=True)
@click.option("--repeats", type=click.IntRange(1), default=3, show_default=True, help="The fastest run counts.")
def main(dataset: Path, detector: str, repeats: int) -> None:
    pictures = [picture.path for picture in read_dataset(dataset).pictures]
    with TemporaryDirectory() as scratch:
        out = Path(scratch) / "calibrated"
        options = ("--detector", detector, "--out", out, "--overwrite", "--views", 0)
        large = orguard("calibrate", multiply(dataset, Path(scratch) / "large"), *options)
        runs = [
            (orguard("detect", *pictures, "--detector", detector), orguard("calibrate", dataset, *options))
            for _ in range(repeats)
        ]
        detect, small = map(min, zip(*runs, strict=True))
        one_pass, whole = pass_and_sweep_seconds(dataset, detector, Path(scratch))

        print(f"| `{Path(detector).name}` on {len(pictures)} pictures | Measured | Target |\n|---|---|---|")
        for title, seconds, against, target in (
            ("`calibrate` against `detect`", small.seconds, detect.seconds, 1.2),
            ("Pass, sweep and report against the pass, in one process", whole, one_pass, 1.2),
            (f"`calibrate` on {COPIES} times the pictures", large.seconds, small.seconds, COPIES),
        ):
            print(f"| {title} | {seconds:.2f} s / {against:.2f} s = {seconds / against:.2f}x | at most {target}x |")
        print(f"| Peak memory on those | {large.peak_mb:.0f} MB against {small.peak_mb:.0f} MB | no pictures held |")
        sys.exit(0 if agrees(dataset, out) else 1)


if __name__ == "__main__":
    main()
