"""A pass over a whole picture, at as many scales as its faces could need."""

from functools import partial
from itertools import chain

import cv2
import numpy as np

from orguard.detection import ScoredFaces
from orguard.detectors.deep.model import Search
from orguard.detectors.deep.runtime import THREADED_FROM_PIXELS, Runtime
from orguard.detectors.deep.views import PADDING, relit, scaled
from orguard.threads import side_by_side

LEVEL_STEP = 3.25  # at the usual scale, the levels of a VGA frame then need no padding
_LIKELY = 0.05
# A coarser level answers only for faces of at least this share of the largest that the level before can find.
_LEVEL_OVERLAP = 0.6


def multiscale(runtime: Runtime, bgr: np.ndarray, gains: np.ndarray | None, search: Search) -> ScoredFaces:
    levels = [relit(scaled(bgr, search.scale), gains)]
    while min(levels[-1].shape[:2]) > search.largest_face:
        levels.append(scaled(levels[-1], 1 / LEVEL_STEP))
    groups = [*([level] for level in levels[:-2]), levels[-2:]] if len(levels) > 2 else [[level] for level in levels]
    passes = [partial(_likely_in_each, runtime, group) for group in groups]
    # A large picture's pass has all the threads to itself.
    threaded = levels[0][..., 0].size >= THREADED_FROM_PIXELS
    seen = list(chain(*([each() for each in passes] if threaded else side_by_side(passes))))
    stretches = np.divide(bgr.shape[1::-1] * 2, [level.shape[1::-1] * 2 for level in levels])
    depths, faces = np.arange(len(levels)).repeat([len(each.boxes) for each in seen]), ScoredFaces.join(seen)
    large = faces.sizes.prod(1) > (_LEVEL_OVERLAP * search.largest_face / LEVEL_STEP) ** 2
    return ScoredFaces(faces.boxes * stretches[depths], faces.scores).take(large | (depths == 0))


def _likely(runtime: Runtime, bgr: np.ndarray) -> ScoredFaces:
    faces = ScoredFaces(*runtime.run(bgr))
    return faces.take(np.flatnonzero(faces.presence > _LIKELY))


def _likely_in_each(runtime: Runtime, levels: list[np.ndarray]) -> tuple[ScoredFaces, ...]:
    """Of one level or two. The coarsest is so small that a pass of its own would be nearly all overhead."""
    if len(levels) == 1:
        return (_likely(runtime, levels[0]),)
    upper, lower = levels
    sheet = cv2.copyMakeBorder(upper, 0, len(lower), 0, 0, cv2.BORDER_CONSTANT, value=PADDING)
    sheet[len(upper) :, : lower.shape[1]] = lower
    faces = _likely(runtime, sheet)
    below = faces.boxes[:, 1] + faces.boxes[:, 3] > 2 * len(upper)
    faces.boxes[below, 1::2] -= len(upper)
    return faces.take(~below), faces.take(below)
