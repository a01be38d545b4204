"""What an annotation file says of one picture, and its check against the picture itself."""

import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from orguard.datasets.class_names import NotAFace, meaning_of
from orguard.datasets.model import Picture
from orguard.detection import Label
from orguard.errors import InputError
from orguard.files.pictures import upright_size

# A box may stick out of its picture, by this many of its longer sides.
_MOST_OVERHANG = 4
_NO_KEYPOINTS = [(math.nan, math.nan)] * 5


@dataclass(frozen=True)
class Box:
    class_name: str
    corners: tuple[float, float, float, float]  # x0, y0, x1, y1
    ignored: bool = False
    keypoints: Sequence[tuple[float, float]] | None = None
    frontal: bool | None = None
    patient: bool = False


@dataclass(frozen=True)
class Annotation:
    """`checked` is false for a suggestion that nobody has looked at. The fields after it are those of `Picture`."""

    kind: str
    source: Path
    picture: Path
    boxes: list[Box] = field(default_factory=list)
    size: tuple[float, float] | None = None  # the width and height that the annotator saw
    in_fractions: bool = False  # of the width and height, in place of pixels
    checked: bool = True
    collection: str = ""
    group: str = ""
    time_s: float | None = None
    anyone_bare: bool | None = None


@contextmanager
def noting(skipped: list[str]) -> Iterator[None]:
    """Leave out the one file that the block refuses, and go on with the set."""
    try:
        yield
    except InputError as error:
        skipped.append(str(error))


def to_picture(annotation: Annotation, skipped: list[str]) -> Picture:
    """Refuses an annotation that cannot belong to its picture. Its class names must have been checked."""
    width, height = upright_size(annotation.picture)
    where = f"{annotation.picture}: {annotation.source.name}"
    if annotation.size and all(annotation.size) and annotation.size != (width, height):
        turned = annotation.size == (height, width)
        fix = "undo its rotation (or EXIF orientation)" if turned else "restore the picture that was annotated"
        raise InputError(
            f"{where} says {annotation.size[0]:g}x{annotation.size[1]:g}, but it is {width}x{height}: {fix}"
        )
    x_scale, y_scale = (width, height) if annotation.in_fractions else (1, 1)
    boxes, labels, keypoints, frontal, ignored, patients = [], [], [], [], [], []
    for box in annotation.boxes:
        if (meaning := meaning_of(box.class_name)) is None:
            continue  # gloves, or another object
        if not all(map(math.isfinite, box.corners)):
            raise InputError(f"{where} has a box that is not four numbers: correct it")
        x0, x1 = sorted(x * x_scale for x in box.corners[::2])
        y0, y1 = sorted(y * y_scale for y in box.corners[1::2])
        if x0 == x1 or y0 == y1:
            skipped.append(f"{where} has an empty box at {x0:g}, {y0:g}; only that box was left out: delete it")
        elif x1 <= 0 or y1 <= 0 or x0 >= width or y0 >= height:
            raise InputError(f"{where} has a box at {x0:g}, {y0:g}, outside its {width}x{height} pixels: correct it")
        elif max(-x0, -y0, x1 - width, y1 - height) > _MOST_OVERHANG * max(width, height):
            raise InputError(f"{where} has a box many times the size of its {width}x{height} pixels: correct it")
        elif x1 - x0 < 1 and y1 - y0 < 1 and x1 < 2 and y1 < 2:
            raise InputError(f"{where} gives a box in fractions of the picture: give pixels")
        elif box.ignored or meaning is NotAFace.IGNORE:
            ignored.append((x0, y0, x1, y1))
            patients += [(x0, y0, x1, y1)] * box.patient
        elif isinstance(meaning, Label):
            boxes.append((x0, y0, x1, y1))
            labels.append(meaning)
            keypoints.append(box.keypoints)
            frontal.append(box.frontal)
    return Picture(
        annotation.picture,
        np.array(boxes, np.float64).reshape(-1, 4),
        np.array(labels, np.int64),
        np.array(ignored, np.float64).reshape(-1, 4),
        np.array([points or _NO_KEYPOINTS for points in keypoints]) if any(keypoints) else None,
        collection=annotation.collection,
        group=annotation.group,
        time_s=annotation.time_s,
        frontal=np.array(frontal, np.float64) if set(frontal) - {None} else None,
        anyone_bare=annotation.anyone_bare,
        patients=np.array(patients, np.float64).reshape(-1, 4),
    )
