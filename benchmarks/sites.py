"""Made-up sites: a fixed camera's view of a real room, real people who walk through it, and a mistake that recurs.

Everything is cut from clips and `val` pictures, on which no shipped model was trained.
"""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

import cv2
import numpy as np

from orguard.datasets import read_class_folder, read_dataset, read_datasets
from orguard.detection import Detector, Label, box_iou
from orguard.detectors.classical.squares import boxes_of, squares_of
from orguard.files.pictures import read_picture, write_picture
from orguard.learn.augment.paste import paste_heads
from orguard.video import VideoFile

SIZE = np.array([640, 360])
ROOMS = ("theatre/clips/empty-dental-room.mp4", "theatre/clips/empty-corridor.mp4", "clips/room-backs.mp4")
KINDS = ("poster", "monitor", "lamp", "moving thing", "patient", "cap")
_SMALLEST_SOURCE = 36  # px
_STAFF = 12  # in a month; half of them are new in the next
_IN_FRONT = 0.15  # the share of pictures in which a bare person stands just where a fixed mistake is


@dataclass(frozen=True, eq=False)
class Cutout:
    path: Path
    square: np.ndarray
    label: str  # a class, "patient", or "" for no face

    @cached_property
    def bgr(self) -> np.ndarray:
        return read_picture(self.path)

    def warped(self, square: np.ndarray, degrees: float = 0) -> np.ndarray:
        """The whole picture, moved so that its face fills `square`."""
        scale = square[2] / self.square[2]
        bgr = cv2.GaussianBlur(self.bgr, (0, 0), 0.4 / scale) if scale < 0.7 else self.bgr
        matrix = cv2.getRotationMatrix2D(self.square[:2].tolist(), degrees, scale)
        matrix[:, 2] += square[:2] - self.square[:2]
        return cv2.warpAffine(bgr, matrix, SIZE.tolist(), borderMode=cv2.BORDER_REPLICATE)


@dataclass(frozen=True)
class Mistake:
    kind: str
    cutouts: Sequence[Cutout]  # a monitor shows any of them
    square: np.ndarray

    def draw(self, bgr: np.ndarray, rng: np.random.Generator) -> tuple[np.ndarray, np.ndarray, str]:
        """The picture with the mistake in it, its square, and its label."""
        cutout, square, degrees = self.cutouts[rng.integers(len(self.cutouts))], self.square, 0.0
        if self.kind in ("moving thing", "cap"):
            square, degrees = _anywhere(rng), rng.uniform(-10, 10)
        elif self.kind == "patient":
            square, degrees = square + rng.uniform(-1, 1, 3) * (25, 15, 5), rng.uniform(-15, 15)
        shown, mask = cutout.warped(square, degrees), np.zeros(bgr.shape[:2], np.float32)
        if self.kind == "cap":
            return paste_heads(shown, boxes_of(square[None]), bgr, rng), square, cutout.label
        corners = boxes_of(square[None] * (1, 1, 2.2 if self.kind in ("poster", "monitor") else 3.4)).astype(int)[0]
        cv2.rectangle(mask, corners[:2], corners[2:], (1,), cv2.FILLED)
        bgr = cv2.blendLinear(shown, bgr, mask, 1 - mask)
        if self.kind == "monitor":
            cv2.rectangle(bgr, corners[:2], corners[2:], (30, 30, 30), 7)
        return bgr, square, "patient" if self.kind == "patient" else ""


