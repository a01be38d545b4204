"""A camera or stream, read on a thread so that the newest frame is always the one at hand."""

import math
import threading
import time
from collections.abc import Callable, Generator
from datetime import UTC, datetime

import cv2
import numpy as np

from orguard.errors import InputError
from orguard.video.backend import stated_fps
from orguard.video.frame import Frame, Outage

STALL_S = 4.0
POLL_S = 0.1
# A frame may wait this long for its turn, so that a moment of load on every camera drops nothing.
FRESH_S = 0.18
FIRST_RETRY_S = 0.5
LONGEST_RETRY_S = 5.0
RELEASE_WAIT_S = 1.0
# A call that outlasts every timeout is hung. It cannot be interrupted, so another reader takes over beside it.
HUNG_S = 15.0
MOST_READERS = 8
THREAD_NAME = "orguard-camera"

Connect = Callable[[], cv2.VideoCapture]


class LiveSource:
    """`connect` returns an open capture or raises `InputError`, whose message must be fit to show.

    With `must_open`, the first such error ends `play`; otherwise every failure is an outage, and is retried.
    `timeout_s` is the time after which the capture gives up on a `read()`, if it does.
    """

    live = True
    # The rate at which to record it. The true rate is whatever the camera and the detector manage.
    fps = 10.0

    def __init__(
        self, connect: Connect, must_open: bool = False, most_readers: int = MOST_READERS, timeout_s: float = math.inf
    ) -> None:
        self._connect = connect
        self._must_open = must_open
        self._most_readers = most_readers
        self._timeout_s = timeout_s
        self._feed = _Feed()

    def play(self, stop: threading.Event) -> Generator[Frame | Outage, None, None]:
        self._feed = _Feed()
        readers = [_Reader(self._connect, self._feed, self._timeout_s, self._must_open)]
        try:
            while not stop.is_set():
                # Each hung reader doubles the wait, so a driver that always hangs does not use them up at once.
                if readers[-1].busy_s > HUNG_S * 2 ** (len(readers) - 1) and len(readers) < self._most_readers:
                    readers[-1].finished.set()
                    readers.append(_Reader(self._connect, self._feed, self._timeout_s, must_open=False))
                readers[:-1] = [reader for reader in readers[:-1] if reader.is_alive()]
                if (news := self._feed.news()) is not None:
                    yield news
        finally:
            readers[-1].finished.set()
            readers[-1].join(RELEASE_WAIT_S)

    def freshen(self, frame: Frame) -> Frame:
        stale = self._feed.elapsed() - frame.time > FRESH_S
        return (stale and self._feed.take(wait_s=0)) or frame


class _Feed:
    """The newest frame, or why there is none."""

    def __init__(self) -> None:
        self.failure: str | None = None
        self.refusal: InputError | None = None
        self.frames = 0
        self._origin = time.monotonic()
        self._changed = threading.Condition()
        self._newest: Frame | None = None
        self._last_frame_s = 0.0

    def put(self, bgr: np.ndarray) -> None:
        with self._changed:
            self._last_frame_s, self.failure = self.elapsed(), None
            self._newest = Frame(bgr, self._last_frame_s, self.frames, datetime.now(UTC))
            self.frames += 1
            self._changed.notify()

    def take(self, wait_s: float) -> Frame | None:
        with self._changed:
            self._changed.wait_for(lambda: self._newest, wait_s)
            frame, self._newest = self._newest, None
            return frame

    def news(self) -> Frame | Outage | None:
        """Wait briefly for a frame not yet taken. None means that it is too early to call the wait an outage."""
        with self._changed:
            if frame := self.take(POLL_S):
                return frame
            if self.refusal:
                raise self.refusal
            if self.failure or self.elapsed() - self._last_frame_s > STALL_S:
                reason = self.failure or f"no picture for {STALL_S:g} s"
                return Outage(self.elapsed(), reason, datetime.now(UTC), pending=not self.failure)
            return None

    def elapsed(self) -> float:
        return time.monotonic() - self._origin


class _Reader(threading.Thread):
    """Starts at once. A daemon, because a driver can hang inside `read()` for ever."""

    def __init__(self, connect: Connect, feed: _Feed, timeout_s: float, must_open: bool) -> None:
        super().__init__(name=THREAD_NAME, daemon=True)
        self.finished = threading.Event()
        self._connect = connect
        self._feed = feed
        self._timeout_s = timeout_s
        self._must_open = must_open
        self._call_began = time.monotonic()
        self.start()

    @property
    def busy_s(self) -> float:
        return time.monotonic() - self._call_began

    def run(self) -> None:
        retry_s = FIRST_RETRY_S
        while not self.finished.is_set():
            frames_before, self._call_began = self._feed.frames, time.monotonic()
            try:
                self._read_until_lost(self._connect())
                failure = "the picture stopped"
            except cv2.error:
                # Its message may quote the address.
                failure = "the video driver failed"
            except InputError as error:
                if self._must_open:
                    self._feed.refusal = error
                    return
                failure = str(error)
            if self.finished.is_set():
                return
            self._feed.failure, self._must_open, self._call_began = failure, False, time.monotonic()
            if self._feed.frames > frames_before:
                retry_s = FIRST_RETRY_S
            self.finished.wait(retry_s)
            retry_s = min(2 * retry_s, LONGEST_RETRY_S)

    def _read_until_lost(self, capture: cv2.VideoCapture) -> None:
        try:
            # A recording behind a URL arrives as fast as it can be sent, and would be over before anyone was held.
            pause_s = 1 / stated_fps(capture) if capture.get(cv2.CAP_PROP_FRAME_COUNT) > 0 else 0
            while not self.finished.wait(pause_s):
                self._call_began = time.monotonic()
                decoded, bgr = capture.read()
                # On a timeout, FFmpeg hands over the old frames that it was holding, which would pass for a recovery.
                if not decoded or self.busy_s >= self._timeout_s or self.finished.is_set():
                    return
                self._feed.put(bgr)
        finally:
            capture.release()
