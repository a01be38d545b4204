"""Network cameras on loopback: mediamtx fed by ffmpeg, and a small web server."""

import base64
import hashlib
import json
import ssl
import subprocess
import threading
import time
from contextlib import closing
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.request import parse_http_list, parse_keqv_list

from orguard.video import Frame, open_source
from orguard.video.settings import SourceSettings
from tests.processes import wait_until
from tests.servers import LOOPBACK, Server, program, reserved_port

PATIENCE_S = 40


def ffmpeg(*arguments):
    subprocess.run([program("ffmpeg"), "-v", "error", "-nostdin", *arguments], check=True)


def playing(source, **settings):
    return closing(open_source(SourceSettings(source=source, **settings)).play(threading.Event()))


def take(news, count=1):
    """The next frames. Outages on the way are passed over, as they may come of a loaded machine."""
    frames, deadline = [], time.monotonic() + PATIENCE_S
    for item in news:
        assert time.monotonic() < deadline, item
        frames += [item] if isinstance(item, Frame) else []
        if len(frames) == count:
            return frames


def first_frame(source, **settings):
    with playing(source, **settings) as news:
        return take(news)[0]


def next_failure(news):
    deadline = time.monotonic() + PATIENCE_S
    for item in news:
        assert time.monotonic() < deadline
        if not isinstance(item, Frame) and not item.pending:
            return item.reason


def first_failure(source, **settings):
    with playing(source, **settings) as news:
        return next_failure(news)


class MediaServer(Server):
    """mediamtx with RTSP, and with a `certificate` also RTSPS and HLS over HTTPS. It plays `clip` in a loop."""

    def __init__(self, folder, clip, certificate=None, password="hunter2", methods=("basic",)):
        self.port, self.tls_port, self.hls_port = reserved_port(), reserved_port(), reserved_port()
        self.url = f"rtsp://{LOOPBACK}:{self.port}/room"
        self.tls_url = f"rtsps://{LOOPBACK}:{self.tls_port}/room"
        self.hls_url = f"https://{LOOPBACK}:{self.hls_port}/room/index.m3u8"
        if "basic" in methods:
            # Only a hashed password may have every character.
            password = "sha256:" + base64.b64encode(hashlib.sha256(password.encode()).digest()).decode()
        settings = {
            **dict.fromkeys(["rtmp", "hls", "webrtc", "srt"], False),
            "rtspAddress": f"{LOOPBACK}:{self.port}",
            "rtspTransports": ["tcp"],
            "rtspAuthMethods": methods,
            "readTimeout": "60s",
            "authInternalUsers": [
                {"user": "any", "permissions": [{"action": "publish"}]},
                {"user": "nurse", "pass": password, "permissions": [{"action": "read"}]},
            ],
            "paths": {"room": {}},
        }
        if certificate:
            cert, key = map(str, certificate)
            settings |= {"rtspEncryption": "optional", "rtspsAddress": f"{LOOPBACK}:{self.tls_port}"}
            settings |= {"hls": True, "hlsEncryption": True, "hlsAddress": f"{LOOPBACK}:{self.hls_port}"}
            settings |= {"rtspServerCert": cert, "rtspServerKey": key, "hlsServerCert": cert, "hlsServerKey": key}
        (file := folder / f"{self.port}.yml").write_text(json.dumps(settings))
        super().__init__([program("mediamtx"), file], folder)
        loop = ["-v", "quiet", "-nostdin", "-re", "-stream_loop", "-1", "-i", clip, "-c", "copy"]
        self._publisher = subprocess.Popen([program("ffmpeg"), *loop, "-f", "rtsp", "-rtsp_transport", "tcp", self.url])
        wait_until(lambda: "is publishing" in self.log)

    @property
    def log(self):
        return (self._folder / f"{self.port}.log").read_text()

    def close(self):
        self._publisher.kill()
        self._publisher.wait()
        super().close()


class WebCamera:
    """Answers each GET with `answer(path)`: a status, headers and a body, which may be an iterator of chunks.

    With `scheme` ("Basic", or a digest's algorithm) it wants the user "nurse". `logins` are the headers that it got.
    """

    def __init__(self, answer, scheme=None, password="hunter2", certificate=None):
        self.paths, self.logins = [], []
        self._scheme, self._password = scheme, password
        camera = self

        class Handler(BaseHTTPRequestHandler):
            def do_GET(self):
                camera.paths.append(self.path)
                camera.logins += filter(None, [login := self.headers["Authorization"]])
                status, headers, body = camera._challenge(login, self.path) or answer(self.path)
                self.send_response(status)
                for header in (headers | ({"Content-Length": len(body)} if isinstance(body, bytes) else {})).items():
                    self.send_header(*header)
                self.end_headers()
                self.wfile.writelines([body] if isinstance(body, bytes) else body)

            def log_message(self, *_):
                pass

        self._server = ThreadingHTTPServer((LOOPBACK, 0), Handler)
        self._server.handle_error = lambda *_: None  # the reader may have hung up
        if certificate:
            context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
            context.load_cert_chain(*certificate)
            self._server.socket = context.wrap_socket(self._server.socket, server_side=True)
        self.url = f"http{'s' if certificate else ''}://{LOOPBACK}:{self._server.server_port}"
        threading.Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()

    def _challenge(self, login, path):
        if not self._scheme or (login and self._accepts(login, path)):
            return None
        digest = f'Digest realm="ward", nonce="n", qop="auth", algorithm={self._scheme}'
        return 401, {"WWW-Authenticate": 'Basic realm="ward"' if self._scheme == "Basic" else digest}, b""

    def _accepts(self, login, path):
        if self._scheme == "Basic":
            return login == "Basic " + base64.b64encode(f"nurse:{self._password}".encode()).decode()

        def hashed(*parts):
            return hashlib.new(self._scheme.replace("-", ""), ":".join(parts).encode()).hexdigest()

        # As in RFC 7616, section 3.4.1.
        given = parse_keqv_list(parse_http_list(login.removeprefix("Digest ")))
        secret, request = hashed("nurse", "ward", self._password), hashed("GET", path)
        return given["response"] == hashed(secret, "n", given["nc"], given["cnonce"], "auth", request)

    def close(self):
        self._server.shutdown()
        self._server.server_close()
