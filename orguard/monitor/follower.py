"""The way from one camera's frames to its heads: follow, confirm, search and assign."""

import math
from collections import deque
from collections.abc import Sequence
from dataclasses import replace
from itertools import compress

import numpy as np

from orguard.alarm.events import Box
from orguard.alarm.heads import (
    FASTEST_WALK,
    SAME_PLACE,
    STRAY_SPEED,
    USUAL_FRAME_S,
    Head,
    HeadList,
    centre,
    distance,
    moved,
    size,
)
from orguard.alarm.zones import Zones
from orguard.config import MotionSettings
from orguard.detection import (
    SAME_FACE_IOU,
    Label,
    OperatingPoint,
    box_areas,
    box_intersections,
    box_iou,
    same_face,
)
from orguard.light import Lighting
from orguard.monitor.blocks import FOUND, UNCHANGED, block_of, compile_matching, match, unchanged
from orguard.monitor.judges import FollowedFace, Judge, boxes_of
from orguard.monitor.pace import LONGEST_GAP_S
from orguard.monitor.search import LONGEST_PAUSE_S, SearchPlanner

# An unchanged face is judged again this often, and a surely masked one half as often. Alarms are not delayed by it,
# since `_recall` looks back for the moment at which the mask came off.
VIEW_EVERY_S = 0.5
# Frames are kept for this long, to cover the pause before the search that finds a newcomer.
RECALL_S = LONGEST_PAUSE_S + 0.4
# A finder makes the same mistakes in every search. While such a place looks the same, it is passed over for this long.
NO_FACE_FOR_S = 10.0
# A large, busy picture has dozens of proposals below this score. Only the best few are viewed in one search.
FAINT, MOST_FAINT = 0.15, 6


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
        self._no_faces: list[FollowedFace] = []
        self._recent: deque[tuple[float, np.ndarray]] = deque()
        self._use_hue, self._time_s = True, 0.0
        self._size: tuple[int, ...] = ()
        compile_matching()

    def restart(self) -> None:
        """Call after a break in the frames. The heads stay."""
        self._planner.restart()
        self._recent.clear()

    def update(self, bgr: np.ndarray, time_s: float, zones: Zones) -> None:
        heads = self._heads
        heads.advance(time_s)
        gap_s, self._time_s = time_s - self._time_s, time_s
        earlier_size, self._size = self._size or bgr.shape[1::-1], bgr.shape[1::-1]
        if resized := earlier_size != self._size:
            heads.stretch(*np.divide(self._size, earlier_size).tolist())
        if resized or not 0 < gap_s <= LONGEST_PAUSE_S:
            self.restart()
        while self._recent and heads.now - self._recent[0][0] > RECALL_S:
            self._recent.popleft()
        self._faces = {head: self._faces[head] for head in heads.heads}

        faces = self._likely(self._followed(bgr))
        if (regions := self._planner.plan(bgr, heads.now)) is None or len(regions):
            faces = self._likely(faces + self._searched(bgr, time_s, regions, faces))
        for face in (faces := _distinct(faces)):
            face.in_zone = zones.count(centre(face.box), *bgr.shape[1::-1])
            face.label = face.label if face.in_zone else None
        known_until = {head: head.seen_at if face.bare else face.viewed_at for head, face in self._faces.items()}
        self._faces |= (seen := dict(zip(heads.assign(faces), faces, strict=True)))
        for head, face in seen.items():
            if face.bare and face.viewed_at == heads.now:
                self._recall(head, face, known_until.get(head, -math.inf), zones)
        for head in heads.heads:
            # The smoothed velocity lags behind someone who has just stopped, so a low speed does not count as walking.
            walking = abs(head.velocity or 0) > 2 * STRAY_SPEED * size(head.box)
            head.walked_out = walking and not (head.face or _within(moved(head.box, head.course(heads.now)), bgr))
        # To save memory, only a few frames a second are kept, and the latest.
        if len(self._recent) > 1 and self._recent[-1][0] - self._recent[-2][0] < USUAL_FRAME_S:
            self._recent.pop()
        self._recent.append((heads.now, bgr))

    def _followed(self, bgr: np.ndarray) -> list[FollowedFace]:
        """Each head's face where it now lies, viewed again if it has changed or is due."""
        now, faces, due = self._heads.now, [], []
        for head, last in self._faces.items():
            # A lost head that was not bare cannot alarm, so it can wait for the next search.
            if head.walked_out or not (head.face or head.usually_bare or now - head.seen_at <= VIEW_EVERY_S):
                continue
            expected = moved(head.box, head.course(now))
            every_s, same_from = (2 * VIEW_EVERY_S, FOUND) if head.surely_masked else (VIEW_EVERY_S, UNCHANGED)
            for box, likeness in _matches(last.block, bgr, expected, self._heads.frame_s * bool(head.face), same_from):
                if head.face or likeness >= FOUND:
                    faces.append(face := replace(last, box=box, likeness={head: likeness}))
                    the_same = head.face and likeness >= same_from and distance(box, expected) <= SAME_PLACE / 2
                    if not the_same or round(now - last.viewed_at, 3) >= every_s:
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
        self._score(followed)
        self._no_faces = [place for place in self._no_faces if now - place.viewed_at < NO_FACE_FOR_S]
        unowned = proposals.take(owners.sum(0) == 0)
        places = [
            FollowedFace(tuple(box), None, proposed=scores)
            for box, scores in zip(unowned.boxes.tolist(), unowned.scores, strict=True)
        ]
        overlaps = box_iou(unowned.boxes, boxes_of(self._no_faces))
        places = [place for place, row in zip(places, overlaps, strict=True) if not self._passed_over(bgr, place, row)]
        places.sort(key=lambda place: -place.proposed.sum())
        places = [place for rank, place in enumerate(places) if rank < MOST_FAINT or place.proposed.sum() >= FAINT]
        self._view(bgr, new := [replace(place) for place in places])
        found = self._likely(new)
        self._no_faces += [
            replace(place, block=block_of(bgr, place.box), viewed_at=now)
            for place, face in zip(places, new, strict=True)
            if face not in found
        ]
        return found

    def _passed_over(self, bgr: np.ndarray, place: FollowedFace, overlaps: np.ndarray) -> bool:
        """Whether a proposal repeats a rejected one: in the same place, with the same pixels and a similar score."""
        return any(
            place.proposed.sum() <= 2 * earlier.proposed.sum() and unchanged(earlier.block, bgr, earlier.box)
            for earlier in compress(self._no_faces, overlaps > SAME_FACE_IOU)
        )

    def _view(self, bgr: np.ndarray, faces: list[FollowedFace]) -> None:
        if faces:
            self._judge.view(bgr, faces, self._use_hue)
            self._score(faces)
        for face in faces:
            face.viewed_at, face.block = self._heads.now, block_of(bgr, face.box)

    def _score(self, faces: list[FollowedFace]) -> None:
        for face, scores in zip(faces, self._judge.scores(faces).tolist() if faces else (), strict=True):
            face.scores = scores

    def _likely(self, faces: list[FollowedFace]) -> list[FollowedFace]:
        """Those that are worth following, with their labels."""
        for face in faces:
            face.label = label_of(face.scores, self._thresholds)
        return [face for face in faces if sum(face.scores) >= self._judge.lowest]

    def _recall(self, head: Head, face: FollowedFace, known_until: float, zones: Zones) -> None:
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
            earlier = next((each for each in self._likely(faces) if each.bare), None)
            if not (earlier and zones.count(centre(earlier.box), *bgr.shape[1::-1])):
                return
            later, later_at = earlier, at
            head.bare_before_s = self._heads.now - at
            head.velocity = velocity = (centre(face.box) - centre(earlier.box)) / head.bare_before_s


def _matches(
    block: np.ndarray, bgr: np.ndarray, expected: Box, gap_s: float, enough: float = UNCHANGED
) -> list[tuple[Box, float]]:
    """Where a block may lie, with its likeness: near `expected` and, if that is not `enough`, within a `gap_s` walk."""
    place, likeness = match(block, bgr, expected, SAME_PLACE)
    places = [(place if likeness >= FOUND else expected, likeness)]
    if likeness < enough and 0 < gap_s <= LONGEST_GAP_S:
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
    """The best-scoring face of each overlapping group. It inherits the others' likenesses to known heads."""
    faces = sorted(faces, key=lambda face: (face.label is None, -max(face.scores)))
    rivals, kept = same_face(boxes_of(faces)), dict[int, FollowedFace]()
    for index, face in enumerate(faces):
        if winner := next((other for at, other in kept.items() if rivals[index, at]), None):
            winner.likeness = face.likeness | winner.likeness
        else:
            kept[index] = face
    return list(kept.values())
