"""Whether a camera that sends frames can see, judged over time."""

import math
import zlib

import cv2
import numpy as np

from orguard.video.frame import Frame
from orguard.video.picture import picture_problem

FROZEN = "the picture is frozen"
FROZEN_S = 4.0
# Long enough for someone to pass the lens, and for the exposure to follow a lamp.
UNUSABLE_S = 3.0
RECOVERY_S = 0.5
CHECK_INTERVAL_S = 0.25

# A codec works in blocks this tall, so hardly any change falls between the rows.
_ROW_STEP = 8
# An encoder that is fed one picture goes round a few renderings of it, from one key frame to the next.
_MEMORY_S = 2.5
# Those renderings differ by less than this mean level, except around a key frame.
_LIVELY_STEP = 0.3
_LIVELY_RUN = 4


class Health:
    """`problem` is what is wrong with the latest frame. `fault` is a problem that has lasted, until it is well over."""

    def __init__(self, frozen_s: float = FROZEN_S, usual_view: str | None = None) -> None:
        self.usual_view = usual_view
        self.view_changed = False
        self._frozen_s = frozen_s
        self.interrupt()

    @property
    def blind(self) -> bool:
        return bool(self.fault or self.problem)

    def accept_view(self) -> None:
        self.usual_view = None

    def interrupt(self) -> None:
        self.problem: str | None = None
        self.fault: str | None = None
        self._novelty = Novelty()
        self._picture_problem: str | None = None
        self._checked_s = -math.inf
        self._last_s: float | None = None
        self._unusable_s = self._good_s = 0.0

    def update(self, frame: Frame) -> None:
        step_s = 0.0 if self._last_s is None else max(0.0, frame.time - self._last_s)
        self._last_s = frame.time
        if abs(frame.time - self._checked_s) >= CHECK_INTERVAL_S:
            self._checked_s, self._picture_problem = frame.time, picture_problem(frame.bgr)
        frozen = self._novelty.stale_s(frame) >= self._frozen_s
        self.problem = self._picture_problem or (FROZEN if frozen else None)

        # A good frame takes only its own length off, so a picture that is mostly unusable is a fault too.
        self._unusable_s = max(0.0, self._unusable_s + (step_s if self._picture_problem else -step_s))
        self._good_s = 0.0 if self.problem else self._good_s + step_s
        if self.problem and (frozen or self.fault or self._unusable_s >= UNUSABLE_S):
            self.fault = self.problem
        elif self.fault and self._good_s >= RECOVERY_S:
            self.fault, self._unusable_s = None, 0.0


class Novelty:
    """However still a room is, its sensor's noise keeps making pictures that were never sent before."""

    def __init__(self) -> None:
        self._previous = np.empty(0, np.uint8)
        self._last_seen_s: dict[int, float] = {}
        self._lively_steps = 0
        self._new_s = 0.0

    def stale_s(self, frame: Frame) -> float:
        """For how long, up to this frame, there has been nothing new."""
        rows, previous = frame.bgr[::_ROW_STEP].copy(), self._previous
        self._previous = rows
        lively = rows.shape != previous.shape or cv2.norm(rows, previous, cv2.NORM_L1) > _LIVELY_STEP * rows.size
        self._lively_steps = self._lively_steps + 1 if lively else 0

        fingerprint = zlib.crc32(rows.data)
        if self._last_seen_s.pop(fingerprint, None) is None or self._lively_steps >= _LIVELY_RUN:
            self._new_s = frame.time
        self._last_seen_s[fingerprint] = frame.time
        while frame.time - self._last_seen_s[oldest := next(iter(self._last_seen_s))] > _MEMORY_S:
            del self._last_seen_s[oldest]
        return frame.time - self._new_s
