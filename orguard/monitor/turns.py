"""Sharing the cores between cameras."""

import threading
from collections import deque


class Turns:
    """A semaphore that serves in order of arrival, so that overload costs every camera the same.

    `threading.Semaphore` lets the thread that has just released it take it again ahead of those that wait.
    """

    def __init__(self, at_once: int) -> None:
        self._free = at_once
        self._waiting: deque[threading.Event] = deque()
        self._lock = threading.Lock()

    def __enter__(self) -> None:
        with self._lock:
            if self._free:
                self._free -= 1
                return
            self._waiting.append(turn := threading.Event())
        turn.wait()

    def __exit__(self, *_: object) -> None:
        with self._lock:
            if self._waiting:
                self._waiting.popleft().set()
            else:
                self._free += 1
