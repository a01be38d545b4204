"""The messages by which Home Assistant discovers a room: https://www.home-assistant.io/integrations/mqtt/"""

import hashlib
import json
from importlib.metadata import version

from orguard.outputs.broker import Message
from orguard.outputs.settings import MqttSettings
from orguard.record.store import Record

_ARMED = "{{ 'ON' if value_json.get('mode') == 'armed' else 'OFF' }}"
_BUTTONS = {
    "acknowledge": "Acknowledge",
    "patient": "Patient",
    "not_a_person": "Not a person",
    "snooze": "Snooze",
    "accept_view": "Accept new view",
    "test": "Test alarm",
}


def discovery_messages(settings: MqttSettings, room: str, state_topic: str, command_topic: str) -> list[Message]:
    """One message for each entity. An entity that these settings leave out has an empty one, which removes it."""
    if not settings.home_assistant:
        return []
    # Only ASCII letters, digits, "_" and "-" may stand in a discovery topic.
    device_id = f"orguard_{hashlib.sha256(state_topic.encode()).hexdigest()[:16]}"
    shared = {
        "device": {"identifiers": [device_id], "name": room, "model": "Mask alarm", "manufacturer": "orguard"},
        "origin": {"name": "orguard", "sw_version": version("orguard")},
    }
    messages = []
    for (component, key), entity in _entities(state_topic, command_topic, settings.control).items():
        unique_id = f"{device_id}_{key}"
        payload = json.dumps(entity | shared | {"unique_id": unique_id}) if entity else ""
        messages.append(Message(f"{settings.discovery_prefix}/{component}/{unique_id}/config", payload))
    return messages


def _entities(state_topic: str, command_topic: str, control: bool) -> dict[tuple[str, str], Record | None]:
    state = {"state_topic": state_topic}
    online = {
        "availability_topic": state_topic,
        "availability_template": "{{ 'offline' if value_json.state == 'offline' else 'online' }}",
    }
    command = online | {"command_topic": command_topic}
    armed = state | online | {"name": "Armed", "value_template": _ARMED}
    switch = {"payload_on": "arm", "payload_off": "disarm", "state_on": "ON", "state_off": "OFF"}
    alarm = {
        "name": "Mask alarm",
        "device_class": "safety",
        "value_template": "{{ 'ON' if value_json.get('sounding') else 'OFF' }}",
    }
    sound = {
        "name": "Sound",
        "device_class": "sound",
        "value_template": "{{ 'ON' if value_json.get('sound') else 'OFF' }}",
    }
    # It stays available, because a room that is offline has a fault.
    fault = {
        "name": "Fault",
        "device_class": "problem",
        "value_template": "{{ 'ON' if value_json.state in ('fault', 'offline') else 'OFF' }}",
        "json_attributes_topic": state_topic,
        "json_attributes_template": "{{ {'cause': value_json.get('fault', 'orguard is offline')} | tojson }}",
    }
    return {
        ("binary_sensor", "alarm"): state | online | alarm,
        # It stays available, so that a buzzer which follows it is turned off by a crash.
        ("binary_sensor", "sound"): state | sound,
        ("binary_sensor", "fault"): state | fault,
        ("sensor", "state"): state | {"name": "State", "value_template": "{{ value_json.state }}"},
        ("binary_sensor", "armed"): None if control else armed,
        ("switch", "armed"): armed | command | switch if control else None,
        **{
            ("button", word): command | {"name": name, "payload_press": word} if control else None
            for word, name in _BUTTONS.items()
        },
    }
