"""Each event as an HTTP POST."""

import logging
import time
from contextlib import suppress
from email.utils import mktime_tz, parsedate_tz
from http import HTTPStatus
from ipaddress import ip_address, ip_network
from urllib.parse import urlsplit
from urllib.request import getproxies, proxy_bypass

import httpx

from orguard.errors import InputError
from orguard.outputs.chat import chat_tool, discord_message, teams_message
from orguard.outputs.settings import WebhookSettings
from orguard.record.store import Record
from orguard.retry_queue import DeliveryError, RejectedError
from orguard.tls import explain, tls_context

log = logging.getLogger(__name__)

LONGEST_RETRY_AFTER_S = 3600.0

_BAD_PROXY = (
    "the proxy in HTTPS_PROXY, HTTP_PROXY or ALL_PROXY is no http://, https://, socks5:// or socks5h:// address; "
    "correct it, or put the receiver in NO_PROXY"
)
_OBJECTIONS = (HTTPStatus.BAD_REQUEST, HTTPStatus.REQUEST_ENTITY_TOO_LARGE, HTTPStatus.UNPROCESSABLE_ENTITY)


class Webhook:
    """Posts events to one address. No message shows the address, any part of which may be a secret."""

    def __init__(self, settings: WebhookSettings) -> None:
        self.problem: str | None = None  # of the settings, and not of the receiver
        self._settings = settings
        self._client: httpx.Client | None = None
        self._url = settings.url.get_secret_value()
        self._tool = chat_tool(settings)

    def start(self) -> None:
        """Find a bad certificate file or proxy now, since the first event that is wanted may be an alarm."""
        try:
            self._open()
        except DeliveryError as error:
            log.warning("webhook: %s", error)

    def send(self, record: Record) -> None:
        response = self._ask("POST", self._body(record), {"Idempotency-Key": record["id"]})
        # A conflict is how some receivers say that they have this key already.
        if response.is_success or response.status_code == HTTPStatus.CONFLICT:
            return
        problem = f"the receiver answers {response.status_code}"
        pause_s = _retry_after_s(response.headers.get("Retry-After", ""))
        raise (RejectedError if response.status_code in _OBJECTIONS and not pause_s else DeliveryError)(
            problem, pause_s
        )

    def probe(self) -> int:
        """The status that the receiver gives a request which changes nothing."""
        return self._ask("OPTIONS", None, {}).status_code

    def _body(self, record: Record) -> Record:
        # A chat tool that was recognised by its address gets the event's keys too: a site's workflow may read them.
        body = record if self._settings.body == "event" else {}
        if self._settings.body == "text":
            body = {"text": record["text"]}
        if self._tool:
            return body | (teams_message if self._tool == "teams" else discord_message)(record["text"])
        return body

    def _open(self) -> httpx.Client:
        """The client. A setting that prevents it is an outage like any other, and does not stop the alarm."""
        token = self._settings.token
        try:
            self._client = self._client or httpx.Client(
                headers={"Authorization": f"Bearer {token.get_secret_value()}"} if token else {},
                verify=tls_context(self._settings.ca_file),
                timeout=self._settings.timeout_s,
                # httpx fails on proxy variables that do not even apply to this address.
                trust_env=False,
                proxy=_proxy_for(self._url),
            )
        except (ValueError, httpx.InvalidURL) as error:
            # httpx's message may quote the proxy's password.
            self.problem = str(error) if isinstance(error, InputError) else _BAD_PROXY
            raise DeliveryError(self.problem) from error
        self.problem = None
        return self._client

    def _ask(self, method: str, body: Record | None, headers: dict[str, str]) -> httpx.Response:
        try:
            url = httpx.URL(self._url)
            if self._tool == "discord":
                url = url.copy_set_param("wait", "true")  # or it reports success for a message that it drops
            with self._open().stream(method, url, json=body, headers=headers) as response:
                return response
        except httpx.ConnectError as error:
            peer = " through the proxy" if _proxy_for(self._url) else ""
            raise DeliveryError(f"cannot connect{peer}: {explain(error)}") from error
        except httpx.ProxyError as error:
            raise DeliveryError("the proxy refuses the connection") from error
        except (httpx.HTTPError, httpx.InvalidURL) as error:
            raise DeliveryError(f"no answer ({type(error).__name__})") from error


def _proxy_for(url: str) -> str | None:
    """The environment's proxy for an address. As for curl, NO_PROXY may hold IP addresses and ranges."""
    parts, proxies = urlsplit(url), getproxies()
    proxy = proxies.get(parts.scheme) or proxies.get("all")
    if not proxy or proxy_bypass(parts.netloc.rpartition("@")[2]):
        return None
    for entry in proxies.get("no", "").replace(",", " ").split():
        with suppress(ValueError):  # either may be a name
            if entry == "*" or ip_address(parts.hostname or "") in ip_network(entry, strict=False):
                return None
    return proxy if "://" in proxy else f"http://{proxy}"


def _retry_after_s(header: str) -> float:
    """The pause that a Retry-After header asks for, in seconds or as a date; 0 if it is unreadable."""
    with suppress(ValueError, OverflowError):
        date = parsedate_tz(header)
        return min(max(0.0, mktime_tz(date) - time.time() if date else float(header)), LONGEST_RETRY_AFTER_S)
    return 0.0
