"""The one video reader: FFmpeg's packets, turned into upright pictures with square pixels."""

import logging
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import closing
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from typing import Any, cast

import av
import cv2
import numpy as np
from av.container import Flags, InputContainer
from av.stream import Discard
from av.video.reformatter import VideoReformatter

from orguard.errors import InputError
from orguard.files.pictures import MAX_PIXELS, TOO_MANY_PIXELS
from orguard.video.frame import ASSUMED_FPS, sample_pixels

# FFmpeg would watch 20 frames to learn a stream's rate: seconds of blindness at every connection.
QUICK_START = {"fpsprobesize": "3"}
# Pixels that are nearly square, such as PAL's, do the detectors no harm. No real ones lie beyond this range.
_STRETCHES = (1.15, 3)
_TURNS = {90: cv2.ROTATE_90_CLOCKWISE, 180: cv2.ROTATE_180, 270: cv2.ROTATE_90_COUNTERCLOCKWISE}
# Each packet of these is a whole picture, so one that nobody looks at need not be decoded.
_WHOLE_PICTURES = ("mjpeg", "rawvideo")
# These containers store only the order of decoding.
_UNORDERED_FORMATS = ("avi", "asf")

# FFmpeg's messages quote addresses with their passwords. They are off, unless another library turns them on.
logging.getLogger("libav").propagate = False


@dataclass(frozen=True, eq=False)
class Picture:
    """A frame whose conversion is put off until it is needed. `to_bgr` gives None if it proves to be damaged.

    Call `to_bgr` from one thread at a time for each source. `keyframe` is as in `Frame`.
    """

    to_bgr: Callable[[], np.ndarray | None]
    time: float = 0.0
    keyframe: np.ndarray | None = None


Pictures = Generator[Picture, None, None]


def open_container(source: Any, **arguments: Any) -> InputContainer:
    """`av.open` for reading. Titles in old encodings are no reason to refuse a video."""
    return cast(InputContainer, av.open(source, metadata_errors="ignore", **arguments))


def video_stream(container: InputContainer) -> av.VideoStream:
    """The stream that a player would show. All others, sound included, are no longer read."""
    stream = container.streams.best("video")
    # FFmpeg would play a text file, as terminal art.
    if not isinstance(stream, av.VideoStream) or container.format.name == "tty":
        raise InputError("not a video, or a damaged one")
    if stream.codec_context is None:
        raise InputError("its video codec is not supported")
    if stream.width * stream.height > MAX_PIXELS:
        raise InputError(f"its frames are {TOO_MANY_PIXELS}")
    for other in container.streams:
        if other.index != stream.index:
            other.discard = Discard.all
    return stream


def stated_fps(stream: av.VideoStream) -> float:
    fps = float(stream.average_rate or stream.guessed_rate or 0)
    return fps if 0 < fps < 1000 else ASSUMED_FPS


def read_live(container: InputContainer, rotate: int) -> Pictures:
    """A live source's pictures, until it ends or fails. The container is then closed."""
    with container:
        # Guessing timestamps makes FFmpeg read ahead.
        container.flags &= ~cast(int, Flags.gen_pts.value)
        # Each further decoding thread would hold the picture back by a frame.
        yield from read_stream(video_stream(container), rotate, threads=1)


def read_stream(stream: av.VideoStream, rotate: int, threads: int) -> Pictures:
    """A stream's pictures, with times from 0. A damaged packet gives a damaged picture. 0 `threads` means all cores."""
    codec, container = stream.codec_context, cast(InputContainer, stream.container)
    codec.thread_count, codec.thread_type = (1 if codec.name in _WHOLE_PICTURES else threads), "AUTO"
    # A container's pixel shape overrides the codec's, which may change as the stream goes on.
    shape = stream.sample_aspect_ratio if stream.sample_aspect_ratio != codec.sample_aspect_ratio else None
    decoder, timeline = Decoder(codec, rotate, shape), _Timeline(stream)
    with closing(cast(Generator[av.Packet, None, None], container.demux(stream))) as packets:
        if codec.name in _WHOLE_PICTURES:
            # A USB driver takes its buffers back when it is closed, so no packet of its own may be kept.
            for stamp, packet in ((each.pts, _own_copy(each)) for each in packets if each.size):
                yield Picture(partial(decoder.decode_whole, packet), timeline.advance(stamp))
        else:
            yield from _decode_all(packets, decoder, timeline, container.format.name in _UNORDERED_FORMATS)


