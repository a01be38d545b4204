"""A finder, a confirmer and a context classifier behind the `Detector` interface."""

from dataclasses import replace

import numpy as np

from orguard.detection import Detections, Detector, Label, Role, ScoredFaces, as_bgr
from orguard.detectors.confirm.confirmer import Confirmer
from orguard.detectors.context.classifier import ContextClassifier, role_of

# No calibration is likely to flag a lower score, and the context classifier costs as much as the rest of a picture.
_ASKED_FROM = 0.3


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
        faces = self.confirmer.judge(proposals, self.confirmer.examine(bgr, proposals.boxes)).distinct()
        return self.staff_among(faces, self.context.chances(bgr, faces.boxes[self.could_be_flagged(faces)]))

    def could_be_flagged(self, faces: ScoredFaces) -> np.ndarray:
        """Which of the confirmer's faces the context classifier is asked about."""
        lowest = min(_ASKED_FROM, self.operating_point.no_mask, self.operating_point.incorrect)
        return faces.scores[:, Label.NO_MASK] + faces.scores[:, Label.INCORRECT] >= lowest

    def staff_among(self, faces: ScoredFaces, chances: np.ndarray) -> Detections:
        """`chances` are the context classifier's, for the faces that could be flagged."""
        roles = np.full(len(faces.boxes), Role.STAFF)
        roles[self.could_be_flagged(faces)] = [role_of(each) for each in chances]
        return replace(faces.take(roles == Role.STAFF).to_detections(), patients=faces.boxes[roles == Role.PATIENT])
