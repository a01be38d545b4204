"""Network cameras, against real servers on loopback."""

import io
import itertools
import os
import socket
import threading
import time
from contextlib import closing

import cv2
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from orguard.errors import InputError
from orguard.video import Frame, http_camera, live, stream
from orguard.video.jpeg_stream import split_jpegs
from orguard.video.urls import Login, split_login
from tests.servers import LOOPBACK, make_certificate, reserved_port
from tests.stand_ins import scene
from tests.video.cameras import (
    MediaServer,
    WebCamera,
    ffmpeg,
    first_failure,
    first_frame,
    next_failure,
    playing,
    take,
)

AWKWARD = "hun%41t@e/r#2 +é"
NURSE = {"user": "nurse", "password": AWKWARD}
JPEG = cv2.imencode(".jpg", scene())[1].tobytes()


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("cameras")


@pytest.fixture(scope="module")
def clip(folder):
    """A recorder's sub-stream: 160 x 60 pixels that are shown as 4:3, with sound."""
    sources = "-f lavfi -i testsrc=160x60:10:3 -f lavfi -i sine=d=3 -aspect 4:3 -pix_fmt yuv420p -g 10 -bf 0"
    ffmpeg(*sources.split(), folder / "clip.mp4")
    return folder / "clip.mp4"


@pytest.fixture(scope="module")
def certificate(folder):
    return make_certificate(folder)


@pytest.fixture(scope="module")
def server(folder, clip, certificate):
    with closing(MediaServer(folder, clip, certificate, AWKWARD)) as server:
        yield server


@pytest.fixture(autouse=True)
def no_password_is_shown(caplog, capfd):
    yield
    assert "hun" not in "".join([*capfd.readouterr(), *(record.message for record in caplog.get_records("call"))])


def snapshot(_path):
    return 200, {"Content-Type": "image/jpeg"}, JPEG


def test_rtsp_has_the_shape_that_a_player_shows_and_no_sound_is_asked_for(server):
    frame = first_frame(server.url, **NURSE)
    assert frame.bgr.shape == (120, 160, 3)
    assert frame.keyframe is not None
    assert "2 tracks" in server.log
    sessions = [line for line in server.log.splitlines() if "is reading from" in line and "session" in line]
    assert sessions and all(line.endswith("1 track (H264)") for line in sessions)


def test_a_live_camera_is_turned(server):
    assert first_frame(server.url, rotate=90, **NURSE).bgr.shape == (160, 120, 3)


def test_rtsp_takes_an_md5_digest_and_an_unescaped_password_in_the_address(keep, tmp_path, clip):
    server = keep(MediaServer(tmp_path, clip, password="hun@ter+2", methods=["digest"]))
    assert first_frame(server.url.replace("//", "//nurse:hun@ter+2@")).bgr.any()


def test_a_wrong_rtsp_password_is_named_and_not_tried_again_for_minutes(server):
    reason = first_failure(server.url, user="nurse", password="hunter3")
    assert "refused the user and password" in reason and "3 minutes" in reason


def test_an_rtsp_path_that_does_not_exist_and_a_closed_port_are_named(server):
    assert "cannot open the stream" in first_failure(server.url + "s", **NURSE)
    assert "Connection refused" in first_failure(f"rtsp://nurse:hunter2@{LOOPBACK}:{reserved_port()}/room")


def test_an_rtsp_camera_that_wants_a_sha_256_digest_is_told_apart_from_a_wrong_password(keep):
    """mediamtx no longer offers this digest, so only its challenge is played."""
    listener = keep(socket.create_server((LOOPBACK, 0)))
    challenge = b"RTSP/1.0 401 Unauthorized\r\nCSeq: %d\r\n"
    challenge += b'WWW-Authenticate: Digest realm="a", nonce="n", algorithm="SHA-256"\r\n\r\n'

    def serve():
        for _ in range(2):
            with listener.accept()[0] as connection, connection.makefile("rb") as lines:
                for number, _ in enumerate((line for line in lines if line == b"\r\n"), 1):
                    connection.sendall(challenge % number)

    threading.Thread(target=serve, daemon=True).start()
    reason = first_failure(f"rtsp://nurse:hunter2@{LOOPBACK}:{listener.getsockname()[1]}/room")
    assert "SHA-256" in reason and "MD5" in reason


@pytest.mark.parametrize(("kind", "as_on_windows"), [("tls_url", False), ("tls_url", True), ("hls_url", False)])
def test_a_certificate_is_checked(server, certificate, kind, as_on_windows, tmp_path, monkeypatch):
    url = getattr(server, kind)
    if as_on_windows:
        monkeypatch.setattr(stream, "FFMPEG_READS_CA_FILE", False)
        monkeypatch.setattr(stream, "_options", lambda url, _, options=stream._options: options(url, None))
    assert "give its authority's certificate as ca_file" in first_failure(url, **NURSE)
    assert "certificate verify failed" in first_failure(url, ca_file=make_certificate(tmp_path)[0], **NURSE)
    assert "mismatch" in first_failure(url.replace(LOOPBACK, "localhost"), ca_file=certificate[0], **NURSE)
    assert "absent.pem" in first_failure(url, ca_file=tmp_path / "absent.pem", **NURSE)
    assert first_frame(url, ca_file=certificate[0], **NURSE).bgr.shape == (120, 160, 3)
    monkeypatch.setenv("SSL_CERT_FILE", str(certificate[0]))
    assert first_frame(url, **NURSE).bgr.any()


