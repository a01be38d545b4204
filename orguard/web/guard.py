"""Access control: the right host name, no other web site, and a token that allows the request."""

import socket
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from hmac import compare_digest
from http import HTTPStatus
from ipaddress import ip_address
from urllib.parse import urlencode, urlsplit

from fastapi import Request
from fastapi.responses import JSONResponse
from pydantic import SecretStr
from starlette.datastructures import MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from orguard.config import WebSettings, is_loopback

Refusal = tuple[HTTPStatus, str]

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' blob:; media-src 'self' blob:; "
        "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cross-Origin-Opener-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}
MONITORING_ROUTES = ("GET /metrics", "GET /health")
_LARGEST_BODY = 2**18


@dataclass(frozen=True)
class Limits:
    """The routes that the view token and the rooms' tokens open; by default, none. A route is written "GET /api/rooms".

    Each of the `room_routes` must keep to the `room` in its query.
    """

    view_routes: Collection[str] = ()
    room_routes: Collection[str] = ()
    # Asked at each request, since a reload may change them.
    room_tokens: Callable[[], Mapping[str, SecretStr | None]] = dict


class Guard:
    """Middleware that refuses requests. One that passes has `request.state.access`: "full", "view" or "room".

    It is plain ASGI, since FastAPI's own kind of middleware costs more than answering does.
    """

    def __init__(self, app: ASGIApp, settings: WebSettings, token: str, limits: Limits) -> None:
        self._app = app
        self._settings = settings
        self._token = SecretStr(token)
        self._limits = limits
        # A config with a token may have a reverse proxy in front, through which anyone can reach loopback.
        self._monitoring_is_open = is_loopback(settings.host) and not settings.token

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        refused = self._refusal(Request(scope))
        answer = JSONResponse({"detail": refused[1]}, refused[0]) if refused else self._app
        await answer(scope, receive, send_guarded)

    def _refusal(self, request: Request) -> Refusal | None:
        headers, path = request.headers, request.scope["path"].removeprefix(request.scope.get("root_path", ""))
        host = headers.get("host", "").lower()
        if not _is_ours(host, self._settings):
            return HTTPStatus.FORBIDDEN, "this host name is not in web.allowed_hosts"
        if "origin" in headers and headers["origin"].lower() not in (f"http://{host}", f"https://{host}"):
            return HTTPStatus.FORBIDDEN, "other web sites may not use this page; a proxy must pass the Host header on"
        # The page itself holds no data, so anyone may link to it, and it can ask for the token.
        if request.method == "GET" and (path == "/" or path.startswith("/static/")):
            return None
        if headers.get("sec-fetch-site", "none") not in ("none", "same-origin"):
            return HTTPStatus.FORBIDDEN, "other web sites may not use this page"
        return self._token_refusal(request, f"{request.method} {path}") or _body_refusal(request)

    def _token_refusal(self, request: Request, route: str) -> Refusal | None:
        if route in MONITORING_ROUTES and (self._monitoring_is_open or _bears(request, self._settings.metrics_token)):
            return None
        if _bears(request, self._token):
            request.state.access = "full"
            return None
        if _bears(request, self._settings.view_token):
            request.state.access = "view"
            return None if route in self._limits.view_routes else (HTTPStatus.FORBIDDEN, "this token is view-only")
        for room, token in self._limits.room_tokens().items():
            if _bears(request, token):
                request.state.access = "room"
                return self._confine(request, route, room)
        return HTTPStatus.UNAUTHORIZED, "the token is missing or wrong"

    def _confine(self, request: Request, route: str, room: str) -> Refusal | None:
        """Refuse a request that goes beyond `room`, and make one that names no room name this one."""
        query = request.query_params
        if route not in self._limits.room_routes or set(query.getlist("room")) - {room}:
            return HTTPStatus.FORBIDDEN, "this token only watches and commands its own room"
        request.scope["query_string"] = urlencode({**query, "room": room}).encode()
        return None


def _body_refusal(request: Request) -> Refusal | None:
    headers = request.headers
    # A form on another site cannot send this type.
    is_json = headers.get("content-type", "").split(";")[0].strip().lower() == "application/json"
    if request.method in ("POST", "PUT", "PATCH") and not is_json:
        return HTTPStatus.UNSUPPORTED_MEDIA_TYPE, "send application/json"
    if "transfer-encoding" in headers or int(headers.get("content-length", 0)) > _LARGEST_BODY:
        return HTTPStatus.REQUEST_ENTITY_TOO_LARGE, f"send {_LARGEST_BODY} bytes at most, with a Content-Length"
    return None


def _bears(request: Request, token: SecretStr | None) -> bool:
    return token is not None and compare_digest(
        request.headers.get("authorization", "").encode(), f"Bearer {token.get_secret_value()}".encode()
    )


def _is_ours(host: str, settings: WebSettings) -> bool:
    """Whether `host` names this machine. This stops DNS rebinding, which needs a name, so IP addresses are safe."""
    try:
        name = urlsplit(f"//{host}").hostname or ""
        own = [] if is_loopback(settings.host) else [settings.host, socket.gethostname()]
        if is_loopback(name) or name in (known.lower() for known in own + settings.allowed_hosts):
            return True
        return bool(ip_address(name) and own)
    except ValueError:
        return False
