"""One MQTT 5 connection, which reconnects by itself."""

import hashlib
import math
import ssl
import sys
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from paho.mqtt.client import Client, MQTTMessage
from paho.mqtt.enums import CallbackAPIVersion, MQTTProtocolVersion
from paho.mqtt.packettypes import PacketTypes
from paho.mqtt.reasoncodes import ReasonCode
from paho.mqtt.subscribeoptions import SubscribeOptions

from orguard.outputs.settings import MqttSettings
from orguard.retry_queue import DeliveryError, RejectedError
from orguard.tls import explain, tls_context

# The broker publishes the will once it has heard nothing for one and a half times this.
KEEPALIVE_S = 10
LONGEST_RETRY_S = 5
ANSWER_S = 10.0
REFUSED_RETRY_S = 10.0


@dataclass(frozen=True)
class Message:
    topic: str
    payload: str


@dataclass
class _Retained:
    """What was last published to a retained topic, and what the broker said."""

    payload: str | None = None
    published_at: float = -math.inf
    unanswered_id: int | None = None
    refusal: str | None = None


def tls_for(settings: MqttSettings) -> ssl.SSLContext | None:
    return tls_context(settings.ca_file, settings.cert_file, settings.key_file) if settings.tls else None


class Link:
    """A connection to the broker. The broker retains `will` when the connection ends, for whatever reason."""

    def __init__(self, settings: MqttSettings, tls: ssl.SSLContext | None, will: Message | None = None) -> None:
        self._uses_tls = bool(tls)
        self._trouble: str | None = None
        self._closed = False
        self._retained: dict[str, _Retained] = {}
        self._subscription: tuple[str, Callable[[bytes], None]] | None = None
        # By message id, with the time of each answer, since ids are used again.
        self._answers: dict[int, tuple[float, ReasonCode]] = {}
        self._changed = threading.Condition()
        # With the same id after a restart, the broker ends the old connection first, so its will cannot arrive late.
        name = f"orguard{hashlib.sha256(will.topic.encode()).hexdigest()[:16]}" if will else ""
        self._client = client = Client(CallbackAPIVersion.VERSION2, name, protocol=MQTTProtocolVersion.MQTTv5)
        if tls:
            client.tls_set_context(tls)
        if settings.username:
            client.username_pw_set(
                settings.username, settings.password.get_secret_value() if settings.password else None
            )
        if will:
            client.will_set(will.topic, will.payload, qos=1, retain=True)
        client.on_connect, client.on_connect_fail = self._on_connect, self._on_connect_fail
        client.on_disconnect, client.on_subscribe = self._on_disconnect, self._on_subscribe
        client.on_publish, client.on_message = self._on_publish, self._on_message
        client.on_pre_connect = self._on_pre_connect
        # This is within any broker's Receive Maximum, which paho does not read.
        client.max_inflight_messages = 1
        client.reconnect_delay_set(1, LONGEST_RETRY_S)
        # A clean start, or commands sent while orguard was away would be obeyed hours late.
        client.connect_async(*settings.address, KEEPALIVE_S, clean_start=True)

    @property
    def problem(self) -> str | None:
        """Why there is no connection, or why the broker refuses one of the retained messages."""
        return self._trouble or next((each.refusal for each in list(self._retained.values()) if each.refusal), None)

    def listen(self, topic: str, on_message: Callable[[bytes], None]) -> None:
        """Call before `start`. Retained messages are not passed on."""
        self._subscription = topic, on_message

    def start(self) -> None:
        self._client.loop_start()

    def retain(self, message: Message, refresh_s: float = math.inf) -> None:
        """Keep a message retained on its topic. It never waits, so call it again and again, from one thread.

        Each topic has one message under way at most, so that old ones do not pile up before a slow broker.
        """
        last = self._retained.setdefault(message.topic, _Retained())
        if last.unanswered_id is not None:
            if (answer := self._take_answer(last.unanswered_id, last.published_at)) is None:
                return
            last.unanswered_id, last.refusal = None, _refusal(message.topic, answer)
        now = time.monotonic()
        stale = now - last.published_at >= (REFUSED_RETRY_S if last.refusal else refresh_s)
        if (stale or last.payload != message.payload) and self._client.is_connected():
            last.payload, last.published_at = message.payload, now
            last.unanswered_id = self._client.publish(message.topic, message.payload, qos=1, retain=True).mid

    def deliver(self, message: Message) -> None:
        """Publish a message that is not retained, and return when the broker has taken it."""
        with self._changed:
            self._changed.wait_for(lambda: self._client.is_connected() or self._trouble, ANSWER_S)
        if not self._client.is_connected():
            raise DeliveryError(self._trouble or "the broker does not answer")
        began = time.monotonic()
        message_id = self._client.publish(message.topic, message.payload, qos=1).mid
        with self._changed:
            self._changed.wait_for(
                lambda: self._is_answered(message_id, began) or not self._client.is_connected(), ANSWER_S
            )
        if (answer := self._take_answer(message_id, began)) is None:
            raise DeliveryError(self._trouble or "the broker does not answer")
        if refusal := _refusal(message.topic, answer):
            raise RejectedError(refusal)

    def close(self) -> None:
        self._closed = True
        self._client.disconnect(ReasonCode(PacketTypes.DISCONNECT, "Disconnect with will message"))

    def _is_answered(self, message_id: int, since: float) -> bool:
        return message_id in self._answers and self._answers[message_id][0] >= since

    def _take_answer(self, message_id: int, since: float) -> ReasonCode | None:
        with self._changed:
            return self._answers.pop(message_id)[1] if self._is_answered(message_id, since) else None

    def _note(self, trouble: str | None) -> None:
        with self._changed:
            self._trouble = trouble
            self._changed.notify_all()

    def _on_pre_connect(self, client: Client, _data: Any) -> None:
        # Paho would resend all unanswered messages at once, past the broker's limit. Callers retry them anyway.
        client.drop_out_messages()
        self._retained = {}

    def _on_connect(self, client: Client, _data: Any, _flags: Any, answer: ReasonCode, _properties: Any) -> None:
        self._note(f"the broker refuses the connection: {answer}" if answer.is_failure else None)
        if self._closed:  # paho forgets a `disconnect` that comes while it is connecting
            self.close()
        elif self._subscription and not answer.is_failure:
            # retainAsPublished keeps the retain flag, by which `_on_message` ignores retained commands.
            client.subscribe(self._subscription[0], options=SubscribeOptions(qos=1, retainAsPublished=True))

    def _on_connect_fail(self, *_: Any) -> None:
        # Paho passes no error, but calls this while handling it.
        error = sys.exception()
        hung_up = self._uses_tls and isinstance(error, ConnectionResetError | ssl.SSLEOFError)
        self._note(f"cannot connect to the broker: {explain(error)}{'; if it has no TLS, set tls = false' * hung_up}")

    def _on_disconnect(self, _client: Client, _data: Any, flags: Any, reason: ReasonCode, _properties: Any) -> None:
        cause = f": {reason}" if flags.is_disconnect_packet_from_server and reason.is_failure else ""
        self._note(self._trouble or f"the broker closed the connection{cause}")

    def _on_subscribe(self, _client: Client, _data: Any, _id: int, answers: list[ReasonCode], _properties: Any) -> None:
        if answers[0].is_failure:
            self._note(f"the broker refuses to pass on commands: {answers[0]}")

    def _on_publish(self, _client: Client, _data: Any, message_id: int, answer: ReasonCode, _properties: Any) -> None:
        with self._changed:
            self._answers[message_id] = time.monotonic(), answer
            self._changed.notify_all()

    def _on_message(self, _client: Client, _data: Any, message: MQTTMessage) -> None:
        if self._subscription and not message.retain:
            self._subscription[1](bytes(message.payload))


def _refusal(topic: str, answer: ReasonCode) -> str | None:
    cure = "; allow it in the broker's access list" if answer == "Not authorized" else ""
    return f"the broker refuses messages to {topic}: {answer}{cure}" if answer.is_failure else None
