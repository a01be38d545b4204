"""Whether the analysis keeps up with one camera."""

import logging
import time
from collections import deque

from orguard.alarm.status import Pace
from orguard.video import Frame

log = logging.getLogger(__name__)

WINDOW_S = 5.0
# A stream opens with a burst of the frames that FFmpeg read while probing it, and those are meant to be dropped.
SETTLING_S = 3 * WINDOW_S
OVERLOAD_SHARE = 0.25


class PaceMeter:
    def __init__(self, camera: str) -> None:
        self._camera = camera
        self._frames = self._dropped = 0
        self._last_index = -1
        self._recent: deque[tuple[float, int, float]] = deque()  # when, frames dropped before it, delay
        self._busy_since = 0.0
        self._mentioned = False

    def count(self, frame: Frame) -> None:
        now = self._forget()
        dropped, self._last_index = max(0, frame.index - self._last_index - 1), frame.index
        self._frames, self._dropped = self._frames + 1, self._dropped + dropped
        if not self._recent:
            self._busy_since = now
        self._recent.append((now, dropped, max(0.0, time.time() - frame.utc.timestamp()) if frame.utc else 0.0))

    def read(self) -> Pace:
        busy_s = self._forget() - self._busy_since
        if not self._recent:
            return Pace(self._frames, self._dropped)
        _, drops, delays = zip(*self._recent, strict=True)
        share = sum(drops) / (sum(drops) + len(drops))
        fps = len(drops) / min(max(busy_s, 1.0), WINDOW_S)
        if share > OVERLOAD_SHARE and busy_s > SETTLING_S and not self._mentioned:
            self._mentioned = True
            log.warning("%s: no time for %.0f%% of the frames; %.0f fps are analysed", self._camera, 100 * share, fps)
        return Pace(self._frames, self._dropped, fps, share, max(delays))

    def _forget(self) -> float:
        now = time.monotonic()
        while self._recent and now - self._recent[0][0] > WINDOW_S:
            self._recent.popleft()
        return now
