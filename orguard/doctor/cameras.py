"""Watch a camera for a few seconds, as `run` would."""

import threading
from collections.abc import Generator
from contextlib import closing

from orguard.config import CameraSettings
from orguard.doctor import Finding
from orguard.errors import InputError
from orguard.video import Frame, Source, open_source
from orguard.video.health import Health

OPENING_S = 12.0
BEYOND_FROZEN_S = 1.0
LEAST_FPS = 5


def frames_of(source: Source) -> Generator[Frame, None, None]:
    """A source's frames. An outage is an InputError, unless the camera is only slow to open."""
    opened = False
    with closing(source.play(threading.Event())) as playing:
        for latest in playing:
            if isinstance(latest, Frame):
                opened = True
                yield latest
            elif opened or not latest.pending or latest.time > OPENING_S:
                raise InputError(latest.reason)


def check_camera(camera: CameraSettings, subject: str) -> Finding:
    first, last, problem = _sample(camera)
    if problem:
        return Finding("fail", subject, problem)
    fps = (last.index - first.index) / max(last.time - first.time, 1e-3)
    detail = f"{last.bgr.shape[1]}x{last.bgr.shape[0]}, {fps:.0f} fps"
    if round(fps) < LEAST_FPS:
        return Finding("warn", subject, f"{detail}; below {LEAST_FPS} fps, alarms come late")
    return Finding("ok", subject, detail)


def _sample(camera: CameraSettings) -> tuple[Frame, Frame, str | None]:
    """Two frames that lie seconds apart, and what is wrong with the picture."""
    health = Health(camera.frozen_s)
    opening = first = last = None
    with closing(frames_of(open_source(camera))) as frames:
        for last in frames:
            health.update(last)
            opening = opening or last
            # A stream opens with a burst, which says nothing of its rate.
            if not first and last.time - opening.time > 1:
                first = last
            if last.time - opening.time > camera.frozen_s + BEYOND_FROZEN_S:
                break
    assert opening and last
    return first if first and first is not last else opening, last, health.fault or health.problem
