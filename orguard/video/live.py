"""A camera or stream, read on a thread so that the newest frame is always the one at hand."""

import threading
import time
from collections.abc import Callable, Generator
from contextlib import closing
from dataclasses import replace
from datetime import UTC, datetime

import av

from orguard.errors import InputError
from orguard.video.backlog import READ_TIMEOUT_S, Arrival, Arrivals
from orguard.video.frame import EVERY_FRAME, Demand, Frame, Outage
from orguard.video.urls import Login

STALL_S = 4.0
POLL_S = 0.1
# After a timeout, FFmpeg hands over the old frames that it holds within this time. They do not end the outage.
FLUSH_S = 0.18
FIRST_RETRY_S, LONGEST_RETRY_S = 0.5, 5.0
# Cameras lock an account after about five wrong passwords in a row.
FIRST_LOGIN_RETRY_S, LONGEST_LOGIN_RETRY_S = 180.0, 1800.0
RELEASE_WAIT_S = 1.0
# A call that outlasts every timeout is hung. It cannot be interrupted, so another reader takes over beside it.
HUNG_S = 15.0
MOST_READERS = 8
THREAD_NAME = "orguard-camera"

Connect = Callable[[], Arrivals]


class LoginRefused(InputError):
    def __init__(self, login: Login | None) -> None:
        super().__init__(
            "the camera refused the user and password" if login else "the camera wants a user and password"
        )


class LiveSource:
    """`connect` yields a connection's packets, or raises `InputError`, whose message must be fit to show.

    With `must_open`, such an error before the first picture ends `play`; every other failure is an outage, and is
    retried. Packets are decoded by the thread that asks for a frame.
    """

    live = True
    # The rate at which to record it. The true rate is whatever the camera and the detector manage.
    fps = 10.0

    def __init__(self, connect: Connect, must_open: bool = False, most_readers: int = MOST_READERS) -> None:
        self._connect = connect
        self._must_open = must_open
        self._most_readers = most_readers
        self._feed = _Feed(EVERY_FRAME)

    def play(self, stop: threading.Event, demand: Demand = EVERY_FRAME) -> Generator[Frame | Outage, None, None]:
        self._feed = _Feed(demand)
        readers = [_Reader(self._connect, self._feed, self._must_open)]
        try:
            while not stop.is_set():
                # Each hung reader doubles the wait, so a driver that always hangs does not use them up at once.
                if readers[-1].busy_s > HUNG_S * 2 ** (len(readers) - 1) and len(readers) < self._most_readers:
                    readers[-1].finished.set()
                    readers.append(_Reader(self._connect, self._feed, must_open=False))
                readers[:-1] = [reader for reader in readers[:-1] if reader.is_alive()]
                asked_s = self._feed.elapsed()
                if latest := self._feed.take(POLL_S) or self._feed.outage(asked_s):
                    yield latest
        finally:
            readers[-1].finished.set()
            readers[-1].join(RELEASE_WAIT_S)


class _Feed:
    """The newest frame that is wanted, or why there is none."""

    def __init__(self, demand: Demand) -> None:
        self.failure: str | None = None
        self.refusal: InputError | None = None
        self.arrivals = 0
        self._demand = demand
        self._origin = time.monotonic()
        self._changed = threading.Condition()
        self._newest: tuple[Arrival, float, int, datetime] | None = None
        self._last_frame_s = self._wanted_s = 0.0
        self._decodes = False  # whether the last packet that was taken gave a frame

    def put(self, arrival: Arrival) -> None:
        with self._changed:
            now_s = self.elapsed()
            if self.failure or not self._decodes or self._demand.wants(arrival.is_keyframe, now_s - self._wanted_s):
                self._newest, self._wanted_s = (arrival, now_s, self.arrivals, datetime.now(UTC)), now_s
                self._changed.notify()
            else:
                self._last_frame_s = now_s
            self.failure, self.arrivals = None, self.arrivals + 1

    def take(self, wait_s: float) -> Frame | None:
        """Wait for a frame that is not yet taken."""
        with self._changed:
            if not self._changed.wait_for(lambda: self._newest, wait_s):
                return None
        with self._demand.decoding():
            with self._changed:
                assert self._newest
                (arrival, time_s, index, utc), self._newest = self._newest, None
            frame = arrival.decode()
        self._decodes = frame is not None
        if frame is None:
            return None
        self._last_frame_s = max(time_s, self._last_frame_s)
        return replace(frame, time=time_s, index=index, utc=utc)

    def outage(self, asked_s: float) -> Outage | None:
        """None if it is too early to call the wait an outage."""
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
            arrivals_before = self._feed.arrivals
            failure = self._read_until_lost()
            if self.finished.is_set():
                return
            if self._feed.arrivals > arrivals_before:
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
            with closing(self._connect()) as arrivals:
                stale_until = 0.0
                for arrival in arrivals:
                    if self.busy_s >= READ_TIMEOUT_S - POLL_S:
                        stale_until = time.monotonic() + FLUSH_S
                    self._call_began = time.monotonic()
                    if self.finished.is_set():
                        break
                    if self._call_began > stale_until:
                        self._feed.put(arrival)
        except InputError as error:
            return error
        except av.FFmpegError:
            pass
        except Exception as error:
            # Its message may quote the address.
            return InputError(f"the video driver failed ({type(error).__name__})")
        return InputError("the picture stopped")
