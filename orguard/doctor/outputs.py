"""Checks of the chime, the webhook and MQTT, and the test alarm that goes through them."""

import json
import time
from collections.abc import Sequence
from contextlib import closing
from dataclasses import replace
from http import HTTPStatus

from orguard.alarm.events import end_test_alarm, make_test_alarm, new_id, utc_time
from orguard.config import Config, is_loopback
from orguard.doctor.finding import Finding
from orguard.outputs.broker import Link, Message
from orguard.outputs.chime import SILENCE, SoundFileError, nobody_hears, play
from orguard.outputs.dispatcher import sends_alarms
from orguard.outputs.home_assistant import discovery_messages
from orguard.outputs.mqtt import Topics
from orguard.outputs.settings import MqttSettings, WebhookSettings
from orguard.outputs.webhook import Webhook
from orguard.outputs.wording import text_for
from orguard.record.store import Record
from orguard.retry_queue import DeliveryError, RejectedError

TEST_ALARM_S = 3.0

# How a receiver that knows only POST may answer OPTIONS.
_POST_ONLY = (HTTPStatus.METHOD_NOT_ALLOWED, HTTPStatus.NOT_IMPLEMENTED)


def make_test_records(config: Config, rooms: Sequence[str]) -> list[Record]:
    """A test alarm for each room, and then the end of each, in the form in which `run` sends them."""
    now = time.time()
    alarms = [replace(make_test_alarm(0.0), camera=room, utc=utc_time(now), reason="doctor") for room in rooms]
    ends = [replace(end_test_alarm(alarm, TEST_ALARM_S), utc=utc_time(now + TEST_ALARM_S)) for alarm in alarms]
    records = [event.to_record() | {"machine": config.machine_name} for event in alarms + ends]
    return [record | {"text": text_for(record, config.zone)} for record in records]


def check_sound(config: Config, chiming: bool, sounds: Sequence[str]) -> Finding:
    """Play `sounds`, or else only open the device. `chiming` says that some room would sound it."""
    alone = not sends_alarms(config.webhook, config.mqtt)
    if not (chiming or sounds):
        return Finding("ok", "sound", "the chime is turned off")
    try:
        devices = [play(sound, config.chime) for sound in sounds or [SILENCE]]
    except SoundFileError as error:
        return Finding("fail", "sound", str(error))
    except DeliveryError as error:
        needed = sounds or config.chime.demanded or alone
        detail = nobody_hears(error) if alone and chiming else f"{error}, so there will be no chime"
        return Finding("fail" if needed else "warn", "sound", detail)
    if not sounds:
        return Finding("ok", "sound", f"{devices[0]}; --chime plays the chimes")
    played = f"{devices[0]}; played the {' and the '.join(sounds)} chime"
    return Finding("ok", "sound", played) if chiming else Finding("warn", "sound", f"{played}, but it is turned off")


def check_webhook(settings: WebhookSettings, tests: Sequence[Record]) -> Finding:
    webhook = Webhook(settings)
    if wanted := [record for record in tests if settings.wants(record["event"])]:
        for record in wanted:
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
        webhook.send({"id": new_id(), "test": True, "text": "orguard doctor is checking this address; no alarm"})
    except DeliveryError as error:
        return Finding("fail", "webhook", f"{error}; check the address and the token, then try --test-alarm")
    return Finding("ok", "webhook", "it accepted a line of text; --test-alarm shows whether it accepts events")


def check_mqtt(settings: MqttSettings, machine: str, rooms: Sequence[str], tests: Sequence[Record]) -> Finding:
    """A broker tells whether a topic is allowed only when a message is sent to it, so each gets an empty one."""
    host, port = settings.address
    topics = {room: Topics(settings, machine, room) for room in rooms}
    notes = [] if settings.tls or is_loopback(host) else ["without TLS"]
    with closing(Link(settings)) as link:
        link.start()
        for room, each in topics.items():
            for topic in (each.state,) if tests else (each.event, each.state):
                link.deliver(Message(topic, ""))
            # An empty message there would remove the entity.
            for message in discovery_messages(settings, room, each.state, each.command):
                if settings.home_assistant and message.payload:
                    link.deliver(message)
        lights = [each.alarm for each in topics.values()]
        notes += _switch(link, settings, lights, "ON" if tests else "")
        try:
            for index, record in enumerate(tests):
                if index == len(rooms):
                    time.sleep(TEST_ALARM_S)
                link.deliver(Message(topics[record["camera"]].event, json.dumps(record)))
        finally:
            if tests:
                _switch(link, settings, lights, "OFF")
    accepted = f"{host} port {port} accepts {'the test alarm' if tests else 'our topics'}"
    return Finding("warn" if notes else "ok", "MQTT", "; ".join([accepted, *notes]))


def _switch(link: Link, settings: MqttSettings, topics: Sequence[str], payload: str) -> list[str]:
    """Publish to the ON/OFF topics. Returns the broker's refusal, if the settings allow for one."""
    try:
        for topic in topics if settings.on_off is not False else ():
            link.deliver(Message(topic, payload))
    except RejectedError as error:
        if settings.on_off:
            raise
        return [f"but {error}, or set on_off = false"]
    return []
