"""What the confirmer sees in a site's pictures, and what it should have said."""

import hashlib
from typing import NamedTuple

import numpy as np

from orguard.datasets import Picture
from orguard.detection import Detections, Detector, ScoredFaces, box_iou
from orguard.detectors.confirm.confirmer import NO_FACE
from orguard.detectors.confirm.detector import ConfirmedDetector
from orguard.files.pictures import read_picture
from orguard.measure.matching import TOUCH_IOU, Rules
from orguard.measure.sway import VIEWS, swayed_views


class Samples(NamedTuple):
    features: np.ndarray
    classes: np.ndarray  # a `Label`, or `NO_FACE`
    finder_logits: np.ndarray  # which the layer's must outweigh


class CachedFinder(Detector):
    """A finder that searches each picture once. Its proposals are the same for every confirmer that is tried."""

    def __init__(self, finder: Detector) -> None:
        self.operating_point = finder.operating_point
        self._finder = finder
        self._known: dict[bytes, ScoredFaces] = {}

    def candidates(self, bgr: np.ndarray, regions: np.ndarray | None = None, use_hue: bool | None = None) -> Detections:
        return self._finder.candidates(bgr, regions, use_hue)

    def proposals(self, bgr: np.ndarray, regions: np.ndarray | None = None, use_hue: bool | None = None) -> ScoredFaces:
        key = hashlib.sha256(np.ascontiguousarray(bgr).data).digest()
        if key not in self._known:
            self._known[key] = self._finder.proposals(bgr)
        return self._known[key]


def samples_in(picture: Picture, detector: ConfirmedDetector) -> Samples:
    """The finder's proposals and the labelled faces, in the picture and in its swayed views."""
    bgr, parts = read_picture(picture.path), []
    faces = picture.boxes[(picture.boxes[:, 2:] - picture.boxes[:, :2] >= 1).all(1)]
    for view in (bgr, *(swayed.bgr for swayed in swayed_views(bgr, VIEWS))):
        proposals = detector.proposals(view)
        boxes, features = detector.confirmer.examine(view, np.vstack([proposals.boxes, faces]))
        classes = _classes(picture, boxes, proposals)
        finder_logits = np.pad(detector.confirmer.finder_logits(proposals), ((0, len(faces)), (0, 0)))
        parts.append(Samples(*(each[classes >= 0] for each in (features, classes, finder_logits))))
    return Samples(*map(np.concatenate, zip(*parts, strict=True)))


def _classes(picture: Picture, boxes: np.ndarray, proposals: ScoredFaces) -> np.ndarray:
    """The right class of each box, or -1 where the labels do not say."""
    classes = np.full(len(boxes), -1)
    if picture.folder_label is not None:
        classes[np.argsort(-proposals.presence)[:1]] = picture.folder_label
        return classes
    ious = box_iou(boxes, picture.boxes)
    classes[box_iou(boxes, np.vstack([picture.boxes, picture.ignored])).max(1, initial=0) < TOUCH_IOU] = NO_FACE
    if (on_face := ious.max(1, initial=0) >= Rules.min_iou).any():
        classes[on_face] = picture.labels[ious[on_face].argmax(1)]
    return classes
