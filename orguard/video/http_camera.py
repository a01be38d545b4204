"""A camera behind an HTTP address: Motion JPEG, a JPEG snapshot, HLS, or a recording.

httpx fetches and FFmpeg only decodes, because FFmpeg has no SHA-256 digest and checks no certificate of an HLS segment.
"""

import io
import math
import re
import time
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import NoReturn

import av
import httpx

from orguard.errors import InputError
from orguard.tls import explain, tls_context
from orguard.video.backlog import OPEN_TIMEOUT_S, READ_TIMEOUT_S, Arrivals, Backlog, new_packet, read_live
from orguard.video.decoding import QUICK_START, Decoder, jpeg_codec, open_container
from orguard.video.jpeg_stream import split_jpegs
from orguard.video.live import LoginRefused
from orguard.video.urls import Login

SNAPSHOT_FPS = 5.0
# A busy camera refuses a snapshot now and then.
SNAPSHOT_PATIENCE_S = 3.0
LARGEST_DOCUMENT_BYTES = 32_000_000
MOST_REDIRECTS = 5
PLAYLIST_POLL_S = 0.1
# Live HLS plays a little fast, so that a delay is soon made up and the picture stays as new as its segments allow.
HLS_SPEED = 1.03
# Pacing makes up for this much lateness, and waits no longer than this for one frame.
CATCH_UP_S, LONGEST_FRAME_S = 0.2, 2.0

_HLS_OPTIONS = {"live_start_index": "-1", "http_persistent": "0", "http_multiple": "0", "extension_picky": "0"}
_NO_VIDEO = "what the address sends is not a video, or is damaged"
_JPEG, _PLAYLIST = b"\xff\xd8", b"#EXTM3U"
_SOUND_RENDITION = re.compile(rb"^#EXT-X-MEDIA:.*TYPE=AUDIO.*\n", re.MULTILINE)
_SEGMENT = re.compile(rb"^#EXTINF:(\d+).*\s+(?:#.*\s+)*(.+)", re.MULTILINE)


def read_http(
    url: str, login: Login | None, ca_file: Path | None, rotate: int, fps: float | None, last_segments: dict[str, bytes]
) -> Arrivals:
    """Frames at the pace at which they were taken. `fps` is how often a snapshot is fetched.

    `last_segments` of playlists outlast a connection, so that one which has stalled does not seem to recover.
    """
    with closing(_Session(url, login, ca_file)) as session:
        body = session.get(url)
        kind, start = body.response.headers.get("Content-Type", "").lower(), body.peek(len(_PLAYLIST))
        if start.startswith(_JPEG) and not any(word in kind for word in ("multipart", "video", "mjp", "motion")):
            yield from _snapshots(session, url, body, rotate, fps or SNAPSHOT_FPS)
        elif start.startswith(_PLAYLIST):
            playlists = _Playlists(session, body, last_segments)
            yield from _paced(_play(session, playlists.url, rotate, format="hls", io_open=playlists.open), HLS_SPEED)
        elif kind.startswith("text/html") and start.lstrip().startswith(b"<"):
            raise InputError("the address is that of a web page, not of a stream or a picture")
        elif body.seekable():
            # A recording arrives as fast as it can be sent, and would be over before anyone was held.
            yield from _paced(_play(session, body, rotate), 1.0)
        elif kind.startswith("multipart") or start.lstrip().startswith((_JPEG, b"--")):
            yield from _motion_jpeg(body, rotate)
        else:
            yield from _play(session, body, rotate)


