import base64
import os
import struct
import threading
from contextlib import closing

import cv2
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from orguard.errors import InputError, OrguardError
from orguard.video import VideoFile, VideoWriter, decoding, open_source
from orguard.video.settings import SourceSettings
from tests.damage import with_odd_bytes
from tests.stand_ins import scene, write_video
from tests.video.cameras import ffmpeg


def greys(count):
    return [np.full((48, 64, 3), 8 * index, np.uint8) for index in range(count)]


@pytest.mark.parametrize("name", ["a.avi", "10:30 手術.mp4", "100%d.mkv", os.fsdecode(b"\xff.mov")])
def test_frames_come_in_order_with_their_times_each_time(tmp_path, name):
    video = VideoFile(write_video(tmp_path / name, greys(12), fps=5))
    for _ in range(2):
        frames = list(video)
        assert [(frame.index, frame.time) for frame in frames] == [(index, index / 5) for index in range(12)]
        assert [frame.bgr.mean() for frame in frames] == pytest.approx(range(0, 96, 8), abs=4)


def test_a_title_in_an_old_encoding_is_no_reason_to_refuse_a_video(tmp_path):
    ffmpeg("-i", write_video(tmp_path / "a.avi", greys(2)), "-metadata", b"title=Op\xe9ra", tmp_path / "b.avi")
    assert len(list(VideoFile(tmp_path / "b.avi"))) == 2


def test_a_variable_frame_rate_is_honoured(tmp_path):
    source = write_video(tmp_path / "a.avi", greys(10))
    ffmpeg("-i", source, "-vf", "select='lt(n,3)+gt(n,7)'", "-fps_mode", "vfr", tmp_path / "b.mkv")
    assert [frame.time for frame in VideoFile(tmp_path / "b.mkv")] == [0, 0.1, 0.2, 0.8, 0.9]


def test_time_advances_in_a_stream_without_timestamps(tmp_path):
    ffmpeg("-i", write_video(tmp_path / "a.avi", greys(6)), tmp_path / "b.h264")
    video = VideoFile(tmp_path / "b.h264")
    assert np.diff([frame.time for frame in video]) == pytest.approx([1 / video.fps] * 5)


@pytest.mark.parametrize(
    ("pixel_shape", "turned", "size"),
    [("2", False, (48, 128)), ("1/2", False, (96, 64)), ("12/11", False, (48, 64)), ("2", True, (128, 48))],
)
def test_frames_have_the_shape_that_a_player_shows(tmp_path, pixel_shape, turned, size):
    path = tmp_path / "b.mp4"
    ffmpeg("-i", write_video(tmp_path / "a.avi", greys(1)), "-vf", f"setsar={pixel_shape}", path)
    if turned:
        # The track's display matrix. FFmpeg's versions share no option that sets it.
        content = bytearray(path.read_bytes())
        struct.pack_into(">5i", content, content.index(b"tkhd") + 44, 0, 1 << 16, 0, -1 << 16, 0)
        path.write_bytes(content)
    assert [frame.bgr.shape[:2] for frame in VideoFile(path)] == [size]


def test_the_frames_after_a_damaged_stretch_are_read(tmp_path, caplog):
    noise = np.random.default_rng(0).integers(0, 256, (40, 48, 64, 3), np.uint8)
    ffmpeg("-i", write_video(tmp_path / "a.avi", noise), "-g", "5", path := tmp_path / "b.mp4")
    content = bytearray(path.read_bytes())
    tenth = len(content) // 10
    content[3 * tenth : 4 * tenth] = bytes(tenth)
    path.write_bytes(content)
    assert list(VideoFile(path))[-1].time == pytest.approx(3.9)
    assert "damaged frame" in caplog.text


@pytest.fixture(scope="module", params=["a.avi", "a.mp4"])
def short_video(request, tmp_path_factory):
    return write_video(tmp_path_factory.mktemp("video") / request.param, greys(4))


@given(st.data())
def test_a_spoilt_video_plays_forwards_or_is_refused(short_video, data):
    path = short_video.with_stem("spoilt")
    path.write_bytes(data.draw(with_odd_bytes(short_video.read_bytes())))
    try:
        times = [frame.time for frame in VideoFile(path)]
    except InputError as error:
        assert str(error).startswith(f"{path}: ")
    else:
        assert times[0] == 0 and times == sorted(times)


def test_frames_beyond_the_limit_are_refused(short_video, monkeypatch):
    monkeypatch.setattr(decoding, "MAX_PIXELS", 48 * 64 - 1)
    with pytest.raises(InputError, match="larger than the limit"):
        VideoFile(short_video)


