"""A trained network behind the `Detector` interface."""

import numpy as np

from orguard.detection import Detections, Detector, OperatingPoint, ScoredFaces, as_bgr
from orguard.detectors.deep.model import DeepModel
from orguard.detectors.deep.multiscale import multiscale
from orguard.detectors.deep.refine import refine
from orguard.detectors.deep.runtime import Runtime
from orguard.detectors.deep.views import gains_for
from orguard.light import is_grey

_SMALLEST_SIDE = 4  # pixels; nothing narrower can be a face


class DeepDetector(Detector):
    tells_misworn = True

    def __init__(self, model: DeepModel) -> None:
        self.model = model
        self.operating_point = OperatingPoint()
        self._runtime = Runtime(model)

    def proposals(self, bgr: np.ndarray, regions: np.ndarray | None = None, use_hue: bool | None = None) -> ScoredFaces:
        """What the pass over the whole picture finds. A confirmer does better than this network's closer look."""
        bgr = as_bgr(bgr)
        return self._search(bgr, regions, gains_for(bgr))

    def candidates(self, bgr: np.ndarray, regions: np.ndarray | None = None, use_hue: bool | None = None) -> Detections:
        """`use_hue` is not needed: the network has learnt coloured and grey light."""
        bgr = as_bgr(bgr)
        gains = gains_for(bgr)
        faces = refine(self._runtime, bgr, gains, self._search(bgr, regions, gains), self.model.manifest.search)
        if (trust := self.model.manifest.flags_in_grey) != 1 and is_grey(bgr):
            faces = ScoredFaces(faces.boxes, faces.scores * (1, trust, trust))
        return _within(faces, bgr).to_detections()

    def _search(self, bgr: np.ndarray, regions: np.ndarray | None, gains: np.ndarray | None) -> ScoredFaces:
        limits, parts = bgr.shape[1::-1] * 2, []
        areas = np.reshape((0, 0, *limits[:2]) if regions is None else regions, (-1, 4))
        for left, top, right, bottom in np.rint(areas).clip(0, limits).astype(int).tolist():
            if min(right - left, bottom - top) >= _SMALLEST_SIDE:
                found = multiscale(self._runtime, bgr[top:bottom, left:right], gains, self.model.manifest.search)
                parts.append(ScoredFaces(found.boxes + np.array([left, top, left, top]), found.scores))
        return _within(ScoredFaces.join(parts), bgr).distinct()


def _within(faces: ScoredFaces, bgr: np.ndarray) -> ScoredFaces:
    clipped = ScoredFaces(faces.boxes.clip(0, bgr.shape[1::-1] * 2), faces.scores)
    return clipped.take(clipped.sizes.min(1) >= _SMALLEST_SIDE)
