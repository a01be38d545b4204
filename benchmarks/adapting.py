"""What `orguard adapt` gains on sites made of the theatre validation pictures, and what it forgets.

python -m benchmarks.adapting RESEARCH

RESEARCH holds data/ and tools/. A site has a poor camera or a good one. Two pictures in three are labelled for `adapt`,
and the third is kept back, each third in turn. Errors are missed people plus false alarms, on still scenes.
"""

import json
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import click
import cv2
import numpy as np

import orguard
from benchmarks.accuracy import RANKED, figures, scenes_of
from benchmarks.clips import COLOUR_CHANGES
from orguard.datasets import read_dataset
from orguard.measure.comparison import compare

ORGUARD = Path(sys.executable).with_name("orguard")
FOLDS = 3
CAMERAS = {
    "as they are": lambda bgr: bgr,
    "green and blurred": lambda bgr: cv2.GaussianBlur(cv2.transform(bgr, COLOUR_CHANGES["green"]), (0, 0), 2),
}


def write_site(source: Path, folder: Path, camera: str, folds: set[int]) -> Path:
    coco = json.loads((source / "annotations.json").read_text())
    images = [image for place, image in enumerate(coco["images"]) if place % FOLDS in folds]
    (folder / "images").mkdir(parents=True)
    for image in images:
        cv2.imwrite(folder / image["file_name"], CAMERAS[camera](cv2.imread(source / image["file_name"])))
    faces = [face for face in coco["annotations"] if face["image_id"] in {image["id"] for image in images}]
    (folder / "annotations.json").write_text(json.dumps(coco | {"images": images, "annotations": faces}))
    return folder


@click.command(help=__doc__)
@click.argument("research", type=click.Path(exists=True, file_okay=False, path_type=Path))
def main(research: Path) -> None:
    def on_val(detector: orguard.Detector) -> np.ndarray:
        found = figures(research, "val", detector, scenes_of(research, "val", detector))
        return np.array([found[name] for name in RANKED])

    shipped, source = orguard.load_detector(), research / "data/theatre/val"
    before = on_val(shipped)
    print("| Pictures | Longest, s | Errors on the labelled | On those kept back | Largest fall on `val` |")
    for camera in CAMERAS:
        seconds, errors, falls = [], np.zeros((2, 2), int), []
        for fold in range(FOLDS):
            with TemporaryDirectory() as scratch:
                labelled = write_site(source, Path(scratch, "labelled"), camera, set(range(FOLDS)) - {fold})
                kept_back = write_site(source, Path(scratch, "kept-back"), camera, {fold})
                began, model = time.perf_counter(), Path(scratch, "model")
                subprocess.run([ORGUARD, "adapt", labelled, "--out", model], check=True, capture_output=True)
                seconds.append(time.perf_counter() - began)
                adapted = orguard.load_detector(model)
                changes = (
                    compare(shipped, adapted, read_dataset(part).pictures).errors for part in (labelled, kept_back)
                )
                errors += [(change.before, change.after) for change in changes]
                falls.append((before - on_val(adapted)).max())
        cells = " | ".join(f"{old} to {new}" for old, new in errors)
        print(f"| {camera} | {max(seconds):.0f} | {cells} | {max(falls):.3f} |", flush=True)


if __name__ == "__main__":
    main()
