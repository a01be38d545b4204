"""Cascades, joined by a network."""

import numpy as np

from orguard.detection import SAME_FACE_IOU, Detections, Detector, OperatingPoint, ScoredFaces, as_bgr, box_iou
from orguard.detectors.deep.views import scaled

# The cascades see the picture at this scale. Small faces take most of their time, and the network finds those better.
_CASCADE_SCALE = 1 / 3
_CASCADE_SIDE = 240  # pixels: the most that the longer side is left with
_CASCADE_WEIGHT = 0.25  # of their score for a face; the rest is the network's


class HybridDetector(Detector):
    """The network adds the small, bent and turned heads that the cascades miss."""

    tells_misworn = True

    def __init__(self, cascades: Detector, network: Detector) -> None:
        self.operating_point = OperatingPoint()
        self._cascades, self._network = cascades, network

    def candidates(self, bgr: np.ndarray, regions: np.ndarray | None = None, use_hue: bool | None = None) -> Detections:
        bgr = as_bgr(bgr)
        by_network = ScoredFaces.of(self._network.candidates(bgr, regions))
        return _vote(self._by_cascades(bgr, regions, use_hue), by_network).to_detections()

    def proposals(self, bgr: np.ndarray, regions: np.ndarray | None = None, use_hue: bool | None = None) -> ScoredFaces:
        bgr = as_bgr(bgr)
        return _vote(self._by_cascades(bgr, regions, use_hue), self._network.proposals(bgr, regions))

    def _by_cascades(self, bgr: np.ndarray, regions: np.ndarray | None, use_hue: bool | None) -> ScoredFaces:
        scale = min(_CASCADE_SCALE, _CASCADE_SIDE / max(bgr.shape))
        faces = self._cascades.proposals(scaled(bgr, scale), None if regions is None else regions * scale, use_hue)
        return ScoredFaces((faces.boxes / scale).clip(0, bgr.shape[1::-1] * 2), faces.scores)


def _vote(by_cascades: ScoredFaces, by_network: ScoredFaces) -> ScoredFaces:
    """The weighted mean of both scores of each face, in the network's box where it has one."""
    same = box_iou(by_network.boxes, by_cascades.boxes) > SAME_FACE_IOU
    seconded = (same[..., None] * by_cascades.scores).max(1, initial=0)
    shared = ScoredFaces(by_network.boxes, (1 - _CASCADE_WEIGHT) * by_network.scores + _CASCADE_WEIGHT * seconded)
    alone = by_cascades.take(same.sum(0) == 0)
    return ScoredFaces.join([shared, ScoredFaces(alone.boxes, _CASCADE_WEIGHT * alone.scores)])
