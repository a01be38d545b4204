"""One camera's list of heads, which alone decides who is who. Distances are in face widths, and times in seconds."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import count
from typing import NamedTuple

import numpy as np

from orguard.alarm.events import Box
from orguard.detection import Label, Role

# Files round their times, and sums of frame intervals fall just short of the figures that they stand for.
ROUNDING_S = 0.002
# A frame stands for the time since the one before it. Past these limits the camera was stalled, not slow.
USUAL_FRAME_S, LONGEST_FRAME_S = 0.25, 1.0

# 2 m/s, in face widths a second.
FASTEST_WALK = 13.0
# A turn of the head moves a face about this far.
SAME_PLACE = 1.0
# Unseen, a person strays from their course by this many widths a second, and by this share of the way walked.
STRAY_SPEED, STRAY_SHARE = 1.25, 0.3
# The most that a face's size may change: from one frame to the next, and after a time unseen.
SIZE_RATIOS = 1.9, 3.6
# After this long unseen, the area in which a person is expected grows no more, or it would take in their neighbours.
LOST_S = 2.0
# A head's velocity is its mean over about this long: long enough to hide the jitter of its box.
SMOOTHING_S = 0.6
# A head's usual label changes after this long under the other one.
LABEL_MEMORY_S = 1.0
# With less than this under one label, a head may be a stray detection.
STRAY_S = 0.3
# Low scores alone keep a labelled head for this long, or a pattern on the wall could keep its alarm for ever.
LONGEST_WEAK_S = 10.0


def centre(box: Box) -> complex:
    return complex(box[0] + box[2], box[1] + box[3]) / 2


def size(box: Box) -> float:
    return max(1.0, (box[2] - box[0] + box[3] - box[1]) / 2)


def distance(first: Box, second: Box) -> float:
    return 2 * abs(centre(first) - centre(second)) / (size(first) + size(second))


def moved(box: Box, shift: complex) -> Box:
    return box[0] + shift.real, box[1] + shift.imag, box[2] + shift.real, box[3] + shift.imag


@dataclass(eq=False)
class Face:
    """A face in one frame. It has no `label` if its scores are below the thresholds."""

    box: Box
    label: Label | None
    scores: Sequence[float] = ()  # for each label
    likeness: "dict[Head, float]" = field(default_factory=dict)  # to each head whose block matched here
    in_zone: bool = True  # outside the zones a face has no label, and is followed only to blank a patient

    @property
    def bare(self) -> bool:
        return self.label not in (None, Label.MASK)


class Track(NamedTuple):
    """One head as it stands after a frame. `label` and `scores` are of that frame, so an unseen head has none."""

    id: int
    box: Box
    label: Label | None
    scores: Sequence[float]
    role: Role | None  # None until it is known
    seen_at: float
    bare_lead_s: float
    strayed: float  # how far from its course it was found
    bare_before_s: float  # for how long it proved to have been bare before it was noticed

    @property
    def dismissed(self) -> bool:
        return self.role not in (None, Role.STAFF)


@dataclass(eq=False)
class Head:
    """One person through time. Times are on the list's clock, which runs only while frames arrive."""

    id: int
    box: Box
    placed_at: float  # when it was in `box`
    seen_at: float  # at any score
    labelled_at: float
    present_at: float  # when something last showed that the person is there
    role: Role | None
    face: Face | None = None  # in the latest frame
    velocity: complex | None = None  # pixels a second
    bare_lead_s: float = 0.0  # recent seconds bare less those masked, within LABEL_MEMORY_S of zero
    walked_out: bool = False
    strayed: float = 0.0
    bare_before_s: float = 0.0

    @property
    def usually_bare(self) -> bool:
        return self.bare_lead_s > 0

    @property
    def surely_masked(self) -> bool:
        return self.bare_lead_s <= -LABEL_MEMORY_S

    def course(self, now: float) -> complex:
        """How many pixels it has moved from `box`, if it went on as it was going."""
        return (self.velocity or 0) * (now - self.placed_at)

    def off_course(self, box: Box, now: float) -> tuple[float, float]:
        """How far a box lies beside the head's predicted path, and how far short of its end, in face widths."""
        way, offset, width = self.course(now), centre(box) - centre(self.box), (size(box) + size(self.box)) / 2
        walked = min(max((offset / way).real, 0), 1) if way else 0
        return abs(offset - walked * way) / width, (1 - walked) * abs(way) / width

    def see(self, face: Face, now: float, frame_s: float) -> None:
        self.face, self.strayed = face, self.off_course(face.box, now)[0]
        self.seen_at = now if face.in_zone else self.seen_at
        if face.label is not None:
            self.labelled_at = now
            # Even a first frame, which stands for no time, gives the head a usual label.
            lead_s = self.bare_lead_s + max(frame_s, ROUNDING_S) * (-1 if face.label == Label.MASK else 1)
            self.bare_lead_s = min(max(lead_s, -LABEL_MEMORY_S), LABEL_MEMORY_S)
        # Outside the zones, an alarm runs out as if its person had left. A patient is kept, to be blanked.
        kept = now - self.labelled_at <= LONGEST_WEAK_S if face.in_zone else self.role == Role.PATIENT
        if kept or not self.bare_lead_s:
            self.present_at = now
        # A bare head keeps its own course under a masked face, or a masked passer-by would carry it off.
        if face.label == Label.MASK and self.usually_bare:
            return
        if gap_s := now - self.placed_at:
            step = (centre(face.box) - centre(self.box)) / gap_s
            earlier = step if self.velocity is None else self.velocity
            self.velocity = earlier + (step - earlier) * min(gap_s / SMOOTHING_S, 1)
        self.box, self.placed_at = face.box, now

    def stand(self, now: float) -> None:
        """Note that the person is still in their place, although their face is not seen."""
        # Only from the second such note is the head stopped: the first may be of a passer-by who hides a walker.
        if self.present_at > self.seen_at:
            self.velocity = 0
        self.present_at = now

    def track(self) -> Track:
        label, scores = (self.face.label, self.face.scores) if self.face and self.face.in_zone else (None, ())
        measures = self.seen_at, self.bare_lead_s, self.strayed, self.bare_before_s
        return Track(self.id, self.box, label, scores, self.role, *measures)


