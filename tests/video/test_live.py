import itertools
import queue
import threading
import time
from contextlib import closing
from functools import partial

import pytest

from orguard.errors import InputError
from orguard.video import Frame, Outage, live, open_source
from orguard.video.backlog import Arrival
from orguard.video.frame import Demand
from orguard.video.live import LiveSource
from orguard.video.sources import shown_name
from orguard.video.urls import is_url
from tests.processes import wait_until
from tests.stand_ins import scene, write_video


class FedCapture:
    """Its connection waits for what the test feeds it: a picture, or None for a lost camera."""

    def __init__(self):
        self.feed = queue.Queue()
        self.released = threading.Event()
        self.converted = 0

    def connect(self):
        try:
            while (bgr := self.feed.get()) is not None:
                yield Arrival(partial(self._convert, bgr))
        finally:
            self.released.set()

    def _convert(self, bgr):
        self.converted += 1
        return Frame(bgr, 0, 0)


@pytest.fixture(autouse=True)
def impatient(monkeypatch):
    for name, seconds in {"STALL_S": 0.3, "POLL_S": 0.01, "FIRST_RETRY_S": 0.02, "RELEASE_WAIT_S": 0.2}.items():
        monkeypatch.setattr(live, name, seconds)


def playing(source):
    return closing(source.play(threading.Event()))


def next_of(kind, news):
    return next(item for item in itertools.islice(news, 500) if isinstance(item, kind))


def test_a_slow_reader_gets_the_newest_frame_and_no_other_is_converted():
    capture = FedCapture()
    capture.feed.put(scene())
    with playing(LiveSource(capture.connect)) as news:
        assert next_of(Frame, news).index == 0
        for bgr in [scene()] * 9 + [None]:
            capture.feed.put(bgr)
        assert capture.released.wait(5)
        newest = next(news)
        assert (newest.index, newest.utc.tzname(), capture.converted) == (9, "UTC", 2)
        capture.feed.put(None)


def test_a_hung_read_is_an_outage_and_does_not_block_the_stop():
    capture = FedCapture()
    with playing(LiveSource(capture.connect)) as news:
        assert "no picture" in next(news).reason
        capture.feed.put(scene())
        next_of(Frame, news)
        next_of(Outage, news)
    assert not capture.released.is_set()
    capture.feed.put(scene())
    assert capture.released.wait(5)


def test_a_reader_that_hangs_for_good_is_replaced_and_its_late_frame_is_not_used(monkeypatch):
    monkeypatch.setattr(live, "HUNG_S", 0.5)
    hung, working = FedCapture(), FedCapture()
    captures = itertools.chain([hung], itertools.repeat(working))
    working.feed.put(scene())
    with playing(LiveSource(lambda: next(captures).connect())) as news:
        assert next_of(Frame, news).index == 0
        hung.feed.put(scene())
        assert hung.released.wait(5)
        assert isinstance(next(news), Outage)
    working.feed.put(None)


def test_a_frame_that_had_to_wait_gives_way_to_a_newer_one():
    capture = FedCapture()
    capture.feed.put(scene())
    source = LiveSource(capture.connect)

    class Queued(Demand):
        def decoding(self):
            capture.feed.put(scene())
            wait_until(lambda: source._feed.arrivals == 2)
            return super().decoding()

    with closing(source.play(threading.Event(), Queued())) as news:
        assert next_of(Frame, news).index == 1
    capture.feed.put(None)


def test_retries_back_off_and_hide_the_drivers_words():
    attempts = []

    def connect():
        attempts.append(time.monotonic())
        raise RuntimeError("rtsp://me:hunter2@camera")

    with playing(LiveSource(connect)) as news:
        while len(attempts) < 5:
            assert "hunter2" not in next(news).reason
    assert attempts[4] - attempts[3] >= 8 * live.FIRST_RETRY_S


def test_only_the_first_open_must_succeed():
    capture = FedCapture()
    captures = [capture]

    def connect():
        if not captures:
            raise InputError("unplugged")
        return captures.pop().connect()

    for bgr in (scene(), None):
        capture.feed.put(bgr)
    with playing(LiveSource(connect, must_open=True)) as news:
        assert any(getattr(item, "reason", "") == "unplugged" for item in itertools.islice(news, 500))
    with pytest.raises(InputError, match="unplugged"):
        list(LiveSource(connect, must_open=True).play(threading.Event()))


def test_a_patient_source_waits_for_its_file(tmp_path):
    with playing(open_source(str(tmp_path / "a.avi"), patient=True)) as news:
        assert "No such file" in next(news).reason
        write_video(tmp_path / "a.avi", [scene()] * 3)
        assert [frame.index for frame in news] == [0, 1, 2]


def test_a_file_url_is_a_file(tmp_path):
    path = write_video(tmp_path / "a b.avi", [scene()] * 3)
    assert len(list(open_source(path.as_uri()).play(threading.Event()))) == 3


@pytest.mark.parametrize(
    ("url", "shown"),
    [
        ("rtsp://camera:554/live", "rtsp://camera:554/live"),
        ("rtsp://me:hunter2@camera/live", "rtsp://***@camera/live"),
        ("rtsp://me:hun@t/e#r2@camera/live", "rtsp://***@camera/live"),
        ("rtsp://me:hunter?2@camera/live", "rtsp://***"),
        ("http://camera/video?user=me&key=hunter@2", "http://***"),
        ("http://camera/video?user=me&p=hunter2", "http://camera/video?***"),
        ("rtsp://camera/user=me_password=hunter2_channel=1", "rtsp://camera/user=me_password=***"),
        ("rtsp:/me:hunter2@camera", "rtsp:/***@camera"),
        ("rtsp//me:hunter2@camera/live", "***@camera/live"),
        ("me:hunter2@camera/live", "***@camera/live"),
    ],
)
def test_passwords_are_hidden(url, shown):
    assert is_url(url)
    assert shown_name(url) == shown


@pytest.mark.parametrize("path", ["10:30.mp4", "/dev/video0", "clips/me@work.mp4", "C:/clips/a.mp4"])
def test_paths_are_not_urls(path):
    assert not is_url(path)
