"""A finder, a confirmer and a context classifier behind the `Detector` interface."""

from dataclasses import replace

import numpy as np

from orguard.detection import SAME_FACE_IOU, Detections, Detector, Label, Role, ScoredFaces, as_bgr, box_iou
from orguard.detectors.confirm.confirmer import NO_FACE, Confirmer
from orguard.detectors.confirm.crops import crops_of
from orguard.detectors.context.classifier import ContextClassifier, role_of
from orguard.detectors.deep.views import gains_for, relit
from orguard.detectors.last_layer import softmax

# No calibration is likely to flag a lower score, and the context classifier costs as much as the rest of a picture.
_ASKED_FROM = 0.3
# Between these chances of a flag, a face gets a close-up. Beyond them, one hardly ever changes the answer.
_UNSURE_FROM, _UNSURE_UNTIL = 0.15, 0.98
_CLOSE_UP_WEIGHT = 0.8  # beside 1 for the confirmer


def flag_chances(faces: ScoredFaces) -> np.ndarray:
    return faces.scores[:, Label.NO_MASK] + faces.scores[:, Label.INCORRECT]


def unsure(faces: ScoredFaces) -> np.ndarray:
    """Which of the confirmer's faces are worth a close-up."""
    chances = flag_chances(faces)
    return (chances > _UNSURE_FROM) & (chances < _UNSURE_UNTIL)


def with_close_ups(faces: ScoredFaces, logits: np.ndarray) -> ScoredFaces:
    """The confirmer's faces, with the logits of their close-ups as further evidence where it is unsure."""
    weighed = np.column_stack([faces.scores, 1 - faces.presence]).clip(0) * softmax(_CLOSE_UP_WEIGHT * logits)
    scores = weighed[:, :NO_FACE] / weighed.sum(1, keepdims=True)
    return ScoredFaces(faces.boxes, np.where(unsure(faces)[:, None], scores, faces.scores))


class ConfirmedDetector(Detector):
    tells_misworn = True

    def __init__(self, finder: Detector, confirmer: Confirmer, context: ContextClassifier | None = None) -> None:
        """Without a `context`, it takes the shipped one."""
        self.finder = finder
        self.confirmer = confirmer
        self.context = context or ContextClassifier.shipped()
        self.operating_point = confirmer.manifest.operating_point

    def proposals(self, bgr: np.ndarray, regions: np.ndarray | None = None, use_hue: bool | None = None) -> ScoredFaces:
        """Those of the finder's that are worth the confirmer's time."""
        faces = self.finder.proposals(bgr, regions, use_hue)
        return faces.take(faces.presence >= self.confirmer.manifest.lowest_proposal)

    def candidates(self, bgr: np.ndarray, regions: np.ndarray | None = None, use_hue: bool | None = None) -> Detections:
        bgr = as_bgr(bgr)
        proposals = self.proposals(bgr, regions, use_hue)
        faces = self.confirmer.judge(proposals, self.confirmer.examine(bgr, proposals.boxes))
        faces = with_close_ups(faces, self.close_ups(bgr, faces)).distinct()
        return self.staff_among(faces, self.context.chances(bgr, faces.boxes[self.could_be_flagged(faces)]))

    def close_ups(self, bgr: np.ndarray, faces: ScoredFaces) -> np.ndarray:
        """Logits (n, classes) for the confirmer's faces; 0 where it is sure. Boxes on one face share a close-up."""
        distinct = faces.distinct()
        boxes = distinct.boxes[unsure(distinct)]
        if not len(boxes):
            return np.zeros((len(faces.boxes), NO_FACE + 1))
        gains, overlaps = gains_for(bgr), box_iou(faces.boxes, boxes)
        logits = self.context.close_up_logits(relit(crop, gains) for crop in crops_of(bgr, boxes, False))
        return logits[overlaps.argmax(1)] * (overlaps.max(1, keepdims=True) > SAME_FACE_IOU)

    def could_be_flagged(self, faces: ScoredFaces) -> np.ndarray:
        """Which of the confirmer's faces the context classifier is asked about."""
        lowest = min(_ASKED_FROM, self.operating_point.no_mask, self.operating_point.incorrect)
        return flag_chances(faces) >= lowest

    def staff_among(self, faces: ScoredFaces, chances: np.ndarray) -> Detections:
        """`chances` are the context classifier's, for the faces that could be flagged."""
        roles = np.full(len(faces.boxes), Role.STAFF)
        roles[self.could_be_flagged(faces)] = [role_of(each) for each in chances]
        return replace(faces.take(roles == Role.STAFF).to_detections(), patients=faces.boxes[roles == Role.PATIENT])
