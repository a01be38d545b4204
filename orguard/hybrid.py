"""Cascades, joined by a network on scans of the whole picture."""

import numpy as np

from orguard.detection import Detections, Detector, OperatingPoint, ScoredFaces


class HybridDetector(Detector):
    """The cascades search where things move. The network adds the bent and turned heads that they never propose."""

    tells_misworn = True

    def __init__(self, cascades: Detector, network: Detector) -> None:
        self.operating_point = OperatingPoint()
        self._cascades, self._network = cascades, network

    def candidates(self, bgr: np.ndarray, regions: np.ndarray | None = None, use_hue: bool | None = None) -> Detections:
        return Detections.concatenate(each.candidates(bgr, regions, use_hue) for each in self._finders(regions))

    def proposals(self, bgr: np.ndarray, regions: np.ndarray | None = None, use_hue: bool | None = None) -> ScoredFaces:
        faces = ScoredFaces.join([each.proposals(bgr, regions, use_hue) for each in self._finders(regions)])
        return faces.distinct()

    def _finders(self, regions: np.ndarray | None) -> tuple[Detector, ...]:
        return (self._cascades, self._network) if regions is None else (self._cascades,)
