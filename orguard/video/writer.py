"""Frames into a video file that plays at the speed of the source."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from fractions import Fraction
from pathlib import Path
from typing import NamedTuple, cast

import av
import cv2
import numpy as np
from av.video.reformatter import VideoReformatter

from orguard.errors import InputError, OrguardError


class Codec(NamedTuple):
    name: str
    pixel_format: str
    options: dict[str, str]


# What browsers play. Without its colour tag, they would guess the colours from the size.
_H264 = Codec("libx264", "yuv420p", {"preset": "superfast", "tune": "zerolatency", "colorspace": "smpte170m"})
CODECS = {".mp4": _H264, ".mov": _H264, ".mkv": _H264, ".avi": Codec("mjpeg", "yuvj420p", {"qmin": "2", "qmax": "2"})}
# The index goes to the front, so that a browser can start at once; and a full disk shows at once.
_CONTAINER_OPTIONS = {"movflags": "faststart", "flush_packets": "1"}
LONGEST_STILL_S = 1.0


class VideoWriter:
    """Repeats or drops frames to fit a steady `fps`. The file is made at the first frame, and keeps its size."""

    def __init__(self, path: Path, fps: float) -> None:
        if path.suffix.lower() not in CODECS:
            raise InputError(f"{path}: a video's name must end in one of {', '.join(CODECS)}")
        self.path = path
        self._fps = fps
        self._stream: av.VideoStream | None = None
        self._reformatter = VideoReformatter()
        self._next_slot = self._written = 0

    def write(self, bgr: np.ndarray, time_s: float) -> None:
        slot = round(time_s * self._fps)
        # The colour planes are of half the size, so both sides must be even.
        width, height = (max(2, side // 2 * 2) for side in bgr.shape[1::-1])
        with self._naming_failures():
            if self._stream is None:
                self._open(width, height)
                self._next_slot = slot
            assert self._stream
            # An outage is cut short, not filled with hours of one picture.
            copies = min(slot + 1 - self._next_slot, 1 + int(LONGEST_STILL_S * self._fps))
            if copies > 0:
                self._encode(self._stream, bgr[:height, :width], copies)
                self._next_slot = slot + 1

    def close(self) -> None:
        with self._naming_failures():
            if self._stream is not None:
                container = _container_of(self._stream)
                container.mux(self._stream.encode())
                container.close()
        self._stream = None

    def _open(self, width: int, height: int) -> None:
        codec, rate = CODECS[self.path.suffix.lower()], Fraction(self._fps).limit_denominator(1001)
        # Absolute, or FFmpeg takes the start of "10:30.mp4" for a protocol.
        container = av.open(str(self.path.absolute()), "w", container_options=_CONTAINER_OPTIONS)
        stream = self._stream = cast(av.VideoStream, container.add_stream(codec.name, rate, codec.options))
        encoder = stream.codec_context
        encoder.width, encoder.height, encoder.pix_fmt = width, height, codec.pixel_format
        container.start_encoding()

    def _encode(self, stream: av.VideoStream, bgr: np.ndarray, copies: int) -> None:
        encoder = stream.codec_context
        if bgr.shape[:2] != (encoder.height, encoder.width):
            bgr = cv2.resize(bgr, (encoder.width, encoder.height), interpolation=cv2.INTER_AREA)
        frame = av.VideoFrame.from_numpy_buffer(np.ascontiguousarray(bgr), "bgr24")
        frame = self._reformatter.reformat(frame, format=encoder.pix_fmt, threads=1)
        for _ in range(copies):
            frame.pts, self._written = self._written, self._written + 1
            _container_of(stream).mux(stream.encode(frame))

    @contextmanager
    def _naming_failures(self) -> Iterator[None]:
        try:
            yield
        except av.FFmpegError as error:
            stream, self._stream = self._stream, None
            with suppress(av.FFmpegError):
                if stream is not None:
                    _container_of(stream).close()
            raise OrguardError(f"{self.path}: cannot write the video: {error.strerror}") from error


def _container_of(stream: av.VideoStream) -> av.container.OutputContainer:
    return cast(av.container.OutputContainer, stream.container)
