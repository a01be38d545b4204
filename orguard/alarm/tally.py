"""The seconds for which faces were seen bare and masked: one person's, for the alarm; a room's, for compliance."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from orguard.alarm.heads import LABEL_MEMORY_S, LOST_S, ROUNDING_S, STRAY_S, Track
from orguard.detection import Label

# A face seen masked for this long is masked, whatever it was called before.
SURELY_MASKED_S = 0.5
# Clearing wrongly is worse than clearing late, so a bare sighting undoes more than its own length.
BARE_WEIGHT = 1.5
# A gap this short is the detector's flicker, and counts as seen.
FLICKER_S = 0.1
# A sighting counts in full for this many times its own length, so a face seen a fifth of the time still alarms.
KEPT_LENGTHS = 4.2
# After that, each second unseen takes this much off, so rarer stray detections do not add up.
FADING = 2.0
# After a longer gap, the face returned at some point between two frames, so its first frame counts for this share.
RETURN_WEIGHT = 0.75
# For compliance, time waits this long at most for a head's label to be steady and its role known.
LONGEST_UNDECIDED_S = 5.0


@dataclass
class Tally:
    """The seconds for which one face has been bare and masked, each less the detections that say otherwise."""

    sighting_s: float = 0.0  # the length of the latest run of detections
    missed_s: float = 0.0
    was_masked: bool | None = None  # when last seen
    bare_s: float = 0.0
    masked_s: float = 0.0
    bare_labels: Counter[Label] = field(default_factory=Counter)

    @property
    def bare_label(self) -> Label:
        """The commoner of `no_mask` and `incorrect`."""
        return self.bare_labels.most_common(1)[0][0]

    def add(self, label: Label, frame_s: float, before_s: float = 0.0) -> None:
        """`before_s` is how long the face had already been so when it was noticed."""
        gap_s = max(0.0, self.missed_s - before_s - ROUNDING_S)
        if gap_s <= 2 * FLICKER_S:
            seconds = before_s + frame_s + (gap_s if gap_s <= min(self.sighting_s, FLICKER_S) else 0)
        else:
            # Once the earlier ones have begun to fade, this is a first sighting again, which counts for no time.
            seconds = before_s + (RETURN_WEIGHT * frame_s if self.missed_s <= self._kept_s(frame_s) else 0)
            self.sighting_s = 0.0
        self.sighting_s, self.missed_s = self.sighting_s + frame_s + before_s, 0.0
        if self.was_masked not in (None, label == Label.MASK) and not gap_s:
            seconds -= frame_s / 2  # it changed at some point in the frame's interval
        self.was_masked = label == Label.MASK
        if label == Label.MASK:
            self.masked_s += seconds
            self.bare_s = 0.0 if self.masked_s >= SURELY_MASKED_S else max(0.0, self.bare_s - seconds)
        else:
            self.bare_labels[label] += 1
            self.bare_s += seconds
            self.masked_s = max(0.0, self.masked_s - BARE_WEIGHT * seconds)

    def miss(self, frame_s: float) -> None:
        self.missed_s += frame_s
        if (overdue_s := self.missed_s - self._kept_s(frame_s)) > 0:
            faded_s = FADING * min(overdue_s, frame_s)
            self.bare_s, self.masked_s = max(0.0, self.bare_s - faded_s), max(0.0, self.masked_s - faded_s)

    def _kept_s(self, frame_s: float) -> float:
        return KEPT_LENGTHS * max(self.sighting_s, frame_s)


class FaceSeconds:
    """A room's running totals. A track's time waits until its label is steady, so flicker and strays bias nothing."""

    def __init__(self) -> None:
        self.masked_s = self.bare_s = 0.0
        self._waiting: dict[int, tuple[Track, float]] = {}  # each as it last stood, and the seconds not yet assigned

    def update(self, tracks: Sequence[Track]) -> None:
        """Take the tracks after a frame. Those that are left out have ended."""
        earlier, self._waiting = self._waiting, {}
        for track in tracks:
            before, seconds = earlier.pop(track.id, (track, 0.0))
            if (gap_s := track.seen_at - before.seen_at) <= LOST_S:
                seconds += gap_s
            steady = abs(track.bare_lead_s) >= LABEL_MEMORY_S and track.role is not None
            if steady or seconds >= LONGEST_UNDECIDED_S:
                self._assign(track, seconds)
                seconds = 0.0
            self._waiting[track.id] = track, seconds
        for track, seconds in earlier.values():
            self._assign(track, seconds)

    def _assign(self, track: Track, seconds: float) -> None:
        if track.dismissed:
            return
        if track.bare_lead_s >= STRAY_S:
            self.bare_s += seconds
        elif track.bare_lead_s <= -STRAY_S:
            self.masked_s += seconds
