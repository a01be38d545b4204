"""One MQTT 5 connection, kept up for ever."""

import hashlib
import json
import sys
import threading
from collections.abc import Callable
from typing import Any

from paho.mqtt.client import Client, MQTTMessage
from paho.mqtt.enums import CallbackAPIVersion, MQTTProtocolVersion
from paho.mqtt.packettypes import PacketTypes
from paho.mqtt.reasoncodes import ReasonCode
from paho.mqtt.subscribeoptions import SubscribeOptions

from orguard.outputs.settings import MqttSettings
from orguard.outputs.tls import tls_context
from orguard.record.store import Record
from orguard.retry_queue import DeliveryError, RejectedError

# The broker publishes the will after one and a half times this without a word.
KEEPALIVE_S = 10
LONGEST_RETRY_S = 5
ANSWER_S = 10.0


class Link:
    """With `state_topic`, it keeps a retained state there, which `will` replaces when the connection is lost."""

    def __init__(self, settings: MqttSettings, state_topic: str | None = None, will: Record | None = None) -> None:
        self.problem: str | None = None
        self._state_topic = state_topic
        self._state: str | None = None
        self._subscription: tuple[str, Callable[[bytes], None]] | None = None
        self._answers: dict[int, ReasonCode] = {}
        self._changed = threading.Condition()
        # The same id after a restart makes the broker end the old connection, will and all, before this one speaks.
        name = f"orguard{hashlib.sha256(state_topic.encode()).hexdigest()[:16]}" if state_topic else ""
        self._client = client = Client(CallbackAPIVersion.VERSION2, name, protocol=MQTTProtocolVersion.MQTTv5)
        if settings.tls:
            client.tls_set_context(tls_context(settings.ca_file, settings.cert_file, settings.key_file))
        if settings.username:
            client.username_pw_set(
                settings.username, settings.password.get_secret_value() if settings.password else None
            )
        if state_topic:
            client.will_set(state_topic, json.dumps(will), qos=1, retain=True)
        client.on_connect, client.on_connect_fail = self._on_connect, self._on_connect_fail
        client.on_disconnect, client.on_subscribe = self._on_disconnect, self._on_subscribe
        client.on_publish, client.on_message = self._on_publish, self._on_message
        client.reconnect_delay_set(1, LONGEST_RETRY_S)
        # A clean start, or commands sent while orguard was away would be obeyed hours late.
        client.connect_async(*settings.address, KEEPALIVE_S, clean_start=True)

    def listen(self, topic: str, on_message: Callable[[bytes], None]) -> None:
        """Call before `start`. Retained messages are not passed on."""
        self._subscription = topic, on_message

    def start(self) -> None:
        self._client.loop_start()

    def show(self, state: Record) -> None:
        with self._changed:
            self._state = json.dumps(state)
        self._publish_state()

    def await_connection(self) -> None:
        with self._changed:
            self._changed.wait_for(lambda: self._client.is_connected() or self.problem, ANSWER_S)
        if not self._client.is_connected():
            raise DeliveryError(self.problem or "the broker does not answer")

    def deliver(self, topic: str, record: Record) -> None:
        """Returns when the broker has taken it. One thread at a time may call this."""
        self.await_connection()
        self._answers.clear()
        message = self._client.publish(topic, json.dumps(record), qos=1).mid
        with self._changed:
            self._changed.wait_for(lambda: message in self._answers or not self._client.is_connected(), ANSWER_S)
        if (answer := self._answers.get(message)) is None:
            raise DeliveryError("the broker does not answer")
        if answer.is_failure:
            raise RejectedError(f"the broker refuses events: {answer}")

    def close(self) -> None:
        self._client.disconnect(ReasonCode(PacketTypes.DISCONNECT, "Disconnect with will message"))

    def _publish_state(self) -> None:
        # At QoS 0, or an old state could be sent again after a newer one.
        if self._state_topic and self._state and self._client.is_connected():
            self._client.publish(self._state_topic, self._state, retain=True)

    def _note(self, problem: str | None) -> None:
        with self._changed:
            self.problem = problem
            self._changed.notify_all()

    def _on_connect(self, client: Client, _data: Any, _flags: Any, answer: ReasonCode, _properties: Any) -> None:
        self._note(f"the broker refuses the connection: {answer}" if answer.is_failure else None)
        if answer.is_failure:
            return
        if self._subscription:
            # Otherwise the broker takes the flag off a retained message that arrives while we listen.
            client.subscribe(self._subscription[0], options=SubscribeOptions(qos=1, retainAsPublished=True))
        self._publish_state()

    def _on_connect_fail(self, *_: Any) -> None:
        # Paho passes no error, but calls this while handling it.
        self._note(f"cannot connect to the broker: {sys.exception()}")

    def _on_disconnect(self, *_: Any) -> None:
        self._note(self.problem or "the broker closed the connection")

    def _on_subscribe(self, _client: Client, _data: Any, _id: int, answers: list[ReasonCode], _properties: Any) -> None:
        if answers[0].is_failure:
            self._note(f"the broker refuses to pass on commands: {answers[0]}")

    def _on_publish(self, _client: Client, _data: Any, message: int, answer: ReasonCode, _properties: Any) -> None:
        with self._changed:
            # States end here too, and nobody waits for those.
            self._answers = dict([*self._answers.items(), (message, answer)][-16:])
            self._changed.notify_all()

    def _on_message(self, _client: Client, _data: Any, message: MQTTMessage) -> None:
        if self._subscription and not message.retain:
            self._subscription[1](bytes(message.payload))
