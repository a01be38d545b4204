"""Rooms' events, states and commands on an MQTT broker."""

import json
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
from orguard.outputs.broker import Link, Message
from orguard.outputs.home_assistant import discovery_messages
from orguard.outputs.settings import MqttSettings
from orguard.record.store import Record
from orguard.retry_queue import DeliveryError

log = logging.getLogger(__name__)

REFRESH_S = 30.0

Obey = Callable[[str, Command, str], None]


class Topics:
    """The topics of one room."""

    def __init__(self, settings: MqttSettings, machine: str, room: str) -> None:
        root = f"{settings.topic}/{_one_level(machine)}/{_one_level(room)}"
        self.event, self.state, self.alarm, self.command = (
            f"{root}/{leaf}" for leaf in ("event", "state", "alarm", "command")
        )


def _one_level(name: str) -> str:
    return "".join(quote(letter, safe="") if letter in "%/+#$" else letter for letter in name)


class Mqtt:
    """Publishes every room. A certificate file that cannot be read is a `problem`, and is tried again."""

    def __init__(self, settings: MqttSettings, machine: str, rooms: Sequence[str], obey: Obey) -> None:
        self._settings = settings
        self._machine = machine
        self._names = rooms
        self._obey = obey
        self._rooms: dict[str, _Room] = {}
        self._unusable: str | None = None
        self._tried_at = -math.inf
        self._refused = False

    @property
    def problem(self) -> str | None:
        return self._unusable or next((room.problem for room in self._rooms.values() if room.problem), None)

    def start(self) -> None:
        try:
            rooms = {name: _Room(self._settings, self._machine, name, self._obey) for name in self._names}
        except ValueError as error:
            self._unusable = str(error)
            return
        for room in rooms.values():
            room.start()
        self._rooms, self._unusable = rooms, None

    def send(self, record: Record) -> None:
        if not (rooms := self._rooms):
            raise DeliveryError(self._unusable or "not connected yet")
        # An event left by an earlier process may be of a room that is gone.
        link = (rooms.get(record["camera"]) or next(iter(rooms.values()))).link
        link.deliver(Message(Topics(self._settings, self._machine, record["camera"]).event, json.dumps(record)))

    def show(self, status: Status) -> None:
        if self._unusable and abs(status.at - self._tried_at) >= REFRESH_S:
            self._tried_at = status.at
            self.start()
        if self._rooms:
            self._rooms[status.room].show(status)
        refusal = next((room.refusal for room in self._rooms.values() if room.refusal), None)
        if refusal and not self._refused:
            log.warning("mqtt: %s", refusal)
        self._refused = bool(refusal)

    def close(self) -> None:
        for room in self._rooms.values():
            room.close()


class _Room:
    """One room's connections. A connection has only one will, so each topic that a crash must reset has its own."""

    def __init__(self, settings: MqttSettings, machine: str, name: str, obey: Obey) -> None:
        self._settings = settings
        self._machine = machine
        self._topics = topics = Topics(settings, machine, name)
        offline = {"format": FORMAT, "machine": machine, "camera": name, "state": "offline"}
        self.link = Link(settings, Message(topics.state, json.dumps(offline)))
        self._on_off = None if settings.on_off is False else Link(settings, Message(topics.alarm, "OFF"))
        self._links = [link for link in (self.link, self._on_off) if link]
        self._discovery = (
            discovery_messages(settings, name, topics.state, topics.command) if settings.home_assistant else []
        )
        if settings.control:
            self.link.listen(topics.command, partial(_on_command, obey, name))
        self._state: Record = {}
        self._stamped_at = -math.inf

    @property
    def problem(self) -> str | None:
        return self.link.problem or (self._on_off.problem if self._on_off and self._settings.on_off else None)

    @property
    def refusal(self) -> str | None:
        return next((link.refusal for link in self._links if link.refusal), None)

    def start(self) -> None:
        for link in self._links:
            link.start()

    def show(self, status: Status) -> None:
        state = status.to_record() | {"sounding": status.sounding, "machine": self._machine}
        if state != self._state or abs(status.at - self._stamped_at) >= REFRESH_S:
            self._state, self._stamped_at = state, status.at
        stamped = state | {"utc": iso_time(utc_time(self._stamped_at))}
        for message in (*self._discovery, Message(self._topics.state, json.dumps(stamped))):
            self.link.retain(message)
        if self._on_off:
            self._on_off.retain(Message(self._topics.alarm, "ON" if status.sounding else "OFF"), REFRESH_S)

    def close(self) -> None:
        for link in self._links:
            link.close()


def _on_command(obey: Obey, room: str, payload: bytes) -> None:
    text = payload.decode("utf-8-sig", "replace").strip()
    if not text:
        return  # someone has removed a retained command
    try:
        word = {"command": text.lower()}
        obey(room, Command.model_validate_json(text) if text.startswith("{") else Command.model_validate(word), "mqtt")
    except (ValidationError, InputError) as error:
        problem = error.errors()[0]["msg"] if isinstance(error, ValidationError) else error
        log.warning("%s: the MQTT command %.60r is ignored: %s", room, text, problem)
