"""Which detections in a picture are right and which are false, for sets of operating points (see `point_sets`)."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from orguard.detection import Detections, Label, box_areas, box_intersections, box_iou
from orguard.measure.conditions import face_sides
from orguard.measure.inference import Scene
from orguard.measure.point_sets import pairs

# A detection that overlaps a face by less than this is on no face.
TOUCH_IOU = 0.2
_INSIDE_IGNORED = 0.5


@dataclass(frozen=True)
class Rules:
    """Which faces count. A detection on any other face is neither right nor wrong."""

    min_face: float = 24
    min_iou: float = 0.3
    labels: tuple[Label, ...] = tuple(Label)

    def large_enough(self, scene: Scene) -> np.ndarray:
        return ~(face_sides(scene.boxes) < self.min_face)  # a face without a box has NaN for its side

    def counted(self, scene: Scene) -> np.ndarray:
        wanted = np.array([label in self.labels for label in Label])
        return wanted[scene.labels] & self.large_enough(scene)


@dataclass(frozen=True)
class Outcome:
    """Sets of operating points: `found` and `flagged` for each face, `false` and `stray` for each detection."""

    found: list[int]
    flagged: list[int]
    false: list[int]
    stray: list[int]


def share_inside(boxes: np.ndarray, regions: np.ndarray) -> np.ndarray:
    """The largest share of each box that one of the regions covers."""
    return box_intersections(boxes, regions).max(1, initial=0) / np.maximum(box_areas(boxes), 1e-9)


def on_ignored(boxes: np.ndarray, scene: Scene) -> np.ndarray:
    """Whether each box lies on one of the picture's ignored regions. A patient is none: no alarm is wanted there."""
    return _lies_on(boxes, scene.picture.ignored) & ~_lies_on(boxes, scene.picture.patients)


def _lies_on(boxes: np.ndarray, regions: np.ndarray) -> np.ndarray:
    if not len(regions):
        return np.zeros(len(boxes), bool)
    return (box_iou(boxes, regions).max(1) >= TOUCH_IOU) | (share_inside(boxes, regions) >= _INSIDE_IGNORED)


class Pairing:
    """How a scene's detections, best first, lie on its faces. None of this depends on a threshold."""

    def __init__(self, scene: Scene, detections: Detections, rules: Rules) -> None:
        self.scene, self.detections = scene, detections
        self.counted = rules.counted(scene)
        self.overlaps = overlaps = scene.overlaps(detections.boxes)
        near = overlaps >= rules.min_iou
        touching = near | (overlaps >= TOUCH_IOU)
        same_label = detections.labels[:, None] == scene.labels
        flags = detections.labels != Label.MASK

        ignored = on_ignored(detections.boxes, scene) | (~flags & _lies_on(detections.boxes, scene.picture.patients))
        excused = ignored | (touching & ~self.counted).any(1)
        if not scene.has_boxes:
            excused |= same_label[:, 0]  # a class folder's picture may show several people of its class

        self.on_no_face = ~ignored & ~touching.any(1)
        self.matches = sorted(
            pairs(near & same_label), key=lambda pair: (pair[0], not self.counted[pair[1]], -overlaps[pair])
        )
        self.flags = pairs(near & flags[:, None])
        self._excused, self._stray = excused.tolist(), (flags & self.on_no_face).tolist()

    def match(self, kept: Sequence[int]) -> Outcome:
        """Match greedily, best detection first, given the set of points at which each detection is kept."""
        found, flagged, unmatched = [0] * len(self.counted), [0] * len(self.counted), list(kept)
        for detection, face in self.matches:
            taken = unmatched[detection] & ~found[face]
            found[face] |= taken
            unmatched[detection] ^= taken
        for detection, face in self.flags:
            flagged[face] |= kept[detection]
        false = [0 if excused else points for points, excused in zip(unmatched, self._excused, strict=True)]
        stray = [points if stray else 0 for points, stray in zip(kept, self._stray, strict=True)]
        return Outcome(found, flagged, false, stray)

    def events(self, outcome: Outcome, every: int) -> Iterator[tuple[str, int]]:
        """Each thing to count, with the set of points at which it happens. `every` is the set of all points."""
        # In a class folder's picture every detection lies on the face, so it would only dilute the stray flags.
        if self.scene.has_boxes:
            yield "whole_pictures", every
        for face in np.flatnonzero(self.counted).tolist():
            label = _NAMES[self.scene.labels[face]]
            yield f"faces_{label}", every
            yield f"found_{label}", outcome.found[face]
            yield f"flagged_{label}", outcome.flagged[face]
        for number, false, stray in zip(self.detections.labels.tolist(), outcome.false, outcome.stray, strict=True):
            if false:
                yield f"false_{_NAMES[number]}", false
            if stray:
                yield "stray", stray


_NAMES = [str(label) for label in Label]
