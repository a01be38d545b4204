"""A camera or stream, read on a thread so that the newest frame is always the one at hand."""

import threading
import time
from collections.abc import Callable, Generator
from datetime import UTC, datetime

import cv2

from orguard.errors import InputError
from orguard.video.backend import stated_fps
from orguard.video.frame import Frame, Outage

STALL_S = 4.0
POLL_S = 0.1
FIRST_RETRY_S = 0.5
LONGEST_RETRY_S = 5.0
RELEASE_WAIT_S = 1.0
_THREAD_NAME = "orguard-camera"


def camera_threads_remain() -> bool:
    """Whether a reader is still stuck inside OpenCV. If it wakes while Python shuts down, the process aborts."""
    return any(thread.name == _THREAD_NAME for thread in threading.enumerate())


class LiveSource:
    """`connect` returns an open capture or raises `InputError`, whose message must be fit to show.

    With `must_open`, the first such error ends `play`; otherwise every failure is an outage, and is retried.
    """

    # The rate at which to record it. The true rate is whatever the camera and the detector manage.
    fps = 10.0

    def __init__(self, name: str, connect: Callable[[], cv2.VideoCapture], must_open: bool = False) -> None:
        self.name = name
        self._connect = connect
        self._must_open = must_open

    def play(self, stop: threading.Event) -> Generator[Frame | Outage, None, None]:
        reader = _Reader(self._connect, self._must_open)
        reader.start()
        try:
            while not stop.is_set():
                if (news := reader.take()) is not None:
                    yield news
        finally:
            reader.finished.set()
            reader.join(RELEASE_WAIT_S)


class _Reader(threading.Thread):
    """A daemon, because a driver can hang inside `read()` for ever."""

    def __init__(self, connect: Callable[[], cv2.VideoCapture], must_open: bool) -> None:
        super().__init__(name=_THREAD_NAME, daemon=True)
        self.finished = threading.Event()
        self._connect = connect
        self._must_open = must_open
        self._origin = time.monotonic()
        self._changed = threading.Condition()
        self._newest: Frame | None = None
        self._frames = 0
        self._last_frame_s = 0.0
        self._failure: str | None = None
        self._refusal: InputError | None = None

    def take(self) -> Frame | Outage | None:
        """Wait briefly for a frame not yet taken. None means that it is too early to call the wait an outage."""
        with self._changed:
            self._changed.wait_for(lambda: self._newest, POLL_S)
            frame, self._newest = self._newest, None
            if frame:
                return frame
            if self._refusal:
                raise self._refusal
            if self._failure or self._elapsed() - self._last_frame_s > STALL_S:
                return Outage(self._elapsed(), self._failure or f"no picture for {STALL_S:g} s", datetime.now(UTC))
            return None

    def run(self) -> None:
        retry_s = FIRST_RETRY_S
        while not self.finished.is_set():
            frames_before = self._frames
            try:
                self._read_until_lost(self._connect())
                self._failure = "the picture stopped"
            except cv2.error:
                # Its message may quote the address.
                self._failure = "the video driver failed"
            except InputError as error:
                if self._must_open:
                    self._refusal = error
                    return
                self._failure = str(error)
            self._must_open = False
            if self._frames > frames_before:
                retry_s = FIRST_RETRY_S
            self.finished.wait(retry_s)
            retry_s = min(2 * retry_s, LONGEST_RETRY_S)

    def _read_until_lost(self, capture: cv2.VideoCapture) -> None:
        try:
            # A recording behind a URL arrives as fast as it can be sent, and would be over before anyone was held.
            pause_s = 1 / stated_fps(capture) if capture.get(cv2.CAP_PROP_FRAME_COUNT) > 0 else 0
            while not self.finished.wait(pause_s):
                decoded, bgr = capture.read()
                if not decoded:
                    return
                with self._changed:
                    self._last_frame_s, self._failure = self._elapsed(), None
                    self._newest = Frame(bgr, self._last_frame_s, self._frames, datetime.now(UTC))
                    self._frames += 1
                    self._changed.notify()
        finally:
            capture.release()

    def _elapsed(self) -> float:
        return time.monotonic() - self._origin
