"""Each event as an HTTP POST."""

from http import HTTPStatus

import httpx

from orguard.outputs.settings import WebhookSettings
from orguard.outputs.tls import tls_context
from orguard.record.store import Record
from orguard.retry_queue import DeliveryError, RejectedError

_OBJECTIONS = (HTTPStatus.BAD_REQUEST, HTTPStatus.REQUEST_ENTITY_TOO_LARGE, HTTPStatus.UNPROCESSABLE_ENTITY)


class Webhook:
    """No message shows the address, any part of which may be a secret."""

    def __init__(self, settings: WebhookSettings) -> None:
        self._url = settings.url.get_secret_value()
        self._client = httpx.Client(
            headers={"Authorization": f"Bearer {settings.token.get_secret_value()}"} if settings.token else {},
            verify=tls_context(settings.ca_file),
            timeout=settings.timeout_s,
        )

    def send(self, record: Record) -> None:
        status = self._ask("POST", record, {"Idempotency-Key": record["id"]})
        # A conflict is how some receivers say that they have this key already.
        if not (httpx.codes.is_success(status) or status == HTTPStatus.CONFLICT):
            raise (RejectedError if status in _OBJECTIONS else DeliveryError)(f"the receiver answers {status}")

    def probe(self) -> int:
        """The status that the receiver gives a request which changes nothing."""
        return self._ask("OPTIONS", None, {})

    def _ask(self, method: str, record: Record | None, headers: dict[str, str]) -> int:
        try:
            with self._client.stream(method, self._url, json=record, headers=headers) as response:
                return response.status_code
        except httpx.ConnectError as error:
            raise DeliveryError(f"cannot connect: {error}") from error
        except (httpx.HTTPError, httpx.InvalidURL) as error:
            raise DeliveryError(f"no answer ({type(error).__name__})") from error
