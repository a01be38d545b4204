"""A pass over a whole picture, at as many scales as its faces could need."""

import cv2
import numpy as np

from orguard.deep.model import Search
from orguard.deep.runtime import Runtime
from orguard.deep.views import PADDING, relit, scaled
from orguard.detection import ScoredFaces

LEVEL_STEP = 3.25  # at the usual scale, the levels of a VGA frame then need no padding
_LIKELY = 0.05
# A coarser level answers only for faces of at least this share of the largest that the level before can find.
_LEVEL_OVERLAP = 0.6


def multiscale(runtime: Runtime, bgr: np.ndarray, gains: np.ndarray | None, search: Search) -> ScoredFaces:
    levels = [relit(scaled(bgr, search.scale), gains)]
    while min(levels[-1].shape[:2]) > search.largest_face:
        levels.append(scaled(levels[-1], 1 / LEVEL_STEP))
    if len(levels) > 2:
        seen = [*(_likely(runtime, level) for level in levels[:-2]), *_likely_in_both(runtime, *levels[-2:])]
    else:
        seen = [_likely(runtime, level) for level in levels]
    stretches = np.divide(bgr.shape[1::-1] * 2, [level.shape[1::-1] * 2 for level in levels])
    depths, faces = np.arange(len(levels)).repeat([len(each.boxes) for each in seen]), ScoredFaces.join(seen)
    large = faces.sizes.prod(1) > (_LEVEL_OVERLAP * search.largest_face / LEVEL_STEP) ** 2
    return ScoredFaces(faces.boxes * stretches[depths], faces.scores).take(large | (depths == 0))


def _likely(runtime: Runtime, bgr: np.ndarray) -> ScoredFaces:
    faces = ScoredFaces(*runtime.run(bgr))
    return faces.take(np.flatnonzero(faces.presence > _LIKELY))


def _likely_in_both(runtime: Runtime, upper: np.ndarray, lower: np.ndarray) -> tuple[ScoredFaces, ScoredFaces]:
    """The coarsest level is so small that a pass of its own would be nearly all overhead."""
    sheet = cv2.copyMakeBorder(upper, 0, len(lower), 0, 0, cv2.BORDER_CONSTANT, value=PADDING)
    sheet[len(upper) :, : lower.shape[1]] = lower
    faces = _likely(runtime, sheet)
    below = faces.boxes[:, 1] + faces.boxes[:, 3] > 2 * len(upper)
    faces.boxes[below, 1::2] -= len(upper)
    return faces.take(~below), faces.take(below)
