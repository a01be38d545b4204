"""Live H.264 cameras on loopback, which play a video in a loop. A test face in it goes bare at known times."""

import math
import multiprocessing
import os
import signal
import socket
import threading
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from fractions import Fraction
from itertools import count, takewhile
from pathlib import Path
from typing import cast

import av
import cv2
import numpy as np

from orguard.alarm.events import Box
from orguard.errors import InputError
from orguard.video import VideoFile

FPS = 10
VIDEO_S = 20  # how much of a video is played, forwards and then backwards
GENERATED_SIZE = (640, 480)

Size = tuple[int, int]

_KEYFRAME_EVERY = 2 * FPS
_ENCODER_OPTIONS = {"preset": "veryfast", "tune": "zerolatency", "profile": "main", "sc_threshold": "0"}
# An access unit delimiter. Without one, a decoder learns that a frame has ended only from the next.
_END_OF_FRAME = b"\x00\x00\x00\x01\x09\xf0"
_SMALLEST_SIDE = 180
_NOISE_LEVELS = 2
# Each head's centre and height, and how far it moves from there, in shares of the picture.
_TEST_HEAD = (0.12, 0.22, 0.28, 0.02)
_OTHER_HEADS = ((0.4, 0.25, 0.22, 0.05), (0.75, 0.3, 0.26, 0.08), (0.3, 0.7, 0.32, 0.1), (0.7, 0.75, 0.2, 0.1))


