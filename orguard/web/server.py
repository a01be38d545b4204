"""A guarded web app, and the server that runs one on a thread. The dashboard and `review` share them."""

import errno
import logging
import mimetypes
import os
import socket
import ssl
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from http import HTTPStatus
from pathlib import Path

import uvicorn
from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import FileResponse, JSONResponse
from fastapi.staticfiles import StaticFiles
from starlette.types import ASGIApp

from orguard.config import WebSettings, is_loopback
from orguard.errors import InputError, OrguardError
from orguard.tls import tls_context
from orguard.web.guard import Guard, Limits
from orguard.web.signing_in import full_token, how_to_sign_in

log = logging.getLogger(__name__)

CLOSING_S = 0.3
# Python takes these from Windows' registry, where ".js" may be "text/plain", which a browser refuses to run.
_MEDIA_TYPES = {".js": "text/javascript", ".css": "text/css", ".html": "text/html", ".svg": "image/svg+xml"}


class PortInUse(OrguardError):
    """Another program is listening there."""


def new_app(settings: WebSettings, static: Path, limits: Limits | None = None) -> FastAPI:
    """An app behind the `Guard` that serves the page in `static`. The dashboard's static files are served too."""
    # The generated API pages load scripts from a CDN.
    app = FastAPI(openapi_url=None)
    app.add_middleware(Guard, settings=settings, token=full_token(settings), limits=limits or Limits())
    for suffix, media_type in _MEDIA_TYPES.items():
        mimetypes.add_type(media_type, suffix)
    app.mount("/static", StaticFiles(directory=static, packages=[("orguard.web", "static")]))

    @app.exception_handler(InputError)
    @app.exception_handler(RequestValidationError)
    def explain(_: Request, error: Exception) -> Response:
        detail = error.errors()[0]["msg"] if isinstance(error, RequestValidationError) else str(error)
        return JSONResponse({"detail": detail.removeprefix("Value error, ")}, HTTPStatus.BAD_REQUEST)

    @app.exception_handler(OrguardError)
    def explain_failure(_: Request, error: Exception) -> Response:
        return JSONResponse({"detail": str(error)}, HTTPStatus.SERVICE_UNAVAILABLE)

    @app.get("/")
    def page() -> Response:
        return FileResponse(static / "index.html")

    return app


def listen(settings: WebSettings, name: str = "dashboard") -> socket.socket:
    """The listening socket. It is bound here, so that a taken port or a bad certificate is named at the start."""
    tls_context(None, settings.cert_file, settings.key_file, ssl.Purpose.CLIENT_AUTH)
    family = socket.AF_INET6 if ":" in settings.host else socket.AF_INET
    try:
        listener = socket.create_server((settings.host, settings.port), family=family)
    except OSError as error:
        cause = os.strerror(error.errno) if error.errno and error.errno > 0 else "no such address"
        kind = PortInUse if error.errno == errno.EADDRINUSE else OrguardError
        raise kind(f"the {name} cannot listen on {settings.host} port {settings.port}: {cause}") from error
    # asyncio does not set this on such a socket, and each answer's body would wait 40 ms behind its headers.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


@contextmanager
def serving(app: ASGIApp, settings: WebSettings, name: str) -> Iterator[str]:
    """Serve `app` until the block ends, and yield its address. `name` is what messages call it."""
    listener = listen(settings, name)
    server = uvicorn.Server(
        uvicorn.Config(
            app,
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
    url = f"{scheme}://[{host}]:{port}/" if ":" in host else f"{scheme}://{host}:{port}/"
    log.info("The %s is at %s", name, how_to_sign_in(url, settings))
    if not (settings.cert_file or is_loopback(settings.host)):
        log.warning("without web.cert_file, its pictures and its token cross the network unencrypted")
    try:
        yield url
    finally:
        server.should_exit = server.force_exit = True
        thread.join(CLOSING_S)
