"""From what a user calls a camera to a source of frames."""

import threading
import time
from collections.abc import Generator
from datetime import UTC, datetime
from functools import partial
from pathlib import Path
from typing import Protocol
from urllib.parse import unquote

import av

from orguard.errors import InputError
from orguard.video.backlog import Arrivals, read_live
from orguard.video.decoding import QUICK_START, open_container
from orguard.video.file import VIDEO_SUFFIXES, VideoFile
from orguard.video.frame import ASSUMED_FPS, EVERY_FRAME, Demand, Frame, Outage
from orguard.video.live import FIRST_RETRY_S, LiveSource
from orguard.video.settings import SourceSettings
from orguard.video.stream import read_address
from orguard.video.urls import Login, is_url, redact, split_login
from orguard.video.usb import read_usb


class Source(Protocol):
    fps: float
    live: bool

    def play(self, stop: threading.Event, demand: Demand = EVERY_FRAME) -> Generator[Frame | Outage, None, None]:
        """Yield until the source ends or `stop` is set."""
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
    settings = SourceSettings.of(camera) if isinstance(camera, str) else camera
    source = settings.source
    if not source.strip():
        raise InputError("the camera is empty: give an index, a device, a video file or a URL")
    path = source_path(source)
    if path is None:
        if source.isdecimal():
            return LiveSource(partial(read_usb, int(source), settings), must_open=not patient)
        return LiveSource(partial(_read_url, settings, {}))
    try:
        return _open_path(path, settings, must_open=not patient)
    except InputError:
        if not patient:
            raise
        return _Awaited(settings)


def _open_path(path: Path, settings: SourceSettings, must_open: bool) -> Source:
    try:
        if path.is_fifo():
            # A quiet pipe is not hung, and two readers would share out its bytes.
            return LiveSource(partial(_read_pipe, path, settings.rotate), must_open, most_readers=1)
        if path.is_char_device():
            return LiveSource(partial(read_usb, path, settings), must_open)
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from error
    return VideoFile(path, settings.rotate)


def _read_url(settings: SourceSettings, last_segments: dict[str, bytes]) -> Arrivals:
    url, login = split_login(settings.source)
    if settings.user is not None:
        login = Login(settings.user, settings.password.get_secret_value() if settings.password else "")
    if url.startswith(("http:", "https:")):
        # httpx is slow to import, and most runs do without it.
        from orguard.video.http_camera import read_http

        return read_http(url, login, settings.ca_file, settings.rotate, settings.fps, last_segments)
    return read_address(url, login, settings.ca_file, settings.rotate)


def _read_pipe(path: Path, rotate: int) -> Arrivals:
    try:
        container = open_container(str(path.absolute()), options=QUICK_START)
    except av.FFmpegError as error:
        raise InputError(f"{path}: {error.strerror}") from error
    return read_live(container, rotate)


class _Awaited:
    """A path that is not there yet, and may turn out to be a device or a file."""

    def __init__(self, settings: SourceSettings) -> None:
        self._settings = settings
        self.fps = ASSUMED_FPS
        self.live = Path(settings.source).suffix.lower() not in VIDEO_SUFFIXES

    def play(self, stop: threading.Event, demand: Demand = EVERY_FRAME) -> Generator[Frame | Outage, None, None]:
        origin = time.monotonic()
        while not stop.is_set():
            try:
                found = open_source(self._settings)
                self.fps = found.fps
                yield from found.play(stop, demand)
                return
            except InputError as error:
                yield Outage(time.monotonic() - origin, str(error), datetime.now(UTC))
                stop.wait(FIRST_RETRY_S)