class _Session:
    """Requests to one camera. The login goes to that host alone, and only when it asks, in the way that it asks."""

    def __init__(self, url: str, login: Login | None, ca_file: Path | None) -> None:
        # The first failure inside a call from FFmpeg, through which no exception may pass.
        self.failure: InputError | None = None
        self._home = url
        self._login = login
        self._auth: httpx.Auth | None = None
        # A proxy from the environment would see the password and the picture.
        self._client = httpx.Client(
            verify=tls_context(ca_file),
            trust_env=False,
            timeout=httpx.Timeout(READ_TIMEOUT_S, connect=OPEN_TIMEOUT_S),
            headers={"Cache-Control": "no-cache", "Accept-Encoding": "identity"},
        )

    def close(self) -> None:
        self._client.close()

    def get(self, url: str) -> "_Body":
        return _Body(self, self.request(url))

    def request(self, url: str | httpx.URL, first_byte: int = 0) -> httpx.Response:
        headers = {"Range": f"bytes={first_byte}-"} if first_byte else {}
        try:
            for _ in range(MOST_REDIRECTS + 1):
                response = self._send(self._client.build_request("GET", url, headers=headers))
                if response.is_success:
                    return response
                response.close()
                if not response.next_request:
                    break
                url = response.next_request.url
        except (httpx.HTTPError, httpx.InvalidURL, UnicodeError) as error:
            _raise_unreachable(error)
        if response.status_code in (401, 403):
            raise LoginRefused(self._login)
        raise InputError(
            f"the camera answered {response.status_code} {httpx.codes.get_reason_phrase(response.status_code)}"
        )

    def _send(self, request: httpx.Request) -> httpx.Response:
        home = httpx.URL(self._home)
        if request.url.scheme not in ("https", home.scheme):
            raise InputError("the camera points to an address that is not encrypted, or is not HTTP")
        if not self._login or request.url.host != home.host:
            return self._client.send(request, stream=True)
        if not self._auth:
            response = self._client.send(request, stream=True)
            if response.status_code != 401:
                return response
            response.close()
            digest = any(offer.lower().startswith("digest") for offer in response.headers.get_list("WWW-Authenticate"))
            self._auth = httpx.DigestAuth(*self._login) if digest else httpx.BasicAuth(*self._login)
        try:
            return self._client.send(request, stream=True, auth=self._auth)
        except (KeyError, NotImplementedError):
            raise InputError("the camera asks for an unknown kind of digest: set it to MD5 or SHA-256") from None


class _Body:
    """A response as the file that FFmpeg reads. A failure ends it, and is kept by the session."""

    def __init__(self, session: _Session, response: httpx.Response) -> None:
        self._session = session
        length = response.headers.get("Content-Length", "")
        endless = response.headers.get("Content-Type", "").lower().startswith("multipart")
        self._length = int(length) if length.isdecimal() and not endless else 0
        self._position = 0
        self._follow(response)

    def seekable(self) -> bool:
        return self._length > 0

    def tell(self) -> int:
        return self._position

    def seek(self, offset: int, whence: int = io.SEEK_SET) -> int:
        self._position = offset + (0, self._position, self._length)[whence]
        return self._position

    def read(self, size: int) -> bytes:
        try:
            chunk = b"" if self._session.failure else self.peek(1)[:size]
        except InputError as error:
            self._session.failure, chunk = error, b""
        self._position += len(chunk)
        return chunk

    def peek(self, least: int) -> bytes:
        """What has arrived from the present position on: at least `least` bytes, unless the body ends first."""
        if self._length and self._position >= self._length:
            return b""
        if not 0 <= self._position - self._buffer_from <= len(self._buffer):
            self.close()
            self._follow(self._session.request(self.response.url, self._position))
        try:
            while self._buffer_from + len(self._buffer) < self._position + least and (chunk := next(self._chunks, b"")):
                passed = min(self._position - self._buffer_from, len(self._buffer))
                del self._buffer[:passed]
                self._buffer_from += passed
                self._buffer += chunk
        except httpx.HTTPError as error:
            _raise_unreachable(error)
        return bytes(self._buffer[self._position - self._buffer_from :])

    def chunks(self) -> Iterator[bytes]:
        while chunk := self.peek(1):
            self._position += len(chunk)
            yield chunk

    def whole(self) -> bytes:
        with closing(self):
            content = self.peek(LARGEST_DOCUMENT_BYTES)
        if len(content) >= LARGEST_DOCUMENT_BYTES:
            raise InputError(f"the camera's picture or playlist is larger than {LARGEST_DOCUMENT_BYTES // 10**6} MB")
        return content

    def close(self) -> None:
        self.response.close()

    def _follow(self, response: httpx.Response) -> None:
        self.response, self._chunks, self._buffer = response, response.iter_bytes(), bytearray()
        # A server that knows no ranges sends everything again.
        self._buffer_from = self._position if response.status_code == httpx.codes.PARTIAL_CONTENT else 0


