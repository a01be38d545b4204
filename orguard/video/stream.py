"""A camera that FFmpeg connects to by itself: RTSP, and any other protocol but HTTP."""

import re
import socket
import ssl
import sys
from contextlib import ExitStack
from pathlib import Path
from urllib.parse import quote, urlsplit

import av

from orguard.errors import InputError
from orguard.tls import explain, tls_context
from orguard.video.backlog import OPEN_TIMEOUT_S, READ_TIMEOUT_S, Arrivals, read_live
from orguard.video.decoding import QUICK_START, open_container
from orguard.video.live import LoginRefused
from orguard.video.relay import relayed
from orguard.video.urls import Login

_RTSP_PORTS = {"rtsp": 554, "rtsps": 322}
# FFmpeg cuts a longer one short.
_LONGEST_LOGIN = 127
# FFmpeg answers the last digest challenge, and knows only MD5.
_DIGEST = re.compile(rb"^WWW-Authenticate:\s*Digest\s(?:.*algorithm=\"?([\w-]{1,20}))?", re.IGNORECASE | re.MULTILINE)
# On Windows, FFmpeg leaves certificates to the system, which trusts only its own authorities.
FFMPEG_READS_CA_FILE = sys.platform != "win32"


def read_address(url: str, login: Login | None, ca_file: Path | None, rotate: int) -> Arrivals:
    with ExitStack() as stack:
        address, options = url, _options(url, ca_file)
        if url.startswith("rtsps:") and ca_file and not FFMPEG_READS_CA_FILE:
            try:
                place = stack.enter_context(relayed(_connect(url, ca_file)))
            except (OSError, ValueError) as error:
                raise InputError(f"cannot open the stream: {explain(error)}") from None
            address = urlsplit(url)._replace(scheme="rtsp", netloc=place).geturl()
            options["rtsp_transport"] = "tcp"
        try:
            # A time limit on reading would take the interpreter lock for every packet, so the socket's own is used.
            container = open_container(_with_login(address, login), options, timeout=(OPEN_TIMEOUT_S, None))
        except av.FFmpegError as error:
            # Its text quotes the address.
            raise _explained(error, url, login, ca_file) from None
        yield from read_live(container, rotate)


def _with_login(url: str, login: Login | None) -> str:
    if not login:
        return url
    escaped = ":".join(quote(part, safe="!$&'()*,;=") for part in login)
    if len(escaped) > _LONGEST_LOGIN:
        raise InputError(f"the user and password are too long: together, escaped, over {_LONGEST_LOGIN} characters")
    return url.replace("://", f"://{escaped}@", 1)


def _options(url: str, ca_file: Path | None) -> dict[str, str]:
    microseconds = str(round(READ_TIMEOUT_S * 1e6))
    options = QUICK_START | {"rw_timeout": microseconds, "tls_verify": "1"}
    # The FFmpeg in PyAV's wheels does not know where this system keeps its authorities.
    if authorities := ca_file or ssl.get_default_verify_paths().cafile:
        options["ca_file"] = str(authorities)
    if url.startswith("rtsp"):
        # The camera is never asked for its sound. To other protocols, `timeout` means "listen".
        options |= {"allowed_media_types": "video", "rtsp_flags": "prefer_tcp", "timeout": microseconds}
    return options


def _explained(error: av.FFmpegError, url: str, login: Login | None, ca_file: Path | None) -> InputError:
    """FFmpeg does not say why a certificate or a login failed, so an RTSP camera is asked again, without a login."""
    refused = isinstance(error, av.HTTPUnauthorizedError | av.HTTPForbiddenError)
    silent = isinstance(error, av.ExitError | TimeoutError)
    if (url.startswith("rtsps:") and not silent) or (url.startswith("rtsp:") and refused):
        try:
            digests = _DIGEST.findall(_describe(url, ca_file))
        except (OSError, ValueError) as cause:
            if not refused:
                return InputError(f"cannot open the stream: {explain(cause)}")
        else:
            if (
                refused
                and login
                and digests
                and (algorithm := digests[-1].decode().upper()) not in ("", "MD5", "MD5-SESS")
            ):
                return InputError(
                    f"the camera asks for {algorithm} digest authentication, which orguard has only for HTTP: "
                    "set the camera's RTSP digest algorithm to MD5, or use its HTTP address"
                )
    if refused:
        return LoginRefused(login)
    if isinstance(error, av.HTTPNotFoundError):
        return InputError("the camera has no stream at this path")
    cause_text = "no answer in time" if silent else error.strerror
    return InputError(f"cannot open the stream ({cause_text}): check its address and the network")


def _describe(url: str, ca_file: Path | None) -> bytes:
    """The head of an RTSP camera's answer to a request without a login."""
    with _connect(url, ca_file) as connection:
        connection.sendall(f"DESCRIBE {url} RTSP/1.0\r\nCSeq: 1\r\n\r\n".encode())
        return connection.recv(8192)


def _connect(url: str, ca_file: Path | None) -> socket.socket:
    address = urlsplit(url)
    context = tls_context(ca_file) if address.scheme == "rtsps" else None
    place = address.hostname, address.port or _RTSP_PORTS[address.scheme]
    connection = socket.create_connection(place, READ_TIMEOUT_S)
    return context.wrap_socket(connection, server_hostname=address.hostname) if context else connection
