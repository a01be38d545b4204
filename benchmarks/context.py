"""Who is flagged in single pictures: patients, the people beside them, and masked heads upside down.

python -m benchmarks.context RESEARCH [DETECTOR]...
"""

from collections.abc import Callable
from pathlib import Path

import click
import cv2
import numpy as np

import orguard
from benchmarks.clips import COLOUR_CHANGES
from orguard.datasets import Picture, read_dataset
from orguard.detection import Detector, Label, box_areas, box_iou
from orguard.detectors.folders import DEFAULT
from orguard.files.pictures import read_picture

SMALLEST = 24
Change = Callable[[np.ndarray, np.ndarray], tuple[np.ndarray, np.ndarray]]


def recoloured(matrix: np.ndarray) -> Change:
    return lambda bgr, box: (cv2.transform(bgr, matrix), box)


def shrunk(bgr: np.ndarray, box: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    scale = SMALLEST / np.sqrt(box_areas(box).item())
    return cv2.resize(bgr, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA), box * scale


def upside_down(bgr: np.ndarray, box: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    return bgr[::-1, ::-1], bgr.shape[1::-1] * 2 - box[:, [2, 3, 0, 1]]


CHANGES: dict[str, Change] = {
    "As they are": lambda bgr, box: (bgr, box),
    "Dim green light": recoloured(COLOUR_CHANGES["dim"] @ COLOUR_CHANGES["green"]),
    "Grey": recoloured(COLOUR_CHANGES["grey"]),
    f"Shrunk to a {SMALLEST} px face": shrunk,
    "Upside down": upside_down,
}


def flagged(detector: Detector, faces: list[tuple[Picture, np.ndarray]], change: Change) -> list[bool]:
    marks = []
    for picture, boxes in faces:
        for labelled in boxes[box_areas(boxes) >= SMALLEST**2]:
            bgr, box = change(read_picture(picture.path), labelled[None])
            found = detector.detect(bgr)
            marks.append(box_iou(box, found.boxes[found.labels != Label.MASK]).max(initial=0) >= 0.2)
    return marks


@click.command(help=__doc__)
@click.argument("research", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.argument("names", nargs=-1)
def main(research: Path, names: tuple[str, ...]) -> None:
    wards, theatres = (read_dataset(research / "data" / name).pictures for name in ("patients/val", "theatre/val"))
    groups = {
        "Patients": [(picture, picture.patients) for picture in wards],
        "Bare faces beside them": [(picture, picture.boxes[picture.labels != Label.MASK]) for picture in wards],
        "Masked staff": [(picture, picture.boxes[picture.labels == Label.MASK]) for picture in theatres],
    }
    for name in names or [DEFAULT]:
        detector = orguard.load_detector(name)
        print(f"| Flagged by `{name}` | {' | '.join(groups)} |\n|---|---|---|---|")
        for title, change in CHANGES.items():
            marks = [flagged(detector, faces, change) for faces in groups.values()]
            print(f"| {title} |", *(f"{sum(each)} of {len(each)} |" for each in marks))


if __name__ == "__main__":
    main()