def test_hls_is_paced_evenly(server, certificate):
    pictures = http_camera.read_http(server.hls_url, Login(**NURSE), certificate[0], 0, None, {})
    with closing(pictures):
        times = [time.monotonic() for _ in itertools.islice(pictures, 25)]
    # In bursts of a segment, nine gaps in ten would be next to nothing.
    assert np.median(np.diff(times)) > 0.05


def test_a_playlist_that_stops_growing_is_an_outage(keep, clip, tmp_path, monkeypatch):
    monkeypatch.setattr(http_camera, "READ_TIMEOUT_S", 1.0)
    ffmpeg("-i", clip, "-c", "copy", "-hls_time", "1", "-hls_flags", "omit_endlist", tmp_path / "a.m3u8")
    camera = keep(WebCamera(lambda path: (200, {}, (tmp_path / path[1:]).read_bytes())))
    with playing(camera.url + "/a.m3u8") as news:
        take(news)
        assert "no new segments" in next_failure(news)
        # Its last segment is old, and is no recovery.
        asked = len(camera.paths)
        while len(camera.paths) < asked + 5:
            assert not isinstance(next(news), Frame)


@pytest.mark.parametrize("scheme", ["Basic", "MD5", "SHA-256"])
def test_http_logins(keep, scheme):
    camera = keep(WebCamera(snapshot, scheme, AWKWARD))
    assert first_frame(camera.url + "/snap.cgi?channel=1", **NURSE).bgr.shape == (240, 320, 3)
    assert all(login.startswith("Basic") == (scheme == "Basic") for login in camera.logins)
    assert "wants a user and password" in first_failure(camera.url)


def test_a_wrong_http_password_is_tried_once(keep, monkeypatch):
    monkeypatch.setattr(live, "FIRST_RETRY_S", 0.01)
    camera = keep(WebCamera(snapshot, "SHA-256"))
    with playing(camera.url, user="nurse", password="hunter3") as news:
        assert "refused the user and password" in next_failure(news)
        monkeypatch.setattr(live, "HUNG_S", 0.1)
        assert all("refused" in outage.reason for outage in itertools.islice(news, 6))
    assert len(camera.logins) == 1


def test_a_login_does_not_follow_a_redirect_to_another_host(keep):
    other = keep(WebCamera(snapshot, "Basic"))
    camera = keep(WebCamera(lambda _: (302, {"Location": other.url.replace(LOOPBACK, "localhost")}, b""), "Basic"))
    first_failure(camera.url, user="nurse", password="hunter2")
    assert camera.logins and other.paths and not other.logins


def test_an_encrypted_camera_is_not_followed_to_a_plain_address(keep, certificate):
    other = keep(WebCamera(snapshot))
    camera = keep(WebCamera(lambda _: (302, {"Location": other.url}, b""), certificate=certificate))
    assert "not encrypted" in first_failure(camera.url, ca_file=certificate[0])
    assert not other.paths


def test_a_snapshot_is_polled_and_one_refusal_is_no_outage(keep, monkeypatch):
    monkeypatch.setattr(http_camera, "SNAPSHOT_PATIENCE_S", 30)
    monkeypatch.setenv("HTTP_PROXY", f"http://{LOOPBACK}:{reserved_port()}")
    camera = keep(WebCamera(lambda path: (503, {}, b"") if len(camera.paths) % 3 == 0 else snapshot(path)))
    began = time.monotonic()
    with playing(camera.url, fps=20) as news:
        seen = list(itertools.islice(news, 6))
    assert all(isinstance(item, Frame) or item.pending for item in seen)
    assert len(camera.paths) <= 20 * (time.monotonic() - began) + 2


MULTIPART = "multipart/x-mixed-replace;boundary=b"
PART = b"--b\r\nContent-Type: image/jpeg\r\nContent-Length: LENGTH\r\n\r\nJPEG\r\n"


def motion_jpeg(kind, part, jpegs):
    def parts():
        for jpeg in jpegs:
            time.sleep(0.02)
            yield part.replace(b"LENGTH", b"%d" % len(jpeg)).replace(b"JPEG", jpeg)

    return WebCamera(lambda _: (200, {"Content-Type": kind}, parts()))


