"""A pass over a whole picture, at as many scales as its faces could need."""

import cv2
import numpy as np

from orguard.deep.faces import Faces
from orguard.deep.model import Search
from orguard.deep.runtime import Runtime
from orguard.deep.views import padded, relit, shrunk

LEVEL_STEP = 4
_LIKELY = 0.05
# A coarser level answers only for faces of at least this share of the largest that the level before can find.
_LEVEL_OVERLAP = 0.6


def first_look(runtime: Runtime, bgr: np.ndarray, gains: np.ndarray | None, search: Search) -> Faces:
    size = np.array(bgr.shape[1::-1])
    shown = np.maximum(np.rint(size * search.scale), 1)
    method = cv2.INTER_LINEAR if search.scale > 0.5 else cv2.INTER_AREA
    level = relit(cv2.resize(bgr, shown.astype(int).tolist(), interpolation=method), gains)
    parts: list[Faces] = []
    while True:
        faces = Faces(*runtime.run(level))
        faces = faces.take(faces.presence > _LIKELY)
        if parts:
            faces = faces.take(faces.sizes.prod(1) > (_LEVEL_OVERLAP * search.largest_face / LEVEL_STEP) ** 2)
        parts.append(Faces(faces.boxes * np.tile(size / shown, 2), faces.scores))
        if shown.min() <= search.largest_face:
            return Faces.join(parts)
        shown /= LEVEL_STEP
        width, height = np.ceil(shown).astype(int)
        level = shrunk(padded(level), LEVEL_STEP)[:height, :width]