@dataclass(frozen=True)
class Programme:
    """What the cameras play, and when. The test face is bare in the second half of each cycle."""

    size: Size
    cycle_frames: int
    test_area: Box
    cameras: int
    began: float  # by `time.monotonic`

    def sent_at(self, camera: int, frame: int) -> float:
        """When a camera sends a frame. The cameras are evenly out of step, within a cycle and within a frame."""
        share = camera / self.cameras
        return self.began + (frame + share - int(share * self.cycle_frames)) / FPS

    def next_frame(self, camera: int, now: float) -> int:
        return max(0, math.ceil((now - self.sent_at(camera, 0)) * FPS))

    def bare_spells(self, camera: int, since: float, until: float) -> Iterator[tuple[float, float]]:
        """The start and end of each spell that lies wholly between two times."""
        for cycle in count(self.next_frame(camera, since) // self.cycle_frames):
            end = (cycle + 1) * self.cycle_frames
            spell = self.sent_at(camera, end - self.cycle_frames // 2), self.sent_at(camera, end)
            if spell[1] > until:
                return
            if spell[0] >= since:
                yield spell


@contextmanager
def simulated_cameras(
    cameras: int, video: Path | None, size: Size | None, bare_s: float
) -> Iterator[tuple[list[str], Programme]]:
    """Their addresses and programme. They run in a process of their own, so that they do not count as orguard's load.

    Without a `video`, four masked heads move about a room. With a `size`, a video is scaled to as many pixels.
    """
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process:
        yield process.submit(_start, cameras, video, size, math.ceil(bare_s * FPS)).result()


def _start(cameras: int, video: Path | None, size: Size | None, bare_frames: int) -> tuple[list[str], Programme]:
    threading.Thread(target=_end_with_parent, daemon=True).start()
    cycle_frames = 2 * bare_frames
    pictures = _looped(video, size, cycle_frames) if video else _busy_room(size or GENERATED_SIZE, cycle_frames)
    heads, encoder, packets, boxes = _heads(), None, [], []
    for index, bgr in enumerate(pictures):
        phase = index % cycle_frames / cycle_frames
        boxes.append(_paste(bgr, heads[phase < 0.5], _TEST_HEAD, phase))
        encoder = encoder or _encoder(bgr)
        frame = av.VideoFrame.from_ndarray(bgr, "bgr24")
        frame.pts = index
        packets += [(packet.is_keyframe, bytes(packet) + _END_OF_FRAME) for packet in encoder.encode(frame)]
    (x0, y0), (x1, y1) = np.min(boxes, 0)[:2].tolist(), np.max(boxes, 0)[2:].tolist()
    programme = Programme(bgr.shape[1::-1], cycle_frames, (x0, y0, x1, y1), cameras, time.monotonic())
    servers = [socket.create_server(("127.0.0.1", 0)) for _ in range(cameras)]
    for camera, server in enumerate(servers):
        threading.Thread(target=_serve, args=(server, packets, programme, camera), daemon=True).start()
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C ends the measurement, and only then the cameras
    return [f"tcp://127.0.0.1:{server.getsockname()[1]}" for server in servers], programme


def _end_with_parent() -> None:
    cast(multiprocessing.Process, multiprocessing.parent_process()).join()
    os._exit(1)


def _serve(server: socket.socket, packets: Sequence[tuple[bool, bytes]], programme: Programme, camera: int) -> None:
    """Send the stream to one client at a time, from the next keyframe on. A slow client falls behind."""
    while True:
        with suppress(OSError), server.accept()[0] as client:
            client.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            upcoming = count(programme.next_frame(camera, time.monotonic()))
            for frame in count(next(frame for frame in upcoming if packets[frame % len(packets)][0])):
                time.sleep(max(0.0, programme.sent_at(camera, frame) - time.monotonic()))
                client.sendall(packets[frame % len(packets)][1])


def _encoder(bgr: np.ndarray) -> av.VideoCodecContext:
    """One that is set as cameras usually are."""
    encoder = cast(av.VideoCodecContext, av.CodecContext.create("libx264", "w"))
    encoder.height, encoder.width = bgr.shape[:2]
    encoder.pix_fmt, encoder.gop_size, encoder.options = "yuv420p", _KEYFRAME_EVERY, dict(_ENCODER_OPTIONS)
    encoder.framerate, encoder.time_base = Fraction(FPS), Fraction(1, FPS)
    encoder.thread_count = 1  # each further one would add a slice to every frame
    return encoder


def _looped(video: Path, size: Size | None, cycle_frames: int) -> Iterator[np.ndarray]:
    """The start of a video, there and back, so that the loop has no cut. It is retimed to fill whole cycles."""
    jpegs: list[np.ndarray] = []
    with closing(iter(VideoFile(video))) as frames:
        for frame in takewhile(lambda frame: frame.time < VIDEO_S, frames):
            if (due := int(round(frame.time * FPS, 3)) + 1 - len(jpegs)) > 0:
                jpegs += [cv2.imencode(".jpg", _scaled(frame.bgr, size, video))[1]] * due
    if len(jpegs) < FPS:
        raise InputError(f"{video}: give a video of a second or more")
    trips = max(1, round(cycle_frames / (2 * len(jpegs))))
    length = cycle_frames * max(1, round(2 * len(jpegs) / cycle_frames))
    first = None
    for index in range(length):
        place = 1 - abs(1 - 2 * (index * trips / length % 1))
        bgr = cast(np.ndarray, cv2.imdecode(jpegs[round(place * (len(jpegs) - 1))], cv2.IMREAD_COLOR))
        first = first or bgr.shape[1::-1]
        yield cv2.resize(bgr, first)  # a video's size can change as it goes on


def _scaled(bgr: np.ndarray, size: Size | None, video: Path) -> np.ndarray:
    """Of the same shape, with as many pixels as `size`, and with the even sides that H.264 needs."""
    scale = math.sqrt(math.prod(size) / math.prod(bgr.shape[:2])) if size else 1
    width, height = (round(side * scale) // 2 * 2 for side in bgr.shape[1::-1])
    if min(width, height) < _SMALLEST_SIDE:
        raise InputError(f"{video}: {width}x{height} is too small to show a test face: give a larger --size")
    return cv2.resize(bgr, (width, height), interpolation=cv2.INTER_AREA if scale < 1 else cv2.INTER_LINEAR)


def _busy_room(size: Size, cycle_frames: int) -> Iterator[np.ndarray]:
    # Imported here and in `_heads`, so that only the cameras' process holds scikit-image.
    from skimage.data import stereo_motorcycle

    room, masked = cv2.resize(cv2.cvtColor(stereo_motorcycle()[0], cv2.COLOR_RGB2BGR), size), _heads()[True]
    noise = np.empty(room.shape, np.int8)
    for index in range(cycle_frames):
        bgr = room.copy()
        for number, place in enumerate(_OTHER_HEADS, 1):
            _paste(bgr, masked[:, :: (-1) ** number], place, index / cycle_frames * (1 + number % 2) + number / 5)
        cv2.randn(noise.reshape(size[1], -1), np.zeros(1), np.full(1, _NOISE_LEVELS))
        yield cv2.add(bgr, noise, dtype=cv2.CV_8U)


def _heads() -> dict[bool, np.ndarray]:
    """By whether it is masked."""
    from orguard.video.demo import HEAD, portrait

    return {masked: portrait(masked)[HEAD] for masked in (False, True)}


def _paste(bgr: np.ndarray, head: np.ndarray, place: tuple[float, float, float, float], phase: float) -> Box:
    """Draw a head that goes once round its place as `phase` goes from 0 to 1, and return its box."""
    (height, width), (x, y, share, reach), angle = bgr.shape[:2], place, 2 * math.pi * phase
    scale = share * min(height, 0.75 * width) / len(head)
    head = cv2.resize(head, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
    left = max(0, round((x + reach * math.sin(angle)) * width - head.shape[1] / 2))
    top = max(0, round((y + reach / 2 * math.cos(angle)) * height - head.shape[0] / 2))
    bgr[top : top + head.shape[0], left : left + head.shape[1]] = head
    return left, top, left + head.shape[1], top + head.shape[0]