def test_a_cut_off_video_plays_with_a_warning(tmp_path, caplog, capfd):
    noise = np.random.default_rng(0).integers(0, 256, (40, 48, 64, 3), np.uint8)
    path = write_video(tmp_path / "a.avi", noise)
    path.write_bytes(path.read_bytes()[: path.stat().st_size // 2])
    assert 10 < len(list(VideoFile(path))) < 30
    assert "of 4.0 s" in caplog.text
    assert capfd.readouterr() == ("", "")


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [("a.mp4", None, "No such file"), ("a.mp4", b"", "empty"), ("a.mp4", b"junk", "not a video"),
     ("a.txt", b"some notes\n" * 500, "not a video")],
    ids=["absent", "empty", "junk", "text"],
)  # fmt: skip
def test_the_cause_is_named(tmp_path, capfd, name, content, cause):
    if content is not None:
        (tmp_path / name).write_bytes(content)
    with pytest.raises(InputError, match=cause):
        VideoFile(tmp_path / name)
    assert capfd.readouterr() == ("", "")


def test_stopping_ends_the_decoder(tmp_path):
    stop, seen = threading.Event(), []
    for frame in VideoFile(write_video(tmp_path / "a.avi", greys(20))).play(stop):
        seen.append(frame.index)
        stop.set()
    assert seen == [0]
    assert not [thread for thread in threading.enumerate() if "decoder" in thread.name]


def test_the_writer_keeps_real_time_and_one_size_and_cuts_outages_short(tmp_path):
    with closing(VideoWriter(tmp_path / "a.avi", 10)) as writer:
        for time, side in [(7.0, 32), (7.01, 32), (7.3, 64), (3600, 16)]:
            writer.write(np.zeros((side, side, 3), np.uint8), time)
    assert [frame.bgr.shape for frame in VideoFile(tmp_path / "a.avi")] == [(32, 32, 3)] * (1 + 3 + 11)


@pytest.mark.parametrize("rotate", [90, 180, 270])
def test_rotate_turns_clockwise(tmp_path, rotate):
    path = write_video(tmp_path / "a.avi", [scene()])
    (frame,) = open_source(SourceSettings(source=str(path), rotate=rotate)).play(threading.Event())
    assert np.array_equal(frame.bgr, np.rot90(next(iter(VideoFile(path))).bgr, -rotate // 90))


@pytest.mark.parametrize(
    ("name", "options"),
    [("b.avi", "-c:v libx264 -bf 3"), ("b.avi", "-c:v mpeg4 -bf 2"), ("b.ts", "-c:v libx264"), ("b.wmv", ""),
     ("b.mkv", "-c:v libx264 -pix_fmt yuv420p10le"), ("b.mkv", "-c:v ffv1 -pix_fmt bgr0 -s 63x47"), ("b.mpg", "")],
)  # fmt: skip
def test_other_codecs_give_the_frames_that_opencv_gives_at_their_own_rate(tmp_path, name, options):
    ffmpeg("-f", "lavfi", "-i", "testsrc=256x192:25:0.8", *options.split(), path := tmp_path / name)
    frames, reference = list(VideoFile(path)), cv2.VideoCapture(str(path))
    assert [frame.time for frame in frames] == pytest.approx(np.arange(20) / 25, abs=0.002)
    assert all(cv2.absdiff(frame.bgr, reference.read()[1]).mean() < 4 for frame in frames)


def test_a_sample_has_the_times_and_indexes_of_the_whole(tmp_path):
    frames = VideoFile(write_video(tmp_path / "a.mp4", greys(12))).sample(0.5)
    assert [(frame.index, frame.time) for frame in frames] == [(0, 0), (5, 0.5), (10, 1)]


def test_a_browser_plays_what_the_writer_saves_in_its_true_colours(tmp_path, browser):
    path = write_video(tmp_path / "a.mp4", [np.full((721, 1281, 3), (40, 160, 220), np.uint8)] * 5)
    play = """async (content) => {
        const video = Object.assign(document.createElement("video"), { muted: true });
        video.src = "data:video/mp4;base64," + content;
        await video.play();
        await new Promise((done) => (video.onended = done));
        const canvas = document.createElement("canvas").getContext("2d");
        canvas.drawImage(video, 0, 0);
        return [video.duration, video.videoWidth, ...canvas.getImageData(9, 9, 1, 1).data];
    }"""
    length_s, width, *colour = browser.new_page().evaluate(play, base64.b64encode(path.read_bytes()).decode())
    assert (length_s, width) == (pytest.approx(0.5), 1280)
    assert colour[:3] == pytest.approx([220, 160, 40], abs=6)  # the wrong matrix is off by 10


@pytest.mark.parametrize("name", ["full.mp4", "full.avi"])
def test_a_full_disk_is_named_once(tmp_path, name):
    (tmp_path / name).symlink_to("/dev/full")
    with pytest.raises(OrguardError, match="No space left") as raised:
        write_video(tmp_path / name, greys(3))
    assert not isinstance(raised.value.__context__, OrguardError)
