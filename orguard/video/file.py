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
from orguard.files.pictures import MAX_PIXELS, TOO_MANY_PIXELS
from orguard.video.backend import native_name, prepare_backend, stated_fps
from orguard.video.frame import Frame

log = logging.getLogger(__name__)

VIDEO_SUFFIXES = frozenset(
    {".3gp", ".avi", ".flv", ".m2ts", ".m4v", ".mkv", ".mov", ".mp4", ".mpeg", ".mpg", ".mts", ".ogv", ".ts", ".webm"}
    | {".264", ".265", ".asf", ".h264", ".h265", ".hevc", ".mjpeg", ".mjpg", ".wmv"}
)
FRAMES_AHEAD = 3
# Containers round their length, and count a sound track that outlasts the picture.
LENGTH_TOLERANCE_S = 1.0
# OpenCV fails alike at a damaged frame and at the end, where failing takes a microsecond.
MOST_DAMAGED_FRAMES = 2000
# Pixels that are nearly square, such as PAL's, do the detectors no harm. No real ones lie beyond this range.
_STRETCHES = (1.15, 3)


class VideoFile:
    """Each iteration plays the file from its start, decoding a few frames ahead on a thread."""

    live = False

    def __init__(self, path: str | Path) -> None:
        self.path = Path(path)
        self.name = str(path)
        capture = self._open()
        self.fps = stated_fps(capture)
        self.length_s = capture.get(cv2.CAP_PROP_FRAME_COUNT) / self.fps
        self._stretch = _stretch(capture)
        capture.release()

    def play(self, stop: threading.Event) -> Generator[Frame, None, None]:
        with closing(iter(self)) as frames:
            yield from takewhile(lambda _: not stop.is_set(), frames)

    def freshen(self, frame: Frame) -> Frame:
        return frame

    def sample(self, every_s: float) -> Generator[Frame, None, None]:
        due = 0.0
        for frame in self:
            if frame.time >= due:
                due = frame.time + every_s
                yield frame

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
        if time + 1 / self.fps < self.length_s - LENGTH_TOLERANCE_S:
            log.warning("%s: the picture ends at %.1f s of %.1f s", self.path, time, self.length_s)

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
        if capture.get(cv2.CAP_PROP_FRAME_WIDTH) * capture.get(cv2.CAP_PROP_FRAME_HEIGHT) > MAX_PIXELS:
            raise InputError(f"{self.path}: its frames are {TOO_MANY_PIXELS}")
        return capture

    def _decode(self) -> Generator[tuple[np.ndarray, float], None, None]:
        capture = self._open()
        try:
            with ThreadPoolExecutor(1, "orguard-decoder") as decoder:
                ahead = deque(decoder.submit(self._read, capture) for _ in range(FRAMES_AHEAD))
                while (picture := ahead.popleft().result()) is not None:
                    ahead.append(decoder.submit(self._read, capture))
                    yield picture
        finally:
            capture.release()

    def _read(self, capture: cv2.VideoCapture) -> tuple[np.ndarray, float] | None:
        for damaged in range(MOST_DAMAGED_FRAMES):
            decoded, bgr = capture.read()
            if decoded:
                stamp = capture.get(cv2.CAP_PROP_POS_MSEC) / 1000
                if damaged:
                    log.warning("%s: passed over %d damaged frame(s) near %.1f s", self.path, damaged, stamp)
                return cv2.resize(bgr, None, None, *self._stretch) if self._stretch else bgr, stamp
        return None


def _stretch(capture: cv2.VideoCapture) -> tuple[float, float] | None:
    """The x and y factors that make pixels square. Recorders often store a picture at half its width or height."""
    width, height = capture.get(cv2.CAP_PROP_SAR_NUM), capture.get(cv2.CAP_PROP_SAR_DEN)
    if capture.get(cv2.CAP_PROP_ORIENTATION_META) % 180 == 90:
        width, height = height, width
    shorter = min(width, height)
    if shorter > 0 and _STRETCHES[0] <= max(width, height) / shorter <= _STRETCHES[1]:
        return width / shorter, height / shorter
    return None
