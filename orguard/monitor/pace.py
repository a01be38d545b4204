"""Whether the analysis keeps up with a camera."""

import logging
import math
import time
from collections import deque

from orguard.alarm.status import Pace
from orguard.video import Frame, Outage

log = logging.getLogger(__name__)

WINDOW_S = 5.0
# A stream opens with a burst of the frames that FFmpeg read while probing it, and those are meant to be dropped.
SETTLING_S = 3 * WINDOW_S
WARNING_SHARE = 0.25

# With frames further apart than this, people who walk are lost. It leaves room for two a second from a 5 fps camera.
LONGEST_GAP_S = 0.61
OVERLOADED = "the computer is overloaded: it analyses under two frames a second, so people who walk are missed"
SLOW_CAMERA = "the camera sends under two pictures a second, so people who walk are missed"
OVERLOADED_AFTER_S = 8.0
# A room is overloaded if it spends more than about this share of its time in such gaps.
SLOW_SHARE = 0.2


class OverloadCheck:
    """Whether frames are analysed too seldom to follow people."""

    def __init__(self) -> None:
        self._previous: tuple[float, int] | None = None
        self._slow_s = self._steady_s = 0.0
        self._reason: str | None = None

    def update(self, frame: Frame | Outage) -> str | None:
        """The reason for a fault, if there is one."""
        previous, self._previous = self._previous, (frame.time, frame.index) if isinstance(frame, Frame) else None
        if previous and self._previous:
            gap_s, sent = frame.time - previous[0], max(self._previous[1] - previous[1], 1)
            # One long pause, as when the detector is compiled, is not overload.
            step_s = min(gap_s, OVERLOADED_AFTER_S / 3) if gap_s > LONGEST_GAP_S else -SLOW_SHARE * gap_s
            self._slow_s = min(max(self._slow_s + step_s, 0.0), OVERLOADED_AFTER_S)
            self._steady_s = 0.0 if gap_s > LONGEST_GAP_S else self._steady_s + gap_s
            if self._slow_s == OVERLOADED_AFTER_S:
                self._reason = SLOW_CAMERA if gap_s / sent > LONGEST_GAP_S else OVERLOADED
            elif self._steady_s >= OVERLOADED_AFTER_S:
                self._reason, self._slow_s = None, 0.0
        return self._reason


class PaceMeter:
    """One camera's rate and delay. A frame counts as dropped only if it was due for analysis at `wanted_fps`."""

    def __init__(self, camera: str, wanted_fps: float) -> None:
        self._camera = camera
        self._wanted_fps = wanted_fps
        self._frames = self._dropped = 0
        self._previous: tuple[float, int] | None = None
        self._recent: deque[tuple[float, int, float]] = deque()  # when, frames dropped before it, delay
        self._busy_since = 0.0
        self._mentioned = False

    def count(self, frame: Frame) -> None:
        now = time.monotonic()
        earlier_s, earlier_index = self._previous or (frame.time, frame.index)
        missed_turns = math.floor(round((frame.time - earlier_s) * self._wanted_fps, 3)) - 1
        dropped = 0 if frame.thinned else max(0, min(frame.index - earlier_index - 1, missed_turns))
        self._previous = frame.time, frame.index
        self._frames, self._dropped = self._frames + 1, self._dropped + dropped
        while self._recent and now - self._recent[0][0] > WINDOW_S:
            self._recent.popleft()
        if not self._recent:
            self._busy_since = now
        self._recent.append((now, dropped, max(0.0, time.time() - frame.utc.timestamp()) if frame.utc else 0.0))
        if dropped and not self._mentioned and now - self._busy_since > SETTLING_S:
            self._warn(self.read())

    def read(self) -> Pace:
        now = time.monotonic()
        if not (recent := [entry for entry in self._recent if now - entry[0] <= WINDOW_S]):
            return Pace(self._frames, self._dropped)
        _, drops, delays = zip(*recent, strict=True)
        fps = len(drops) / min(max(now - self._busy_since, 1.0), WINDOW_S)
        return Pace(self._frames, self._dropped, fps, sum(drops) / (sum(drops) + len(drops)), max(delays))

    def _warn(self, pace: Pace) -> None:
        if pace.dropped_share > WARNING_SHARE:
            self._mentioned = True
            share = 100 * pace.dropped_share
            log.warning("%s: no time for %.0f%% of the frames; %.0f fps are analysed", self._camera, share, pace.fps)
