"""The one video reader: FFmpeg's packets, turned into upright frames with square pixels."""

import logging
import warnings
from collections.abc import Generator
from typing import Any, Self, cast

import av
import cv2
import numpy as np
from av.container import InputContainer
from av.stream import Discard
from av.video.reformatter import VideoReformatter

from orguard.errors import InputError
from orguard.files.pictures import MAX_PIXELS, TOO_MANY_PIXELS
from orguard.video.frame import ASSUMED_FPS, Frame, sample_pixels

# FFmpeg would watch 20 frames to learn a stream's rate: seconds of blindness at every connection.
QUICK_START = {"fpsprobesize": "3"}
# Pixels that are nearly square, such as PAL's, do the detectors no harm. No real ones lie beyond this range.
_STRETCHES = (1.15, 3)
_TURNS = {90: cv2.ROTATE_90_CLOCKWISE, 180: cv2.ROTATE_180, 270: cv2.ROTATE_90_COUNTERCLOCKWISE}
# Each packet of these is a whole picture, so one that nobody looks at need not be decoded.
_WHOLE_FRAMES = ("mjpeg", "rawvideo")
# Titles in old encodings are no reason to refuse a video. From version 19 on, PyAV agrees, and has no such argument.
_ANY_TITLE: dict[str, Any] = {"metadata_errors": "ignore"} if av.__version__.startswith("18.") else {}

# FFmpeg's messages quote addresses with their passwords. They are off, unless another library turns them on.
logging.getLogger("libav").propagate = False
# Options are offered to whichever format and protocol turn up, and each takes its own.
warnings.filterwarnings("ignore", "The (de)?muxer did not use these options")


def open_container(source: Any, options: dict[str, str] | None = None, **arguments: Any) -> InputContainer:
    """`av.open` for reading. `options` do not reach the decoder, where a size would override the true one."""
    return cast(InputContainer, av.open(source, container_options=options, **(_ANY_TITLE | arguments)))


def video_stream(container: InputContainer) -> av.VideoStream:
    """The stream that a player would show. All others, sound included, are no longer read."""
    stream = container.streams.best("video")
    # FFmpeg would play a text file, as terminal art.
    if not isinstance(stream, av.VideoStream) or container.format.name == "tty":
        raise InputError("not a video, or a damaged one")
    if stream.codec_context is None:
        raise InputError("its video codec is not supported")
    if stream.codec_context.width * stream.codec_context.height > MAX_PIXELS:
        raise InputError(f"its frames are {TOO_MANY_PIXELS}")
    for other in container.streams:
        if other.index != stream.index:
            other.discard = Discard.all
    return stream


def stated_fps(stream: av.VideoStream) -> float:
    fps = float(stream.average_rate or stream.guessed_rate or 0)
    return fps if 0 < fps < 1000 else ASSUMED_FPS


def demux(stream: av.VideoStream) -> Generator[av.Packet, None, None]:
    return cast(Generator[av.Packet, None, None], cast(InputContainer, stream.container).demux(stream))


class Decoder:
    """One stream's codec, and the conversion of its frames to BGR as a player shows them. For one thread at a time."""

    def __init__(self, codec: av.VideoCodecContext, rotate: int, threads: int = 1) -> None:
        self.codec = codec
        self.whole_frames = codec.name in _WHOLE_FRAMES
        codec.options = {"max_pixels": str(MAX_PIXELS)}
        codec.thread_count, codec.thread_type = (1 if self.whole_frames else threads), "AUTO"
        self._rotate = rotate
        self._pixel_shape = 0.0
        self._reformatter = VideoReformatter()
        self._has_keyframes = not codec.codec.intra_only
        self._keyframe: np.ndarray | None = None
        # Since the last conversion.
        self._decoded = self._damaged = 0

    @classmethod
    def of_stream(cls, stream: av.VideoStream, rotate: int, threads: int) -> Self:
        """0 `threads` means all cores."""
        decoder = cls(stream.codec_context, rotate, threads)
        # A container's pixel shape overrides the codec's, which may change as the stream goes on.
        if stream.sample_aspect_ratio != decoder.codec.sample_aspect_ratio:
            decoder._pixel_shape = float(stream.sample_aspect_ratio or 0)
        return decoder

    def decode(self, packet: av.Packet) -> list[av.VideoFrame] | None:
        """The frames that the packet completes, or None if nothing can be made of it."""
        try:
            frames = self.codec.decode(packet)
        except av.FFmpegError:
            return None
        for frame in frames:
            self._decoded += 1
            self._damaged += frame.is_corrupt or (self.codec.name == "mjpeg" and _is_cut_short(packet))
            if self._has_keyframes and (frame.key_frame or self._keyframe is None):
                self._keyframe = _sample_brightness(frame)
        return frames

    def convert(self, frame: av.VideoFrame) -> Frame | None:
        """A frame whose time and index are left to the caller, or None if it is too damaged."""
        damage, self._decoded, self._damaged = self._damaged / (self._decoded or 1), 0, 0
        try:
            bgr: np.ndarray = self._reformatter.reformat(frame, format="bgr24", threads=1).to_ndarray()
        except av.FFmpegError:
            return None
        # Recorders often store a picture at half its width or height.
        stretch = float(self._pixel_shape or self.codec.sample_aspect_ratio or 1)
        if _STRETCHES[0] <= max(stretch, 1 / stretch) <= _STRETCHES[1]:
            bgr = cv2.resize(bgr, None, fx=max(stretch, 1), fy=max(1 / stretch, 1))
        turn = _TURNS.get((self._rotate - frame.rotation) % 360)
        bgr = np.ascontiguousarray(bgr) if turn is None else cv2.rotate(bgr, turn)
        return Frame(bgr, 0.0, 0, keyframe=self._keyframe, damage=damage)


class Timeline:
    """Seconds from the first frame. Raw streams have no timestamps, and joined recordings start theirs again."""

    def __init__(self, stream: av.VideoStream) -> None:
        self._tick_s = float(stream.time_base or 0)
        self._frame_s = 1 / stated_fps(stream)
        self._stamp: int | None = None
        self.time_s = -self._frame_s

    def advance(self, stamp: int | None) -> float:
        ticks = 0 if stamp is None or self._stamp is None else stamp - self._stamp
        self._stamp = stamp
        self.time_s += ticks * self._tick_s if ticks > 0 else self._frame_s
        return self.time_s


def jpeg_codec() -> av.VideoCodecContext:
    return cast(av.VideoCodecContext, av.CodecContext.create("mjpeg", "r"))


def _is_cut_short(jpeg: av.Packet) -> bool:
    """FFmpeg leaves the rest of such a picture as an earlier frame had it, and does not say so."""
    if bytes(jpeg).rfind(b"\xff\xd9") > jpeg.size // 2:
        return False
    # Some cameras leave the end marker off whole pictures too.
    strict = jpeg_codec()
    strict.options = {"err_detect": "explode"}
    try:
        return not strict.decode(jpeg)
    except av.FFmpegError:
        return True


def _sample_brightness(frame: av.VideoFrame) -> np.ndarray:
    if not (frame.format.is_planar and frame.format.components[0].bits == 8):
        frame = frame.reformat(format="gray", threads=1)
    plane = cast(bytes, frame.planes[0])
    return sample_pixels(np.frombuffer(plane, np.uint8).reshape(frame.height, -1)[:, : frame.width])
