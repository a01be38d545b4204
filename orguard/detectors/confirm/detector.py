"""A finder and a confirmer behind the `Detector` interface."""

import numpy as np

from orguard.detection import Detections, Detector, ScoredFaces, as_bgr
from orguard.detectors.confirm.confirmer import Confirmer


class ConfirmedDetector(Detector):
    tells_misworn = True

    def __init__(self, finder: Detector, confirmer: Confirmer) -> None:
        self.finder = finder
        self.confirmer = confirmer
        self.operating_point = confirmer.manifest.operating_point

    def proposals(self, bgr: np.ndarray, regions: np.ndarray | None = None, use_hue: bool | None = None) -> ScoredFaces:
        """Those of the finder's that are worth the confirmer's time."""
        faces = self.finder.proposals(bgr, regions, use_hue)
        return faces.take(faces.presence >= self.confirmer.manifest.lowest_proposal)

    def candidates(self, bgr: np.ndarray, regions: np.ndarray | None = None, use_hue: bool | None = None) -> Detections:
        bgr = as_bgr(bgr)
        proposals = self.proposals(bgr, regions, use_hue)
        examination = self.confirmer.examine(bgr, proposals.boxes)
        return self.confirmer.judge(proposals, examination).distinct().to_detections()
