"""Rooms' events, states and commands on an MQTT broker."""

import json
import logging
import math
import ssl
from collections.abc import Callable
from functools import partial
from urllib.parse import quote

from pydantic import ValidationError

from orguard.alarm.arming import Command
from orguard.alarm.events import FORMAT, iso_time, utc_time
from orguard.alarm.status import Status
from orguard.errors import InputError
from orguard.outputs.broker import Link, Message, tls_for
from orguard.outputs.home_assistant import discovery_messages
from orguard.outputs.settings import MqttSettings
from orguard.record.store import Record
from orguard.retry_queue import DeliveryError

log = logging.getLogger(__name__)

REFRESH_S = 30.0
# The ON/OFF topics, each with its will. The buzzer goes off, since without orguard nobody could acknowledge it.
UNWATCHED = {"alarm": "OFF", "sound": "OFF", "fault": "ON"}

Obey = Callable[[str, Command, str], None]


class Topics:
    """The topics of one room."""

    def __init__(self, settings: MqttSettings, machine: str, room: str) -> None:
        root = f"{settings.topic}/{_one_level(machine)}/{_one_level(room)}"
        self.event, self.state, self.command = f"{root}/event", f"{root}/state", f"{root}/command"
        self.switches = {} if settings.on_off is False else {name: f"{root}/{name}" for name in UNWATCHED}


def _one_level(name: str) -> str:
    return "".join(quote(letter, safe="") if letter in "%/+#$" else letter for letter in name)


class Mqtt:
    """Publishes every room that it is shown. A certificate that cannot be read is a `problem`, and is tried again."""

    def __init__(self, settings: MqttSettings, machine: str, obey: Obey) -> None:
        self._settings = settings
        self._machine = machine
        self._obey = obey
        self._tls: ssl.SSLContext | None = None
        # Events have a connection of their own, since they outlast their room.
        self._events: Link | None = None
        self._rooms: dict[str, _Room] = {}
        self._unusable: str | None = None
        self._tried_at = -math.inf
        self._troubled = False

    @property
    def problem(self) -> str | None:
        return self._unusable or next((room.problem for room in list(self._rooms.values()) if room.problem), None)

    def start(self) -> None:
        try:
            self._tls = tls_for(self._settings)
        except ValueError as error:
            self._unusable = str(error)
            return
        self._events, self._unusable = Link(self._settings, self._tls), None
        self._events.start()

    def send(self, record: Record) -> None:
        if not self._events:
            raise DeliveryError(self._unusable or "not connected yet")
        self._events.deliver(Message(Topics(self._settings, self._machine, record["room"]).event, json.dumps(record)))

    def show(self, status: Status) -> None:
        if self._unusable and abs(status.at - self._tried_at) >= REFRESH_S:
            self._tried_at = status.at
            self.start()
        if not self._events:
            return
        if status.room not in self._rooms:
            self._rooms[status.room] = _Room(self._settings, self._tls, self._machine, status.room, self._obey)
        self._rooms[status.room].show(status)
        trouble = next((room.trouble for room in self._rooms.values() if room.trouble), None)
        # An outage of the whole broker is logged by the queue of events.
        if trouble and not (self._troubled or self._events.problem):
            log.warning("mqtt: %s", trouble)
        self._troubled = bool(trouble)

    def remove_room(self, name: str) -> None:
        """The broker then publishes the room's wills, as at a stop."""
        if room := self._rooms.pop(name, None):
            room.close()

    def close(self) -> None:
        for name in list(self._rooms):
            self.remove_room(name)
        if self._events:
            self._events.close()


class _Room:
    """One room's connections. A connection has only one will, so each topic that a crash must reset has its own."""

    def __init__(self, settings: MqttSettings, tls: ssl.SSLContext | None, machine: str, name: str, obey: Obey) -> None:
        self._machine = machine
        self._topics = topics = Topics(settings, machine, name)
        offline = {"format": FORMAT, "machine": machine, "room": name, "camera": name, "state": "offline"}
        self._state_link = Link(settings, tls, Message(topics.state, json.dumps(offline)))
        self._switch_links = {
            switch: Link(settings, tls, Message(topic, UNWATCHED[switch])) for switch, topic in topics.switches.items()
        }
        self._links = [self._state_link, *self._switch_links.values()]
        self._needed_links = self._links if settings.on_off else [self._state_link]
        self._discovery = discovery_messages(settings, name, topics.state, topics.command)
        self._state: Record = {}
        self._stamped_at = -math.inf
        if settings.control:
            self._state_link.listen(topics.command, partial(_on_command, obey, name))
        for link in self._links:
            link.start()

    @property
    def problem(self) -> str | None:
        return next((link.problem for link in self._needed_links if link.problem), None)

    @property
    def trouble(self) -> str | None:
        """Like `problem`, but including the ON/OFF topics when they are optional. It is only logged."""
        return next((link.problem for link in self._links if link.problem), None)

    def show(self, status: Status) -> None:
        state = status.to_record() | {"sounding": status.sounding, "machine": self._machine}
        if state != self._state or abs(status.at - self._stamped_at) >= REFRESH_S:
            self._state, self._stamped_at = state, status.at
        stamped = state | {"utc": iso_time(utc_time(self._stamped_at))}
        for message in (Message(self._topics.state, json.dumps(stamped)), *self._discovery):
            self._state_link.retain(message)
        is_on = {"alarm": status.sounding, "sound": status.sound, "fault": status.fault}
        if status.seen_at is None and not status.fault:
            del is_on["fault"]  # not known yet, so it stays as the last run left it
        for switch, link in self._switch_links.items():
            if switch in is_on:
                link.retain(Message(self._topics.switches[switch], "ON" if is_on[switch] else "OFF"), REFRESH_S)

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
    except Exception:
        # It would end the connection's thread, and the room would be offline for good.
        log.exception("%s: the MQTT command %.60r has failed", room, text)
