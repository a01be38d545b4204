"""Cascades, joined by a network on scans of the whole picture."""

import numpy as np

from orguard.detection import Detections, Detector, OperatingPoint


class HybridDetector(Detector):
    """The cascades search where things move. The network adds the bent and turned heads that they never propose."""

    tells_misworn = True

    def __init__(self, cascades: Detector, network: Detector) -> None:
        self.operating_point = OperatingPoint()
        self._cascades, self._network = cascades, network

    def candidates(self, bgr: np.ndarray, regions: np.ndarray | None = None, use_hue: bool | None = None) -> Detections:
        finders = (self._cascades, self._network) if regions is None else (self._cascades,)
        return Detections.concatenate(finder.candidates(bgr, regions, use_hue) for finder in finders)
