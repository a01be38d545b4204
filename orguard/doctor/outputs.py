"""Checks of the chime, the webhook and MQTT, and the test alarm that goes through them."""

import json
import time
from collections import defaultdict
from collections.abc import Iterable, Sequence
from contextlib import closing
from dataclasses import replace
from http import HTTPStatus

from orguard.alarm.events import FORMAT, end_test_alarm, iso_time, make_test_alarm, new_id, utc_time
from orguard.config import CameraSettings, Config, by_room, is_loopback
from orguard.doctor import Finding
from orguard.outputs.broker import Link, Message, tls_for
from orguard.outputs.chime import CHIME_OFF, nobody_hears
from orguard.outputs.dispatcher import sends_alarms
from orguard.outputs.home_assistant import discovery_messages
from orguard.outputs.loudspeaker import SILENCE, SoundFileError, play
from orguard.outputs.mqtt import Topics
from orguard.outputs.settings import ChimeSettings, MqttSettings, WebhookSettings
from orguard.outputs.webhook import Webhook
from orguard.outputs.wording import text_for
from orguard.record.store import Record
from orguard.retry_queue import DeliveryError, RejectedError

TEST_ALARM_S = 3.0
SPARE_ROOM = "orguard-doctor"

# How a receiver that knows only POST may answer OPTIONS.
_POST_ONLY = (HTTPStatus.METHOD_NOT_ALLOWED, HTTPStatus.NOT_IMPLEMENTED)


def make_test_records(config: Config, cameras: Sequence[CameraSettings]) -> list[Record]:
    """A test alarm for each room, and then the end of each, in the form in which `run` sends them."""
    now = time.time()
    alarms = [
        replace(make_test_alarm(0.0), room=room, camera=first.camera_name, utc=utc_time(now), reason="doctor")
        for room, (first, *_) in by_room(cameras).items()
    ]
    ends = [replace(end_test_alarm(alarm, TEST_ALARM_S), utc=utc_time(now + TEST_ALARM_S)) for alarm in alarms]
    records = [event.to_record() | {"machine": config.machine_name} for event in alarms + ends]
    return [record | {"text": text_for(record, config.zone)} for record in records]


def rooms_by_chime(config: Config, cameras: Sequence[CameraSettings]) -> dict[ChimeSettings | None, list[str]]:
    """The rooms that share each loudspeaker. Under None are those whose chime is off."""
    rooms = defaultdict(list)
    for room, (camera, *_) in by_room(cameras).items():
        rooms[None if config.chime.enabled is False else config.chime_for(camera)].append(room)
    return rooms


def check_sound(config: Config, chime: ChimeSettings | None, rooms: Sequence[str], sounds: Sequence[str]) -> Finding:
    """Play `sounds` on the loudspeaker of `rooms`, or else only open it."""
    alone = not sends_alarms(config.webhook, config.mqtt)
    if not (chime or sounds):
        if alone and any(rooms_by_chime(config, config.cameras)):
            return _judge_silence(config, rooms, CHIME_OFF)
        return Finding("ok", "sound", "the chime is turned off")
    try:
        devices = [play(sound, chime or config.chime) for sound in sounds or [SILENCE]]
    except SoundFileError as error:
        return Finding("fail", "sound", str(error))
    except DeliveryError as error:
        needed = sounds or (chime and chime.demanded)
        if alone and chime and not (needed and config.web.enabled):
            return _judge_silence(config, rooms, error)
        return Finding("fail" if needed else "warn", "sound", f"{error}, so there will be no chime")
    if not sounds:
        return Finding("ok", "sound", f"{devices[0]}; --chime plays the chimes")
    played = f"{devices[0]}; played the {' and the '.join(sounds)} chime"
    return Finding("ok", "sound", played) if chime else Finding("warn", "sound", f"{played}, but it is turned off")


