"""Who may ask: the right host name, no other web site, and the token where there is one."""

import socket
from dataclasses import dataclass
from hmac import compare_digest
from http import HTTPStatus
from ipaddress import ip_address
from urllib.parse import urlsplit

from fastapi import Request
from fastapi.responses import JSONResponse
from pydantic import SecretStr
from starlette.datastructures import MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from orguard.config import WebSettings, is_loopback

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' blob:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cross-Origin-Opener-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}
_MONITORING_PATHS = ("/metrics", "/health")
_LARGEST_BODY = 2**18


@dataclass
class Guard:
    """Plain ASGI, since FastAPI's own kind of middleware costs more than answering does."""

    app: ASGIApp
    settings: WebSettings

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        refused = _refusal(Request(scope), self.settings)
        answer = JSONResponse({"detail": refused[1]}, refused[0]) if refused else self.app
        await answer(scope, receive, send_guarded)


def _refusal(request: Request, settings: WebSettings) -> tuple[HTTPStatus, str] | None:
    headers, path = request.headers, request.scope["path"]
    host = headers.get("host", "").lower()
    if not _is_ours(host, settings):
        return HTTPStatus.FORBIDDEN, "this host name is not in web.allowed_hosts"
    if "origin" in headers and headers["origin"].lower() not in (f"http://{host}", f"https://{host}"):
        return HTTPStatus.FORBIDDEN, "other web sites may not use this dashboard"
    # The page itself holds no data, so anyone may link to it, and it can ask for the token.
    if request.method == "GET" and (path == "/" or path.startswith("/static/")):
        return None
    if headers.get("sec-fetch-site", "none") not in ("none", "same-origin"):
        return HTTPStatus.FORBIDDEN, "other web sites may not use this dashboard"
    tokens = [settings.token, settings.metrics_token if path in _MONITORING_PATHS else None]
    if settings.token and not any(_bears(request, token) for token in tokens if token):
        return HTTPStatus.UNAUTHORIZED, "the token is missing or wrong"
    if request.method in ("POST", "PUT"):
        # A form on another site cannot send this type.
        if headers.get("content-type", "").split(";")[0].strip().lower() != "application/json":
            return HTTPStatus.UNSUPPORTED_MEDIA_TYPE, "send application/json"
        if "transfer-encoding" in headers or int(headers.get("content-length", 0)) > _LARGEST_BODY:
            return HTTPStatus.REQUEST_ENTITY_TOO_LARGE, f"send {_LARGEST_BODY} bytes at most, with a Content-Length"
    return None


def _bears(request: Request, token: SecretStr) -> bool:
    return compare_digest(
        request.headers.get("authorization", "").encode(), f"Bearer {token.get_secret_value()}".encode()
    )


def _is_ours(host: str, settings: WebSettings) -> bool:
    """Another site can point a name of its own at this machine, but not an address."""
    try:
        name = urlsplit(f"//{host}").hostname or ""
        own = [] if is_loopback(settings.host) else [settings.host, socket.gethostname()]
        if is_loopback(name) or name in (known.lower() for known in own + settings.allowed_hosts):
            return True
        return bool(ip_address(name) and own)
    except ValueError:
        return False