@pytest.mark.parametrize(
    ("kind", "part"),
    [
        (MULTIPART, PART),
        (MULTIPART, b"Content-Type: image/jpeg\r\nContent-Length: LENGTH\r\n\r\nJPEG\r\n--b\r\n"),
        (MULTIPART, PART.removeprefix(b"--")),
        (MULTIPART, PART.replace(b"image/jpeg", b"image/jpg")),
        (MULTIPART, PART.replace(b"image/jpeg", b"image/jpeg; charset=utf-8")),
        (MULTIPART, PART.replace(b"Content-Type: image/jpeg\r\n", b"")),
        (MULTIPART, PART.replace(b"LENGTH", b"7")),
        (MULTIPART, b"--other\n\nJPEG"),
        ("Multipart/Mixed", PART),
        ("application/octet-stream", PART),
        ("video/x-motion-jpeg", b"JPEG"),
    ],
)
def test_motion_jpeg_is_read_however_it_is_framed_and_goes_on_after_a_damaged_picture(keep, kind, part):
    camera = keep(motion_jpeg(kind, part, itertools.cycle([JPEG, JPEG[:40], JPEG])))
    with playing(camera.url) as news:
        assert all(np.abs(frame.bgr - scene().astype(int)).mean() < 2 for frame in take(news, 5))
    assert len(camera.paths) == 1


@given(st.lists(st.integers(1, 700), min_size=1))
def test_jpegs_are_found_whole_wherever_the_chunks_end(sizes):
    with_thumbnail = JPEG[:2] + b"\xff\xff\xe1" + (len(JPEG) + 2).to_bytes(2) + JPEG + JPEG[2:]
    progressive = cv2.imencode(".jpg", scene(), [cv2.IMWRITE_JPEG_PROGRESSIVE, 1])[1].tobytes()
    jpegs = [JPEG, with_thumbnail, JPEG[:-300], progressive]
    stream = io.BytesIO(b"".join(jpegs))
    chunks = itertools.takewhile(bool, map(stream.read, itertools.cycle(sizes)))
    assert list(split_jpegs(chunks)) == jpegs


def test_a_multipart_stream_without_pictures_is_named(keep):
    assert "not a video" in first_failure(keep(motion_jpeg(MULTIPART, PART, [b"text"] * 2)).url)
    assert "within 32 MB" in first_failure(keep(motion_jpeg(MULTIPART, PART, [bytes(17 * 10**6)] * 2)).url)


def test_a_recording_with_its_index_at_the_end_plays_in_real_time(keep, clip):
    camera = keep(WebCamera(lambda _: (200, {}, clip.read_bytes())))
    with playing(camera.url + "/clip.mp4") as news:
        last = take(news, 6)[-1]
    assert last.time >= last.index / 10 - 0.01


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        ((404, {}, b""), "404 Not Found"),
        ((200, {"Content-Type": "text/html"}, b"<html>Log in</html>"), "web page"),
        ((200, {}, b"hunter2 " * 99), "not a video"),
        ((302, {"Location": "/"}, b""), "302 Found"),
    ],
)
def test_what_is_wrong_with_an_http_address_is_named(keep, answer, cause):
    reason = first_failure(keep(WebCamera(lambda _: answer)).url + "/?password=hunter2")
    assert cause in reason and "hunter2" not in reason


def test_a_named_pipe_is_a_live_camera(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    command = ["-y", "-f", "lavfi", "-i", "testsrc=160x60:10:1", "-aspect", "4:3", "-f", "nut"]
    (writer := threading.Thread(target=ffmpeg, args=[*command, pipe])).start()
    with playing(str(pipe)) as news:
        assert take(news)[0].bgr.shape == (120, 160, 3)
        next_failure(news)
    writer.join()


@pytest.mark.parametrize(
    ("url", "address", "password"),
    [
        (" RTSP://camera:554/live ", "rtsp://camera:554/live", None),
        ("rtsp://me:p%40ss%25@camera/live", "rtsp://camera/live", "p@ss%"),
        ("rtsp://me:p@ss@camera/live", "rtsp://camera/live", "p@ss"),
        ("rtsp://me:100%@[::1]:554/live", "rtsp://[::1]:554/live", "100%"),
        ("rtsp://me:50%de%0a@camera", "rtsp://camera", "50%de%0a"),
        ("rtsp://me:a/b?c#d@camera/live", "rtsp://camera/live", "a/b?c#d"),
        ("rtsp://me:p@ss#1@camera/live", "rtsp://camera/live", "p@ss#1"),
        ("http://camera/video?to=a@b", "http://camera/video?to=a@b", None),
        ("http://me:pw@camera/video?to=a@b", "http://camera/video?to=a@b", "pw"),
    ],
)
def test_a_login_is_taken_out_of_an_address_as_it_was_meant(url, address, password):
    assert split_login(url) == (address, password and Login("me", password))


def test_a_mistyped_address_and_a_login_that_would_be_cut_short_are_refused():
    assert "not of the form" in first_failure("rtsp:/me:hunter2@camera")
    with pytest.raises(InputError, match="too long"):
        next(stream.read_address(f"rtsp://{LOOPBACK}:{reserved_port()}", Login("me", "%" * 50), None, 0))
