"""Sharing the cores between cameras, and measuring whether the analysis keeps up with each."""

import heapq
import logging
import math
import threading
import time
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from enum import Enum
from itertools import count
from weakref import WeakKeyDictionary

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
# Each camera costs its decoding and its searches however few frames it gets. So past this wait for a turn, more is seen
# if the cameras take shifts than if all are slowed further.
CROWDED_S = 0.13
SHIFT_S = 2.5  # at least: long enough to find someone and raise their alarm
_RETURN_EVERY_S = 0.03
_TURNS_AVERAGED = 100


class Urgency(Enum):
    """The seconds that are added to a room's deadline in the queue for a core. Fewer means served sooner."""

    ALARM_PENDING = 0.0
    ARMED = 0.1
    NOT_ARMED = 0.5


class Turns:
    """A semaphore that serves the earliest deadline, so that overload slows urgent rooms least and starves none.

    `threading.Semaphore` lets the thread that has just released it take it again ahead of those that wait.
    """

    def __init__(self, at_once: int) -> None:
        self._at_once = self._free = at_once
        self._mean_turn_s = 0.0
        self._waiting: list[tuple[float, int, threading.Lock]] = []
        self._arrivals = count()
        self._lock = threading.Lock()

    @property
    def waiting(self) -> int:
        return len(self._waiting)

    @property
    def wait_s(self) -> float:
        """About how long a turn would be in coming now."""
        return self.waiting * self._mean_turn_s / self._at_once

    @contextmanager
    def take(self, urgency: Urgency, since: float | None = None) -> Iterator[None]:
        """A frame that needs a second turn keeps its place with `since`, the time at which it asked for its first."""
        turn, deadline = threading.Lock(), (since or time.monotonic()) + urgency.value
        with self._lock:
            if self._free:
                self._free -= 1
            else:
                turn.acquire()
                heapq.heappush(self._waiting, (deadline, next(self._arrivals), turn))
        turn.acquire()
        began = time.monotonic()
        try:
            yield
        finally:
            with self._lock:
                # Capped, so that one long turn, as when the detector is compiled, is not taken for overload.
                self._mean_turn_s += (min(time.monotonic() - began, CROWDED_S) - self._mean_turn_s) / _TURNS_AVERAGED
                if self._waiting:
                    heapq.heappop(self._waiting)[-1].release()
                else:
                    self._free += 1


class Shifts:
    """Under overload, cameras rest by turns, so that the others are analysed often enough to follow people.

    A resting camera gets only its key frames. If one of them shows a bare face, its rest is over.
    """

    def __init__(self, turns: Turns) -> None:
        self.turns = turns
        self._resting: dict[object, None] = {}  # in the order in which they began
        self._began: WeakKeyDictionary[object, float] = WeakKeyDictionary()
        self._returned_at = 0.0
        self._lock = threading.Lock()

    def update(self, camera: object, urgency: Urgency) -> None:
        """Call after each of a camera's frames."""
        now = time.monotonic()
        with self._lock:
            if urgency != Urgency.ARMED:
                self._resting.pop(camera, None)
            elif now - self._began.setdefault(camera, now) >= SHIFT_S and (
                self._resting or self.turns.wait_s > CROWDED_S
            ):
                self._resting.setdefault(camera)

    def resting(self, camera: object) -> bool:
        now = time.monotonic()
        with self._lock:
            # Cameras resume one at a time, so that each one's load is measured before the next is added.
            if self._resting and now - self._returned_at >= _RETURN_EVERY_S and self.turns.wait_s <= CROWDED_S / 2:
                del self._resting[first := next(iter(self._resting))]
                self._began[first] = self._returned_at = now
            return camera in self._resting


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
