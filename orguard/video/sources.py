"""From what a user calls a camera to a source of frames."""

import os
import threading
import time
from collections.abc import Generator
from datetime import UTC, datetime
from functools import partial
from pathlib import Path
from typing import Protocol
from urllib.parse import unquote

import cv2

from orguard.errors import InputError
from orguard.video.backend import ASSUMED_FPS, native_name, prepare_backend
from orguard.video.file import VIDEO_SUFFIXES, VideoFile
from orguard.video.frame import Frame, Outage
from orguard.video.live import FIRST_RETRY_S, LiveSource
from orguard.video.settings import SourceSettings
from orguard.video.urls import is_url, redact

# After these, a silent stream is dropped and connected afresh.
_OPEN_TIMEOUT_S, _READ_TIMEOUT_S = 10, 5
_STREAM_TIMEOUTS = [
    *(cv2.CAP_PROP_OPEN_TIMEOUT_MSEC, 1000 * _OPEN_TIMEOUT_S),
    *(cv2.CAP_PROP_READ_TIMEOUT_MSEC, 1000 * _READ_TIMEOUT_S),
]
# Each further decoding thread holds the picture back by a frame, and OpenCV would start one for every core.
_STREAM_THREADS = [cv2.CAP_PROP_N_THREADS, 1]
# OpenCV reads the hundreds of an index as the number of a back end.
_CAMERA_INDEXES = range(100)


class Source(Protocol):
    fps: float
    live: bool

    def play(self, stop: threading.Event) -> Generator[Frame | Outage, None, None]:
        """Yield until the source ends or `stop` is set."""
        ...

    def freshen(self, frame: Frame) -> Frame:
        """The frame to analyse in place of one that had to wait: a live source may have a newer one by now."""
        ...


def source_path(source: str) -> Path | None:
    """The file or device that a source names, unless it is an index or a stream."""
    if source.startswith("file://"):
        return Path(unquote(source.removeprefix("file://")))
    return None if source.isdecimal() or is_url(source) else Path(source)


def shown_name(source: str) -> str:
    """Fit to show and to store: valid Unicode, without a password."""
    return (source if source_path(source) else redact(source)).encode(errors="backslashreplace").decode()


def open_source(camera: SourceSettings | str, patient: bool = False) -> Source:
    """Open a camera index, a device, a video file or a stream URL.

    A stream that cannot be reached is an outage. So is anything else that is missing if `patient`; if not, that raises
    `InputError`, here or from `play`.
    """
    source = camera if isinstance(camera, str) else camera.source
    if not source.strip():
        raise InputError("the camera is empty: give an index, a device, a video file or a URL")
    prepare_backend()
    path = source_path(source)
    if path is None:
        if source.isdecimal():
            return LiveSource(partial(_connect_index, int(source)), must_open=not patient)
        return LiveSource(partial(_connect_stream, source.strip()), timeout_s=_READ_TIMEOUT_S)
    try:
        return _open_path(path, must_open=not patient)
    except InputError:
        if not patient:
            raise
        return _Awaited(source)


def _open_path(path: Path, must_open: bool) -> Source:
    try:
        if path.is_fifo():
            # A quiet pipe is not hung, and two readers would share out its bytes.
            return LiveSource(partial(_connect_device, path), must_open, most_readers=1)
        return LiveSource(partial(_connect_device, path), must_open) if path.is_char_device() else VideoFile(path)
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from error


class _Awaited:
    """A path that is not there yet, and may turn out to be a device or a file."""

    def __init__(self, source: str) -> None:
        self._source = source
        self.fps = ASSUMED_FPS
        self.live = Path(source).suffix.lower() not in VIDEO_SUFFIXES
        self._found: Source | None = None

    def freshen(self, frame: Frame) -> Frame:
        return self._found.freshen(frame) if self._found else frame

    def play(self, stop: threading.Event) -> Generator[Frame | Outage, None, None]:
        origin = time.monotonic()
        while not stop.is_set():
            try:
                self._found = open_source(self._source)
                self.fps = self._found.fps
                yield from self._found.play(stop)
                return
            except InputError as error:
                yield Outage(time.monotonic() - origin, str(error), datetime.now(UTC))
                stop.wait(FIRST_RETRY_S)


def _opened(capture: cv2.VideoCapture, problem: str) -> cv2.VideoCapture:
    if not capture.isOpened():
        raise InputError(problem)
    return capture


def _connect_index(index: int) -> cv2.VideoCapture:
    capture = cv2.VideoCapture(index) if index in _CAMERA_INDEXES else cv2.VideoCapture()
    return _opened(capture, f"camera {index} is absent, in use, or not permitted to this user")


def _connect_device(path: Path) -> cv2.VideoCapture:
    if not os.access(path, os.R_OK):
        raise InputError(f"{path}: {'Permission denied' if path.exists() else 'the device is gone'}")
    capture = cv2.VideoCapture(native_name(path), cv2.CAP_FFMPEG if path.is_fifo() else cv2.CAP_V4L2)
    return _opened(capture, f"{path}: not a camera, or in use")


def _connect_stream(url: str) -> cv2.VideoCapture:
    capture = cv2.VideoCapture(url, cv2.CAP_FFMPEG, _STREAM_TIMEOUTS + _STREAM_THREADS)
    return _opened(capture, "cannot open the stream: check its address, its password and the network")
