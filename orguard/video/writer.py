"""Frames into a video file that plays at the speed of the source."""

from pathlib import Path

import cv2
import numpy as np

from orguard.errors import InputError, OrguardError
from orguard.video.backend import native_name, prepare_backend

# The encoders that OpenCV's wheels carry and that keep up with a camera.
CODECS = {".mp4": "mp4v", ".mov": "mp4v", ".mkv": "mp4v", ".avi": "MJPG"}
LONGEST_STILL_S = 1.0


class VideoWriter:
    """Repeats or drops frames to fit a steady `fps`. The file is made at the first frame, and keeps its size."""

    def __init__(self, path: Path, fps: float) -> None:
        if path.suffix.lower() not in CODECS:
            raise InputError(f"{path}: a video's name must end in one of {', '.join(CODECS)}")
        self.path = path
        self._fps = fps
        self._writer: cv2.VideoWriter | None = None
        self._size = (0, 0)
        self._next_slot = 0

    def write(self, bgr: np.ndarray, time_s: float) -> None:
        slot = round(time_s * self._fps)
        if self._writer is None:
            self._size, self._next_slot = (bgr.shape[1], bgr.shape[0]), slot
            self._writer = self._open()
        if bgr.shape[1::-1] != self._size:
            bgr = cv2.resize(bgr, self._size, interpolation=cv2.INTER_AREA)
        # An outage is cut short, not filled with hours of one picture.
        for _ in range(min(slot + 1 - self._next_slot, 1 + int(LONGEST_STILL_S * self._fps))):
            if self._writer.write(bgr) is False:
                raise OrguardError(f"{self.path}: cannot write the video; the disk may be full")
        self._next_slot = max(self._next_slot, slot + 1)

    def close(self) -> None:
        if self._writer is not None:
            self._writer.release()

    def _open(self) -> cv2.VideoWriter:
        prepare_backend()
        codec = cv2.VideoWriter.fourcc(*CODECS[self.path.suffix.lower()])
        writer = cv2.VideoWriter(native_name(self.path), cv2.CAP_FFMPEG, codec, self._fps, self._size)
        if not writer.isOpened():
            raise OrguardError(f"{self.path}: cannot create a {self._size[0]}x{self._size[1]} video here")
        return writer