def _judge_silence(config: Config, rooms: Sequence[str], cause: object) -> Finding:
    """The finding for rooms that have no loudspeaker, webhook or broker."""
    if config.web.enabled:
        return Finding("warn", "sound", f"{cause}, so an alarm is heard only while the room's page is listening")
    return Finding("fail", "sound", nobody_hears(rooms, cause))


def check_webhook(settings: WebhookSettings, machine: str, tests: Sequence[Record]) -> Finding:
    webhook = Webhook(settings)
    for record in tests:
        if settings.wants(record["event"]):
            webhook.send(record)
    if tests and settings.wants("alarm"):
        return Finding("ok", "webhook", "it accepted the test alarm")
    if tests:
        return Finding("warn", "webhook", 'no test alarm was sent, since "alarm" is not among its events')
    status = webhook.probe()
    if status < HTTPStatus.MULTIPLE_CHOICES or status in _POST_ONLY:
        return Finding("ok", "webhook", "reached; --test-alarm shows whether it accepts events")
    # Chat tools refuse OPTIONS at a good address too, so only a POST can tell.
    try:
        webhook.send(_make_check_record(machine))
    except DeliveryError as error:
        return Finding("fail", "webhook", f"{error}; check the address and the token, then try --test-alarm")
    return Finding("ok", "webhook", "it accepted a line of text; --test-alarm shows whether it accepts events")


def check_mqtt(settings: MqttSettings, machine: str, rooms: Sequence[str], tests: Sequence[Record]) -> Finding:
    """Nothing goes to a room's state or its ON/OFF topics: they are `run`'s, which may have a real alarm there."""
    host, port = settings.address
    topics = {room: Topics(settings, machine, room) for room in rooms}
    notes = [] if settings.tls or is_loopback(host) else ["without TLS"]
    with closing(Link(settings, tls_for(settings))) as link:
        link.start()
        if not tests:
            notes += _try_access_list(link, settings, machine, topics.values())
        for room, each in topics.items():
            for message in discovery_messages(settings, room, each.state, each.command):
                if message.payload:  # an empty one would remove the entity
                    link.deliver(message)
        for index, record in enumerate(tests):
            if index == len(rooms):
                time.sleep(TEST_ALARM_S)
            link.deliver(Message(topics[record["room"]].event, json.dumps(record)))
    accepted = "the test alarm; a lamp or buzzer follows only the dashboard's Test alarm" if tests else "our topics"
    return Finding("warn" if notes else "ok", "MQTT", "; ".join([f"{host} port {port} accepts {accepted}", *notes]))


def _try_access_list(link: Link, settings: MqttSettings, machine: str, rooms: Iterable[Topics]) -> list[str]:
    """A broker tells whether a topic is allowed only when it is sent a message, so these go to a spare room."""
    spare, check = Topics(settings, machine, SPARE_ROOM), _make_check_record(machine)
    try:
        link.deliver(Message(spare.event, json.dumps(check)))
    except RejectedError:
        for room in rooms:
            link.deliver(Message(room.event, json.dumps(check)))
        return ["its access list names each room, so only the event topics could be tried"]
    link.deliver(Message(spare.state, json.dumps(check | {"state": "check"})))
    try:
        for topic in spare.switches.values():
            # Neither ON nor OFF, since a lamp may follow every room's topic.
            link.deliver(Message(topic, "check"))
    except RejectedError as error:
        if settings.on_off:
            raise
        return [f"but {error}, or set on_off = false"]
    return []


def _make_check_record(machine: str) -> Record:
    """It has the keys that every event has, so whatever reads those can read it."""
    return {
        "format": FORMAT,
        "event": "check",
        "id": new_id(),
        "time": 0.0,
        "utc": iso_time(utc_time(time.time())),
        "machine": machine,
        "room": SPARE_ROOM,
        "camera": SPARE_ROOM,
        "test": True,
        "text": "orguard doctor is checking this address; no alarm",
    }
