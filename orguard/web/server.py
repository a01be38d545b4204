"""The web server, on a thread beside the cameras'."""

import logging
import os
import socket
import ssl
import threading
from collections.abc import Iterator
from contextlib import contextmanager

import uvicorn

from orguard.config import WebSettings, is_loopback
from orguard.errors import OrguardError
from orguard.monitor.supervisor import Supervisor
from orguard.outputs.tls import tls_context
from orguard.web.app import create_app

log = logging.getLogger(__name__)

CLOSING_S = 0.3


def listen(settings: WebSettings) -> socket.socket:
    """Bound here, not by uvicorn, so that a taken port or a bad certificate gets one line before anything starts."""
    tls_context(None, settings.cert_file, settings.key_file, ssl.Purpose.CLIENT_AUTH)
    family = socket.AF_INET6 if ":" in settings.host else socket.AF_INET
    try:
        listener = socket.create_server((settings.host, settings.port), family=family)
    except OSError as error:
        cause = os.strerror(error.errno) if error.errno and error.errno > 0 else "no such address"
        raise OrguardError(f"the dashboard cannot listen on {settings.host} port {settings.port}: {cause}") from error
    # asyncio does not set this on such a socket, and each answer's body would wait 40 ms behind its headers.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


@contextmanager
def serving(supervisor: Supervisor) -> Iterator[None]:
    settings = supervisor.config.web
    listener = listen(settings)
    server = uvicorn.Server(
        uvicorn.Config(
            create_app(supervisor),
            log_config=None,
            log_level="error",
            access_log=False,
            lifespan="off",
            ws="none",
            server_header=False,
            ssl_certfile=settings.cert_file,
            ssl_keyfile=settings.key_file,
        )
    )
    thread = threading.Thread(target=server.run, args=([listener],), name="orguard-web", daemon=True)
    thread.start()
    host = socket.gethostname() if settings.host in ("0.0.0.0", "::") else settings.host
    scheme, port = "https" if settings.cert_file else "http", listener.getsockname()[1]
    log.info("The dashboard is at %s://%s:%d/", scheme, f"[{host}]" if ":" in host else host, port)
    if not (settings.cert_file or is_loopback(settings.host)):
        log.warning("without web.cert_file, its pictures and its token cross the network unencrypted")
    try:
        yield
    finally:
        server.should_exit = server.force_exit = True
        thread.join(CLOSING_S)