class _Playlists:
    """Opens the playlists and segments that FFmpeg asks for."""

    def __init__(self, session: _Session, first: _Body, last_segments: dict[str, bytes]) -> None:
        self.url = str(first.response.url)
        self._session = session
        self._first: _Body | None = first
        self._last_segments = last_segments

    def open(self, url: str, _flags: int, options: dict[str, str]) -> _Body | io.BytesIO:
        try:
            if not self._session.failure:
                body, self._first = self._first or self._session.get(url), None
                if body.peek(len(_PLAYLIST)).startswith(_PLAYLIST):
                    return io.BytesIO(_SOUND_RENDITION.sub(b"", self._renewed(url, body.whole())))
                body.seek(int(options.get("offset", 0)))
                return body
        except InputError as error:
            self._session.failure = error
        return io.BytesIO()

    def _renewed(self, url: str, playlist: bytes) -> bytes:
        """The playlist once it has a new segment. FFmpeg would wait half a segment between tries, and for ever."""
        name = url.partition("?")[0]  # a query may name the session
        began, known = time.monotonic(), self._last_segments.get(name)
        while (segments := _SEGMENT.findall(playlist)) and b"#EXT-X-ENDLIST" not in playlist:
            self._last_segments[name] = segments[-1][1]
            if segments[-1][1] != known or b"#EXT-X-BYTERANGE" in playlist:
                break
            if time.monotonic() - began > READ_TIMEOUT_S + int(segments[-1][0]):
                raise InputError("the playlist gets no new segments")
            time.sleep(PLAYLIST_POLL_S)
            playlist = self._session.get(url).whole()
        return playlist


def _play(session: _Session, source: _Body | str, rotate: int, **arguments: object) -> Arrivals:
    failure = None
    try:
        yield from read_live(open_container(source, options=QUICK_START | _HLS_OPTIONS, **arguments), rotate)
    except av.FFmpegError:
        failure = InputError(_NO_VIDEO)
    except InputError as error:
        failure = error
    if failure := session.failure or failure:
        raise failure


def _motion_jpeg(body: _Body, rotate: int) -> Arrivals:
    backlog, jpeg = Backlog(Decoder(jpeg_codec(), rotate)), None
    for jpeg in split_jpegs(body.chunks()):
        yield backlog.add(new_packet(jpeg))
    if jpeg is None:
        raise InputError(_NO_VIDEO)


def _snapshots(session: _Session, url: str, first: _Body, rotate: int, fps: float) -> Arrivals:
    backlog = Backlog(Decoder(jpeg_codec(), rotate))
    yield backlog.add(new_packet(first.whole()))
    due = succeeded = time.monotonic()
    while True:
        due = _wait_until(due + 1 / fps)
        try:
            jpeg, succeeded = session.get(url).whole(), time.monotonic()
        except InputError as error:
            if isinstance(error, LoginRefused) or time.monotonic() - succeeded > SNAPSHOT_PATIENCE_S:
                raise
        else:
            yield backlog.add(new_packet(jpeg))


def _paced(arrivals: Arrivals, speed: float) -> Arrivals:
    due, previous_s = -math.inf, 0.0
    with closing(arrivals):
        for arrival in arrivals:
            due = _wait_until(due + min(arrival.time - previous_s, LONGEST_FRAME_S) / speed)
            previous_s = arrival.time
            yield arrival


def _wait_until(due: float) -> float:
    """The time from which to count the next wait: `due`, unless that is long past."""
    now = time.monotonic()
    time.sleep(max(0.0, due - now))
    return due if due > now - CATCH_UP_S else now


def _raise_unreachable(error: Exception) -> NoReturn:
    """Only a failure to connect is given in httpx's words, since its others may quote the address or the answer."""
    if isinstance(error, httpx.ConnectError):
        raise InputError(f"cannot open the stream: {explain(error)}") from None
    if isinstance(error, httpx.TimeoutException):
        raise InputError("the camera does not answer in time") from None
    raise InputError(f"the connection to the camera failed ({type(error).__name__})") from None