class HeadList:
    """For each frame, call `advance`, then `assign`, then `tracks`. New heads have the given `role`."""

    def __init__(self, lifetime_s: float, role: Role | None = Role.STAFF) -> None:
        self.heads: list[Head] = []
        self.now = self.frame_s = 0.0
        self._lifetime_s, self._role = lifetime_s, role
        self._last_time_s: float | None = None
        self._last_gap_s = 0.0
        self._ids = count(1)

    def advance(self, time_s: float) -> None:
        gap_s = 0.0 if self._last_time_s is None else max(0.0, time_s - self._last_time_s)
        self.frame_s = min(gap_s, max(USUAL_FRAME_S, 2 * self._last_gap_s), LONGEST_FRAME_S)
        self._last_time_s, self._last_gap_s = time_s, gap_s
        self.now += self.frame_s

    def stretch(self, across: float, down: float) -> None:
        """Keep each head on its person when the camera changes its resolution."""
        for head in self.heads:
            head.box = head.box[0] * across, head.box[1] * down, head.box[2] * across, head.box[3] * down
            head.velocity = head.velocity and complex(head.velocity.real * across, head.velocity.imag * down)

    def assign(self, faces: Sequence[Face]) -> list[Head]:
        """Each face's head. Lost heads get theirs back, and the faces that are left over are new heads."""
        now = self.now
        owners = {index: head for head, index in best_matches(self.heads, faces, self._cost).items()}
        for head in self.heads:
            head.face, head.bare_before_s = None, 0.0
        for index, face in enumerate(faces):
            if index in owners:
                owners[index].see(face, now, self.frame_s)
            else:
                owners[index] = Head(next(self._ids), face.box, now, now, now, now, self._role)
                owners[index].see(face, now, 0.0)
                self.heads.append(owners[index])
        return [owners[index] for index in range(len(faces))]

    def tracks(self) -> list[Track]:
        """End the frame: forget those who have gone, and describe the others."""
        self.heads = [head for head in self.heads if self.now - head.present_at + ROUNDING_S < self._lifetime_s]
        return [head.track() for head in self.heads]

    def _cost(self, head: Head, face: Face) -> float | None:
        """How poorly a face continues a head, in about face widths; None if it cannot."""
        lost_s = 0.0 if head.face else min(self.now - head.seen_at, LOST_S)
        aside, short = head.off_course(face.box, self.now)
        labelled = face.label is not None and head.bare_lead_s != 0
        agrees = labelled and head.usually_bare == (face.label != Label.MASK)
        # Another label is believed only on the spot: a step away, it is more likely a neighbour's.
        reach = SAME_PLACE
        if agrees or (not labelled and head in face.likeness):
            strays = (STRAY_SPEED + STRAY_SHARE * abs(head.velocity or 0) / size(head.box)) * lost_s
            reach += max(SAME_PLACE, strays if lost_s else FASTEST_WALK * self.frame_s)
        # The further a face is from the course, the less may its size differ.
        resized = abs(math.log(size(face.box) / size(head.box), SIZE_RATIOS[bool(lost_s)]))
        if head.walked_out or aside / reach + resized > 1:
            return None
        # The cost grows with the time lost, but only slowly for a bare head, which may have an alarm to continue.
        staleness = lost_s * (0.1 if agrees and head.bare_lead_s > STRAY_S else 0.6)
        # A new label is a surprise only in its first frame, or a neighbour would take a mask that has just been put on.
        expected = agrees or (head.face is not None and head.face.label == face.label)
        unlikeness = (0.5 if face.label is None else 0.0 if expected else 1.0) + 1 - face.likeness.get(head, 0.0)
        return aside + STRAY_SHARE * short + 2 * resized + staleness + unlikeness


def best_matches(
    heads: Sequence[Head], faces: Sequence[Face], cost: Callable[[Head, Face], float | None]
) -> dict[Head, int]:
    """The index of each head's face, such that the sum of exp(-cost) is greatest. A cost of None forbids a pair."""
    if not faces:
        return {}
    gains = [[0.0 if (apart := cost(head, face)) is None else math.exp(-apart) for face in faces] for head in heads]
    favourites = {head: row.index(best) for head, row in zip(heads, gains, strict=True) if (best := max(row))}
    if len(set(favourites.values())) == len(favourites):
        return favourites
    # This import is slow, and most runs never have two heads that want one face.
    from scipy.optimize import linear_sum_assignment

    rows, columns = linear_sum_assignment(np.array(gains), maximize=True)
    pairs = zip(rows.tolist(), columns.tolist(), strict=True)
    return {heads[row]: column for row, column in pairs if gains[row][column]}
