"""Scoring the faces that a camera follows: by the detector's confirmer or, if it has none, by the detector itself."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import compress
from typing import Protocol

import numpy as np

from orguard.alarm.heads import SAME_PLACE, Face, Head, Track
from orguard.detection import SAME_FACE_IOU, Detector, Label, ScoredFaces, box_iou, flagged_label
from orguard.detectors.confirm.confirmer import NO_FACE, Examination
from orguard.detectors.confirm.crops import off_centre
from orguard.detectors.confirm.detector import ConfirmedDetector, unsure, with_close_ups
from orguard.detectors.context.classifier import ContextClassifier
from orguard.monitor.search import regions_around

# A face is followed for as long as the confirmer gives it this chance, or a finder this share of a threshold.
_LOWEST_CHANCE, _LOWEST_SHARE = 0.2, 0.6
_SURE_OF_A_CHANGE = 0.9
# While the confirmer is unsure, a close-up is taken once in this many views, since it costs as much as twenty.
_VIEWS_A_CLOSE_UP = 8


@dataclass(eq=False)
class FollowedFace(Face):
    """A face with what is kept of it from frame to frame."""

    proposed: np.ndarray = field(default_factory=lambda: np.zeros(len(Label)))  # the finder's scores
    views: tuple[np.ndarray, ...] = ()  # the confirmer's features from its last two views, one of them mirrored
    mirrored: bool = False  # whether its next view is mirrored
    views_to_close_up: int = 0
    close_up: np.ndarray = field(default_factory=lambda: np.zeros(NO_FACE + 1))  # its logits
    viewed_at: float = -math.inf
    block: np.ndarray = field(default_factory=lambda: np.empty(0))  # its pixels at `viewed_at`


def boxes_of(faces: Sequence[Face | Head | Track]) -> np.ndarray:
    return np.array([face.box for face in faces], float).reshape(-1, 4)


class Judge(Protocol):
    lowest: float  # the sum of a face's scores from which it is followed
    context: ContextClassifier | None

    def propose(self, bgr: np.ndarray, regions: np.ndarray | None, use_hue: bool) -> ScoredFaces:
        """The possible faces in the regions, or in the whole picture."""
        ...

    def view(self, bgr: np.ndarray, faces: Sequence[FollowedFace], use_hue: bool) -> None:
        """Look at one face or more, and centre their boxes."""

    def scores(self, faces: Sequence[FollowedFace]) -> np.ndarray:
        """(faces, labels), to be compared with the thresholds."""
        ...


def judge_for(detector: Detector) -> Judge:
    return ConfirmerJudge(detector) if isinstance(detector, ConfirmedDetector) else FinderJudge(detector)


class ConfirmerJudge(Judge):
    lowest = _LOWEST_CHANCE

    def __init__(self, detector: ConfirmedDetector) -> None:
        self._detector, self._confirmer, self.context = detector, detector.confirmer, detector.context

    def propose(self, bgr: np.ndarray, regions: np.ndarray | None, use_hue: bool) -> ScoredFaces:
        return self._detector.proposals(bgr, regions, use_hue)

    def view(self, bgr: np.ndarray, faces: Sequence[FollowedFace], use_hue: bool) -> None:
        """A new face is viewed plain and mirrored. A known one gets one view, which pairs with its last."""
        layer, before, mirrored = self._confirmer.layer, boxes_of(faces), np.array([face.mirrored for face in faces])
        boxes, features = self._confirmer.view(bgr, before, mirrored)
        earlier = np.array([face.views[-1] if face.views else seen for face, seen in zip(faces, features, strict=True)])
        changed = layer.logits(earlier).argmax(1) != layer.logits(features).argmax(1)
        # The view before is out of date if it showed another class.
        afresh = changed | off_centre(before, boxes) | [not face.views for face in faces]
        if afresh.any():
            begun = Examination(boxes[afresh], features[afresh])
            boxes[afresh], features[afresh] = self._confirmer.complete(bgr, before[afresh], begun, mirrored[afresh])
        for face, box, seen, alone in zip(faces, boxes.tolist(), features, afresh, strict=True):
            face.box, face.mirrored = tuple(box), not face.mirrored
            face.views = (seen,) if alone else (face.views[-1], seen)
        # After a sure change the close-up is out of date, and the finder's scores show only that there is a face.
        for face in compress(faces, changed):
            if layer.chances(face.views[-1][None]).max() >= _SURE_OF_A_CHANGE:
                face.proposed = np.full(len(Label), face.proposed.sum() / len(Label))
                face.views_to_close_up = 0
        self._take_close_ups(bgr, faces)

    def _take_close_ups(self, bgr: np.ndarray, faces: Sequence[FollowedFace]) -> None:
        judged = self._judged(faces)
        due = unsure(judged) & np.array([face.views_to_close_up <= 0 for face in faces])
        for face in faces:
            face.views_to_close_up -= 1
        if not due.any():
            return
        for face, logits in zip(compress(faces, due), self._detector.close_ups(bgr, judged.take(due)), strict=True):
            face.close_up, face.views_to_close_up = logits, _VIEWS_A_CLOSE_UP

    def _judged(self, faces: Sequence[FollowedFace]) -> ScoredFaces:
        boxes, features = boxes_of(faces), np.array([sum(face.views) / len(face.views) for face in faces])
        proposals = ScoredFaces(boxes, np.array([face.proposed for face in faces]))
        return self._confirmer.judge(proposals, Examination(boxes, features))

    def scores(self, faces: Sequence[FollowedFace]) -> np.ndarray:
        close_ups = np.array([face.close_up for face in faces])
        masked, bare, misworn = with_close_ups(self._judged(faces), close_ups).scores.T
        flagged, labels = flagged_label(bare, misworn)
        return np.column_stack([masked, flagged * (labels == Label.NO_MASK), flagged * (labels == Label.INCORRECT)])


class FinderJudge(Judge):
    context = None

    def __init__(self, detector: Detector) -> None:
        self._detector = detector
        self.lowest = _LOWEST_SHARE * detector.operating_point.thresholds.min()

    def propose(self, bgr: np.ndarray, regions: np.ndarray | None, use_hue: bool) -> ScoredFaces:
        found = self._detector.candidates(bgr, regions, use_hue)
        return ScoredFaces.of(found[found.scores >= self.lowest])

    def view(self, bgr: np.ndarray, faces: Sequence[FollowedFace], use_hue: bool) -> None:
        """A new face has just been scored. A known one is sought again around its place."""
        if known := [face for face in faces if face.scores]:
            boxes, (height, width) = boxes_of(known), bgr.shape[:2]
            margins = SAME_PLACE * (boxes[:, 2:] - boxes[:, :2]).max(1, keepdims=True)
            # A face that the picture's edge cuts is found only narrowly, and a region's pyramid can lose it.
            at_edge = (boxes[:, :2] < 1).any() or (boxes[:, 2:] > (width - 1, height - 1)).any()
            found = self.propose(bgr, None if at_edge else regions_around(boxes, margins, width, height), use_hue)
            for face, overlaps in zip(known, box_iou(boxes, found.boxes), strict=True):
                face.proposed = np.zeros(len(Label))
                if overlaps.max(initial=0) > SAME_FACE_IOU / 2:
                    face.box, face.proposed = tuple(found.boxes[overlaps.argmax()]), found.scores[overlaps.argmax()]

    def scores(self, faces: Sequence[FollowedFace]) -> np.ndarray:
        return np.array([face.proposed for face in faces])
