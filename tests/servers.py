"""Real servers on loopback, and the peers that listen to orguard, for tests and benchmarks."""

import getpass
import json
import os
import shutil
import signal
import socket
import ssl
import subprocess
import threading
import time
from contextlib import suppress
from ctypes.util import find_library
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from paho.mqtt.client import Client
from paho.mqtt.enums import CallbackAPIVersion

from tests.processes import wait_until

LOOPBACK = "127.0.0.1"
_reservations = []


def program(name):
    """From ORGUARD_<NAME>, or else the PATH."""
    path = os.environ["PATH"] + os.pathsep + "/usr/sbin"
    if not (found := shutil.which(os.environ.get(f"ORGUARD_{name.upper()}", name), path=path)):
        pytest.skip(f"needs {name} on PATH, or in ORGUARD_{name.upper()}")
    return found


def reserved_port():
    """A port that refuses connections until a server is put on it, and that the kernel gives to nobody else.

    A socket stays bound to it without listening. A port that was let go could be drawn again, by this test or another.
    """
    _reservations.append(holder := socket.socket())
    holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    holder.bind((LOOPBACK, 0))
    return holder.getsockname()[1]


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex((LOOPBACK, port)) == 0


def make_certificate(folder):
    """A self-signed certificate for loopback, and its key."""
    certificate, key = folder / "cert.pem", folder / "key.pem"
    options = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 2 -subj /CN=orguard-tests"
    names = ["-addext", f"subjectAltName=IP:{LOOPBACK}", "-out", certificate, "-keyout", key]
    subprocess.run([program("openssl"), *options.split(), *names], check=True, capture_output=True)
    return certificate, key


def connect_loudspeaker(folder, name="default"):
    """ALSA's own plug-ins stand in for a sound card in `isolated(folder)`. Returns the file of the last sound."""
    if not find_library("asound"):
        pytest.skip("needs ALSA (libasound2)")
    (heard := folder / f"{name}.raw").touch()
    # It plays silence at full speed afterwards, so only the start is kept.
    keep_start = f"|head -c 1000000 > {heard}; cat > /dev/null"
    hint = f'hint {{ show on; description "{name}" }}'
    with (folder / "asound.conf").open("a") as devices:
        devices.write(
            f'pcm.!{name} {{ type file; file "{keep_start}"; format raw; slave.pcm {{ type null }} {hint} }}\n'
        )
    return heard


def encode_h264(pictures, path, fps=10):
    """As a camera would: no reordered frames, and a key frame every second."""
    pictures = iter(pictures)
    first = next(pictures)
    source = f"-v error -y -f rawvideo -pix_fmt bgr24 -s {first.shape[1]}x{first.shape[0]} -r {fps} -i -"
    codec = f"-c:v libx264 -preset veryfast -tune zerolatency -pix_fmt yuv420p -g {fps:.0f}"
    with subprocess.Popen([program("ffmpeg"), *source.split(), *codec.split(), path], stdin=subprocess.PIPE) as encoder:
        encoder.stdin.write(first.tobytes())
        for bgr in pictures:
            encoder.stdin.write(bgr.tobytes())
    return path


class Server:
    def __init__(self, command, folder):
        self._command, self._folder = command, folder
        self.start()

    def start(self):
        with (self._folder / f"{self.port}.log").open("ab") as log:
            self.process = subprocess.Popen(self._command, cwd=self._folder, stdout=log, stderr=log)
        wait_until(lambda: is_listening(self.port) or self.process.poll() is not None)
        assert self.process.poll() is None, (self._folder / f"{self.port}.log").read_text()

    def pause(self):
        self.process.send_signal(signal.SIGSTOP)

    def resume(self):
        self.process.send_signal(signal.SIGCONT)

    def close(self):
        self.process.kill()
        self.process.wait()


