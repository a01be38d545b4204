"""A video file, read frame by frame on its own timestamps."""

import logging
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress
from dataclasses import replace
from functools import partial
from itertools import takewhile
from pathlib import Path
from typing import cast

import av
from av.container import InputContainer

from orguard.errors import InputError
from orguard.video.decoding import Decoder, Timeline, demux, open_container, stated_fps, video_stream
from orguard.video.frame import EVERY_FRAME, Demand, Frame

log = logging.getLogger(__name__)

VIDEO_SUFFIXES = frozenset(
    {".3gp", ".avi", ".flv", ".m2ts", ".m4v", ".mkv", ".mov", ".mp4", ".mpeg", ".mpg", ".mts", ".ogv", ".ts", ".webm"}
    | {".264", ".265", ".asf", ".h264", ".h265", ".hevc", ".mjpeg", ".mjpg", ".wmv"}
)
FRAMES_AHEAD = 3
# Containers round their length, and count a sound track that outlasts the picture.
LENGTH_TOLERANCE_S = 1.0
# These containers store only the order of decoding.
_UNORDERED_FORMATS = ("avi", "asf")


class VideoFile:
    """Each iteration plays the file from its start, decoding a few frames ahead on a thread.

    Frames are turned upright by the file's own tag, and then clockwise by `rotate` degrees.
    """

    live = False

    def __init__(self, path: str | Path, rotate: int = 0) -> None:
        self.path = Path(path)
        self._rotate = rotate
        with self._open() as stream:
            self.fps = stated_fps(stream)
            container = cast(InputContainer, stream.container)
            # An AVI file that was cut off still states its number of frames.
            counted = container.format.name == "avi"
            self.length_s = stream.frames / self.fps if counted else (container.duration or 0) / av.time_base

    def play(self, stop: threading.Event, demand: Demand = EVERY_FRAME) -> Generator[Frame, None, None]:
        with closing(iter(self)) as frames:
            yield from takewhile(lambda _: not stop.is_set(), frames)

    def __iter__(self) -> Generator[Frame, None, None]:
        return self.sample(0)

    def sample(self, every_s: float) -> Generator[Frame, None, None]:
        """Frames that lie at least `every_s` apart. Those in between cost less, as they are not converted."""
        with closing(self._frames(every_s)) as frames, ThreadPoolExecutor(1, "orguard-decoder") as decoder:
            ahead = deque(decoder.submit(next, frames, None) for _ in range(FRAMES_AHEAD))
            try:
                while (frame := ahead.popleft().result()) is not None:
                    ahead.append(decoder.submit(next, frames, None))
                    yield frame
            finally:
                decoder.shutdown(cancel_futures=True)

    @contextmanager
    def _open(self) -> Iterator[av.VideoStream]:
        try:
            with self.path.open("rb") as file:
                if not file.read(1):
                    raise InputError("the file is empty")
            # Absolute, or FFmpeg takes the start of "10:30.mp4" for a protocol.
            with open_container(str(self.path.absolute())) as container:
                yield video_stream(container)
        except av.FFmpegError as error:
            raise InputError(f"{self.path}: not a video, or a damaged one") from error
        except OSError as error:
            raise InputError(f"{self.path}: {error.strerror}") from error
        except InputError as error:
            raise InputError(f"{self.path}: {error}") from error

    def _frames(self, every_s: float) -> Generator[Frame, None, None]:
        index, damaged, time_s, due_s = 0, 0, 0.0, 0.0
        first_s = None
        # A file that cannot be read any further has ended early, which is told below.
        with self._open() as stream, suppress(av.FFmpegError), closing(_unconverted(stream, self._rotate)) as frames:
            for stream_s, convert in frames:
                time_s = 0.0 if first_s is None else round(stream_s - first_s, 6)
                if time_s >= due_s:
                    if (frame := convert()) is None:
                        damaged += 1
                        continue
                    if damaged:
                        log.warning("%s: passed over %d damaged frame(s) near %.1f s", self.path, damaged, time_s)
                    first_s, damaged, due_s = stream_s if first_s is None else first_s, 0, time_s + every_s
                    yield replace(frame, time=time_s, index=index)
                index += 1
        if not index:
            raise InputError(f"{self.path}: no frame of this video can be decoded")
        if time_s + 1 / self.fps < self.length_s - LENGTH_TOLERANCE_S:
            log.warning("%s: the picture ends at %.1f s of %.1f s", self.path, time_s, self.length_s)


def _unconverted(
    stream: av.VideoStream, rotate: int
) -> Generator[tuple[float, Callable[[], Frame | None]], None, None]:
    """Each frame's time, and a function that finishes it, or gives None if it is damaged."""
    decoder, timeline = Decoder.of_stream(stream, rotate, threads=0), Timeline(stream)
    by_dts = stream.container.format.name in _UNORDERED_FORMATS

    def decode_whole(packet: av.Packet) -> Frame | None:
        frames = decoder.decode(packet)
        return decoder.convert(frames[0]) if frames else None

    with closing(demux(stream)) as packets:
        for packet in packets:
            if decoder.whole_frames:
                if packet.size:
                    yield timeline.advance(packet.pts), partial(decode_whole, packet)
            elif (frames := decoder.decode(packet)) is None:
                yield timeline.time_s, lambda: None
            else:
                for frame in frames:
                    yield timeline.advance(frame.dts if by_dts else frame.pts), partial(decoder.convert, frame)
