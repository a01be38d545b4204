"""The squares that the confirmer must learn to turn down: a finder's candidates, skin, and anything else."""

import math
from collections.abc import Sequence

import cv2
import numpy as np

from orguard.detection import Detector
from orguard.detectors.classical.squares import squares_of
from orguard.learn.confirm.recipe import Crops
from orguard.learn.data import Scene, repeats_of, scaled_size
from orguard.learn.progress import Reporter
from orguard.threads import parallel_map

_RANDOM_SQUARES, _TRIED_FOR_SKIN = 2, 40
_SMALLEST_SIDE = 16
_SEARCHED_VIEWS = 1000  # a set with fewer pictures is searched in more views of each

# Squares (n, 3) in a scene, some of which lie on faces, and how likely each is to mislead, in 0..1.
Mined = tuple[np.ndarray, np.ndarray]


def mine_all(scenes: Sequence[Scene], finder: Detector, settings: Crops, seed: int, reporter: Reporter) -> list[Mined]:
    wanted = np.maximum(repeats_of(scenes, settings.repeats) // 2, _SEARCHED_VIEWS // len(scenes))
    views = wanted.clip(1, settings.mining_views).tolist()

    def search(index: int) -> Mined:
        return _mine(scenes[index], finder, views[index], np.random.default_rng([seed, index]))

    return reporter.gather("mining false candidates", parallel_map(search, range(len(scenes))), len(scenes))


def _mine(scene: Scene, finder: Detector, views: int, rng: np.random.Generator) -> Mined:
    bgr, squares, scores = scene.view(), [], []
    for view in range(views):
        scale = math.exp(rng.uniform(-0.6, 0.9)) if view else 1.0
        reach = (180 if view % 2 else 35) if view else 0
        matrix = cv2.getRotationMatrix2D(np.divide(scene.size, 2).tolist(), rng.uniform(-reach, reach), 1)
        matrix, size = matrix * scale, scaled_size(scene.size, scale)
        faces = finder.proposals(cv2.warpAffine(bgr, matrix, size) if view else bgr)
        seen, back = squares_of(faces.boxes), cv2.invertAffineTransform(matrix)
        squares += [np.column_stack([seen[:, :2] @ back[:, :2].T + back[:, 2], seen[:, 2] / scale])]
        scores += [faces.presence.clip(max=1)]
        squares += [_random_squares(bgr, rng)]
        scores += [np.zeros(len(squares[-1]))]
    return np.vstack(squares), np.concatenate(scores)


def _random_squares(bgr: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    """Half of them are centred on the colour of skin, where there is any: hands and arms mislead most."""
    height, width = bgr.shape[:2]
    x, y = rng.integers(width, size=_TRIED_FOR_SKIN), rng.integers(height, size=_TRIED_FOR_SKIN)
    blue, green, red = bgr[y, x].astype(int).T
    skin = np.flatnonzero((red > green + 12) & (green > blue) & (2 * green > red))
    chosen = np.append(np.arange(_RANDOM_SQUARES), skin[-_RANDOM_SQUARES:])
    largest = max(_SMALLEST_SIDE, min(height, width) / 2)
    sides = _SMALLEST_SIDE * (largest / _SMALLEST_SIDE) ** rng.random(len(chosen))
    return np.column_stack([x[chosen], y[chosen], sides])
