"""Matches each frame's faces to those of earlier frames. Distances are in face widths, so any resolution will do."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import count

import numpy as np

from orguard.alarm.events import Box
from orguard.detection import Detections, Label

Face = tuple[Box, Label]

# Sums of frame intervals fall just short of the round figures that they stand for.
ROUNDING_S = 1e-6

SAME_PLACE = 0.6
SAME_SIZE_RATIO = 1.8
WALKING_SPEED = 7.0
LONGEST_STEP = 1.9
# A face's velocity predicts its place for this long after it was last seen.
COAST_S = 0.5
# A track's usual label changes after this long under the other one.
LABEL_MEMORY_S = 1.0
# Low scores alone keep a track for this long. Without a limit, a pattern on the wall could keep it for ever.
LONGEST_WEAK_S = 10.0


def centre(box: Box) -> complex:
    return complex(box[0] + box[2], box[1] + box[3]) / 2


def size(box: Box) -> float:
    return max(1.0, (box[2] - box[0] + box[3] - box[1]) / 2)


def distance(first: Box, second: Box, shift: complex = 0) -> float:
    """The distance between two centres, after moving the first box by `shift` pixels."""
    return 2 * abs(centre(first) + shift - centre(second)) / (size(first) + size(second))


def size_ratio(first: Box, second: Box) -> float:
    ratio = size(first) / size(second)
    return max(ratio, 1 / ratio)


@dataclass(eq=False)
class Track:
    """One face through time. Times are on the tracker's clock, which runs only while frames arrive.

    A face is "seen" at any score, and "detected" when its score reaches the threshold.
    """

    id: int
    box: Box
    label: Label
    first_box: Box
    first_seen: float
    last_seen: float
    last_detected: float
    detected: bool = True  # in the latest frame
    unseen_s: float = 0.0
    velocity: complex = 0
    # Recent seconds bare less those masked, within LABEL_MEMORY_S of zero.
    bare_lead_s: float = 0.0
    # Tracks detected in one frame with this one, which are certainly other people.
    companions: set[int] = field(default_factory=set)

    @property
    def usually_bare(self) -> bool:
        return self.bare_lead_s > 0 if self.bare_lead_s else self.label != Label.MASK

    def distance_to(self, box: Box, now: float) -> float:
        """The distance from where the face was or from where it was heading, whichever is less."""
        shift = self.velocity * min(now - self.last_seen, COAST_S)
        return min(distance(self.box, box), distance(self.box, box, shift))

    def detect(self, box: Box, label: Label, now: float, frame_s: float) -> None:
        lead_s = self.bare_lead_s + (-frame_s if label == Label.MASK else frame_s)
        self.bare_lead_s = min(max(lead_s, -LABEL_MEMORY_S), LABEL_MEMORY_S)
        self.label, self.detected, self.last_detected = label, True, now
        self.see(box, label, now)

    def see(self, box: Box, label: Label, now: float) -> None:
        # A bare face's track stays put under a masked one, or a masked passer-by would carry it off.
        if label != Label.MASK or not self.usually_bare:
            if gap_s := now - self.last_seen:
                step = (centre(box) - centre(self.box)) / gap_s
                self.velocity = (self.velocity + step) / 2 if gap_s <= COAST_S else 0
            self.box = box
        self.last_seen, self.unseen_s = now, 0.0


class Tracker:
    """One view's tracks. It matches in two rounds, as ByteTrack does: detections, then low scores for the rest."""

    def __init__(self, lifetime_s: float) -> None:
        self.tracks: list[Track] = []
        self.now = 0.0
        self._lifetime_s = lifetime_s
        self._ids = count(1)

    def update(self, detections: Detections, frame_s: float, weak: Detections | None = None) -> None:
        """Take a frame that stands for `frame_s` seconds. `weak` faces continue tracks, but start none."""
        self.now += frame_s
        faces = _faces(detections)
        matches = best_matches(self.tracks, faces, self._cost)
        for track in self.tracks:
            if track in matches:
                track.detect(*faces[matches[track]], self.now, frame_s)
            else:
                track.detected = False
        if missed := [track for track in self.tracks if not track.detected]:
            weak_faces = _faces(weak) if weak else []
            for track, index in best_matches(missed, weak_faces, self._weak_cost).items():
                track.see(*weak_faces[index], self.now)
            for track in missed:
                track.unseen_s = self.now - track.last_seen
        taken = set(matches.values())
        self.tracks += [
            Track(next(self._ids), box, label, box, self.now, self.now, self.now)
            for index, (box, label) in enumerate(faces)
            if index not in taken
        ]
        self.tracks = [track for track in self.tracks if track.unseen_s + ROUNDING_S < self._lifetime_s]
        self._note_companions()

    def merge(self, earlier: Track, later: Track) -> None:
        """Continue `earlier` from `later`, which is the same face."""
        own = {name: getattr(earlier, name) for name in ("id", "first_box", "first_seen")}
        own["companions"] = earlier.companions | later.companions
        if earlier.usually_bare and later.usually_bare:
            own["bare_lead_s"] = max(earlier.bare_lead_s, later.bare_lead_s)
        vars(earlier).update(vars(later) | own)
        self.drop(later)
        for track in self.tracks:
            if later.id in track.companions:
                track.companions.add(earlier.id)

    def drop(self, track: Track) -> None:
        self.tracks = [other for other in self.tracks if other is not track]

    def _cost(self, track: Track, face: Face) -> float | None:
        """How poorly a face continues a track, in face widths; None if it cannot."""
        box, label = face
        gap_s = self.now - track.last_seen
        agrees = track.usually_bare == (label != Label.MASK)
        # A change of label is believed only on the spot: a step away, it is more likely a neighbour.
        may_have_walked = agrees and (gap_s <= COAST_S or not track.unseen_s)
        reach = min(SAME_PLACE + WALKING_SPEED * gap_s, LONGEST_STEP) if may_have_walked else SAME_PLACE
        apart = track.distance_to(box, self.now)
        if apart > reach or size_ratio(track.box, box) > SAME_SIZE_RATIO:
            return None
        # A face that has long been bare has first call on a bare face, even after a while, and last on a masked one.
        if track.bare_lead_s > LABEL_MEMORY_S / 2:
            return apart + (0 if agrees else 1.2) + 0.2 * min(gap_s, 1.0)
        # Any other loses its call with time, or one that was left behind would take a face that has just been masked.
        return apart + (0 if agrees else 0.5) + 0.6 * min(gap_s, 2.5)

    def _weak_cost(self, track: Track, face: Face) -> float | None:
        """A low score continues only a track that is not lost, on the spot."""
        if track.unseen_s > COAST_S or self.now - track.last_detected > LONGEST_WEAK_S:
            return None
        apart = track.distance_to(face[0], self.now)
        return apart if apart <= SAME_PLACE and size_ratio(track.box, face[0]) <= SAME_SIZE_RATIO else None

    def _note_companions(self) -> None:
        present = {track.id for track in self.tracks if track.detected}
        living = {track.id for track in self.tracks}
        for track in self.tracks:
            if track.detected:
                track.companions = track.companions & living | present


def best_matches(
    tracks: Sequence[Track], faces: Sequence[Face], cost: Callable[[Track, Face], float | None]
) -> dict[Track, int]:
    """The index of each track's face, such that the sum of exp(-cost) is greatest. A cost of None forbids a pair."""
    if not faces:
        return {}
    gains = [[0.0 if (apart := cost(track, face)) is None else math.exp(-apart) for face in faces] for track in tracks]
    favourites = {track: row.index(best) for track, row in zip(tracks, gains, strict=True) if (best := max(row))}
    if len(set(favourites.values())) == len(favourites):
        return favourites
    # This import is slow, and most runs never have two tracks that want one face.
    from scipy.optimize import linear_sum_assignment

    rows, columns = linear_sum_assignment(np.array(gains), maximize=True)
    pairs = zip(rows.tolist(), columns.tolist(), strict=True)
    return {tracks[row]: column for row, column in pairs if gains[row][column]}


def _faces(detections: Detections) -> list[Face]:
    return [
        ((x0, y0, x1, y1), Label(label))
        for (x0, y0, x1, y1), label in zip(detections.boxes.tolist(), detections.labels.tolist(), strict=True)
    ]
