"""A pass over a whole picture, at as many scales as its faces could need."""

import numpy as np

from orguard.deep.faces import Faces
from orguard.deep.model import Search
from orguard.deep.runtime import Runtime
from orguard.deep.views import relit, scaled

LEVEL_STEP = 3.25  # at the usual scale, the levels of a VGA frame then need no padding
_LIKELY = 0.05
# A coarser level answers only for faces of at least this share of the largest that the level before can find.
_LEVEL_OVERLAP = 0.6


def first_look(runtime: Runtime, bgr: np.ndarray, gains: np.ndarray | None, search: Search) -> Faces:
    size = np.array(bgr.shape[1::-1])
    level = relit(scaled(bgr, search.scale), gains)
    parts: list[Faces] = []
    while True:
        faces = Faces(*runtime.run(level))
        faces = faces.take(np.flatnonzero(faces.presence > _LIKELY))
        if parts:
            faces = faces.take(faces.sizes.prod(1) > (_LEVEL_OVERLAP * search.largest_face / LEVEL_STEP) ** 2)
        parts.append(Faces(faces.boxes * np.tile(size / level.shape[1::-1], 2), faces.scores))
        if min(level.shape[:2]) <= search.largest_face:
            return Faces.join(parts)
        level = scaled(level, 1 / LEVEL_STEP)