@dataclass(frozen=True)
class Site:
    room: np.ndarray
    people: Sequence[Cutout]
    mistakes: Sequence[Mistake]
    seed: int

    def pictures(self, month: int, count: int) -> Iterator[tuple[np.ndarray, list[tuple[np.ndarray, str]]]]:
        """Each picture, and its labelled squares. Each month changes the staff and the camera's aim."""
        rng = np.random.default_rng([self.seed, month])
        staff = self.people[month * _STAFF // 2 :][:_STAFF]
        mistakes = [replace(each, cutouts=each.cutouts[month::3] or each.cutouts) for each in self.mistakes]
        for _ in range(count):
            bgr, drawn = self.room, []
            for mistake in sorted(mistakes, key=lambda mistake: mistake.kind in ("moving thing", "cap")):
                bgr, square, label = mistake.draw(bgr, rng)
                drawn.append((square, label))
            walkers = [(staff[index], _anywhere(rng)) for index in rng.permutation(len(staff))[:2]]
            walkers = [(person, square) for person, square in walkers if _clear_of(square, drawn)]
            walkers = [
                each for at, each in enumerate(walkers) if _clear_of(each[1], [(s, "") for _, s in walkers[:at]])
            ]
            if rng.random() < _IN_FRONT and mistakes[0].kind in ("poster", "monitor", "lamp"):
                walkers.append((staff[2 * rng.integers(len(staff) // 2)], mistakes[0].square + rng.uniform(-3, 3, 3)))
            for person, square in walkers:
                bgr = paste_heads(person.warped(square, rng.uniform(-8, 8)), boxes_of(square[None]), bgr, rng)
                drawn.append((square, person.label))
            shift = np.append(rng.uniform(-1.5, 1.5, 2) + 4 * month, 0)
            bgr = cv2.warpAffine(bgr, np.c_[np.eye(2), shift[:2]], SIZE.tolist(), borderMode=cv2.BORDER_REPLICATE)
            lit = bgr * rng.uniform(0.65, 1.1) * rng.uniform(0.93, 1.07, 3) + rng.normal(0, 2, (*bgr.shape[:2], 1))
            yield lit.clip(0, 255).astype(np.uint8), [(square + shift, label) for square, label in drawn if label]

    def write(self, folder: Path, month: int, count: int) -> Path:
        """As a COCO set. It states no times, so only their people tell its pictures apart."""
        folder.mkdir(parents=True)
        names, images, boxes = [*map(str, Label), "ignore"], [], []
        for number, (bgr, faces) in enumerate(self.pictures(month, count)):
            write_picture(folder / f"{number}.jpg", bgr)
            images.append({"id": number, "file_name": f"{number}.jpg"})
            for (x, y, side), label in faces:
                kind = (
                    {"category_id": 3, "patient": True} if label == "patient" else {"category_id": names.index(label)}
                )
                boxes.append({"image_id": number, "bbox": [x - side / 2, y - side / 2, side, side], **kind})
        categories = [{"id": number, "name": name} for number, name in enumerate(names)]
        coco = {"images": images, "annotations": boxes, "categories": categories}
        (folder / "annotations.json").write_text(json.dumps(coco))
        return folder


def _anywhere(rng: np.random.Generator) -> np.ndarray:
    return np.append(rng.uniform((40, 70), SIZE - (40, 90)), rng.uniform(32, 52))


def _clear_of(square: np.ndarray, others: Sequence[tuple[np.ndarray, str]]) -> bool:
    """Whether a person there would cover none of the others. Shoulders are wide, and a body is long."""
    return all(abs(square[0] - other[0]) > 0.9 * (square[2] + other[2]) for other, _ in others)


class SiteMaker:
    """Its mistakes are those of `detector`."""

    def __init__(self, data: Path, detector: Detector) -> None:
        self._data, self._detector = data, detector
        alone = [each for name in ("val", "theatre/val") for each in read_dataset(data / name).pictures]
        self._people = [
            Cutout(picture.path, square, str(Label(picture.labels[0])))
            for picture in alone
            if len(picture.boxes) == 1 and not len(picture.ignored)
            for square in squares_of(picture.boxes)
            if square[2] >= _SMALLEST_SOURCE
        ]

    def site(self, kinds: Sequence[str], seed: int) -> Site | None:
        """None if the detector makes no such mistake in most pictures."""
        rng = np.random.default_rng([seed, KINDS.index(kinds[0])])
        room = cv2.resize(next(iter(VideoFile(self._data / ROOMS[rng.integers(len(ROOMS))]))).bgr, SIZE.tolist())
        bare, masked = (
            [each for each in rng.permutation(np.array(self._people)) if each.label == label]
            for label in ("no_mask", "mask")
        )
        staff = [each for pair in zip(bare[:_STAFF], masked, strict=False) for each in pair]
        mistakes = []
        for kind, x in zip(kinds, (480, 150), strict=False):
            square = np.array([x, rng.uniform(90, 200), rng.uniform(36, 50)])
            tried = (Mistake(kind, cutouts, square) for cutouts in self._sources(kind, bare[_STAFF:], rng))
            mistakes.append(
                next((mistake for mistake in tried if self._recurs(Site(room, staff, [mistake], seed))), None)
            )
        return Site(room, staff, mistakes, seed) if all(mistakes) else None

    def _sources(self, kind: str, portraits: list[Cutout], rng: np.random.Generator) -> list[list[Cutout]]:
        if kind == "monitor":
            return [portraits]
        found = portraits if kind == "poster" else self._flagged["thing" if kind in ("lamp", "moving thing") else kind]
        return [[each] for each in rng.permutation(np.array(found))]

    def _recurs(self, site: Site) -> bool:
        """Whether most of its first pictures raise a false flag."""

        def has_false_flag(bgr: np.ndarray, faces: list[tuple[np.ndarray, str]]) -> bool:
            found, bare = self._detector.detect(bgr), [square for square, label in faces if label == "no_mask"]
            overlaps = box_iou(found.boxes[found.labels != Label.MASK], boxes_of(np.reshape(bare, (-1, 3))))
            return bool((overlaps.max(1, initial=0) < 0.2).any())

        return sum(has_false_flag(*each) for each in site.pictures(0, 8)) >= 5

    @cached_property
    def _flagged(self) -> dict[str, list[Cutout]]:
        """Things, patients and masked faces that the detector flags, or nearly."""
        flagged: dict[str, list[Cutout]] = {"thing": [], "patient": [], "cap": []}
        sets = {
            "thing": read_class_folder(self._data / "quiet/val/pictures", None),
            "patient": read_dataset(self._data / "patients/val"),
            "cap": read_datasets([self._data / "val", self._data / "theatre/val"]),
        }
        for kind, dataset in sets.items():
            for picture in dataset.pictures:
                wrong = picture.patients if kind == "patient" else picture.boxes[picture.labels == Label.MASK]
                if kind == "thing" or len(wrong):
                    found = self._detector.candidates(read_picture(picture.path))
                    boxes = found.boxes[(found.labels != Label.MASK) & (found.scores >= 0.5)]
                    boxes = boxes if kind == "thing" else boxes[(box_iou(boxes, wrong) > 0.4).any(1)]
                    flagged[kind] += [Cutout(picture.path, square, "mask") for square in squares_of(boxes)]
        return flagged
