"""Sharing the cores between cameras: a queue for each frame, and shifts when there are too many cameras."""

import heapq
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from enum import Enum
from itertools import count

# A camera costs its decoding and its searches however few frames it gets. So once frames wait this long for a core,
# more is seen if the cameras take shifts than if all are slowed further.
CROWDED_S = 0.2
SHIFT_S = 1.5  # at least: long enough for two searches
# A camera that has found no place after the first of these still has a key frame searched, and any after the second.
GLANCE_S, LONGEST_GLANCE_S = 1.5, 5.5
_PENDING_S = 0.3  # a shift lasts this long past a frame in which an alarm is about to be raised or cleared
# Each frame moves the number of places by this much for each second that it waited less, or more, than is bearable.
_PLACES_A_SECOND = 0.3
# So that a short burst of work sends nobody to rest, and a long one not everybody.
_SPARE_PLACES, _LONGEST_WAIT_S = 1.25, 3.0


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
        self._free = at_once
        self._waiting: list[tuple[float, int, threading.Lock]] = []
        self._arrivals = count()
        self._lock = threading.Lock()

    @property
    def waiting(self) -> int:
        return len(self._waiting)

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
        try:
            yield
        finally:
            with self._lock:
                if self._waiting:
                    heapq.heappop(self._waiting)[-1].release()
                else:
                    self._free += 1


class Shifts:
    """There are as many places on duty as the cores can serve. The other cameras rest, with only a glance at times.

    A camera goes back on duty at a key frame or a glance, since it then has no more to decode. It takes a free place,
    or that of one whose shift is over. One with an alarm pending waits for neither.
    """

    def __init__(self, turns: Turns) -> None:
        self.turns = turns
        self._places = 0.0
        self._on_duty: dict[object, float] = {}  # when each one's shift is over
        self._resting: list[object] = []  # from the one that has rested longest
        self._lock = threading.Lock()

    def wants(self, camera: object, keyframe: bool, gap_s: float, now: float) -> bool:
        """Whether to analyse a frame that comes `gap_s` after the camera's last."""
        with self._lock:
            if (keyframe or gap_s >= LONGEST_GLANCE_S) and camera in self._resting:
                free, done = int(self._places) - len(self._on_duty), self._done_with_shift(now)
                if free > 0 or self._resting.index(camera) < free + len(done):
                    self._serve(camera, now + SHIFT_S)
                    self._relieve(now)
            return camera not in self._resting or gap_s >= (GLANCE_S if keyframe else LONGEST_GLANCE_S)

    def update(self, camera: object, urgency: Urgency, waited_s: float, now: float) -> None:
        """Call after each of an armed camera's frames, with how long that waited for a core."""
        with self._lock:
            if camera not in self._on_duty and camera not in self._resting:
                self._places, self._on_duty[camera] = self._places + _SPARE_PLACES, now + SHIFT_S
            # Slow frames are most worth bearing while they spare every camera a rest.
            bearable_s = CROWDED_S * max(len(self._on_duty) / (len(self._on_duty) + len(self._resting)), 0.5)
            self._places += _PLACES_A_SECOND * (bearable_s - min(waited_s, _LONGEST_WAIT_S))
            self._places = min(max(self._places, 1), _SPARE_PLACES * len(self._on_duty) + 2)
            if urgency == Urgency.ALARM_PENDING:
                self._serve(camera, now + _PENDING_S)
            self._relieve(now)

    def leave(self, camera: object) -> None:
        """Call when a camera needs no place: it has no picture, or its room is not armed."""
        with self._lock:
            self._on_duty.pop(camera, None)
            self._resting = [other for other in self._resting if other != camera]

    def _serve(self, camera: object, until: float) -> None:
        self._on_duty[camera] = max(until, self._on_duty.get(camera, until))
        self._resting = [other for other in self._resting if other != camera]

    def _relieve(self, now: float) -> None:
        if (too_many := len(self._on_duty) - int(self._places)) > 0:
            for camera in self._done_with_shift(now)[:too_many]:
                del self._on_duty[camera]
                self._resting.append(camera)

    def _done_with_shift(self, now: float) -> list[object]:
        """From the camera whose shift has been over for longest."""
        done = [camera for camera, until in self._on_duty.items() if until <= now]
        return sorted(done, key=self._on_duty.__getitem__)
