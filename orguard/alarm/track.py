"""One face followed through time. Distances are in face widths, so they hold at any resolution."""

import math
from dataclasses import dataclass, field

from orguard.alarm.events import Box
from orguard.alarm.policy import ROUNDING_S, Evidence
from orguard.detection import Label

# A face's course says where it is for this long after it was last seen.
COAST_S = 0.5
# Sightings this close, with one missed frame between them, are as continuous as any from a 5 fps camera.
CONTINUOUS_S = 0.2


def centre(box: Box) -> complex:
    return complex(box[0] + box[2], box[1] + box[3]) / 2


def size(box: Box) -> float:
    return max(1.0, (box[2] - box[0] + box[3] - box[1]) / 2)


def distance(first: Box, second: Box, shift: complex = 0) -> float:
    """Between the centres, after moving the first box by `shift` pixels."""
    return 2 * abs(centre(first) + shift - centre(second)) / (size(first) + size(second))


def size_ratio(first: Box, second: Box) -> float:
    return math.exp(abs(math.log(size(first) / size(second))))


@dataclass(eq=False)
class Track:
    """Times are on the tracker's clock, which runs only while frames arrive."""

    id: int
    box: Box
    first_box: Box
    first_seen: float
    last_seen: float
    evidence: Evidence
    velocity: complex = 0
    missed_frames: int = 0
    unseen_s: float = 0.0
    # Tracks seen in one frame with this one, and so other people for certain.
    companions: set[int] = field(default_factory=set)

    def distance_to(self, box: Box, now: float) -> float:
        """From where the face was, or from where it was heading, whichever is nearer."""
        shift = self.velocity * min(now - self.last_seen, COAST_S)
        return min(distance(self.box, box), distance(self.box, box, shift))

    def see(self, box: Box, label: Label, now: float, frame_s: float) -> None:
        gap = now - self.last_seen
        # An alarm stays where the bare face was, or a masked passer-by would carry it off.
        if label != Label.MASK or not self.evidence.alarmed:
            if gap > 0:
                step = (centre(box) - centre(self.box)) / gap
                self.velocity = (self.velocity + step) / 2 if gap <= COAST_S else 0
            self.box = box
        continuous = self.missed_frames == 1 and gap <= CONTINUOUS_S + ROUNDING_S and label == self.evidence.label
        self.evidence.see(label, gap if continuous else frame_s)
        self.last_seen, self.missed_frames, self.unseen_s = now, 0, 0.0

    def miss(self, frame_s: float) -> None:
        self.missed_frames += 1
        self.unseen_s += frame_s
        self.evidence.miss(frame_s)

    def absorb(self, later: "Track") -> None:
        """Carry on from a later track of the same person."""
        self.box, self.velocity = later.box, later.velocity
        self.last_seen, self.missed_frames, self.unseen_s = later.last_seen, later.missed_frames, later.unseen_s
        self.companions |= later.companions
        self.evidence.absorb(later.evidence)
