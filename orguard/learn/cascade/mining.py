"""Hard negatives: the face-free windows that a cascade so far takes for faces."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

import cv2
import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from orguard.detection import box_iou
from orguard.detectors.classical.pyramid import smooth_levels
from orguard.detectors.classical.scanner import Scanner
from orguard.detectors.classical.search import SCALE_FACTOR, Framing
from orguard.detectors.classical.squares import WINDOW, Cropper, boxes_of, squares_of_hits
from orguard.detectors.classical.stages import Stage
from orguard.learn.data import Scene, repeats_of
from orguard.threads import parallel_map

# A window that overlaps a face more than this is neither a positive nor a negative.
NEGATIVE_IOU = 0.2
# One search reads this many pictures at most, or each picture once if there are more.
_BUDGET = 3000
# A picture comes back in this many different forms before the search gives up on it.
_FORMS = 16


def vary(bgr: np.ndarray, boxes: np.ndarray, form: int, rng: np.random.Generator) -> tuple[np.ndarray, np.ndarray]:
    """A picture and its boxes, resized a little and mirrored in odd forms. Face-free ones are turned as well."""
    if form:
        size = np.maximum(np.rint(np.array(bgr.shape[1::-1]) * rng.uniform(0.83, 1.2)), 1).astype(int)
        boxes = boxes * np.tile(size / bgr.shape[1::-1], 2)
        bgr = cv2.resize(bgr, size.tolist())
    if form % 2:
        bgr, boxes = cv2.flip(bgr, 1), np.array([bgr.shape[1], 0] * 2) + boxes[:, [2, 1, 0, 3]] * [-1, 1, -1, 1]
    if not len(boxes):
        bgr = np.ascontiguousarray(np.rot90(bgr, form // 2))
    return bgr, boxes


def whole_pictures(scenes: Sequence[Scene], repeats: Mapping[str, int]) -> dict[Scene, int]:
    """The scenes that give negatives, and how many times each counts."""
    whole = [scene for scene in scenes if not scene.portrait]
    return dict(zip(whole, repeats_of(whole, repeats).tolist(), strict=True))


@dataclass
class Miner:
    """Goes round the pictures in a fixed shuffled order, and carries on from `position` at each search."""

    scenes: Sequence[Scene]
    seed: Sequence[int]
    framing: Framing = field(default_factory=Framing)
    repeats: Mapping[str, int] = field(default_factory=dict)
    window: int = WINDOW
    position: int = 0

    def __post_init__(self) -> None:
        counts = whole_pictures(self.scenes, self.repeats)
        turns = [(scene, repeat, count) for scene, count in counts.items() for repeat in range(count)]
        self._round = [turns[index] for index in np.random.default_rng(self.seed).permutation(len(turns))]

    def search(self, stages: Sequence[Stage], count: int, advance: Callable[[int], None]) -> np.ndarray:
        """At least `count` grey windows that pass `stages`, or as many as there are within the budget."""
        scanner = Scanner((self.window, self.window), [stages])
        budget = max(len(self._round), min(_BUDGET, _FORMS * len(self._round)))
        # Taking few from each picture keeps the negatives varied.
        per_picture = max(4, count // 300, 3 * count // budget)
        found = [np.empty((0, *scanner.window), np.uint8)]
        positions = range(self.position, self.position + budget)
        for windows in parallel_map(lambda position: self._mine(position, scanner, per_picture), positions):
            self.position += 1
            found.append(windows)
            advance(len(windows))
            count -= len(windows)
            if count <= 0:
                break
        return np.concatenate(found)

    def _mine(self, position: int, scanner: Scanner, limit: int) -> np.ndarray:
        rounds, index = divmod(position, len(self._round))
        scene, repeat, count = self._round[index]
        form, rng = rounds * count + repeat, np.random.default_rng([*self.seed, 1, position])
        grey, faces = vary(cv2.cvtColor(scene.view(), cv2.COLOR_BGR2GRAY), scene.face_areas, form, rng)
        levels, scales = smooth_levels(grey, self.window, WINDOW, SCALE_FACTOR)
        found = [np.empty((0, *scanner.window), np.uint8)]
        # An early cascade passes so much that a level or two fill the quota, and the rest need no scan.
        areas = np.array([level.size[0] * level.size[1] / level.step**2 for level in levels])
        order = np.argsort(rng.exponential(size=len(levels)) / np.sqrt(areas))
        for at in order[self.framing.covers(self.window * scales.mean(1))[order]]:
            pixels = levels[at].pixels()
            hits, _ = scanner.scan([levels[at]._replace(source=pixels)])
            hits = hits[rng.choice(len(hits), min(len(hits), 4 * limit), replace=False)]
            boxes = boxes_of(
                squares_of_hits(hits, scales[[at]].repeat(len(hits), 0), self.window, self.framing.context)
            )
            hits = hits[box_iou(boxes, faces).max(1, initial=0) < NEGATIVE_IOU][:limit]
            found.append(sliding_window_view(pixels, scanner.window)[hits[:, 1], hits[:, 0]])
            limit -= len(hits)
            if not limit:
                break
        return np.concatenate(found)


def random_colour_windows(scenes: Sequence[Scene], count: int, rng: np.random.Generator) -> np.ndarray:
    """Up to `count` face-free (20, 20, 3) windows of any size and place."""
    usable = [scene for scene in scenes if not scene.portrait]
    chosen = [usable[index] for index in rng.permutation(len(usable))[: count // 8]]
    windows = []
    for scene in chosen:
        places = rng.uniform([0.1, 0.1, 0.05], [0.9, 0.9, 0.4], (count // len(chosen), 3))
        squares = places * [*scene.size, min(scene.size)]
        clear = box_iou(boxes_of(squares), scene.face_areas).max(1, initial=0) == 0
        windows.append(Cropper(scene.load()).cut(squares[clear], WINDOW, 1))
    return rng.permutation(np.concatenate(windows))
