"""The way from one camera's frames to its heads: follow, confirm, search and assign."""

import math
from collections import deque
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from orguard.alarm.events import Box
from orguard.alarm.heads import FASTEST_WALK, SAME_PLACE, Head, HeadList, centre, distance, moved
from orguard.alarm.zones import Zones
from orguard.config import MotionSettings
from orguard.detection import (
    SAME_FACE_IOU,
    Label,
    OperatingPoint,
    ScoredFaces,
    box_areas,
    box_intersections,
    box_iou,
    same_face,
)
from orguard.light import Lighting
from orguard.monitor.blocks import FOUND, UNCHANGED, block_of, gown_of, likeness_of, match, still_stands
from orguard.monitor.judges import FollowedFace, Judge, boxes_of
from orguard.monitor.search import LONGEST_PAUSE_S, SearchPlanner

# An unchanged face is judged again this often; a surely masked one less, since `_recall` makes up for the wait.
VIEW_EVERY_S, MASKED_VIEW_EVERY_S, SURELY_MASKED = 0.5, 1.0, 0.95
# Frames are kept for this long, to cover the pause before the search that finds a newcomer. To save memory, those
# but the latest are this far apart.
RECALL_S, RECALL_EVERY_S = LONGEST_PAUSE_S + 0.4, 0.25
# A finder makes the same mistakes in every search. While such a place looks the same, its view stands for this long.
NO_FACE_FOR_S = 10.0
# Someone who stands with their face unseen is the same person for this long.
LONGEST_TURN_S = 60.0
# A gown's colour is the median of so many views, since others pass in front of it.
GOWN_VIEWS = 7


def label_of(scores: Sequence[float], thresholds: Sequence[float]) -> Label | None:
    """The best of the labels that reach their thresholds. A tie goes to the mask, which raises no alarm."""
    reached = [label for label, score in zip(Label, scores, strict=False) if score and score >= thresholds[label]]
    return max(reached, key=scores.__getitem__, default=None)


