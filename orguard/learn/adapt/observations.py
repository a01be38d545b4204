"""What a detector's networks make of a site's pictures. Any last layers can then be tried without the pixels."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from itertools import islice, product

import numpy as np

from orguard.datasets import Picture
from orguard.detection import Detections, Label, Role, ScoredFaces, box_iou
from orguard.detectors.classical.squares import boxes_of, squares_of
from orguard.detectors.confirm.confirmer import NO_FACE, Examination
from orguard.detectors.confirm.detector import ConfirmedDetector, unsure, with_close_ups
from orguard.detectors.context.classifier import ContextClassifier
from orguard.detectors.context.places import Patches
from orguard.detectors.deep.views import cut
from orguard.learn.augment.paste import paste_heads
from orguard.measure.inference import Scene, survey
from orguard.measure.matching import TOUCH_IOU, Rules, on_ignored
from orguard.measure.metrics import PictureResult, match
from orguard.measure.sway import moved, placed, swayed_views

UNKNOWN = -1  # the class or role of a box of which the labels say nothing
_UNMOVED = np.eye(2, 3)
_SAME_BOX_IOU = 0.5
_MOST_IN_FRONT = 3  # in a picture


@dataclass(frozen=True, eq=False)
class Observation:
    """Of one view of a picture. `classes` and `roles` are the right answers."""

    to_picture: np.ndarray  # (2, 3), affine
    proposals: ScoredFaces
    examination: Examination  # of each proposal
    close_ups: np.ndarray  # logits
    classes: np.ndarray
    asked: np.ndarray  # the boxes that the context classifier has seen; the next three have a row for each
    context_features: np.ndarray
    patches: Patches
    roles: np.ndarray

    def candidates(self, detector: ConfirmedDetector) -> Detections:
        """What a detector with the same networks would find. A face that only it asks about counts as staff."""
        faces = with_close_ups(detector.confirmer.judge(self.proposals, self.examination), self.close_ups).distinct()
        known = np.vstack([detector.context.judge(self.context_features, self.patches), np.eye(len(Role))[Role.STAFF]])
        chances = known[self.among_asked(faces.boxes[detector.could_be_flagged(faces)])]
        return placed(detector.staff_among(faces, chances), self.to_picture)

    def among_asked(self, boxes: np.ndarray) -> np.ndarray:
        """The index of each box in `asked`, or else the length of that."""
        return np.c_[box_iou(boxes, self.asked), np.full(len(boxes), _SAME_BOX_IOU)].argmax(1)


@dataclass(frozen=True, eq=False)
class Observed:
    scene: Scene
    views: list[Observation]  # the picture as it is, and then swayed
    in_front: np.ndarray  # the context features of its people, pasted over its false faces and patients

    def seen_by(self, detector: ConfirmedDetector) -> Scene:
        plain, *swayed = (view.candidates(detector) for view in self.views)
        return replace(self.scene, candidates=plain, views=tuple(swayed))

    def result_of(self, detector: ConfirmedDetector) -> PictureResult:
        return match([self.seen_by(detector)], detector, detector.operating_point, Rules())[0]


def observe(pictures: Mapping[Picture, int], detector: ConfirmedDetector) -> list[Observed]:
    """Each picture comes with its number of swayed views."""

    def in_all_views(scene: Scene, bgr: np.ndarray) -> Observed:
        # People who raise no alarm today must stay staff too. One view of them is enough to say so.
        plain = _observation(detector, scene, bgr, _UNMOVED, np.vstack([scene.picture.boxes, scene.picture.patients]))
        views = swayed_views(bgr, pictures[scene.picture])
        swayed = [_observation(detector, scene, *view, np.empty((0, 4))) for view in views]
        covered = plain.asked[np.isin(plain.roles, (Role.PATIENT, Role.NO_PERSON))]
        return Observed(scene, [plain, *swayed], _in_front(detector.context, bgr, scene.picture.boxes, covered))

    return survey(list(pictures), in_all_views)


def _in_front(context: ContextClassifier, bgr: np.ndarray, people: np.ndarray, covered: np.ndarray) -> np.ndarray:
    """Features of the `people` pasted over the `covered` boxes, or a refit would dismiss whoever stands there."""
    features, rng = [context.features(bgr, people[:0])], np.random.default_rng(0)
    for source, target in islice(product(squares_of(people), squares_of(covered)), _MOST_IN_FRONT):
        scale, box = target[2] / max(source[2], 1), boxes_of(target[None])
        shifted = cut(bgr, np.c_[scale * np.eye(2), target[:2] - scale * source[:2]], (bgr.shape[1], bgr.shape[0]))
        features.append(context.features(paste_heads(shifted, box, bgr, rng), box))
    return np.vstack(features)


def _observation(
    detector: ConfirmedDetector, scene: Scene, bgr: np.ndarray, to_picture: np.ndarray, labelled: np.ndarray
) -> Observation:
    proposals = detector.proposals(bgr)
    examination = detector.confirmer.examine(bgr, proposals.boxes)
    faces = detector.confirmer.judge(proposals, examination)
    if scene.has_boxes:
        classes = _classes(scene, moved(examination.boxes, to_picture))
    else:
        classes = np.full(len(proposals.boxes), UNKNOWN)
        classes[np.argsort(-proposals.presence)[:1]] = scene.labels[0]
    close_ups = detector.close_ups(bgr, _half_corrected(faces, classes))
    faces = with_close_ups(faces, close_ups).distinct()
    asked = faces.boxes[detector.could_be_flagged(faces)]
    asked = np.vstack([asked, labelled[box_iou(labelled, asked).max(1, initial=0) < _SAME_BOX_IOU]])
    roles = _roles(scene, moved(asked, to_picture)) if scene.has_boxes else np.full(len(asked), UNKNOWN)
    features, patches = detector.context.features(bgr, asked), Patches.of(bgr, asked)
    return Observation(to_picture, proposals, examination, close_ups, classes, asked, features, patches, roles)


def _half_corrected(faces: ScoredFaces, classes: np.ndarray) -> ScoredFaces:
    """A refit may make the confirmer unsure where it is now surely wrong, so those faces need their close-ups too."""
    right = np.equal.outer(classes, list(Label))
    corrected = (right.any(1) & ~unsure(faces))[:, None]
    return ScoredFaces(faces.boxes, np.where(corrected, (faces.scores + right) / 2, faces.scores))


def _classes(scene: Scene, boxes: np.ndarray) -> np.ndarray:
    """A `Label`, `NO_FACE` or `UNKNOWN` for each box."""
    overlaps = scene.overlaps(boxes)
    near_anyone = box_iou(boxes, np.vstack([scene.boxes, scene.picture.patients])).max(1, initial=0) >= TOUCH_IOU
    classes = np.where(near_anyone | on_ignored(boxes, scene), UNKNOWN, NO_FACE)
    if (on_face := overlaps.max(1, initial=0) >= Rules.min_iou).any():
        classes[on_face] = scene.labels[overlaps[on_face].argmax(1)]
    return classes


def _roles(scene: Scene, boxes: np.ndarray) -> np.ndarray:
    classes = _classes(scene, boxes)
    on_patient = box_iou(boxes, scene.picture.patients).max(1, initial=0) >= Rules.min_iou
    cases = [np.isin(classes, list(Label)), on_patient, classes == NO_FACE]
    return np.select(cases, [Role.STAFF, Role.PATIENT, Role.NO_PERSON], UNKNOWN)
