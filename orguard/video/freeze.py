"""Whether a camera's picture is frozen.

However still a room is, the sensor's noise makes every picture new. An encoder hides that: it may send no change in a
still room, and goes on refining a frozen one. Its key frames tell the two apart, because each is coded afresh: blocks
of a live picture never come out the same twice, and those of a frozen one do.
"""

from collections import deque

import cv2
import numpy as np

from orguard.video.frame import Frame, sample_pixels
from orguard.video.picture import BETWEEN_CAPTIONS, Miniature

# Pixels are compared in runs of eight, which are one 64-bit number.
_RUN = 8
# Of the 60 rows. A clock that is not at the top or bottom changes no more than these.
_CLOCK_ROWS = 5
# In a miniature's levels. Noise and compression stay below it.
_VISIBLE_CHANGE = 10
_LIGHT_CHANGE = 1.25
# Flat runs repeat in any picture.
_TEXTURED_RANGE, _FEWEST_TEXTURED = 16, 200
# Shares of a key frame's runs that repeat earlier key frames. A live camera stays under _SOME_REPEAT, and a frozen
# picture passes _ALL_REPEAT even with a running clock on it.
_SOME_REPEAT, _ALL_REPEAT = 0.04, 0.9
# The shares of runs that change in a second between key frames.
_QUIET, _NOISY = 0.05, 0.5
_ACTIVITY_INTERVAL_S = 0.75


class FreezeCheck:
    """Give `update` each frame that is checked, and then read `frozen`."""

    def __init__(self, frozen_s: float) -> None:
        self.frozen = False
        self._frozen_s = frozen_s
        self._keyframes = _Keyframes()
        self._runs = np.empty(0, np.uint64)
        # The miniature at the last sign of life, and the time of that.
        self._grey: np.ndarray | None = None
        self._alive_s = 0.0
        self._changed_s = self._ticked_s = 0.0
        # The runs from which activity is being measured, and when they were taken.
        self._activity_from: tuple[np.ndarray, float] | None = None
        self._were_noisy: deque[bool] = deque(maxlen=60)
        self._sends_noise = False

    def update(self, frame: Frame, picture: Miniature) -> None:
        now, runs = frame.time, sample_pixels(frame.bgr)[..., 1].copy().view(np.uint64)
        changed_rows = (runs != self._runs).any(1) if self._runs.size else np.ones(len(runs), bool)
        self._runs = runs
        if changed := _beyond_a_clock(changed_rows):
            self._changed_s = now
        elif changed_rows.any():
            self._ticked_s = now

        if frame.keyframe is None:
            alive = changed
        else:
            alive = self._has_moved(picture.grey) | self._carries_noise(frame.keyframe, runs, now)
        if alive:
            self._alive_s, self._grey, self._keyframes.repeats = now, picture.grey, 0
            self._sends_noise = sum(self._were_noisy) >= max(3, len(self._were_noisy) / 2)

        ticking = now - self._ticked_s < self._frozen_s / 2
        motionless = now - self._changed_s >= self._frozen_s
        patience_s = self._frozen_s if frame.keyframe is None else self._patience_s(motionless, ticking)
        self.frozen = now - self._alive_s >= patience_s

    def _patience_s(self, motionless: bool, ticking: bool) -> float:
        """For how long an encoder's picture may show no life."""
        keyframes = self._keyframes
        if (keyframes.repeats and keyframes.identical) or (self._sends_noise and motionless):
            return self._frozen_s
        if keyframes.repeats > 1 or self._sends_noise:
            return 2 * self._frozen_s
        # Only the next key frame can tell frozen from still. While a clock ticks on the picture, one is overdue after
        # this long; without a clock, the encoder may rightly send none.
        return max(3 * self._frozen_s, 1.5 * keyframes.longest_gap_s) if ticking else np.inf

    def _has_moved(self, grey: np.ndarray) -> bool:
        if self._grey is None:
            return True
        before, now = cv2.mean(self._grey)[0], cv2.mean(grey)[0]
        if max(before, now) > _LIGHT_CHANGE * min(before, now):
            # Other light brings other noise.
            self._were_noisy.clear()
        return _beyond_a_clock(cv2.absdiff(grey, self._grey).max(1) > _VISIBLE_CHANGE)

    def _carries_noise(self, keyframe: np.ndarray, runs: np.ndarray, now: float) -> bool:
        if keyframe is not self._keyframes.latest:
            self._activity_from = runs, now
            return self._keyframes.is_fresh(keyframe, now)
        assert self._activity_from
        earlier, since = self._activity_from
        if now - since < _ACTIVITY_INTERVAL_S:
            return False
        self._activity_from = runs, now
        activity = (runs != earlier)[BETWEEN_CAPTIONS].mean()
        if not self.frozen:
            self._were_noisy.append(activity >= _NOISY)
        # After a key frame that was a repeat, changes are only the encoder refining it.
        return activity >= _QUIET and not self._keyframes.repeats


class _Keyframes:
    """A stream's last few key frames. `repeats` counts those that were not fresh, and the latest may be `identical`."""

    def __init__(self) -> None:
        self.latest: np.ndarray | None = None
        self.repeats = 0
        self.identical = False
        self.longest_gap_s = 0.0
        # A rate control goes back and forth between a few renderings.
        self._earlier: deque[np.ndarray] = deque(maxlen=4)
        self._usual_share: float | None = None
        self._latest_s = 0.0

    def is_fresh(self, keyframe: np.ndarray, now: float) -> bool:
        runs, gap_s = keyframe.view(np.uint64), now - self._latest_s
        self.latest, self._latest_s = keyframe, now
        repeated = (np.array(self._earlier) == runs).any(0) if self._earlier else None
        self._earlier.append(runs)
        if repeated is None:
            return True
        pixels = keyframe.reshape(-1, _RUN).T.copy()
        textured = (pixels.max(0) - pixels.min(0) >= _TEXTURED_RANGE).reshape(runs.shape)
        if textured.sum() < _FEWEST_TEXTURED:
            # Too few textured runs for a share to mean anything, so any change beyond a clock's counts as live.
            self.identical = not _beyond_a_clock(~repeated.all(1))
            self.repeats += self.identical
            return not self.identical
        share = float(repeated[textured].mean())

        # A clean sensor, or a large caption, makes some runs repeat all the time.
        usual = share if self._usual_share is None else self._usual_share
        self.identical = share >= _ALL_REPEAT
        if self.identical or share >= _SOME_REPEAT + 2 * usual:
            self.repeats += 1
            return False
        self._usual_share, self.longest_gap_s = usual + (share - usual) / 10, max(self.longest_gap_s, gap_s)
        return True


def _beyond_a_clock(changed_rows: np.ndarray) -> bool:
    return bool(np.count_nonzero(changed_rows[BETWEEN_CAPTIONS]) > _CLOCK_ROWS)