class Follower:
    """Keeps `heads` up to date. The finder only searches for newcomers: block matching follows the rest."""

    def __init__(
        self, camera: str, judge: Judge, point: OperatingPoint, motion: MotionSettings, heads: HeadList
    ) -> None:
        self._heads = heads
        self._judge = judge
        self._thresholds = point.thresholds.tolist()
        self._planner = SearchPlanner(motion)
        self._lighting = Lighting(camera)
        self._faces: dict[Head, FollowedFace] = {}  # each head's latest
        self._gowns: dict[Head, deque[np.ndarray]] = {}  # the colour of each bare head's chest in its latest views
        self._no_faces: list[FollowedFace] = []
        self._recent: deque[tuple[float, np.ndarray]] = deque()
        self._use_hue = True

    def restart(self) -> None:
        """Call after a break in the frames. The heads stay."""
        self._planner.restart()
        self._recent.clear()

    def update(self, bgr: np.ndarray, time_s: float, zones: Zones) -> None:
        heads = self._heads
        heads.advance(time_s)
        if self._recent and self._recent[-1][1].shape != bgr.shape:
            self.restart()
        while self._recent and heads.now - self._recent[0][0] > RECALL_S:
            self._recent.popleft()
        self._faces = {head: self._faces[head] for head in heads.heads}
        self._gowns = {head: gowns for head, gowns in self._gowns.items() if head in self._faces}

        faces = self._scored(self._followed(bgr))
        if (regions := self._planner.plan(bgr, heads.now)) is None or len(regions):
            faces = self._scored(faces + self._searched(bgr, time_s, regions, faces))
        faces = [face for face in _distinct(faces) if zones.count(centre(face.box), *bgr.shape[1::-1])]
        known_until = {head: head.seen_at if face.bare else face.viewed_at for head, face in self._faces.items()}
        for head, face in zip(heads.assign(faces), faces, strict=True):
            self._faces[head] = face
            if face.bare and face.viewed_at == heads.now:
                if (gown := gown_of(bgr, head.box)) is not None:
                    self._gowns.setdefault(head, deque(maxlen=GOWN_VIEWS)).append(gown)
                self._recall(head, face, known_until.get(head, -math.inf))
        for head in heads.heads:
            if not head.face or head.face.label is None:
                self._locate_unseen(head, bgr, faces)
        if len(self._recent) > 1 and self._recent[-1][0] - self._recent[-2][0] < RECALL_EVERY_S:
            self._recent.pop()
        self._recent.append((heads.now, bgr))

    def _followed(self, bgr: np.ndarray) -> list[FollowedFace]:
        """Each head's face where it now lies, viewed again if it has changed or is due."""
        now, faces, due = self._heads.now, [], []
        for head, last in self._faces.items():
            if head.walked_out:
                continue
            expected = moved(head.box, head.course(now))
            every_s = MASKED_VIEW_EVERY_S if last.scores[Label.MASK] >= SURELY_MASKED else VIEW_EVERY_S
            for box, likeness in _matches(last.block, bgr, expected, self._heads.frame_s if head.face else 0.0):
                if head.face or likeness >= FOUND:
                    faces.append(face := replace(last, box=box, likeness={head: likeness}))
                    unchanged = head.face and likeness >= UNCHANGED and distance(box, expected) <= SAME_PLACE / 2
                    if not unchanged or round(now - last.viewed_at, 3) >= every_s:
                        due.append(face)
        self._view(bgr, due)
        return faces

    def _searched(
        self, bgr: np.ndarray, time_s: float, regions: np.ndarray | None, followed: list[FollowedFace]
    ) -> list[FollowedFace]:
        """The faces that a search adds to the followed ones, which get the finder's new scores."""
        now, self._use_hue = self._heads.now, self._lighting.use_hue(bgr, time_s)
        proposals = self._judge.propose(bgr, regions, self._use_hue)
        owners = box_iou(boxes_of(followed), proposals.boxes) > SAME_FACE_IOU
        for face, own, searched in zip(followed, owners, _inside(boxes_of(followed), regions), strict=True):
            if searched or own.any():
                # The mean with the earlier scores, so that one blurred frame does not lose a face.
                face.proposed = (face.proposed + (proposals.scores * own[:, None]).max(0, initial=0)) / 2
        self._no_faces = [place for place in self._no_faces if now - place.viewed_at < NO_FACE_FOR_S]
        recalled, new = self._sorted(bgr, proposals.take(owners.sum(0) == 0))
        places = [replace(face, block=block_of(bgr, face.box)) for face in new]
        self._view(bgr, new)
        found = self._scored(new)
        self._no_faces += [
            replace(face, box=place.box, block=place.block)
            for face, place in zip(new, places, strict=True)
            if face.views and face not in found
        ]
        return recalled + found

    def _sorted(self, bgr: np.ndarray, proposals: ScoredFaces) -> tuple[list[FollowedFace], list[FollowedFace]]:
        """The proposals whose places were no face before and look the same, with those views; and the others."""
        recalled, new = [], []
        overlaps = box_iou(proposals.boxes, boxes_of(self._no_faces))
        for box, scores, overlap in zip(proposals.boxes.tolist(), proposals.scores, overlaps, strict=True):
            place = next((self._no_faces[at] for at in np.flatnonzero(overlap > 0.5)[-1:]), None)
            if place and likeness_of(place.block, block_of(bgr, place.box)) >= UNCHANGED:
                recalled.append(replace(place, proposed=scores))
            else:
                new.append(FollowedFace(tuple(box), None, proposed=scores))
        return recalled, new

    def _view(self, bgr: np.ndarray, faces: list[FollowedFace]) -> None:
        self._judge.view(bgr, faces, self._use_hue)
        for face in faces:
            face.viewed_at, face.block = self._heads.now, block_of(bgr, face.box)

    def _scored(self, faces: list[FollowedFace]) -> list[FollowedFace]:
        """Those that are likely enough to follow, with their scores and labels."""
        for face, scores in zip(faces, self._judge.scores(faces).tolist() if faces else (), strict=True):
            face.scores, face.label = scores, label_of(scores, self._thresholds)
        return [face for face in faces if sum(face.scores) >= self._judge.lowest]

    def _recall(self, head: Head, face: FollowedFace, known_until: float) -> None:
        """Follow a face that has turned out bare back through the frames in which nobody judged it.

        So an alarm comes on time, however long the search took to find its person.
        """
        later, later_at, velocity = face, self._heads.now, head.velocity or 0
        for at, bgr in reversed(self._recent):
            if at <= known_until:
                return
            expected = moved(later.box, velocity * (at - later_at))
            faces = [replace(later, box=box) for box, _ in _matches(later.block, bgr, expected, later_at - at)]
            self._view(bgr, faces)
            if not (earlier := next((each for each in self._scored(faces) if each.bare), None)):
                return
            later, later_at = earlier, at
            head.bare_before_s = self._heads.now - at
            head.velocity = velocity = (centre(face.box) - centre(earlier.box)) / head.bare_before_s

    def _locate_unseen(self, head: Head, bgr: np.ndarray, faces: list[FollowedFace]) -> None:
        """Tell whether a bare head that cannot be judged has turned away on the spot, or has walked out of view."""
        now, gowns = self._heads.now, self._gowns.get(head)
        taken = any(face.label is not None and distance(face.box, head.box) <= SAME_PLACE for face in faces)
        may_stand = head.usually_bare and not taken and now - head.labelled_at <= LONGEST_TURN_S
        if may_stand and gowns and still_stands(np.median(gowns, 0), bgr, head.box):
            head.stand(now)
            return
        ahead, (height, width) = centre(head.box) + head.course(now), bgr.shape[:2]
        head.walked_out |= not head.face and not (0 <= ahead.real <= width and 0 <= ahead.imag <= height)


