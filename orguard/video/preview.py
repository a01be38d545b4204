"""A preview that cannot take the alarm down with it.

Qt aborts its process when the display is dead or dies, so the window lives in a child, which is sent frames by a pipe.
"""

import logging
import os
import queue
import subprocess
import sys
import threading
from contextlib import suppress

import numpy as np

from orguard.video import window

log = logging.getLogger(__name__)


def has_display() -> bool:
    return sys.platform != "linux" or bool(os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY"))


class Preview:
    """Sets `stop` when the user presses Q or Esc in the window."""

    def __init__(self, title: str, stop: threading.Event) -> None:
        self._stop = stop
        self._closing = False
        self._waiting: queue.Queue[np.ndarray | None] = queue.Queue()
        self._window = subprocess.Popen(
            [sys.executable, "-P", window.__file__, title],
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        self._sender = threading.Thread(target=self._send, name="orguard-preview", daemon=True)
        self._sender.start()
        threading.Thread(target=self._await_window, name="orguard-preview", daemon=True).start()

    @property
    def ready(self) -> bool:
        """Whether a frame is worth drawing: a slow window misses frames, and delays nothing."""
        return self._waiting.empty() and self._sender.is_alive()

    def show(self, bgr: np.ndarray) -> None:
        self._waiting.put(bgr)

    def close(self) -> None:
        self._closing = True
        self._window.kill()
        self._sender.join()

    def _send(self) -> None:
        assert self._window.stdin
        with suppress(OSError), self._window.stdin as pipe:
            while (bgr := self._waiting.get()) is not None:
                pipe.write(window.HEADER.pack(*bgr.shape[:2]) + bgr.tobytes())
                pipe.flush()

    def _await_window(self) -> None:
        status = self._window.wait()
        self._waiting.put(None)
        if status == window.QUIT_STATUS:
            self._stop.set()
        elif not (self._closing or self._stop.is_set()):
            log.warning("the preview window is closed or cannot be shown; watching goes on without it")
