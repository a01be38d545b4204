"""A port on loopback that leads to a TLS connection of ours, for an FFmpeg that cannot check the certificate."""

import select
import socket
import ssl
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress

# More than a TLS record holds, so that no decrypted bytes are left where `select` cannot see them.
_CHUNK_BYTES = 2**16


@contextmanager
def relayed(camera: socket.socket) -> Iterator[str]:
    """The "host:port" at which one client can talk to `camera`. It is closed when either side hangs up."""
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.settimeout(camera.gettimeout())
        threading.Thread(target=_relay, args=(listener, camera), name="orguard-relay", daemon=True).start()
        yield "{}:{}".format(*listener.getsockname())


def _relay(listener: socket.socket, camera: socket.socket) -> None:
    with suppress(OSError), camera, listener.accept()[0] as client:
        # The camera's bytes may be TLS's own, with nothing in them to wait for.
        camera.setblocking(False)
        while True:
            for sender in select.select([camera, client], [], [])[0]:
                with suppress(ssl.SSLWantReadError):
                    if not (chunk := sender.recv(_CHUNK_BYTES)):
                        return
                    (camera if sender is client else client).sendall(chunk)
