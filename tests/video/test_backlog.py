"""What is decoded of a live H.264 stream, and what is passed over."""

import numpy as np
import pytest

from orguard.alarm.zones import Zones
from orguard.monitor.faults import FaultWatch
from orguard.video import Frame, VideoFile, backlog, live
from orguard.video.backlog import Arrival, read_live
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
    def wants(self, keyframe, gap_s):
        return keyframe or gap_s >= 2.5


@pytest.mark.parametrize("late_by", [0, 4])
@pytest.mark.parametrize(("group", "wanted", "cost"), [(10, [10, 20, 30, 40], 4), (999, [25], 25)])
def test_only_wanted_frames_are_decoded_however_late_they_are_taken(
    tmp_path, decoded, monkeypatch, group, wanted, cost, late_by
):
    path, frames = stream(tmp_path, f"-g {group} -bf 0")
    feed, places = live._Feed(Few()), []
    decoded.clear()
    for index, arrival in zip(range(46), read_live(open_container(path), 0), strict=False):
        monkeypatch.setattr(feed, "elapsed", lambda index=index: index / 10)
        feed.put(arrival)
        if (not index or index % 5 == late_by) and (frame := feed.take(0)):
            places.append(place_of(frame, frames))
            assert frame.time == places[-1] / 10
    assert (places, len(decoded)) == ([0, *wanted], 1 + cost)


@pytest.mark.parametrize("decodes", [True, False])
def test_frames_that_are_passed_over_are_no_outage_unless_the_wanted_ones_fail(monkeypatch, decodes):
    feed = live._Feed(Few())
    for index in range(100):
        monkeypatch.setattr(feed, "elapsed", lambda index=index: index / 10)
        frame = Frame(scene(), 0, 0) if decodes or not index else None
        feed.put(Arrival(lambda frame=frame: frame, is_keyframe=False))
        if index % 2 == 0:
            feed.take(0)
    assert (feed.outage(10) is None) == decodes


def test_thinned_frames_are_no_overload():
    for thinned in (True, False):
        watch = FaultWatch(Health())
        frames = [Frame(with_noise(scene()), 2 * step, 20 * step, thinned=thinned) for step in range(9)]
        assert any(watch.examine(frame, Zones())[0] for frame in frames) != thinned
