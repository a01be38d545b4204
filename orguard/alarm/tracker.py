"""Which detection belongs to which person."""

from itertools import count

from orguard.alarm.events import Box
from orguard.alarm.policy import MASK_MEMORY_S, ROUNDING_S, AlarmSettings, Evidence
from orguard.alarm.track import COAST_S, Track, distance, size_ratio
from orguard.detection import Detections, Label

# Distances are in face widths.
SAME_PLACE = 0.6
SAME_SIZE_RATIO = 1.8
WALKING_SPEED = 7.0
LONGEST_STEP = 1.9

# A face that turns up near a lost one is the same person, once it has proved to be more than a stray detection.
RETURN_PROOF_S = 0.3
RETURN_REACH = 1.5
RETURN_SPEED = 1.0
LONGEST_RETURN = 3.5
RETURN_SIZE_RATIO = 3.0
MASKED_RETURN_REACH = 1.0


class Tracker:
    def __init__(self, settings: AlarmSettings) -> None:
        self.tracks: list[Track] = []
        self._settings = settings
        self._ids = count(1)
        self._now = 0.0

    def update(self, detections: Detections, frame_s: float) -> list[Track]:
        """Take a frame that stands for `frame_s` seconds. Returns the tracks that ended because their face left."""
        self._now += frame_s
        faces = [
            ((x0, y0, x1, y1), Label(label))
            for (x0, y0, x1, y1), label in zip(detections.boxes.tolist(), detections.labels.tolist(), strict=True)
        ]
        matches = self._match(faces)
        for track in self.tracks:
            if track in matches:
                track.see(*faces[matches[track]], self._now, frame_s)
            else:
                track.miss(frame_s)
        for index in sorted(set(range(len(faces))) - set(matches.values())):
            self._start(*faces[index])

        seen = [track for track in self.tracks if not track.missed_frames]
        self._note_companions(seen)
        for track in seen:
            self._rejoin(track)
        self.tracks = [track for track in self.tracks if not self._is_duplicate(track, seen)]

        left = [track for track in self.tracks if track.unseen_s + ROUNDING_S >= self._settings.clear_unseen_s]
        self.tracks = [track for track in self.tracks if track not in left]
        return left

    def _start(self, box: Box, label: Label) -> None:
        evidence = Evidence(label)
        evidence.see(label, 0.0)
        self.tracks.append(Track(next(self._ids), box, box, self._now, self._now, evidence))

    def _match(self, faces: list[tuple[Box, Label]]) -> dict[Track, int]:
        """The index of each track's face, likeliest pair first."""
        pairs = [
            (cost, index, track)
            for track in self.tracks
            for index, face in enumerate(faces)
            if (cost := self._cost(track, *face)) is not None
        ]
        matches: dict[Track, int] = {}
        for _, index, track in sorted(pairs, key=lambda pair: pair[0]):
            if track not in matches and index not in matches.values():
                matches[track] = index
        return matches

    def _cost(self, track: Track, box: Box, label: Label) -> float | None:
        """How poorly a face continues a track, in face widths; None if it cannot."""
        unseen_s = self._now - track.last_seen
        agrees = track.evidence.looks_bare == (label != Label.MASK)
        # A change of label is believed only on the spot: a step away, it is more likely a neighbour.
        may_have_walked = agrees and (unseen_s <= COAST_S or not track.missed_frames)
        reach = min(SAME_PLACE + WALKING_SPEED * unseen_s, LONGEST_STEP) if may_have_walked else SAME_PLACE
        apart = track.distance_to(box, self._now)
        if apart > reach or size_ratio(track.box, box) > SAME_SIZE_RATIO:
            return None
        # An alarm has first call on a bare face, even after a while, and last call on a masked one.
        disagreement, staleness = (1.2, 0.2) if track.evidence.alarmed else (0.5, 0.6)
        return apart + (0 if agrees else disagreement) + staleness * min(unseen_s, 1.0)

    def _note_companions(self, seen: list[Track]) -> None:
        present, living = {track.id for track in seen}, {track.id for track in self.tracks}
        for track in seen:
            track.companions = track.companions & living | present

    def _rejoin(self, newcomer: Track) -> None:
        """Hand a new track to the lost one that it continues, so that a turned head does not alarm twice."""
        if lost := [track for track in self.tracks if self._continues(newcomer, track)]:
            nearest = min(lost, key=lambda old: (not old.evidence.alarmed, distance(old.box, newcomer.first_box)))
            nearest.absorb(newcomer)
            self.tracks.remove(newcomer)

    def _continues(self, newcomer: Track, lost: Track) -> bool:
        away_s = newcomer.first_seen - lost.last_seen
        if away_s <= 0 or newcomer.evidence.alarmed or not lost.evidence.looks_bare:
            return False
        if size_ratio(lost.box, newcomer.first_box) > RETURN_SIZE_RATIO:
            return False
        apart = distance(lost.box, newcomer.first_box)
        if newcomer.evidence.bare_s + ROUNDING_S >= min(RETURN_PROOF_S, self._settings.hold_s):
            return apart <= min(RETURN_REACH + RETURN_SPEED * away_s, LONGEST_RETURN)
        # Back with a mask on. A masked face that only passes through is someone else.
        stayed = max(apart, distance(newcomer.first_box, newcomer.box)) <= MASKED_RETURN_REACH
        return lost.evidence.alarmed and stayed and newcomer.evidence.masked_s + ROUNDING_S >= MASK_MEMORY_S

    @staticmethod
    def _is_duplicate(track: Track, seen: list[Track]) -> bool:
        """Two tracks on one face would share out its labels, and the one left with the bare ones would alarm."""
        return (
            track.missed_frames > 0
            and not track.evidence.alarmed
            and any(
                other.id not in track.companions
                and distance(track.box, other.box) <= SAME_PLACE
                and size_ratio(track.box, other.box) <= SAME_SIZE_RATIO
                for other in seen
            )
        )
