"""When one person's sightings amount to an alarm, and to its end."""

import math
from collections import Counter
from dataclasses import dataclass, field

from pydantic import Field

from orguard.detection import Label
from orguard.files.documents import Document

# Sums of frame intervals fall a hair short of the round figures that they stand for.
ROUNDING_S = 1e-6
# A face seen masked for this long is masked, whatever it was called before.
SURELY_MASKED_S = 0.5
# Without a limit, an hour in a mask would outweigh taking it off.
MASK_MEMORY_S = 1.0
# Clearing wrongly is worse than clearing late, so a bare sighting undoes more than its own length.
BARE_WEIGHT = 1.5
# Something found in less than this share of the recent frames is noise, and its sightings do not add up.
MIN_PRESENCE = 0.25
PRESENCE_MEMORY_S = 2.5
# High enough for a face that has only just appeared to turn away for 2 s and lose nothing.
FIRST_PRESENCE = 0.8


class AlarmSettings(Document):
    hold_s: float = Field(default=1.5, gt=0)
    clear_masked_s: float = Field(default=1.0, gt=0)
    clear_unseen_s: float = Field(default=5.0, gt=0)


@dataclass
class Evidence:
    """The seconds for which one face has been seen bare and masked, each less the sightings that say otherwise."""

    label: Label
    alarmed: bool = False
    bare_s: float = 0.0
    masked_s: float = 0.0
    presence: float = FIRST_PRESENCE
    bare_labels: Counter[Label] = field(default_factory=Counter)

    @property
    def looks_bare(self) -> bool:
        if self.alarmed:
            return True
        return self.label != Label.MASK if self.bare_s == self.masked_s else self.bare_s > self.masked_s

    @property
    def usual_bare_label(self) -> Label:
        return self.bare_labels.most_common(1)[0][0]

    def see(self, label: Label, seconds: float) -> None:
        self.label = label
        self.presence = 1 - (1 - self.presence) * math.exp(-seconds / PRESENCE_MEMORY_S)
        if label != Label.MASK:
            self.bare_labels[label] += 1
            self.bare_s += seconds
            self.masked_s = max(0.0, self.masked_s - BARE_WEIGHT * seconds)
            return
        self.masked_s += seconds
        self.bare_s = 0.0 if self.masked_s >= SURELY_MASKED_S else max(0.0, self.bare_s - seconds)
        if not self.alarmed:
            self.masked_s = min(self.masked_s, MASK_MEMORY_S)
            if not self.bare_s:
                self.bare_labels.clear()

    def miss(self, seconds: float) -> None:
        self.presence *= math.exp(-seconds / PRESENCE_MEMORY_S)
        if self.presence < MIN_PRESENCE:
            self.bare_s = self.masked_s = 0.0

    def absorb(self, later: "Evidence") -> None:
        """Add what was seen of the same person under another track."""
        self.label = later.label
        self.bare_s += later.bare_s
        self.masked_s = later.masked_s
        self.presence = max(self.presence, later.presence)
        self.bare_labels += later.bare_labels

    def settle(self, settings: AlarmSettings) -> bool:
        """Raise or clear the alarm if that is due, and say whether it was."""
        if self.alarmed and self.masked_s + ROUNDING_S >= settings.clear_masked_s:
            self.alarmed, self.bare_s = False, 0.0
            return True
        if not self.alarmed and self.bare_s and self.bare_s + ROUNDING_S >= settings.hold_s:
            self.alarmed, self.masked_s = True, 0.0
            return True
        return False