class Decoder:
    """One stream's codec, and the conversion of its frames to BGR as a player shows them."""

    def __init__(self, codec: av.VideoCodecContext, rotate: int, pixel_shape: Fraction | None = None) -> None:
        codec.options = {"max_pixels": str(MAX_PIXELS)}
        self.codec = codec
        self._rotate = rotate
        self._pixel_shape = pixel_shape
        self._reformatter = VideoReformatter()

    @property
    def pixel_shape(self) -> Fraction | None:
        return self._pixel_shape or self.codec.sample_aspect_ratio

    def decode_whole(self, packet: av.Packet) -> np.ndarray | None:
        try:
            frames = self.codec.decode(packet)
        except av.FFmpegError:
            return None
        return self.convert(frames[0], self.pixel_shape) if frames else None

    def convert(self, frame: av.VideoFrame, pixel_shape: Fraction | None) -> np.ndarray | None:
        try:
            bgr: np.ndarray = self._reformatter.reformat(frame, format="bgr24", threads=1).to_ndarray()
        except av.FFmpegError:
            return None
        # Recorders often store a picture at half its width or height.
        stretch = float(pixel_shape or 1)
        if _STRETCHES[0] <= max(stretch, 1 / stretch) <= _STRETCHES[1]:
            bgr = cv2.resize(bgr, None, fx=max(stretch, 1), fy=max(1 / stretch, 1))
        turn = _TURNS.get((self._rotate - frame.rotation) % 360)
        return np.ascontiguousarray(bgr) if turn is None else cv2.rotate(bgr, turn)


def jpeg_reader(rotate: int) -> Callable[[bytes], Picture]:
    """A function that makes pictures of one camera's JPEG files."""
    decoder = Decoder(cast(av.VideoCodecContext, av.CodecContext.create("mjpeg", "r")), rotate)
    decoder.codec.thread_count = 1
    return lambda jpeg: Picture(partial(decoder.decode_whole, _own_copy(jpeg)))


class _Timeline:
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


def _decode_all(packets: Iterable[av.Packet], decoder: Decoder, timeline: _Timeline, by_dts: bool) -> Iterator[Picture]:
    keyframe, has_keyframes = None, not decoder.codec.codec.intra_only
    for packet in packets:
        try:
            frames = decoder.codec.decode(packet)
        except av.FFmpegError:
            yield Picture(lambda: None, timeline.time_s)
            continue
        for frame in frames:
            if has_keyframes and (frame.key_frame or keyframe is None):
                keyframe = _sample_brightness(frame)
            time_s = timeline.advance(frame.dts if by_dts else frame.pts)
            yield Picture(partial(decoder.convert, frame, decoder.pixel_shape), time_s, keyframe)


def _sample_brightness(frame: av.VideoFrame) -> np.ndarray:
    if not (frame.format.is_planar and frame.format.components[0].bits == 8):
        frame = frame.reformat(format="gray", threads=1)
    plane = cast(bytes, frame.planes[0])
    return sample_pixels(np.frombuffer(plane, np.uint8).reshape(frame.height, -1)[:, : frame.width])


def _own_copy(content: av.Packet | bytes) -> av.Packet:
    """In a packet that FFmpeg allocates, with the padding that its decoders read into."""
    view = memoryview(content)
    packet = av.Packet(view.nbytes)
    packet.update(cast(bytes, view))
    return packet
