"""Small varied cuts of the training pictures, each around a face or a piece of background."""

import math
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

import numpy as np
from numba import njit

from orguard.detection import Label, box_areas
from orguard.detectors.classical.squares import boxes_of, squares_of
from orguard.detectors.deep.views import cut
from orguard.errors import InputError
from orguard.learn.augment.drawn_masks import draw_cap, draw_mask
from orguard.learn.augment.head_frame import keypoints_in
from orguard.learn.augment.paste import paste_heads, random_view
from orguard.learn.augment.portraits import shift_hsv
from orguard.learn.data import Scene, repeats_of
from orguard.learn.deep.recipe import DeepRecipe
from orguard.learn.faces import Face

IGNORED = -1  # the label of a box that is neither right nor wrong to find
SMALLEST_SOURCE = 9  # pixels; a smaller face shows nothing of its class
_MOST_ENLARGED = 2.4
_SIZE_JITTER = (-0.35, 0.2)
_VISIBLE = 0.6
_CLOSE_UPS = 0.12  # of the backgrounds
_MINED_AGAIN = 0.3  # of the hard negatives; with 1, a face that nobody labelled would be mined for ever


@dataclass(frozen=True)
class Spot:
    """A square in a scene."""

    scene: int
    x: float
    y: float
    side: float


@dataclass(eq=False)
class Tile:
    bgr: np.ndarray
    boxes: np.ndarray
    labels: np.ndarray  # `Label` values, or `IGNORED`
    matrix: np.ndarray  # (2, 3): from the scene's coordinates to the tile's
    mined_scene: int | None  # its scene, if a false detection here is worth showing again


