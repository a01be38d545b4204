"""The seconds for which faces were seen bare and masked: one person's, for the alarm; a room's, for compliance."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from orguard.alarm.tracker import LABEL_MEMORY_S, ROUNDING_S, Track
from orguard.detection import Label

# A face seen masked for this long is masked, whatever it was called before.
SURELY_MASKED_S = 0.5
# Clearing wrongly is worse than clearing late, so a bare sighting undoes more than its own length.
BARE_WEIGHT = 1.5
# Detections this close are as continuous as any from a 5 fps camera.
CONTINUOUS_S = 0.2
# A look at a face is kept whole for this many times its length, so a face that shows a fifth of the time adds up.
KEPT_LOOKS = 4.2
# After that, each second undetected takes this much off, so rarer stray detections do not add up.
FADING = 2.0
# A face that is back after a gap appeared at some point in the frame's interval, so that frame counts for less.
RETURN_WEIGHT = 0.75
# Where detections have faded to nothing before, up to this much of such frames counts for nothing.
MOST_DOUBT_S = 0.5

# For compliance, a face that is missed for up to this long was there all along.
BRIDGED_S = 2.0
# A track with less than this under one label was a stray detection.
STRAY_S = 0.3
LONGEST_UNDECIDED_S = 5.0


@dataclass
class Tally:
    """The seconds for which one face has been bare and masked, each less the detections that say otherwise."""

    look_s: float = 0.0  # the length of the latest run of detections
    missed_s: float = 0.0
    doubt_s: float = 0.0
    bare_s: float = 0.0
    masked_s: float = 0.0
    bare_labels: Counter[Label] = field(default_factory=Counter)

    @property
    def bare_label(self) -> Label:
        """The commoner of `no_mask` and `incorrect`."""
        return self.bare_labels.most_common(1)[0][0]

    def add(self, label: Label, frame_s: float) -> None:
        seconds = self._credit(frame_s)
        self.look_s = frame_s + (self.look_s if self.missed_s <= CONTINUOUS_S + ROUNDING_S else 0)
        self.missed_s = 0.0
        if label == Label.MASK:
            self.masked_s += seconds
            self.bare_s = 0.0 if self.masked_s >= SURELY_MASKED_S else max(0.0, self.bare_s - seconds)
        else:
            self.bare_labels[label] += 1
            self.bare_s += seconds
            self.masked_s = max(0.0, self.masked_s - BARE_WEIGHT * seconds)

    def miss(self, frame_s: float) -> None:
        self.missed_s += frame_s
        if (overdue_s := self.missed_s - KEPT_LOOKS * max(self.look_s, frame_s)) > 0:
            faded_s = FADING * min(overdue_s, frame_s)
            self.doubt_s = min(self.doubt_s + max(0.0, faded_s - self.bare_s - self.masked_s), MOST_DOUBT_S)
            self.bare_s, self.masked_s = max(0.0, self.bare_s - faded_s), max(0.0, self.masked_s - faded_s)

    def merge(self, later: "Tally") -> None:
        """Add what was seen of the same person under another track."""
        self.look_s, self.missed_s, self.masked_s = later.look_s, later.missed_s, later.masked_s
        self.bare_s += later.bare_s
        self.bare_labels += later.bare_labels

    def _credit(self, frame_s: float) -> float:
        """The seconds that a detection counts for, given the gap before it."""
        if self.missed_s <= min(self.look_s, CONTINUOUS_S - frame_s, CONTINUOUS_S / 2) + ROUNDING_S:
            return frame_s + self.missed_s
        if self.missed_s <= CONTINUOUS_S + ROUNDING_S:
            return frame_s
        doubted_s = min(self.doubt_s, RETURN_WEIGHT * frame_s)
        self.doubt_s -= doubted_s
        return RETURN_WEIGHT * frame_s - doubted_s


class FaceSeconds:
    """A room's running totals. A track's time waits until its label is steady, so flicker and strays bias nothing."""

    def __init__(self) -> None:
        self.masked_s = self.bare_s = 0.0
        self._waiting: dict[Track, tuple[float, float]] = {}  # counted up to when, and the seconds not yet assigned

    def update(self, tracks: Sequence[Track]) -> None:
        """Take the tracks after a frame. Those that are left out have ended."""
        earlier, self._waiting = self._waiting, {}
        for track in tracks:
            until, seconds = earlier.pop(track, (track.last_seen, 0.0))
            if (gap_s := track.last_seen - until) <= BRIDGED_S:
                seconds += gap_s
            if abs(track.bare_lead_s) >= LABEL_MEMORY_S or seconds >= LONGEST_UNDECIDED_S:
                self._assign(track, seconds)
                seconds = 0.0
            self._waiting[track] = track.last_seen, seconds
        for track, (_, seconds) in earlier.items():
            self._assign(track, seconds)

    def _assign(self, track: Track, seconds: float) -> None:
        if track.bare_lead_s >= STRAY_S:
            self.bare_s += seconds
        elif track.bare_lead_s <= -STRAY_S:
            self.masked_s += seconds
