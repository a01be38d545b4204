"""Following one camera's heads with the confirmer alone, so that the finder need only look for newcomers."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import compress
from typing import NamedTuple

import cv2
import numpy as np

from orguard.detection import Detections, Label, ScoredFaces, box_iou, suppress
from orguard.detectors.confirm.confirmer import Confirmer, Examination
from orguard.detectors.confirm.crops import off_centre
from orguard.detectors.deep.views import cut

# A head is followed for as long as it is this likely to be a face.
_KEPT = 0.2
# A head whose picture still correlates this well with its last view is shown to the confirmer only this often.
_UNCHANGED, _VIEW_EVERY_S = 0.85, 0.5
# A finder makes the same mistakes in every scan. While such a place looks the same, the confirmer's view of it stands.
_SAME_PLACE_IOU, _DISMISSED_FOR_S = 0.5, 10.0
# The finder's opinion outlasts the usual time between full scans.
_OPINION_LASTS_S = 1.1
_SAME_HEAD_IOU = 0.35
_SURE_OF_A_CHANGE = 0.9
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
    block: np.ndarray = field(default_factory=lambda: np.empty(0))  # its pixels at that time, for block matching
    mirrored: bool = False  # in its next view


class _Dismissed(NamedTuple):
    """A proposal that was no face, its pixels, and what the confirmer made of it."""

    box: np.ndarray
    block: np.ndarray
    head: _Head


class HeadFollower:
    """For each frame, call `follow`, then `admit` if the finder ran, then `detections`."""

    def __init__(self, confirmer: Confirmer) -> None:
        self._confirmer = confirmer
        self._heads: list[_Head] = []
        self._dismissed: list[_Dismissed] = []
        self._faces = ScoredFaces.join([])
        self._bgr = np.empty(0, np.uint8)
        self._time_s = -math.inf

    def follow(self, bgr: np.ndarray, time_s: float, expected: np.ndarray) -> np.ndarray:
        """Move the heads on to this frame. Returns those of the `expected` boxes (n, 4) in which no head is left."""
        if bgr.shape != self._bgr.shape or not 0 <= time_s - self._time_s <= _OPINION_LASTS_S:
            self._heads, self._dismissed = [], []
        owners = box_iou(expected, _boxes(self._heads)) >= _SAME_HEAD_IOU
        returning = [_Head(box) for box in expected[~owners.any(1)]]
        earlier, due = self._heads, []
        for head in self._heads:
            head.box, likeness = _matched(head.block, bgr, head.box)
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

    def admit(self, proposals: ScoredFaces, whole: bool) -> None:
        """Take what the finder saw in the frame that was last followed, in the `whole` of it or in regions."""
        self._dismissed = [each for each in self._dismissed if self._time_s - each.head.viewed_s < _DISMISSED_FOR_S]
        followed, places = list(self._heads), np.array([each.box for each in self._dismissed]).reshape(-1, 4)
        ious, place_ious = box_iou(proposals.boxes, _boxes(followed)), box_iou(proposals.boxes, places)
        newcomers: dict[_Head, np.ndarray] = {}
        # The likeliest comes last, so that a head keeps the best opinion of it.
        for index in np.argsort(proposals.presence):
            if ious[index].max(initial=0) >= _SAME_HEAD_IOU:
                head = followed[ious[index].argmax()]
            elif recalled := self._recalled(place_ious[index]):
                self._heads.append(head := replace(recalled))
            else:
                head = _Head(proposals.boxes[index])
                newcomers[head] = head.box
            # A search of regions is the weaker one, so it does not lower what a full scan has said.
            if whole or proposals.presence[index] >= head.opinion.sum():
                head.opinion, head.proposed_s = proposals.scores[index], self._time_s
        self._heads += self._examined(list(newcomers))
        for head in self._judge():
            if (box := newcomers.get(head)) is not None:
                self._dismissed.append(_Dismissed(box, _around(self._bgr, box, _BLOCK), head))

    def detections(self) -> Detections:
        return self._faces.to_detections()

    def _recalled(self, ious: np.ndarray) -> _Head | None:
        """What was dismissed at a proposal's place, if that still looks the same. The latest there counts."""
        for index in np.flatnonzero(ious >= _SAME_PLACE_IOU)[-1:]:
            box, block, head = self._dismissed[index]
            if _likeness(_around(self._bgr, box, _BLOCK), block).item() >= _UNCHANGED:
                return head
        return None

    def _view(self, heads: Sequence[_Head]) -> None:
        """One more view of each head. With the one before, that is a full examination at half the cost."""
        if heads:
            before, earlier = _boxes(heads), np.array([head.views[-1] for head in heads])
            boxes, features = self._confirmer.view(self._bgr, before, [head.mirrored for head in heads])
            for head, box, seen in zip(heads, boxes, features, strict=True):
                self._note(head, box, [head.views[-1], seen])
                head.mirrored = not head.mirrored
            # The view before is out of date if it showed another class.
            was, now = (self._confirmer.layer.logits(each).argmax(1) for each in (earlier, features))
            self._examined(list(compress(heads, off_centre(before, boxes) | (was != now))))
            # After a sure change, the finder's opinion still shows that there is a face, but not its class.
            for head in compress(heads, was != now):
                if self._confirmer.layer.chances(head.views[-1][None]).max() >= _SURE_OF_A_CHANGE:
                    head.opinion = np.full(len(Label), head.opinion.sum() / len(Label))

    def _examined(self, heads: list[_Head]) -> list[_Head]:
        if heads:
            for head, box, features in zip(heads, *self._confirmer.examine(self._bgr, _boxes(heads)), strict=True):
                self._note(head, box, [features])
        return heads

    def _note(self, head: _Head, box: np.ndarray, views: list[np.ndarray]) -> None:
        head.box, head.views, head.viewed_s, head.block = box, views, self._time_s, _around(self._bgr, box, _BLOCK)

    def _judge(self) -> list[_Head]:
        """Score the heads. Drop those that have run into another, and those that are no face, which are returned."""
        if not self._heads:
            self._faces = ScoredFaces.join([])
            return []
        boxes, opinions = _boxes(self._heads), np.array([head.opinion for head in self._heads])
        features = np.array([sum(head.views) / len(head.views) for head in self._heads])
        faces = self._confirmer.judge(ScoredFaces(boxes, opinions), Examination(boxes, features))
        ranking = np.argsort(-faces.presence, kind="stable")
        kept = suppress(boxes, ranking[faces.presence[ranking] >= _KEPT], inside=None)
        no_faces = list(compress(self._heads, faces.presence < _KEPT))
        self._heads, self._faces = [self._heads[index] for index in kept], faces.take(kept)
        return no_faces


