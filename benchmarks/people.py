"""Seeded scenes of theatre life: real heads on drawn bodies, who walk, stop, turn and cross in real rooms.

The heads are from the validation sets, so no shipped model was trained on them.
"""

import json
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import cv2
import numpy as np

from orguard.detection import Label
from orguard.learn.augment.drawn_masks import draw_back_of_head, draw_cap, draw_mask

FACE_M = 0.17  # the side of a face's box
SMALLEST_SOURCE = 44  # pixels
# A head is cut out as a square of this many pixels, and face sides, with the face in the middle.
CUT, CUT_SIDES = 240, 2
# A figure's width and height in face sides. Its head's square is at the top, in the middle.
FIGURE = 4, 10
# These notes of `val` say `no_mask`, but the faces wear masks or their mouths are hidden (model-labelled).
MISLABELLED = {("val", note) for note in (17, 539, 541, 726, 881)}
GOWNS = [(150, 130, 40), (175, 120, 60), (110, 135, 60), (200, 170, 130), (215, 215, 215), (95, 55, 35)]


@cache
def heads(data: Path, label: Label) -> list[tuple[np.ndarray, np.ndarray]]:
    """Every whole, frontal head of a fair size that stands clear of others, with its keypoints."""
    found = []
    for name in ("val", "theatre/val"):
        coco = json.loads((data / name / "annotations.json").read_text())
        (category,) = (each["id"] for each in coco["categories"] if each["name"] == str(label))
        for picture in coco["images"]:
            notes = [note for note in coco["annotations"] if note["image_id"] == picture["id"]]
            middles = np.array([np.add(note["bbox"][:2], np.divide(note["bbox"][2:], 2)) for note in notes])
            for note, middle in zip(notes, middles, strict=True):
                side = np.sqrt(np.prod(note["bbox"][2:]))
                room = min(*middle, picture["width"] - middle[0], picture["height"] - middle[1]) / side
                alone = (np.abs(middles - middle).max(1) < 1.1 * side).sum() == 1
                fair = note.get("frontal") and side >= SMALLEST_SOURCE and room > 0.8 and alone
                fair = fair and (name, note["id"]) not in MISLABELLED
                # Elsewhere, a misworn mask may be labelled as a mask.
                if fair and note["category_id"] == category and (label != Label.MASK or picture.get("three_class", 1)):
                    scale = CUT / CUT_SIDES / side
                    matrix = np.c_[scale * np.eye(2), CUT / 2 - scale * middle]
                    bgr = cv2.imread(str(data / name / picture["file_name"]))
                    cut = cv2.warpAffine(bgr, matrix, (CUT, CUT), borderMode=cv2.BORDER_REPLICATE)
                    found.append((cut, np.reshape(note["keypoints"], (5, 3))[:, :2] * scale + matrix[:, 2]))
    return found


@cache
def _pictures(folder: Path) -> list[Path]:
    return sorted(folder.iterdir())


def _any_picture(folder: Path, size: tuple[int, int], rng: np.random.Generator) -> np.ndarray:
    return cv2.resize(cv2.imread(str(rng.choice(_pictures(folder)))), size)


def figures(data: Path, label: Label, side: int, rng: np.random.Generator) -> dict[str, np.ndarray]:
    """One person as BGRA: from the "front", from the "back" and, if they are bare, also "masked"."""
    pool = heads(data, label)
    head, keypoints = pool[rng.integers(len(pool))]
    head = draw_cap(head, keypoints, rng) if rng.random() < 0.5 else head
    looks = {"front": head, "back": draw_back_of_head(head, keypoints, rng)}
    if label != Label.MASK:
        looks["masked"] = draw_mask(head, keypoints, rng, Label.MASK)
    size, gown = (FIGURE[0] * side, FIGURE[1] * side), GOWNS[rng.integers(len(GOWNS))]

    def outline(*corners: tuple[float, float]) -> np.ndarray:
        half = np.array(corners)
        points = (np.vstack([half, half[::-1] * (-1, 1)]) + np.array([FIGURE[0] / 2, 1])) * side
        cover = cv2.fillPoly(np.zeros(size[::-1], np.float32), [points.round().astype(np.int32)], 1)
        return cv2.blur(cover, (3, 3))

    body = outline((0.3, 0.6), (1.1, 0.95), (1.4, 1.6), (1.5, 4.4), (1.05, 4.5), (0.9, 8.9))
    skull = outline(*((0.58 * np.sin(turn), -0.13 - 0.8 * np.cos(turn)) for turn in np.linspace(0, np.pi, 12)))
    drawn = {}
    for name, look in looks.items():
        if name != "masked":
            folds = _any_picture(data / "backgrounds/garments", size, rng).mean(2, keepdims=True)
            cloth = np.clip(np.multiply(gown, 1 + 0.12 * (folds - folds.mean()) / (folds.std() + 1)), 0, 255)
        else:
            cloth = drawn["front"][..., :3]
        left = (FIGURE[0] - CUT_SIDES) * side // 2
        placed = np.zeros((*size[::-1], 3))
        small = cv2.resize(look, (CUT_SIDES * side,) * 2, interpolation=cv2.INTER_AREA)
        placed[: len(small), left : left + len(small)] = small
        bgr = placed * skull[..., None] + cloth * (1 - skull[..., None])
        drawn[name] = np.dstack([bgr, 255 * np.maximum(body, skull)]).astype(np.uint8)
    return drawn


