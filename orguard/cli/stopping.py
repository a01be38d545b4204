"""Signals: a clean stop on Ctrl-C or SIGTERM, in bounded time, and a reload on SIGHUP."""

import os
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from queue import SimpleQueue

GRACE_S = 3.8
LAST_CHANCE_S = 0.7


@contextmanager
def stop_on_signals() -> Iterator[threading.Event]:
    """Yield an event that a signal sets.

    A block that does not heed it in time (Numba is compiling, a network disk hangs) is interrupted, and if even that
    does not end it, the process exits.
    """
    stop, signalled, overdue, done = (threading.Event() for _ in range(4))

    def on_signal(*_: object) -> None:
        if overdue.is_set():
            raise KeyboardInterrupt
        if not signalled.is_set():
            signalled.set()

    def enforce() -> None:
        # Set here, not in the handler, which could interrupt the main thread while that holds the event's lock.
        signalled.wait()
        stop.set()
        if not done.wait(GRACE_S):
            overdue.set()
            os.kill(os.getpid(), signal.SIGTERM)
            if not done.wait(LAST_CHANCE_S):
                os._exit(1)

    previous = {number: signal.signal(number, on_signal) for number in (signal.SIGINT, signal.SIGTERM)}
    threading.Thread(target=enforce, name="orguard-stop", daemon=True).start()
    try:
        with suppress(KeyboardInterrupt):
            yield stop
    finally:
        done.set()
        for number, handler in previous.items():
            signal.signal(number, handler)
        signalled.set()


@contextmanager
def hangups() -> Iterator[SimpleQueue[bool]]:
    """Yield a queue that gets an item for each SIGHUP: True asks for a reload, and False comes when the block ends.

    The SIGHUP of a terminal that has been closed stops the run instead, as it would any other command.
    """
    asked: SimpleQueue[bool] = SimpleQueue()  # unlike an event, it is safe in a signal handler
    had_terminal = os.isatty(2)

    def on_signal(*_: object) -> None:
        if had_terminal and not os.isatty(2):
            signal.raise_signal(signal.SIGTERM)
        else:
            asked.put(True)

    previous = {} if sys.platform == "win32" else {signal.SIGHUP: signal.signal(signal.SIGHUP, on_signal)}
    try:
        yield asked
    finally:
        asked.put(False)
        for number, handler in previous.items():
            signal.signal(number, handler)
