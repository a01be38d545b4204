"""Following one camera's heads with the confirmer alone, so that the finder need only look for newcomers."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import compress

import cv2
import numpy as np

from orguard.confirm.confirmer import Confirmer, Examination
from orguard.confirm.crops import off_centre, sides_of
from orguard.deep.views import cut
from orguard.detection import Detections, Label, ScoredFaces, box_iou, suppress

# A head is followed for as long as it is this likely to be a face.
_KEPT = 0.2
# A head whose picture still correlates this well with the last one is shown to the confirmer only this often.
_UNCHANGED, _VIEW_EVERY_S = 0.85, 0.35
# The finder's opinion outlasts the usual time between full scans.
_OPINION_LASTS_S = 1.1
_SAME_HEAD_IOU = 0.35
# Block matching works on this many pixels a face side, with a block of 1.3 sides and a reach of 1.5.
_SIDE, _BLOCK, _WINDOW = 12, 16, 52
# A far match must be better than a near one by this much a face side, since the people in a room look alike.
_COST_OF_MOVING = 0.08
_OFFSETS = (np.arange(_WINDOW - _BLOCK + 1) - (_WINDOW - _BLOCK) / 2) / _SIDE
_COSTS = (_COST_OF_MOVING * np.hypot(_OFFSETS, _OFFSETS[:, None])).astype(np.float32)


@dataclass(eq=False)
class _Head:
    box: np.ndarray
    opinion: np.ndarray = field(default_factory=lambda: np.zeros(len(Label)))  # the finder's scores
    proposed_s: float = -math.inf
    views: list[np.ndarray] = field(default_factory=list)  # the features of the last two, one of them mirrored
    viewed_s: float = -math.inf
    mirrored: bool = False  # in its next view


class HeadFollower:
    """For each frame, call `follow`, then `admit` if the finder ran, then `detections`."""

    def __init__(self, confirmer: Confirmer) -> None:
        self._confirmer = confirmer
        self._heads: list[_Head] = []
        self._faces = ScoredFaces.join([])
        self._bgr = np.empty(0, np.uint8)
        self._time_s = -math.inf

    def follow(self, bgr: np.ndarray, time_s: float, expected: np.ndarray) -> np.ndarray:
        """Move the heads on to this frame. Returns those of the `expected` boxes (n, 4) in which no head is left."""
        if bgr.shape != self._bgr.shape or not 0 <= time_s - self._time_s <= _OPINION_LASTS_S:
            self._heads = []
        owners = box_iou(expected, _boxes(self._heads)) >= _SAME_HEAD_IOU
        returning = [_Head(box) for box in expected[~owners.any(1)]]
        earlier, due = self._heads, []
        for head in self._heads:
            head.box, likeness = _matched(self._bgr, bgr, head.box)
            if likeness < _UNCHANGED or time_s - head.viewed_s >= _VIEW_EVERY_S:
                due.append(head)
            if time_s - head.proposed_s > _OPINION_LASTS_S:
                head.opinion = np.zeros(len(Label))
        self._bgr, self._time_s = bgr, time_s
        self._view(due)
        self._heads = earlier + self._examined(returning)
        self._judge()
        lost = _boxes([head for head in returning if head not in self._heads])
        return np.vstack([lost, expected[owners[:, [head not in self._heads for head in earlier]].any(1)]])

    def admit(self, proposals: ScoredFaces) -> None:
        """Take what the finder saw in the frame that was last followed."""
        ious, newcomers = box_iou(proposals.boxes, _boxes(self._heads)), []
        # The likeliest comes last, so that a head keeps the best opinion of it.
        for index in np.argsort(proposals.presence):
            if ious[index].max(initial=0) >= _SAME_HEAD_IOU:
                head = self._heads[ious[index].argmax()]
            else:
                newcomers.append(head := _Head(proposals.boxes[index]))
            head.opinion, head.proposed_s = proposals.scores[index], self._time_s
        self._heads += self._examined(newcomers)
        self._judge()

    def detections(self) -> Detections:
        return self._faces.to_detections()

    def _view(self, heads: Sequence[_Head]) -> None:
        """One more view of each head. With the one before, that is a full examination at half the cost."""
        again = []
        for mirrored, group in [(side, [head for head in heads if head.mirrored == side]) for side in (False, True)]:
            before = _boxes(group)
            boxes, features = self._confirmer.view(self._bgr, before, mirrored)
            for head, box, seen in zip(group, boxes, features, strict=True):
                head.box, head.views = box, [head.views[-1], seen]
                head.viewed_s, head.mirrored = self._time_s, not mirrored
            again += list(compress(group, off_centre(before, boxes)))
        self._examined(again)

    def _examined(self, heads: list[_Head]) -> list[_Head]:
        if heads:
            for head, box, features in zip(heads, *self._confirmer.examine(self._bgr, _boxes(heads)), strict=True):
                head.box, head.views, head.viewed_s = box, [features], self._time_s
        return heads

    def _judge(self) -> None:
        """Score the heads, and drop those that are no face or that have run into another."""
        if not self._heads:
            self._faces = ScoredFaces.join([])
            return
        boxes, opinions = _boxes(self._heads), np.array([head.opinion for head in self._heads])
        features = np.array([sum(head.views) / len(head.views) for head in self._heads])
        faces = self._confirmer.judge(ScoredFaces(boxes, opinions), Examination(boxes, features))
        ranking = np.argsort(-faces.presence, kind="stable")
        kept = suppress(boxes, ranking[faces.presence[ranking] >= _KEPT], inside=None)
        self._heads, self._faces = [self._heads[index] for index in kept], faces.take(kept)


def _boxes(heads: Sequence[_Head]) -> np.ndarray:
    return np.array([head.box for head in heads]).reshape(-1, 4)


def _matched(before: np.ndarray, after: np.ndarray, box: np.ndarray) -> tuple[np.ndarray, float]:
    """Where the pixels of a box have gone from one frame to the next, and how well they correlate there."""
    side = sides_of(box[None]).item()
    scale, (x, y) = _SIDE / side, ((box[:2] + box[2:]) / 2).tolist()

    def around(bgr: np.ndarray, size: int) -> np.ndarray:
        matrix = np.array([[scale, 0, size / 2 - scale * x], [0, scale, size / 2 - scale * y]])
        return cv2.cvtColor(cut(bgr, matrix, (size, size)), cv2.COLOR_BGR2GRAY)

    likeness = cv2.matchTemplate(around(after, _WINDOW), around(before, _BLOCK), cv2.TM_CCOEFF_NORMED)
    row, column = np.unravel_index((likeness - _COSTS).argmax(), likeness.shape)
    moved = (box + side * _OFFSETS[[column, row, column, row]]).clip(0, after.shape[1::-1] * 2)
    return moved if (moved[2:] - moved[:2] >= 1).all() else box, float(likeness[row, column])