@dataclass(eq=False)
class Person:
    """`route` has rows of time, x and y. They are `turned` away between two times, and bare from `bare_from_s`."""

    figures: dict[str, np.ndarray]
    side: int
    route: np.ndarray
    bare_from_s: float = np.inf
    turned: tuple[float, float] = (0, 0)

    def place(self, time_s: float) -> np.ndarray:
        """The centre of the face. It bobs with each step, and sways when standing."""
        x, y = (np.interp(time_s, self.route[:, 0], self.route[:, axis]) for axis in (1, 2))
        return np.array([x + 0.1 * self.side * np.sin(time_s + self.side), y + 0.1 * self.side * np.sin(x / self.side)])

    def look(self, time_s: float) -> str:
        if self.turned[0] <= time_s < self.turned[1]:
            return "back"
        return "masked" if time_s < self.bare_from_s and "masked" in self.figures else "front"

    def cover(self, point: np.ndarray, time_s: float) -> bool:
        column, row = (point - self._corner(time_s)).astype(int)
        alpha = self.figures["front"][..., 3]
        return 0 <= row < len(alpha) and 0 <= column < alpha.shape[1] and alpha[row, column] > 127

    def draw(self, bgr: np.ndarray, time_s: float, exposure_s: float) -> None:
        figure, (left, top) = self.figures[self.look(time_s)], self._corner(time_s).round().astype(np.int64)
        x0, y0 = max(left, 0), max(top, 0)
        x1, y1 = min(left + figure.shape[1], bgr.shape[1]), min(top + len(figure), len(bgr))
        if x0 < x1 and y0 < y1:
            smear = round(abs(self.place(time_s + exposure_s)[0] - self.place(time_s)[0]))
            part = cv2.blur(figure[y0 - top : y1 - top], (min(smear, self.side) + 1, 1))[:, x0 - left : x1 - left]
            alpha = part[..., 3].astype(np.float32) / 255
            bgr[y0:y1, x0:x1] = cv2.blendLinear(part[..., :3], bgr[y0:y1, x0:x1], alpha, 1 - alpha)

    def _corner(self, time_s: float) -> np.ndarray:
        return self.place(time_s) - np.array([FIGURE[0] / 2, 1]) * self.side


class Stage:
    """A room and its people. Larger faces are nearer the camera."""

    def __init__(self, data: Path, size: tuple[int, int], rng: np.random.Generator) -> None:
        self.size, self.people = size, list[Person]()
        self.exposure_s = 1 / rng.uniform(30, 120)
        self._data, self._rng = data, rng
        room = _any_picture(data / rng.choice(["theatre/backgrounds", "backgrounds/rooms"]), size, rng)
        # A sensor's noise is a window that slides over one larger sheet.
        self._room, self._noise = room, np.empty((size[1] + 64, size[0], 3), np.uint8)
        cv2.setRNGSeed(int(rng.integers(2**31)))
        cv2.randu(self._noise, (0,) * 3, (6,) * 3)

    def add(self, bare: bool, side: int, route: list[tuple[float, float, float]]) -> Person:
        drawn = figures(self._data, Label.NO_MASK if bare else Label.MASK, side, self._rng)
        self.people.append(person := Person(drawn, side, np.array(route), 0 if bare else np.inf))
        self.people.sort(key=lambda each: each.side)
        return person

    def frame(self, time_s: float) -> np.ndarray:
        bgr = self._room.copy()
        for person in self.people:
            person.draw(bgr, time_s, self.exposure_s)
        return cv2.add(bgr, self._noise[round(time_s * 1013) % 61 :][: len(bgr)], bgr)

    def shows_bare(self, person: Person, time_s: float) -> bool:
        """Whether their whole face is bare, in the picture, and behind nobody."""
        if time_s < person.bare_from_s or person.look(time_s) != "front":
            return False
        corners = person.place(time_s) + 0.4 * person.side * np.array([(-1, -1), (1, -1), (-1, 1), (1, 1)])
        nearer = self.people[self.people.index(person) + 1 :]
        inside = ((corners >= 0) & (corners < self.size)).all()
        return inside and not any(other.cover(corner, time_s) for other in nearer for corner in corners)