class RtspServer(Server):
    """mediamtx, which wants a password of its readers. It plays `clip` in a loop, if there is one."""

    PASSWORD = "hunter2"

    def __init__(self, folder, clip=None):
        self.port, self._clip, self._publisher = reserved_port(), clip, None
        self.publishing_url = f"rtsp://{LOOPBACK}:{self.port}/room"
        self.url = self.publishing_url.replace("//", f"//nurse:{self.PASSWORD}@")
        settings = {
            "rtspAddress": f"{LOOPBACK}:{self.port}",
            "rtspTransports": ["tcp"],
            **dict.fromkeys(["rtmp", "hls", "webrtc", "srt"], False),
            "readTimeout": "60s",  # so that the publisher outlasts a pause
            "authInternalUsers": [
                {"user": "any", "permissions": [{"action": "publish"}]},
                {"user": "nurse", "pass": self.PASSWORD, "permissions": [{"action": "read"}]},
            ],
            "paths": {"room": {}},
        }
        (file := folder / f"{self.port}.yml").write_text(json.dumps(settings))
        super().__init__([program("mediamtx"), file], folder)

    def start(self):
        super().start()
        if self._clip:
            loop = ["-v", "quiet", "-nostdin", "-re", "-stream_loop", "-1", "-i", self._clip]
            sink = ["-c", "copy", "-f", "rtsp", "-rtsp_transport", "tcp", self.publishing_url]
            self._publisher = subprocess.Popen([program("ffmpeg"), *loop, *sink])

    def close(self):
        super().close()
        if self._publisher:
            self._publisher.kill()
            self._publisher.wait()


class Broker(Server):
    """mosquitto, which keeps its sessions when it is stopped. With `tls`, that is on `tls_port`."""

    def __init__(self, folder, tls=None, acl=None, settings=()):
        self.port, self.tls_port = reserved_port(), reserved_port()
        lines = [f"user {getpass.getuser()}", "allow_anonymous true", "persistence true", "max_queued_messages 99999"]
        if acl:
            (folder / "acl").write_text(acl)
            lines.append("acl_file acl")
        if tls:
            lines += [f"listener {self.tls_port} {LOOPBACK}", f"certfile {tls[0]}", f"keyfile {tls[1]}"]
        (folder / "mosquitto.conf").write_text("\n".join([*lines, f"listener {self.port} {LOOPBACK}", *settings, ""]))
        super().__init__([program("mosquitto"), "-c", "mosquitto.conf"], folder)

    @property
    def table(self):
        return f'[mqtt]\nhost = "{LOOPBACK}"\nport = {self.port}\ntls = false\n'

    def stop(self):
        self.process.terminate()
        self.process.wait()


class SlowRoute:
    """A way to a broker on which its answers take 20 ms. `most_unanswered` is of any one connection's messages."""

    _PUBLISH, _PUBACK = 3, 4

    def __init__(self, broker):
        self.most_unanswered, self.answering, self._sockets = 0, True, []
        self._listener = socket.create_server((LOOPBACK, 0))
        self.table = broker.table.replace(str(broker.port), str(self._listener.getsockname()[1]))
        threading.Thread(target=self._accept, args=(broker.port,), daemon=True).start()

    def cut(self):
        while self._sockets:
            with suppress(OSError), self._sockets.pop() as each:
                each.shutdown(socket.SHUT_RDWR)

    def close(self):
        self._sockets.append(self._listener)
        self.cut()

    def _accept(self, port):
        with suppress(OSError):
            while True:
                ends, unanswered = [self._listener.accept()[0], socket.create_connection((LOOPBACK, port))], []
                self._sockets += ends
                for source, sink in (ends, ends[::-1]):
                    arguments = source, sink, unanswered, source is ends[0]
                    threading.Thread(target=self._carry, args=arguments, daemon=True).start()

    def _carry(self, source, sink, unanswered, from_client):
        with suppress(OSError), source.makefile("rb") as stream:
            while len(packet := stream.read(2)) == 2:
                while packet[-1] & 0x80:
                    packet += stream.read(1)
                packet += stream.read(sum((byte & 0x7F) << 7 * place for place, byte in enumerate(packet[1:])))
                if from_client and packet[0] >> 4 == self._PUBLISH:
                    unanswered.append(packet)
                    self.most_unanswered = max(self.most_unanswered, len(unanswered))
                elif not from_client and packet[0] >> 4 == self._PUBACK:
                    if not self.answering:
                        continue
                    time.sleep(0.02)
                    unanswered.pop()
                sink.sendall(packet)


