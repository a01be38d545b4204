"""The thread that takes one camera's frames to its room."""

import logging
import math
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import replace

from orguard.monitor.camera import Camera
from orguard.monitor.pace import OVERLOADED
from orguard.monitor.room import Room
from orguard.monitor.shifts import Shifts
from orguard.video import Frame, Outage, Source
from orguard.video.frame import Demand

log = logging.getLogger(__name__)

THREAD_NAME = "orguard-analysis"
STALL_S = 4.0
# The first frame may have to wait for the detector to be compiled. Until then the room is shown as starting.
FIRST_STALL_S = 120.0
# A room that is not armed takes a key frame after the first of these, and any frame after the second.
IDLE_KEYFRAME_S, IDLE_FRAME_S = 0.6, 2.5


AfterEach = Callable[[Room, Camera], None]


class Lockstep:
    """Lets a room's video files go in order of their times, as if they had been recorded together."""

    def __init__(self, cameras: Sequence[str]) -> None:
        self._reached = dict.fromkeys(cameras, -math.inf)
        self._changed = threading.Condition()

    def reach(self, camera: str, time_s: float) -> None:
        """Wait until no other file has an earlier frame left. One that has ended reaches infinity, without waiting."""
        with self._changed:
            self._reached[camera] = time_s
            self._changed.notify_all()
            self._changed.wait_for(
                lambda: time_s == math.inf or min(self._reached, key=self._reached.__getitem__) == camera
            )


class CameraWorker(threading.Thread, Demand):
    """One camera's analysis. `after_each` is called after every frame or outage.

    A live source is asked for its newest frame when the monitor next wants one. A file is read as fast as it can be
    analysed, or in real time if it is `paced`.
    """

    def __init__(
        self,
        source: Source,
        room: Room,
        camera: Camera,
        shifts: Shifts,
        lockstep: Lockstep,
        stop: threading.Event,
        after_each: AfterEach,
        paced: bool,
    ) -> None:
        super().__init__(name=THREAD_NAME, daemon=True)
        self.room = room
        self.camera = camera
        self.error: Exception | None = None
        self._source = source
        self._shifts = shifts
        self._lockstep = lockstep
        self._stopping = stop
        self._after_each = after_each
        self._paced = paced and not source.live
        self._patience_s = FIRST_STALL_S
        self._busy_since: float | None = None
        self._queued = self._stalled = self._failed = False
        self._asked_at = time.monotonic()
        self._waited_s = 0.0

    @property
    def hung(self) -> bool:
        """Whether one frame's analysis has run past its time limit. Waiting for a core is overload, not a hang."""
        return not self._queued and self._overdue

    def wants(self, keyframe: bool, gap_s: float) -> bool:
        # Decoding is most of the cost of a camera, and a room that is not armed needs only its faults noticed.
        if not self.room.armed:
            return gap_s >= (IDLE_KEYFRAME_S if keyframe else IDLE_FRAME_S)
        return self._shifts.wants(self, keyframe, gap_s, time.monotonic())

    @contextmanager
    def decoding(self) -> Iterator[None]:
        self._asked_at = time.monotonic()
        with self._turn():
            self._waited_s = time.monotonic() - self._asked_at
            yield
        self._busy_since = None

    def check(self) -> None:
        """Call this often, from another thread: a camera whose frames are not being looked at is blind too."""
        if self.room.live and not self._stalled and self._overdue:
            self._stalled = True
            self.room.lose_sight(self.camera, OVERLOADED if self._queued else "the analysis has stalled")

    def run(self) -> None:
        began = time.monotonic()
        try:
            with closing(self._source.play(self._stopping, self)) as playing:
                for frame in playing:
                    if self._paced:
                        self._stopping.wait(began + frame.time - time.monotonic())
                    if not self._source.live:
                        self._lockstep.reach(self.camera.name, frame.time)
                    self._take(frame)
                    if self._source.live:
                        self._await_next(frame)
        except Exception as error:
            self.error = error
        self._shifts.leave(self)
        self.camera.ended = not self._stopping.is_set()
        self._lockstep.reach(self.camera.name, math.inf)

    @property
    def _overdue(self) -> bool:
        since = self._busy_since
        return since is not None and time.monotonic() - since > self._patience_s

    @contextmanager
    def _turn(self) -> Iterator[None]:
        self._busy_since, self._queued = time.monotonic(), True
        with self._shifts.turns.take(self.room.urgency(self.camera), self._asked_at):
            self._busy_since, self._queued, self._stalled = time.monotonic(), False, False
            yield

    def _await_next(self, frame: Frame | Outage) -> None:
        if isinstance(frame, Frame) and self.room.armed:
            self._shifts.update(self, self.room.urgency(self.camera), self._waited_s, time.monotonic())
        else:
            self._shifts.leave(self)
        if isinstance(frame, Frame):
            # From this frame, not from the start: the clock of a camera that was absent begins later.
            age_s = time.time() - frame.utc.timestamp() if frame.utc else 0.0
            self._stopping.wait(self.camera.monitor.next_due_s - frame.time - max(age_s, 0.0))

    def _take(self, frame: Frame | Outage) -> None:
        self._busy_since, self._stalled = time.monotonic(), False
        try:
            if isinstance(frame, Outage):
                self.room.conclude(self.camera, self.camera.examine(frame))
            elif self._source.live or self.camera.monitor.due(frame):
                self._analyse(frame)
            else:
                self.camera.pass_by(frame)
            self._after_each(self.room, self.camera)
        finally:
            self._busy_since = None

    def _analyse(self, frame: Frame) -> None:
        try:
            with self._turn():
                sighting = self.camera.examine(frame if self.room.armed else replace(frame, thinned=True))
        except Exception as error:
            if not self.room.live:
                raise
            if not self._failed:
                self._failed = True
                log.exception("%s: the analysis failed; it is tried again on every frame", self.camera.name)
            self.room.lose_sight(self.camera, f"the analysis failed ({type(error).__name__})")
            return
        # After a stall this frame is stale, and must not end the fault.
        if not self._stalled:
            self.room.conclude(self.camera, sighting)
        if sighting.tracks is not None:
            self._patience_s = STALL_S
