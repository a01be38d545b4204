"""A video file, read frame by frame on its own timestamps."""

import logging
import threading
from collections import deque
from collections.abc import Generator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from itertools import takewhile
from pathlib import Path

import cv2
import numpy as np

from orguard.errors import InputError
from orguard.video.backend import native_name, prepare_backend, stated_fps
from orguard.video.frame import Frame

log = logging.getLogger(__name__)

VIDEO_SUFFIXES = frozenset(
    {".3gp", ".avi", ".flv", ".m2ts", ".m4v", ".mkv", ".mov", ".mp4", ".mpeg", ".mpg", ".mts", ".ogv", ".ts", ".webm"}
    | {".h264", ".h265", ".mjpeg", ".mjpg", ".wmv"}
)
FRAMES_AHEAD = 3
# Containers round their length, and count a sound track that outlasts the picture.
LENGTH_TOLERANCE_S = 1.0


class VideoFile:
    """Each iteration plays the file from its start, decoding a few frames ahead on a thread."""

    live = False

    def __init__(self, path: str | Path) -> None:
        self.path = Path(path)
        self.name = str(path)
        capture = self._open()
        self.fps = stated_fps(capture)
        self._stated_length_s = capture.get(cv2.CAP_PROP_FRAME_COUNT) / self.fps
        capture.release()

    def play(self, stop: threading.Event) -> Generator[Frame, None, None]:
        with closing(iter(self)) as frames:
            yield from takewhile(lambda _: not stop.is_set(), frames)

    def freshen(self, frame: Frame) -> Frame:
        return frame

    def __iter__(self) -> Generator[Frame, None, None]:
        index, time = -1, 0.0
        previous_stamp = 0.0
        for index, (bgr, stamp) in enumerate(self._decode()):
            if index:
                # Raw streams have no timestamps, and joined recordings start theirs again.
                time += stamp - previous_stamp if stamp > previous_stamp else 1 / self.fps
            previous_stamp = stamp
            yield Frame(bgr, round(time, 6), index)
        if index < 0:
            raise InputError(f"{self.path}: no frame of this video can be decoded")
        if time + 1 / self.fps < self._stated_length_s - LENGTH_TOLERANCE_S:
            log.warning("%s: the picture ends at %.1f s of %.1f s", self.path, time, self._stated_length_s)

    def _open(self) -> cv2.VideoCapture:
        try:
            with self.path.open("rb") as file:
                if not file.read(1):
                    raise InputError(f"{self.path}: the file is empty")
        except OSError as error:
            raise InputError(f"{self.path}: {error.strerror}") from error
        prepare_backend()
        capture = cv2.VideoCapture(native_name(self.path), cv2.CAP_FFMPEG)
        # FFmpeg would play a text file, as terminal art.
        if not capture.isOpened() or capture.get(cv2.CAP_PROP_FOURCC) == cv2.VideoWriter.fourcc(*"ansi"):
            raise InputError(f"{self.path}: not a video, or a damaged one")
        return capture

    def _decode(self) -> Generator[tuple[np.ndarray, float], None, None]:
        capture = self._open()

        def read() -> tuple[np.ndarray, float] | None:
            decoded, bgr = capture.read()
            return (bgr, capture.get(cv2.CAP_PROP_POS_MSEC) / 1000) if decoded else None

        try:
            with ThreadPoolExecutor(1, "orguard-decoder") as decoder:
                ahead = deque(decoder.submit(read) for _ in range(FRAMES_AHEAD))
                while (picture := ahead.popleft().result()) is not None:
                    ahead.append(decoder.submit(read))
                    yield picture
        finally:
            capture.release()
