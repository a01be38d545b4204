"""What is decoded of a live H.264 stream, and what is passed over."""

import numpy as np
import pytest

from orguard.alarm.zones import Zones
from orguard.monitor.faults import FaultWatch
from orguard.video import Frame, VideoFile, backlog, live
from orguard.video.backlog import read_live
from orguard.video.decoding import Decoder, open_container
from orguard.video.frame import Demand
from orguard.video.health import Health
from tests.stand_ins import scene, with_noise
from tests.video.cameras import ffmpeg


@pytest.fixture
def decoded(monkeypatch):
    """The packets that reach the decoder."""
    packets, decode = [], Decoder.decode
    monkeypatch.setattr(Decoder, "decode", lambda self, packet: packets.append(packet) or decode(self, packet))
    return packets


def stream(folder, options):
    """8 s at 10 fps, and its frames."""
    ffmpeg(
        "-f",
        "lavfi",
        "-i",
        "testsrc=160x120:10:8",
        *f"-c:v libx264 -pix_fmt yuv420p {options}".split(),
        folder / "a.ts",
    )
    return str(folder / "a.ts"), [frame.bgr for frame in VideoFile(folder / "a.ts")]


def place_of(frame, frames):
    return next(index for index, bgr in enumerate(frames) if np.array_equal(frame.bgr, bgr))


@pytest.mark.parametrize(("every", "cost"), [(2, 80), (25, 18)])
def test_a_slow_reader_gets_exact_frames_and_skips_whole_groups(tmp_path, decoded, every, cost):
    path, frames = stream(tmp_path, "-g 10 -bf 0")
    decoded.clear()
    for index, arrival in enumerate(read_live(open_container(path), 0), 1):
        if index % every == 0:
            assert place_of(arrival.decode(), frames) == index - 1
    assert cost - 2 <= len(decoded) <= cost + 2


@pytest.mark.parametrize("options", ["-g 10 -bf 3", "-g 10 -bf 2 -x264-params open-gop=1", "-c:v libx265 -g 10"])
@pytest.mark.parametrize("every", [2, 17])
def test_frames_that_are_sent_out_of_order_are_exact_and_recent(tmp_path, options, every):
    path, frames = stream(tmp_path, options + " -x265-params log-level=none" * ("265" in options))
    delays, wanted = [], False
    for index, arrival in enumerate(read_live(open_container(path), 0), 1):
        if (wanted := wanted or index % every == 0) and (frame := arrival.decode()):
            delays, wanted = [*delays, index - 1 - place_of(frame, frames)], False
    assert len(delays) >= 60 // max(every, 3) and max(delays) <= 10


def test_packets_do_not_pile_up_between_rare_key_frames(tmp_path, decoded, monkeypatch):
    monkeypatch.setattr(backlog, "MOST_PACKETS", 20)
    path, frames = stream(tmp_path, "-g 999 -bf 0")
    decoded.clear()
    *_, last = read_live(open_container(path), 0)
    assert len(decoded) >= 60
    assert place_of(last.decode(), frames) == 79


class Few(Demand):
    keyframes_only = True


@pytest.mark.parametrize(("group", "thinned"), [(10, [0, 10, 20, 30, 40]), (999, [0, 25])])
def test_with_keyframes_only_few_frames_come_and_the_newest_is_at_hand(tmp_path, decoded, monkeypatch, group, thinned):
    path, frames = stream(tmp_path, f"-g {group} -bf 0")
    feed, places = live._Feed(), []
    decoded.clear()
    for index, arrival in zip(range(45), read_live(open_container(path), 0), strict=False):
        monkeypatch.setattr(feed, "elapsed", lambda index=index: index / 10)
        feed.put(arrival)
        places += [place_of(frame, frames)] if (frame := feed.take(0, Few())) else []
    assert places == thinned
    assert len(decoded) == (5 if group == 10 else 26)
    assert place_of(feed.take(0, Demand()), frames) == 44


def test_thinned_frames_are_no_overload():
    for thinned in (True, False):
        watch = FaultWatch(Health())
        frames = [Frame(with_noise(scene()), 2 * step, 20 * step, thinned=thinned) for step in range(9)]
        assert any(watch.examine(frame, Zones())[0] for frame in frames) != thinned
