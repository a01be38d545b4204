"""A folder of pictures with suggested boxes, which `harvest` and the export of reviewed alarms add to."""

import hashlib
import os
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

import cv2
import numpy as np

from orguard.detection import Detections, Detector, OperatingPoint, same_face
from orguard.errors import InputError
from orguard.harvest.label_file import LABELS_FILE, Choice, LabelFile, Record, choice_for, set_corners

IMAGES_FOLDER = "images"
# A face that has no box is learnt as "no face", so candidates are suggested down to this share of their threshold.
FAINTEST = 0.25
MOST_FAINT = 12
JPEG_QUALITY = 95


@dataclass(frozen=True)
class Head:
    corners: Sequence[float]
    choice: Choice
    score: float | None = None
    checked: bool = False


@dataclass(frozen=True)
class Entry:
    """A picture for the set. Of its heads on one face, a checked one counts, or else the first.

    `notes` go into its COCO record.
    """

    jpeg: bytes
    size: tuple[int, int]
    heads: list[Head]
    notes: Record = field(default_factory=dict)
    checked: bool = False


def encode(bgr: np.ndarray) -> bytes:
    return cv2.imencode(".jpg", bgr, (cv2.IMWRITE_JPEG_QUALITY, JPEG_QUALITY))[1].tobytes()


def file_name_of(jpeg: bytes) -> str:
    return f"{IMAGES_FOLDER}/{hashlib.sha256(jpeg).hexdigest()[:16]}.jpg"


def suggest(detector: Detector, candidates: Detections) -> Detections:
    """What the detector would report, then the fainter faces beside those; and its patients."""
    sure = detector.decide(candidates)
    faint = detector.decide(candidates, OperatingPoint(*(FAINTEST * detector.operating_point.thresholds)))
    apart = ~same_face(faint.boxes, sure.boxes).any(1)
    return replace(Detections.concatenate([sure, faint[apart][:MOST_FAINT]]), patients=candidates.patients)


def heads_of(suggested: Detections) -> list[Head]:
    rows = zip(suggested.boxes.tolist(), suggested.labels.tolist(), suggested.scores.round(3).tolist(), strict=True)
    patients = [Head(corners, "patient") for corners in suggested.patients.tolist()]
    return patients + [Head(corners, choice_for(label), score) for corners, label, score in rows]


class Collection:
    """A new or empty folder, or one that orguard has filled before."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.labels = LabelFile(folder / LABELS_FILE)
        with self.labels.reading():
            self.images = list(self.labels.images.values())
            self.boxes = list(self.labels.boxes.values())
        if self.labels.path.exists():
            ours = not self.images or any("checked" in image for image in self.images)
        else:
            ours = not folder.is_dir() or all(path.name.startswith(".") for path in folder.iterdir())
        if not ours:
            raise InputError(f"{folder}: this folder holds other files: give a new one, or one that orguard harvested")
        nearest = next(place for place in (folder, *folder.absolute().parents) if place.exists())
        if not (nearest.is_dir() and os.access(nearest, os.W_OK)):
            raise InputError(f"{nearest}: {'Permission denied' if nearest.is_dir() else 'this is not a folder'}")

    def add(self, entries: Iterable[Entry]) -> list[Entry]:
        """Save pictures and their boxes, and return those that were not in the set yet."""
        added = []
        self.folder.mkdir(0o700, parents=True, exist_ok=True)  # the pictures show staff, and perhaps patients
        with self.labels.editing():
            pass  # with its label file, a folder is known as ours even if the process is killed below
        with self.labels.editing():
            known = {image["file_name"] for image in self.labels.images.values()}
            for entry in entries:
                name = file_name_of(entry.jpeg)
                if name not in known:
                    known.add(name)
                    self._write(name, entry)
                    added.append(entry)
        return added

    def _write(self, name: str, entry: Entry) -> None:
        (self.folder / IMAGES_FOLDER).mkdir(exist_ok=True)
        (self.folder / name).write_bytes(entry.jpeg)
        image = self.labels.add_image(name, entry.size, checked=entry.checked, **entry.notes)
        taken = [head.corners for head in entry.heads if head.checked]
        for head in entry.heads:
            if head.checked or not same_face(np.array([head.corners]), np.reshape(taken, (-1, 4))).any():
                taken.append(head.corners)
                self.add_head(image, head)

    def add_head(self, image: Record, head: Head) -> None:
        """Only while the labels are being edited."""
        corners = np.clip(head.corners, 0, (image["width"], image["height"]) * 2)
        if (corners[2:] - corners[:2]).min() >= 1:
            box = self.labels.add_box(image)
            set_corners(box, corners.tolist())
            self.labels.set_choice(box, head.choice)
            box |= {"checked": head.checked} | ({} if head.score is None else {"score": head.score})
