"""A trained network behind the `Detector` interface."""

import numpy as np

from orguard.deep.model import DeepModel
from orguard.deep.multiscale import multiscale
from orguard.deep.refine import refine
from orguard.deep.runtime import Runtime
from orguard.deep.views import gains_for
from orguard.detection import Detections, Detector, OperatingPoint, ScoredFaces, as_bgr
from orguard.light import is_grey

_SMALLEST_SIDE = 4  # pixels; nothing narrower can be a face


class DeepDetector(Detector):
    tells_misworn = True

    def __init__(self, model: DeepModel) -> None:
        self.model = model
        self.operating_point = OperatingPoint()
        self._runtime = Runtime(model)

    def candidates(self, bgr: np.ndarray, regions: np.ndarray | None = None, use_hue: bool | None = None) -> Detections:
        """`use_hue` is not needed: the network has learnt coloured and grey light."""
        bgr, search = as_bgr(bgr), self.model.manifest.search
        limits, gains, parts = bgr.shape[1::-1] * 2, gains_for(bgr), []
        areas = np.reshape((0, 0, *limits[:2]) if regions is None else regions, (-1, 4))
        for left, top, right, bottom in np.rint(areas).clip(0, limits).astype(int).tolist():
            if min(right - left, bottom - top) >= _SMALLEST_SIDE:
                found = multiscale(self._runtime, bgr[top:bottom, left:right], gains, search)
                parts.append(ScoredFaces(found.boxes + np.array([left, top, left, top]), found.scores))
        faces = refine(self._runtime, bgr, gains, _within(ScoredFaces.join(parts), limits).distinct(), search)
        if (trust := self.model.manifest.flags_in_grey) != 1 and is_grey(bgr):
            faces = ScoredFaces(faces.boxes, faces.scores * (1, trust, trust))
        return _within(faces, limits).to_detections()


def _within(faces: ScoredFaces, limits: tuple[int, ...]) -> ScoredFaces:
    clipped = ScoredFaces(faces.boxes.clip(0, limits), faces.scores)
    return clipped.take(clipped.sizes.min(1) >= _SMALLEST_SIDE)