class _FacesBySize:
    """Faces by size, so that none is picked that would have to be enlarged into a blur."""

    def __init__(self, faces: list[tuple[int, int, float]]) -> None:
        self._faces = sorted(faces, key=lambda face: face[2])
        self._sides = np.array([side for _, _, side in self._faces])

    def __len__(self) -> int:
        return len(self._faces)

    def pick(self, shown_side: float, rng: np.random.Generator) -> tuple[int, int]:
        first = min(int(self._sides.searchsorted(shown_side / _MOST_ENLARGED)), len(self) // 2)
        return self._faces[rng.integers(first, len(self))][:2]


class TileCutter:
    def __init__(self, scenes: Sequence[Scene], recipe: DeepRecipe) -> None:
        self._scenes, self._settings, self._augmentation = scenes, recipe.pictures, recipe.augmentation
        self._boxes = [scene.boxes for scene in scenes]
        self._labels = [
            np.array([face.label for face in scene.faces] + [IGNORED] * len(scene.ignored), np.int64)
            for scene in scenes
        ]
        self._squares = [squares_of(boxes) for boxes in self._boxes]
        deck: list[int] = np.arange(len(scenes)).repeat(repeats_of(scenes, self._settings.repeats)).tolist()
        usable = [
            (face, (index, place, self._squares[index][place, 2]))
            for index in deck
            for place, face in enumerate(scenes[index].faces)
            if self._squares[index][place, 2] >= SMALLEST_SOURCE
        ]
        self._real = [_FacesBySize([entry for face, entry in usable if face.label == label]) for label in Label]
        self._to_dress = _FacesBySize(
            [entry for face, entry in usable if face.label == Label.NO_MASK and _can_dress(face)]
        )
        self._drawn = self._augmentation.drawn_masks if self._to_dress else 0
        weights = np.multiply(self._settings.label_weights, [bool(shelf or self._drawn) for shelf in self._real])
        self._label_shares = weights.cumsum() / weights.sum()
        self._whole_scenes = [index for index in deck if not scenes[index].portrait]
        self._rooms = [index for index in self._whole_scenes if not len(self._boxes[index])]

    def tile(
        self, size: tuple[int, int], side: float, hard: Sequence[Spot], varied: bool, rng: np.random.Generator
    ) -> Tile:
        """A tile of this width and height, made for faces of about `side` pixels. `varied` allows flips and HSV."""
        settings = self._settings
        side = max(side * math.exp(rng.uniform(*_SIZE_JITTER)), 0.85 * settings.face_sides[0])
        mirror = varied and rng.random() < settings.flip
        if rng.random() >= settings.backgrounds:
            tile = self._face(size, side, mirror, rng)
        elif hard and rng.random() < settings.hard_negatives:
            spot = hard[int(rng.integers(len(hard)))]
            tile = self._around(spot, size, min(side, _MOST_ENLARGED * spot.side), mirror, rng)
            if rng.random() >= _MINED_AGAIN:
                tile.mined_scene = None
        else:
            tile = self._around(self._background(max(size), side, rng), size, side, mirror, rng)
        if self._rooms and rng.random() < settings.pasted:
            self._paste(tile, side, rng)
        if varied and rng.random() < settings.hsv:
            tile.bgr = shift_hsv(tile.bgr, rng)
        return tile

    def _paste(self, tile: Tile, side: float, rng: np.random.Generator) -> None:
        """Move the tile's heads, or else its middle, into a room without faces."""
        shown = tile.boxes[box_areas(tile.boxes) > 0]
        middle = boxes_of(np.array([[tile.bgr.shape[1] / 2, tile.bgr.shape[0] / 2, side]]))
        room = random_view(self._scenes[self._rooms[rng.integers(len(self._rooms))]].view(), rng)
        tile.bgr, tile.mined_scene = paste_heads(tile.bgr, shown if len(shown) else middle, room, rng), None

    def _background(self, tile_side: int, side: float, rng: np.random.Generator) -> Spot:
        index = self._whole_scenes[rng.integers(len(self._whole_scenes))]
        squares, size = self._squares[index], self._scenes[index].size
        if len(squares) and rng.random() < _CLOSE_UPS:
            # An eye or a mouth of a face too large for this scale is no face.
            x, y, face_side = squares[squares[:, 2].argmax()]
            scale = self._settings.face_sides[1] * rng.uniform(2, 5) / face_side
            if scale < 2.5 * _MOST_ENLARGED:
                return Spot(
                    index, x + (rng.random() - 0.5) * face_side, y + (rng.random() - 0.5) * face_side, side / scale
                )
        scale = max(math.exp(rng.uniform(math.log(0.2), math.log(1.5))), tile_side / max(size))
        return Spot(index, rng.uniform(0.05, 0.95) * size[0], rng.uniform(0.05, 0.95) * size[1], side / scale)

    def _face(self, size: tuple[int, int], side: float, mirror: bool, rng: np.random.Generator) -> Tile:
        label = Label(int(self._label_shares.searchsorted(rng.random(), "right")))
        drawn = label != Label.NO_MASK and (not self._real[label] or rng.random() < self._drawn)
        index, place = (self._to_dress if drawn else self._real[label]).pick(side, rng)
        tile = self._around(Spot(index, *self._squares[index][place].tolist()), size, side, mirror, rng)
        face, capped = self._scenes[index].faces[place], rng.random() < self._augmentation.caps
        if not (drawn or capped) or not _can_dress(face) or tile.labels[place] == IGNORED:
            return tile
        keypoints = keypoints_in(face.keypoints, tile.matrix)
        with suppress(InputError):  # keypoints that make no head: the face stays as it is
            if drawn:
                tile.bgr = draw_mask(tile.bgr, keypoints, rng, label)
                tile.labels[place] = label
            if capped:
                tile.bgr = draw_cap(tile.bgr, keypoints, rng)
        return tile

    def _around(self, spot: Spot, size: tuple[int, int], side: float, mirror: bool, rng: np.random.Generator) -> Tile:
        tilt, stretch, shift_x, shift_y = (2 * chance - 1 for chance in rng.random(4).tolist())
        angle = math.radians(tilt * abs(tilt) * self._augmentation.rotation_deg)
        scale, cosine, sine = side / spot.side, math.cos(angle), math.sin(angle)
        across, down = scale * math.exp(0.1 * stretch) * (-1 if mirror else 1), scale * math.exp(-0.1 * stretch)
        a, b, c, d = across * cosine, -across * sine, down * sine, down * cosine
        x = size[0] / 2 + shift_x * max(size[0] / 2 - 0.55 * side, 0)
        y = size[1] / 2 + shift_y * max(size[1] / 2 - 0.65 * side, 0)
        matrix = np.array([[a, b, x - a * spot.x - b * spot.y], [c, d, y - c * spot.x - d * spot.y]])
        boxes, labels = _carry(
            self._boxes[spot.scene], self._labels[spot.scene], matrix, size, self._settings.face_sides
        )
        mined = None if self._scenes[spot.scene].portrait else spot.scene
        return Tile(cut(self._scenes[spot.scene].view(), matrix, size), boxes, labels, matrix, mined)


@njit(cache=True, nogil=True)
def _carry(
    boxes: np.ndarray, labels: np.ndarray, matrix: np.ndarray, size: tuple[int, int], face_sides: tuple[int, int]
) -> tuple[np.ndarray, np.ndarray]:
    """A scene's boxes and labels in a tile. A head is round, so its box does not grow as it turns."""
    moved, kept = np.empty_like(boxes), labels.copy()
    whole = np.empty(4)
    for face in range(len(boxes)):
        x, y = (boxes[face, 0] + boxes[face, 2]) / 2, (boxes[face, 1] + boxes[face, 3]) / 2
        area = visible = 1.0
        for axis in range(2):
            middle = matrix[axis, 0] * x + matrix[axis, 1] * y + matrix[axis, 2]
            length = (boxes[face, axis + 2] - boxes[face, axis]) * math.hypot(matrix[axis, 0], matrix[axis, 1])
            whole[axis], whole[axis + 2] = middle - length / 2, middle + length / 2
            for edge in (axis, axis + 2):
                moved[face, edge] = min(max(whole[edge], 0), size[axis])
            area *= length
            visible *= moved[face, axis + 2] - moved[face, axis]
        too_large = area > (1.5 * face_sides[1]) ** 2
        if too_large or visible <= _VISIBLE * area or area < (0.75 * face_sides[0]) ** 2:
            kept[face] = IGNORED
        if too_large and visible > 0:  # it keeps its whole box, so that a box around part of it counts as false
            for edge in range(4):
                moved[face, edge] = whole[edge]
    return moved, kept


def _can_dress(face: Face) -> bool:
    return math.isfinite(face.yaw)
