"""The detector of Nieto-Rodríguez et al. (2015), with or without a verifier as its last stage."""

from collections.abc import Callable

import numpy as np

from orguard.detection import Detections, Detector, Label, OperatingPoint, ScoredFaces, as_bgr, box_areas, flagged_label
from orguard.detectors.classical.grouping import group_rectangles
from orguard.detectors.classical.model import ClassicalModel
from orguard.detectors.classical.squares import Cropper, boxes_of
from orguard.detectors.classical.verifier import Describer
from orguard.light import Light, judge_light

# A group of n hits scores n / (n + this), so the paper's threshold of 5 detections is a score of 0.5.
PAPER_COUNT = 5
_LOWEST_VERIFIED = 0.05


class CascadeDetector(Detector):
    def __init__(self, model: ClassicalModel) -> None:
        self.model = model
        self.operating_point = OperatingPoint()
        self.tells_misworn = bool(model.verifier and model.verifier.knows(Label.INCORRECT))
        self._search = model.search()

    def candidates(self, bgr: np.ndarray, regions: np.ndarray | None = None, use_hue: bool | None = None) -> Detections:
        return self._find(as_bgr(bgr), regions, use_hue, _likelier_labels)

    def proposals(self, bgr: np.ndarray, regions: np.ndarray | None = None, use_hue: bool | None = None) -> ScoredFaces:
        """With the verifier's second choices too, or a confirmer would take a toss-up for a certainty."""
        return ScoredFaces.of(self._find(as_bgr(bgr), regions, use_hue, ScoredFaces.to_detections))

    def _find(
        self,
        bgr: np.ndarray,
        regions: np.ndarray | None,
        use_hue: bool | None,
        labelled: Callable[[ScoredFaces], Detections],
    ) -> Detections:
        if use_hue is None:
            use_hue = judge_light(bgr) is Light.WHITE
        filters = self.model.manifest.colour_filters if use_hue else None
        if self.model.verifier:
            describer, scoring = Describer(bgr, filters.skin if filters else None), self.model.manifest.scoring
            found = labelled(self.model.verifier.rescore(describer, self._search.proposals(bgr, regions), scoring))
            found = found[found.scores >= _LOWEST_VERIFIED]
        else:
            hits, cropper, parts = self._search.hits(bgr, regions), Cropper(bgr), []
            for label in (Label.MASK, Label.NO_MASK):
                squares = hits.squares[hits.cascades == label]
                parts.append(_count_hits(filters.keep(cropper, squares, label) if filters else squares, label))
            found = Detections.concatenate(parts)
        inside = Detections(found.boxes.clip(0, bgr.shape[1::-1] * 2), found.scores, found.labels)
        return inside[box_areas(inside.boxes) > 0]

    def count_of(self, score: float) -> float | None:
        """The number of grouped hits that a score stands for; None where a verifier gives the scores."""
        if self.model.verifier:
            return None
        return PAPER_COUNT * score / (1 - score) if score < 1 else float("inf")


def _likelier_labels(faces: ScoredFaces) -> Detections:
    masked, bare, misworn = faces.scores.T
    flagged, labels = flagged_label(bare, misworn)
    return Detections(faces.boxes, np.maximum(masked, flagged), np.where(masked >= flagged, Label.MASK, labels))


def _count_hits(squares: np.ndarray, label: Label) -> Detections:
    """A detection for each group of hits, even a lone one, scored by their number."""
    xywh, counts = group_rectangles(np.rint(np.hstack([boxes_of(squares)[:, :2], squares[:, [2, 2]]])), 0)
    boxes = np.hstack([xywh[:, :2], xywh[:, :2] + xywh[:, 2:]])
    return Detections(boxes, counts / (counts + PAPER_COUNT), np.full(len(counts), label))
