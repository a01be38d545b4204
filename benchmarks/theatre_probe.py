"""The whole delay: the sender stamps the time on each frame, and orguard's process reads it after analysis."""

import time

import numpy as np

from orguard.monitor import Monitor
from orguard.video import Frame

_BITS, _SIDE = 24, 8
_WEIGHTS = 1 << np.arange(_BITS)
_STRIP = np.s_[:_SIDE, : _BITS * _SIDE]


def stamp(bgr: np.ndarray) -> np.ndarray:
    bgr[_STRIP] = np.where(round(1000 * time.time()) & _WEIGHTS, 255, 0).repeat(_SIDE)[:, None]
    return bgr


def install(log_path: str) -> None:
    """Log the time, the camera and the age of each frame that is analysed."""
    examine, log = Monitor.examine, open(log_path, "w", buffering=1)  # noqa: PTH123, SIM115 (open until the exit)

    def timed(monitor: Monitor, news: Frame) -> object:
        if not isinstance(news, Frame):
            return examine(monitor, news)
        sent_ms = int(_WEIGHTS @ (news.bgr[_STRIP][_SIDE // 2, _SIDE // 2 :: _SIDE, 1] > 127))
        news.bgr[_STRIP] = 0  # or it would be scanned as movement
        sighting, now = examine(monitor, news), time.time()
        log.write(f"{now} {monitor.camera} {(1000 * now - sent_ms + 1) % 2**_BITS / 1000}\n")
        return sighting

    Monitor.examine = timed
