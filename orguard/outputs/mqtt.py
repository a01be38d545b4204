"""Rooms' events, states and commands on an MQTT broker."""

import logging
import math
from collections.abc import Callable, Sequence
from functools import partial
from urllib.parse import quote

from pydantic import ValidationError

from orguard.alarm.arming import Command
from orguard.alarm.events import FORMAT, iso_time, utc_time
from orguard.alarm.status import Status
from orguard.errors import InputError
from orguard.outputs.broker import Link
from orguard.outputs.settings import MqttSettings
from orguard.record.store import Record

log = logging.getLogger(__name__)

REFRESH_S = 30.0

Obey = Callable[[str, Command, str], None]


def topic_level(name: str) -> str:
    """A name as exactly one level of a topic."""
    return "".join(quote(letter, safe="") if letter in "%/+#$" else letter for letter in name)


class Mqtt:
    """A connection has only one will, so each room has its own: no room stays "watching" after a crash."""

    def __init__(self, settings: MqttSettings, machine: str, rooms: Sequence[str], obey: Obey) -> None:
        self._root = f"{settings.topic}/{topic_level(machine)}"
        self._machine = machine
        self._obey = obey
        self._links: dict[str, Link] = {}
        self._shown: dict[str, tuple[Record, float]] = {}
        for room in rooms:
            will = {"format": FORMAT, "machine": machine, "camera": room, "state": "offline"}
            self._links[room] = Link(settings, self._topic(room, "state"), will)
            if settings.control:
                self._links[room].listen(self._topic(room, "command"), partial(self._on_command, room))

    @property
    def problem(self) -> str | None:
        return next((link.problem for link in self._links.values() if link.problem), None)

    def start(self) -> None:
        for link in self._links.values():
            link.start()

    def send(self, record: Record) -> None:
        # An event left by an earlier process may be of a room that is gone.
        link = self._links.get(record["camera"]) or next(iter(self._links.values()))
        link.deliver(self._topic(record["camera"], "event"), record)

    def show(self, status: Status) -> None:
        state = status.to_record()
        shown, shown_at = self._shown.get(status.room, (None, -math.inf))
        if state != shown or abs(status.at - shown_at) >= REFRESH_S:
            self._shown[status.room] = state, status.at
            self._links[status.room].show(state | {"machine": self._machine, "utc": iso_time(utc_time(status.at))})

    def close(self) -> None:
        for link in self._links.values():
            link.close()

    def _topic(self, room: str, leaf: str) -> str:
        return f"{self._root}/{topic_level(room)}/{leaf}"

    def _on_command(self, room: str, payload: bytes) -> None:
        text = payload.decode("utf-8-sig", "replace").strip()
        if not text:
            return  # someone has removed a retained command
        try:
            word = {"command": text.lower()}
            command = Command.model_validate_json(text) if text.startswith("{") else Command.model_validate(word)
            self._obey(room, command, "mqtt")
        except (ValidationError, InputError) as error:
            problem = error.errors()[0]["msg"] if isinstance(error, ValidationError) else error
            log.warning("%s: the MQTT command %.60r is ignored: %s", room, text, problem)
