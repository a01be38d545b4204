"""A live source's packets, which are decoded only when a frame is asked for.

Reading then costs next to nothing, so it never falls behind the camera, and what nobody will see is never decoded.
"""

import threading
import time
from collections import deque
from collections.abc import Callable, Generator
from contextlib import closing, suppress
from functools import partial
from typing import NamedTuple, cast

import av
from av.container import Flags, InputContainer

from orguard.video.decoding import Decoder, Timeline, demux, video_stream
from orguard.video.frame import Frame

# After these, a silent stream is dropped and connected afresh.
OPEN_TIMEOUT_S, READ_TIMEOUT_S = 10.0, 5.0
DEVICE_POLL_S = 0.01
# A decoder that is further behind starts again at a key frame. That may cost it a few frames.
BEHIND_S = 0.5
# Between key frames that lie minutes apart, the reader decodes rather than let more than this wait.
MOST_PACKETS = 256


class Arrival(NamedTuple):
    """A packet has come, at `time` on its stream's own clock. `decode` gives its frame, if there is one."""

    decode: Callable[[], Frame | None]
    time: float = 0.0
    is_keyframe: bool = True


Arrivals = Generator[Arrival, None, None]


class Backlog:
    """One connection's packets that are not yet decoded. One thread adds them, and any may decode."""

    def __init__(self, decoder: Decoder) -> None:
        self._decoder = decoder
        self._waiting: deque[tuple[float, av.Packet]] = deque(maxlen=1 if decoder.whole_frames else None)
        self._skipped = False
        self._changing, self._decoding = threading.Lock(), threading.Lock()

    def add(self, packet: av.Packet, time_s: float = 0.0) -> Arrival:
        with self._changing:
            if self._waiting and packet.is_keyframe and time_s - self._waiting[0][0] > BEHIND_S:
                self._waiting.clear()
                self._skipped = True
            self._waiting.append((time_s, packet))
        if len(self._waiting) > MOST_PACKETS:
            self._decode(packet)
        return Arrival(partial(self._decode, packet), time_s, packet.is_keyframe or self._decoder.whole_frames)

    def _decode(self, wanted: av.Packet) -> Frame | None:
        """Decode no further than its frame needs; or everything, if it has been dropped since."""
        with self._decoding:
            codec, newest = self._decoder.codec, None
            with self._changing:
                waiting, skipped, self._skipped = [packet for _, packet in self._waiting], self._skipped, False
                packets = waiting[: waiting.index(wanted) + 1 + codec.reorder_depth] if wanted in waiting else waiting
                for _ in packets:
                    self._waiting.popleft()
            if skipped:
                codec.flush_buffers()
            for packet in packets:
                # A frame that will not be shown is needed only if others refer to it.
                codec.skip_frame = "DEFAULT" if packet is packets[-1] else "NONREF"
                for frame in self._decoder.decode(packet) or ():
                    newest = frame
            return self._decoder.convert(newest) if newest else None


def read_live(container: InputContainer, rotate: int, device: bool = False) -> Arrivals:
    """A live source's packets, until it ends or fails. The container is then closed."""
    with container:
        # Guessing timestamps makes FFmpeg read ahead.
        container.flags &= ~cast(int, Flags.gen_pts.value)
        stream = video_stream(container)
        # Each further decoding thread would hold the picture back by a frame.
        backlog, timeline = Backlog(Decoder.of_stream(stream, rotate, threads=1)), Timeline(stream)
        with closing(_device_packets(stream) if device else demux(stream)) as packets:
            for packet in packets:
                # A driver gives an empty packet for a damaged one, which would end the decoder's stream.
                if packet.size:
                    yield backlog.add(packet, timeline.advance(packet.dts))


def new_packet(content: av.Packet | bytes) -> av.Packet:
    """A copy in FFmpeg's own memory, with the padding that its decoders read into."""
    view = memoryview(content)
    packet = av.Packet(view.nbytes)
    packet.update(cast(bytes, view))
    return packet


def _device_packets(stream: av.VideoStream) -> Generator[av.Packet, None, None]:
    """Copies of a capture device's packets.

    Freeing a driver's own packet after its device is closed corrupts memory. So no variable here ever names one: a
    traceback would keep it alive.
    """
    heard_at = time.monotonic()
    while time.monotonic() - heard_at < READ_TIMEOUT_S:
        # macOS does not wait for the next frame, but says that there is none yet.
        with suppress(BlockingIOError), closing(demux(stream)) as borrowed:
            for packet in map(_copy, borrowed):
                heard_at = time.monotonic()
                yield packet
            return
        time.sleep(DEVICE_POLL_S)


def _copy(borrowed: av.Packet) -> av.Packet:
    packet = new_packet(borrowed) if borrowed.size else av.Packet()
    packet.pts, packet.dts, packet.is_keyframe = borrowed.pts, borrowed.dts, borrowed.is_keyframe
    return packet