class SocksProxy(Server):
    """microsocks, which notes each connection in its `log`."""

    def __init__(self, folder):
        self.port = reserved_port()
        self.url, self.log = f"socks5://{LOOPBACK}:{self.port}", folder / f"{self.port}.log"
        super().__init__([program("microsocks"), "-i", LOOPBACK, "-p", str(self.port)], folder)


class Subscriber:
    """Hears everything on a broker, in a session that outlasts the broker's restarts."""

    def __init__(self, broker, name="subscriber", user=None):
        self.messages, subscribed = [], threading.Event()
        self._client = client = Client(CallbackAPIVersion.VERSION2, name, clean_session=False)
        client.on_message = lambda _client, _data, message: self.messages.append(message)
        client.on_subscribe = lambda *_: subscribed.set()
        client.reconnect_delay_set(1, 1)
        client.username_pw_set(user)
        client.connect(LOOPBACK, broker.port)
        client.subscribe("#", qos=1)
        client.loop_start()
        wait_until(subscribed.is_set)

    def heard(self, leaf):
        return [json.loads(payload) for payload in self.payloads(leaf) if payload]

    def payloads(self, leaf):
        return [message.payload.decode() for message in list(self.messages) if message.topic.endswith(f"/{leaf}")]

    def await_switches(self, room, **wanted):
        """Until each of a room's ON/OFF topics says what is wanted."""
        wait_until(lambda: all(self.payloads(f"{room}/{leaf}")[-1:] == [word] for leaf, word in wanted.items()))

    def await_state(self, state):
        return wait_until(lambda: (states := self.heard("state")) and states[-1]["state"] == state and states[-1])

    def publish(self, topic, payload, retain=False):
        self._client.publish(topic, payload, qos=1, retain=retain).wait_for_publish(30)

    def close(self):
        self._client.disconnect()


class Receiver:
    """A webhook's far end. It answers `status`, or what that returns for an event; while `hung`, nothing.

    It answers OPTIONS with `options_status`. With `tls`, a certificate and its key, it speaks HTTPS.
    """

    def __init__(self, tls=None):
        self.status, self.options_status, self.headers, self.hung = 204, 405, {}, False
        self.asked, self.asked_at, self.paths, self.accepted = [], [], [], []
        receiver = self

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self):
                event = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
                receiver.asked_at.append(time.monotonic())
                receiver.paths.append(self.path)
                receiver.asked.append((self.headers, event))
                wait_until(lambda: not receiver.hung, patience_s=600)
                status = receiver.status(event) if callable(receiver.status) else receiver.status
                if status < 300:
                    receiver.accepted.append(event)
                self.send_response(status)
                for name, value in receiver.headers.items():
                    self.send_header(name, value)
                self.end_headers()

            def do_OPTIONS(self):
                self.send_error(receiver.options_status)

            def log_message(self, *_):
                pass

        self._server = ThreadingHTTPServer((LOOPBACK, 0), Handler)
        self._server.handle_error = lambda *_: None  # the sender may have been killed
        if tls:
            context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
            context.load_cert_chain(*tls)
            self._server.socket = context.wrap_socket(self._server.socket, server_side=True)
        self.url = f"{'https' if tls else 'http'}://{LOOPBACK}:{self._server.server_port}/hook/hunter2"
        self.table = f'[webhook]\nurl = "{self.url}"\n'
        threading.Thread(target=self._server.serve_forever, args=(0.05,), daemon=True).start()

    def close(self):
        self.hung = False
        self._server.shutdown()
        self._server.server_close()
