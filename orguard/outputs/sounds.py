"""The two built-in chimes.

A patient alarm under IEC 60601-1-8 is a burst of short pulses, each of one pitch and rich in harmonics. So that nobody
takes these for one, each is a single long, pure tone that swells, glides and fades.
"""

import math
from array import array
from dataclasses import dataclass

SAMPLE_RATE = 44_100
# The player's exit status when the device works, but a site's own sound file does not.
BAD_FILE_STATUS = 3
_SWELL_S = 0.15


@dataclass(frozen=True)
class Glide:
    from_hz: float
    to_hz: float
    length_s: float

    def samples(self, volume: float) -> array:
        """Signed 16-bit mono."""
        count = round(self.length_s * SAMPLE_RATE)
        samples, phase = array("h"), 0.0
        for index in range(count):
            progress = index / count
            hertz = self.from_hz + (self.to_hz - self.from_hz) * math.sin(progress * math.pi / 2)
            phase += math.tau * hertz / SAMPLE_RATE
            level = min(index / (_SWELL_S * SAMPLE_RATE), 1.0) * math.cos(progress * math.pi / 2) ** 2
            samples.append(round(32_767 * volume * level * math.sin(phase)))
        return samples


SOUNDS = {"alarm": Glide(520, 880, 1.5), "fault": Glide(440, 260, 2.5)}
