"""A camera or stream, read on a thread so that the newest frame is always the one at hand."""

import threading
import time
from collections.abc import Callable, Generator
from contextlib import closing
from datetime import UTC, datetime

import av

from orguard.errors import InputError
from orguard.video.decoding import Picture, Pictures
from orguard.video.frame import Frame, Outage
from orguard.video.urls import Login

STALL_S = 4.0
POLL_S = 0.1
# After these, a silent stream is dropped and connected afresh.
OPEN_TIMEOUT_S, READ_TIMEOUT_S = 10.0, 5.0
# A frame may wait this long for its turn, so that a moment of load on every camera drops nothing.
FRESH_S = 0.18
FIRST_RETRY_S, LONGEST_RETRY_S = 0.5, 5.0
# Cameras lock an account after about five wrong passwords in a row.
FIRST_LOGIN_RETRY_S, LONGEST_LOGIN_RETRY_S = 180.0, 1800.0
RELEASE_WAIT_S = 1.0
# A call that outlasts every timeout is hung. It cannot be interrupted, so another reader takes over beside it.
HUNG_S = 15.0
MOST_READERS = 8
THREAD_NAME = "orguard-camera"

Connect = Callable[[], Pictures]


class LoginRefused(InputError):
    def __init__(self, login: Login | None) -> None:
        super().__init__(
            "the camera refused the user and password" if login else "the camera wants a user and password"
        )


class LiveSource:
    """`connect` yields a connection's pictures, or raises `InputError`, whose message must be fit to show.

    With `must_open`, such an error before the first picture ends `play`; every other failure is an outage, and is
    retried. A picture is converted to BGR only if it is still the newest when the next frame is asked for.
    """

    live = True
    # The rate at which to record it. The true rate is whatever the camera and the detector manage.
    fps = 10.0

    def __init__(self, connect: Connect, must_open: bool = False, most_readers: int = MOST_READERS) -> None:
        self._connect = connect
        self._must_open = must_open
        self._most_readers = most_readers
        self._feed = _Feed()

    def play(self, stop: threading.Event) -> Generator[Frame | Outage, None, None]:
        self._feed = _Feed()
        readers = [_Reader(self._connect, self._feed, self._must_open)]
        try:
            while not stop.is_set():
                # Each hung reader doubles the wait, so a driver that always hangs does not use them up at once.
                if readers[-1].busy_s > HUNG_S * 2 ** (len(readers) - 1) and len(readers) < self._most_readers:
                    readers[-1].finished.set()
                    readers.append(_Reader(self._connect, self._feed, must_open=False))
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
    """The newest picture, or why there is none."""

    def __init__(self) -> None:
        self.failure: str | None = None
        self.refusal: InputError | None = None
        self.pictures = 0
        self._origin = time.monotonic()
        self._changed = threading.Condition()
        self._newest: tuple[Picture, float, int, datetime] | None = None
        self._last_frame_s = 0.0

    def put(self, picture: Picture) -> None:
        with self._changed:
            self._newest, self.failure = (picture, self.elapsed(), self.pictures, datetime.now(UTC)), None
            self.pictures += 1
            self._changed.notify()

    def take(self, wait_s: float) -> Frame | None:
        with self._changed:
            self._changed.wait_for(lambda: self._newest, wait_s)
            newest, self._newest = self._newest, None
        if not newest:
            return None
        picture, time_s, index, utc = newest
        if (bgr := picture.to_bgr()) is None:
            return None
        self._last_frame_s = time_s
        return Frame(bgr, time_s, index, utc, picture.keyframe)

    def news(self) -> Frame | Outage | None:
        """Wait briefly for a frame not yet taken. None means that it is too early to call the wait an outage."""
        asked_s = self.elapsed()
        if frame := self.take(POLL_S):
            return frame
        if self.refusal:
            raise self.refusal
        failure = self.failure
        if failure or asked_s - self._last_frame_s > STALL_S:
            return Outage(self.elapsed(), failure or f"no picture for {STALL_S:g} s", datetime.now(UTC), not failure)
        return None

    def elapsed(self) -> float:
        return time.monotonic() - self._origin


class _Reader(threading.Thread):
    """Starts at once. A daemon, because a driver can hang in a read for ever."""

    def __init__(self, connect: Connect, feed: _Feed, must_open: bool) -> None:
        super().__init__(name=THREAD_NAME, daemon=True)
        self.finished = threading.Event()
        self._connect = connect
        self._feed = feed
        self._must_open = must_open
        self._call_began = time.monotonic()
        self.start()

    @property
    def busy_s(self) -> float:
        return time.monotonic() - self._call_began

    def run(self) -> None:
        retry_s = login_retry_s = 0.0
        while not self.finished.is_set():
            pictures_before = self._feed.pictures
            failure = self._read_until_lost()
            if self.finished.is_set():
                return
            if self._feed.pictures > pictures_before:
                retry_s = login_retry_s = 0.0
            elif self._must_open:
                self._feed.refusal = failure
                return
            self._must_open, reason = False, str(failure)
            if isinstance(failure, LoginRefused):
                wait_s = login_retry_s = min(2 * login_retry_s or FIRST_LOGIN_RETRY_S, LONGEST_LOGIN_RETRY_S)
                reason += f"; it is tried again after {wait_s / 60:.0f} minutes, so as not to lock the account"
            else:
                wait_s = retry_s = min(2 * retry_s or FIRST_RETRY_S, LONGEST_RETRY_S)
            self._feed.failure, self._call_began = reason, time.monotonic() + wait_s
            self.finished.wait(wait_s)

    def _read_until_lost(self) -> InputError:
        try:
            with closing(self._connect()) as pictures:
                stale_until = 0.0
                for picture in pictures:
                    # After a timeout, FFmpeg hands over the old frames that it holds, which would pass for a recovery.
                    if self.busy_s >= READ_TIMEOUT_S - POLL_S:
                        stale_until = time.monotonic() + FRESH_S
                    self._call_began = time.monotonic()
                    if self.finished.is_set():
                        break
                    if self._call_began > stale_until:
                        self._feed.put(picture)
        except InputError as error:
            return error
        except av.FFmpegError:
            pass
        except Exception as error:
            # Its message may quote the address.
            return InputError(f"the video driver failed ({type(error).__name__})")
        return InputError("the picture stopped")
