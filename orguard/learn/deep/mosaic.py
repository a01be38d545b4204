"""Training pictures as rows of tiles, so that most pixels teach something."""

import math
from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np
from skimage.util import montage

from orguard.detection import LABEL_COLOURS, box_areas
from orguard.detectors.classical.squares import squares_of
from orguard.files.pictures import write_picture
from orguard.learn.augment.portraits import Lighting, degrade
from orguard.learn.data import Scene
from orguard.learn.deep.recipe import DeepRecipe
from orguard.learn.deep.tiles import Spot, Tile, TileCutter
from orguard.threads import parallel_map

# A row is some face sides high, plus a few pixels, which give small faces more of their surroundings. With a fixed
# number of sides, the network learns to find faces by the seams between tiles.
_TIGHTEST, _ROOMIEST, _ROW_PIXELS = 1.4, 4, 12
_HARD_NEGATIVES_KEPT = 10_000
_PREVIEWED = 16


@dataclass(frozen=True, eq=False)
class Sample:
    bgr: np.ndarray
    boxes: np.ndarray
    labels: np.ndarray  # `Label` values, or `IGNORED`
    tiles: Sequence[tuple[np.ndarray, Tile]] = ()  # each with the x and y of its corner

    def source_of(self, box: np.ndarray) -> Spot | None:
        """Where a box lies in the scene that it was cut from, if that may be mined."""
        square = squares_of(box[None])[0]
        for corner, tile in self.tiles:
            centre, margin = square[:2] - corner, square[2] / 3
            if tile.mined_scene is not None and (margin < np.append(centre, tile.bgr.shape[1::-1] - centre)).all():
                back = np.linalg.inv(tile.matrix[:, :2])
                x, y = (back @ (centre - tile.matrix[:, 2])).tolist()
                return Spot(tile.mined_scene, x, y, float(square[2]) * math.sqrt(abs(np.linalg.det(back))))
        return None


class Composer:
    """A batch depends only on its seed and on `hard_negatives`, so a resumed run sees what an unbroken one would."""

    def __init__(self, scenes: Sequence[Scene], recipe: DeepRecipe) -> None:
        self.hard_negatives: deque[Spot] = deque(maxlen=_HARD_NEGATIVES_KEPT)
        self._cutter = TileCutter(scenes, recipe)
        self._settings, self._augmentation = recipe.pictures, recipe.augmentation

    def batch(self, seed: Sequence[int], varied: bool = True) -> list[Sample]:
        """Without `varied` there is no mosaic, mix-up, flip or HSV."""
        seeds = [[*seed, index] for index in range(self._settings.batch)]
        # On threads, since worker processes would not see the hard negatives that each step adds.
        return list(parallel_map(lambda own: self._sample(varied, np.random.default_rng(own)), seeds))

    def _sample(self, varied: bool, rng: np.random.Generator) -> Sample:
        first = self._picture(varied, rng)
        if not (varied and rng.random() < self._settings.mix_up):
            return first
        second = self._picture(varied, rng)
        mixed = cv2.addWeighted(first.bgr, 0.5, second.bgr, 0.5, 0)
        return Sample(mixed, np.vstack([first.boxes, second.boxes]), np.append(first.labels, second.labels))

    def _picture(self, varied: bool, rng: np.random.Generator) -> Sample:
        side, tiles, rows, top = self._settings.side, [], [], 0
        if varied and rng.random() < self._settings.mosaic:
            layout = list(self._rows(rng))
        else:
            layout = [(side, [side], rng.uniform(*self._settings.face_sides))]
        for place in rng.permutation(len(layout)):
            (height, widths, face_side), left = layout[place], 0
            for width in widths:
                tile = self._cutter.tile((width, height), face_side, self.hard_negatives, varied, rng)
                tiles.append((np.array([left, top]), tile))
                left += width
            rows.append(self._in_theatre(cv2.hconcat([tile.bgr for _, tile in tiles[-len(widths) :]]), rng))
            top += height
        boxes = np.vstack([tile.boxes + np.concatenate([corner, corner]) for corner, tile in tiles])
        labels, shown = np.concatenate([tile.labels for _, tile in tiles]), box_areas(boxes) > 0
        return Sample(np.vstack(rows), boxes[shown], labels[shown], tiles)

    def _rows(self, rng: np.random.Generator) -> Iterator[tuple[int, list[int], float]]:
        """Each row's height, the widths of its tiles, and the size of its faces."""
        side, (smallest, largest) = self._settings.side, self._settings.face_sides
        room = side
        while room:
            face_side = rng.uniform(smallest, largest)
            roominess = _TIGHTEST * (_ROOMIEST / _TIGHTEST) ** rng.random() ** 2
            height = round(roominess * face_side + _ROW_PIXELS)
            if room - height < 2 * smallest + _ROW_PIXELS:
                height = room
            count = max(1, round(side / height * rng.uniform(0.8, 1.25)))
            edges = (np.arange(1, count) + rng.uniform(-0.15, 0.15, count - 1)) * side / count
            widths = np.diff([0, *edges.astype(int), side]).tolist()
            yield height, widths, min(face_side, (height - _ROW_PIXELS) / _TIGHTEST)
            room -= height

    def _in_theatre(self, bgr: np.ndarray, rng: np.random.Generator) -> np.ndarray:
        if rng.random() < self._augmentation.relight:
            bgr = Lighting.random(rng).apply(bgr)
        return degrade(bgr, rng) if rng.random() < self._augmentation.degrade else bgr


def write_preview(path: Path, samples: Sequence[Sample]) -> None:
    """A batch as the network sees it, for the user to check the boxes. Ignored ones are grey."""
    pictures = [sample.bgr.copy() for sample in samples[:_PREVIEWED]]
    for bgr, sample in zip(pictures, samples, strict=False):
        for box, label in zip(sample.boxes.round().astype(int).tolist(), sample.labels.tolist(), strict=True):
            cv2.rectangle(bgr, box[:2], box[2:], LABEL_COLOURS.get(label, (200, 200, 200)))
    write_picture(path, montage(pictures, fill=(0, 0, 0), channel_axis=-1))