def _matches(block: np.ndarray, bgr: np.ndarray, expected: Box, gap_s: float) -> list[tuple[Box, float]]:
    """Where a block may lie, and its likeness there: on its course and, in doubt, a walk of `gap_s` away."""
    place, likeness = match(block, bgr, expected, SAME_PLACE)
    places = [(place if likeness >= FOUND else expected, likeness)]
    if likeness < UNCHANGED and gap_s:
        far = match(block, bgr, expected, SAME_PLACE + FASTEST_WALK * gap_s)
        if distance(far[0], places[0][0]) > SAME_PLACE / 2:
            places.append(far)
    return [(box, likeness) for place, likeness in places if (box := _within(place, bgr))]


def _within(box: Box, bgr: np.ndarray) -> Box | None:
    """The part of a box that lies in the picture, if its centre does."""
    (height, width), middle = bgr.shape[:2], centre(box)
    if 0 < middle.real < width and 0 < middle.imag < height:
        return max(box[0], 0), max(box[1], 0), min(box[2], width), min(box[3], height)
    return None


def _inside(boxes: np.ndarray, regions: np.ndarray | None) -> np.ndarray:
    if regions is None:
        return np.ones(len(boxes), bool)
    return box_intersections(boxes, regions).max(1, initial=0) >= 0.99 * box_areas(boxes)


def _distinct(faces: list[FollowedFace]) -> list[FollowedFace]:
    """One for each place, by score. It takes over the others' likenesses, since their heads have led to it too."""
    faces = sorted(faces, key=lambda face: (face.label is None, -max(face.scores)))
    rivals, kept = same_face(boxes_of(faces)), dict[int, FollowedFace]()
    for index, face in enumerate(faces):
        if winner := next((other for at, other in kept.items() if rivals[index, at]), None):
            winner.likeness = face.likeness | winner.likeness
        else:
            kept[index] = face
    return list(kept.values())