def _boxes(heads: Sequence[_Head]) -> np.ndarray:
    return np.array([head.box for head in heads]).reshape(-1, 4)


def _side(box: np.ndarray) -> float:
    x0, y0, x1, y1 = box.tolist()
    return math.sqrt((x1 - x0) * (y1 - y0))


def _around(bgr: np.ndarray, box: np.ndarray, size: int) -> np.ndarray:
    """A square of `size` pixels about the box, which spans `_SIDE` of them."""
    scale, (x0, y0, x1, y1) = _SIDE / _side(box), box.tolist()
    matrix = np.array([[scale, 0, (size - scale * (x0 + x1)) / 2], [0, scale, (size - scale * (y0 + y1)) / 2]])
    return cut(bgr, matrix, (size, size))


def _likeness(window: np.ndarray, block: np.ndarray) -> np.ndarray:
    return cv2.matchTemplate(window, block, cv2.TM_CCOEFF_NORMED)


def _matched(block: np.ndarray, bgr: np.ndarray, box: np.ndarray) -> tuple[np.ndarray, float]:
    """Where near its box a head's block lies in this frame, and how well it correlates there."""
    window = _around(bgr, box, _WINDOW)
    # Green alone tells the place. It takes colour to tell that a mask has come off.
    by_green = _likeness(window[..., 1], block[..., 1])
    row, column = divmod(int((by_green - _COSTS).argmax()), len(by_green))
    likeness = _likeness(window[row : row + _BLOCK, column : column + _BLOCK], block).item()
    moved = (box + _side(box) * _OFFSETS[[column, row, column, row]]).clip(0, bgr.shape[1::-1] * 2)
    return moved if (moved[2:] - moved[:2] >= 1).all() else box, likeness
