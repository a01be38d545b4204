"""Against mosquitto."""

import json
import re
import signal
from pathlib import Path

import pytest
import yaml
from jinja2 import Environment, StrictUndefined

from orguard.alarm.arming import Command
from orguard.detection import Label
from orguard.outputs import broker as broker_module
from orguard.outputs.loudspeaker import Loudspeaker
from tests.processes import wait_until
from tests.record.builders import column
from tests.servers import Broker, Receiver, SlowRoute, Subscriber, make_certificate
from tests.stand_ins import scene

MACHINE = 'machine = "block-a"\n'
COMMANDS = "orguard/block-a/OR 1/command"
ENTITIES = 11


def documented(language):
    return re.search(f"```{language}\n(.*?)```", (Path(__file__).parents[2] / "docs/outputs.md").read_text(), re.S)[1]


@pytest.fixture
def broker(keep, tmp_path):
    return keep(Broker(tmp_path, tls=make_certificate(tmp_path)))


@pytest.fixture
def subscriber(keep, broker):
    return keep(Subscriber(broker))


def test_state_is_retained_over_tls_and_a_name_stays_one_level(supervise, camera, broker, subscriber, keep):
    table = f'[mqtt]\nhost = "127.0.0.1"\nport = {broker.tls_port}\nca_file = "cert.pem"'
    supervisor = supervise(MACHINE + camera.table("Quirófano #1/2+") + table)
    assert subscriber.await_state("alarm")["camera"] == "Quirófano #1/2+"
    latecomer = keep(Subscriber(broker, "latecomer"))
    assert latecomer.await_state("alarm")["alarms"] == 1
    assert "orguard/block-a/Quirófano %231%2F2%2B/state" in [message.topic for message in latecomer.messages]
    supervisor.close()
    latecomer.await_state("offline")


def test_a_broker_that_cannot_be_trusted_is_told_nothing(supervise, camera, broker, subscriber):
    table = f'[mqtt]\nhost = "127.0.0.1"\nport = {broker.tls_port}\n'
    unusable = supervise(camera.table("OR 2") + table + 'ca_file = "absent.pem"')
    wait_until(lambda: any(event.event == "alarm" for event in unusable.events))
    assert "absent.pem" in unusable.outputs()["mqtt"].problem
    supervisor = supervise(camera.table() + table)
    assert "certificate verify failed" in wait_until(lambda: supervisor.outputs()["mqtt"].problem)
    assert not subscriber.messages


def test_a_broker_without_tls_is_named_as_the_cause(supervise, camera, broker):
    supervisor = supervise(camera.table() + broker.table.replace("tls = false", ""))
    assert "set tls = false" in wait_until(lambda: supervisor.outputs()["mqtt"].problem)


def test_an_event_that_the_broker_refuses_is_not_counted_as_delivered(supervise, camera, keep, tmp_path, record_file):
    supervisor = supervise(camera.table() + keep(Broker(tmp_path, acl="topic orguard/+/+/state")).table)
    assert "Not authorized" in wait_until(lambda: supervisor.outputs()["mqtt"].problem)
    assert "started" in column(record_file, "SELECT kind FROM events JOIN outbox ON event_id = id")


def test_commands_are_obeyed_unless_retained_or_wrong(supervise, camera, broker, subscriber, caplog):
    subscriber.publish(COMMANDS, "disarm", retain=True)
    supervise(MACHINE + camera.table() + broker.table + "control = true")
    subscriber.await_state("alarm")
    subscriber.publish(COMMANDS, "disarm", retain=True)
    for payload in (b"\xff", "{", "explode", '{"command": "disarm", "minutes": 600}', "Acknowledge\n"):
        subscriber.publish(COMMANDS, payload)
    subscriber.publish(COMMANDS, '{"command": "snooze", "minutes": 5}')
    subscriber.await_state("snoozed")
    subscriber.publish(COMMANDS, "arm")
    subscriber.await_state("alarm")
    commanded = [event["event"] for event in subscriber.heard("event") if event.get("reason") == "mqtt"]
    assert commanded[:2] == ["acknowledged", "snoozed"]
    assert caplog.text.count("is ignored") == 4


@pytest.mark.parametrize(("word", "by_id"), [("patient", False), ("not_a_person", True)])
def test_a_verdict_ends_the_alarm_and_is_recorded(supervise, camera, broker, subscriber, record_file, word, by_id):
    supervisor = supervise(MACHINE + camera.table("door") + 'room = "OR 1"\n' + broker.table + "control = true")
    alarm = wait_until(lambda: [each for each in subscriber.heard("OR 1/event") if each["event"] == "alarm"])[0]
    subscriber.await_switches("OR 1", sound="ON")
    subscriber.await_state("alarm")
    subscriber.publish(COMMANDS, json.dumps({"command": "not_a_person", "alarm_id": "an earlier alarm"}))
    subscriber.publish(COMMANDS, json.dumps({"command": word, "alarm_id": alarm["id"]}) if by_id else word)
    subscriber.await_switches("OR 1", alarm="OFF", sound="OFF")
    cleared = wait_until(lambda: [each for each in subscriber.heard("event") if each["event"] == "cleared"])[0]
    assert (cleared["alarm_id"], cleared["reason"]) == (alarm["id"], word)
    assert alarm["text"].startswith("OR 1, camera door: ALARM")
    assert wait_until(lambda: column(record_file, "SELECT verdict FROM verdicts")) == ["false" if by_id else "patient"]
    frames = supervisor.statuses()[0].pace.frames
    wait_until(lambda: supervisor.statuses()[0].pace.frames > frames + 6)
    assert [event.event for event in supervisor.events].count("alarm") == 1


def test_a_blip_is_no_notice_on_any_output(supervise, camera, broker, subscriber, keep, monkeypatch):
    monkeypatch.setattr("orguard.monitor.faults.BLIP_S", 60)  # a busy machine is slow to reconnect
    rung, receiver, camera.bgr = [], keep(Receiver()), scene()
    monkeypatch.setattr(Loudspeaker, "ring", lambda _self, sound, _room: rung.append(sound))
    supervisor = supervise(camera.table() + broker.table + receiver.table + "[chime]\nfault_after_s = 0")
    subscriber.await_switches("OR 1", fault="OFF")
    camera.state = "down"
    blind_at = wait_until(lambda: (status := supervisor.statuses()[0]).coverage == "blind" and status.at)
    wait_until(lambda: supervisor.statuses()[0].at > blind_at + 1)
    camera.state, camera.bgr = "up", scene((Label.NO_MASK, 100, 100))
    subscriber.await_switches("OR 1", alarm="ON")
    wait_until(lambda: len(receiver.accepted) > 1 and len(subscriber.heard("event")) > 1)
    for events in (receiver.accepted, subscriber.heard("event")):
        assert [event["event"] for event in events] == ["started", "alarm"]
    assert (set(subscriber.payloads("fault")), rung) == ({"OFF"}, ["alarm"])
    assert not any(state["fault"] or state["blind"] for state in subscriber.heard("state"))


def test_a_reload_leaves_the_topics_of_other_rooms_alone(start, configure, camera, broker, subscriber):
    kept, common = camera.table("kept"), broker.table + "control = true"
    run = start("--config", configure(MACHINE + kept + camera.table("changed") + camera.table("removed") + common))
    for room in ("kept", "changed", "removed"):
        subscriber.await_switches(room, alarm="ON", sound="ON", fault="OFF")
    subscriber.messages.clear()
    configure(MACHINE + kept + camera.table("changed") + "trial = true\n" + camera.table("OR 1") + common)
    run.process.send_signal(signal.SIGHUP)
    subscriber.await_switches("removed", alarm="OFF", sound="OFF", fault="ON")
    subscriber.await_switches("changed", alarm="OFF", sound="OFF")
    subscriber.await_switches("OR 1", sound="ON", fault="OFF")
    wait_until(lambda: subscriber.heard("OR 1/state"))
    subscriber.publish(COMMANDS, "acknowledge")
    subscriber.await_switches("OR 1", sound="OFF")
    wait_until(lambda: "stopped" in [event["event"] for event in subscriber.heard("removed/event")])
    assert "OFF" not in subscriber.payloads("kept/alarm") + subscriber.payloads("kept/sound")
    assert "ON" not in subscriber.payloads("kept/fault") + subscriber.payloads("changed/fault")
    assert "mqtt:" not in run.errors


def test_a_command_that_fails_does_not_end_the_connection(supervise, camera, broker, subscriber, monkeypatch, caplog):
    monkeypatch.setattr("orguard.alarm.arming.Arming.snooze", lambda *_: 1 / 0)
    supervise(MACHINE + camera.table() + broker.table + "control = true")
    subscriber.await_state("alarm")
    for command in ("snooze", "disarm"):
        subscriber.publish(COMMANDS, command)
    subscriber.await_state("disarmed")
    assert "'snooze' has failed" in caplog.text


def test_control_is_off_by_default(supervise, camera, unplug, broker, subscriber):
    supervisor = supervise(MACHINE + camera.table() + broker.table)
    subscriber.await_state("alarm")
    subscriber.publish(COMMANDS, "disarm")
    unplug()
    assert subscriber.await_state("fault")["mode"] == supervisor.statuses()[0].mode == "armed"


def test_a_state_that_the_broker_refuses_is_a_problem_until_allowed(supervise, camera, keep, tmp_path, monkeypatch):
    monkeypatch.setattr(broker_module, "REFUSED_RETRY_S", 0.2)
    broker = keep(Broker(tmp_path, acl="topic orguard/+/+/event"))
    supervisor = supervise(MACHINE + camera.table() + broker.table)
    assert "orguard/block-a/OR 1/state: Not authorized" in wait_until(lambda: supervisor.outputs()["mqtt"].problem)
    (tmp_path / "acl").write_text("topic orguard/#")
    broker.process.send_signal(signal.SIGHUP)
    wait_until(lambda: not supervisor.outputs()["mqtt"].problem)


def test_an_access_list_without_the_on_off_topic_fails_only_if_that_is_asked_for(
    supervise, camera, keep, tmp_path, caplog
):
    broker = keep(Broker(tmp_path, acl="topic orguard/+/+/event\ntopic orguard/+/+/state"))
    usual = supervise(camera.table() + broker.table)
    wait_until(lambda: re.search("OR 1/(alarm|sound|fault): Not authorized", caplog.text))
    assert usual.outputs()["mqtt"].problem is None
    strict = supervise(camera.table("OR 2") + broker.table + "on_off = true")
    assert re.search("OR 2/(alarm|sound|fault): Not authorized", wait_until(lambda: strict.outputs()["mqtt"].problem))


def test_a_broker_with_too_few_connections_for_the_switches_is_named(supervise, camera, keep, tmp_path, caplog):
    supervise(camera.table() + keep(Broker(tmp_path, settings=["max_connections 3"])).table)
    wait_until(lambda: "mqtt: the broker closed the connection" in caplog.text)


def test_lamps_and_buzzers_follow_their_own_room_and_a_crash(start, configure, camera, broker, subscriber, keep):
    rooms = camera.table("OR 1") + camera.table("OR 2") + camera.table("OR 3")
    run = start("--config", configure(MACHINE + rooms + broker.table + "control = true"))
    for room in ("OR 1", "OR 2", "OR 3"):
        subscriber.await_switches(room, alarm="ON", sound="ON", fault="OFF")
    for command, alarm, sound in (("acknowledge", "ON", "OFF"), ("disarm", "OFF", "OFF"), ("test", "ON", "ON")):
        subscriber.publish(COMMANDS, command)
        subscriber.await_switches("OR 1", alarm=alarm, sound=sound)
    assert subscriber.payloads("OR 2/sound")[-1] == "ON"
    assert "ON" not in subscriber.payloads("fault")
    run.close()
    latecomer = keep(Subscriber(broker, "latecomer"))
    for room in ("OR 1", "OR 2", "OR 3"):
        latecomer.await_switches(room, alarm="OFF", sound="OFF", fault="ON")


def test_the_fault_lamp_stays_on_across_a_restart_until_the_room_is_seen(supervise, camera, broker, subscriber):
    camera.state = "down"
    first = supervise(camera.table() + broker.table)
    subscriber.await_switches("OR 1", fault="ON")
    first.close()
    subscriber.await_state("offline")
    camera.state = "hung"
    supervise(camera.table() + broker.table)
    subscriber.await_state("starting")
    switched = len(subscriber.payloads("alarm"))
    subscriber.publish("orguard/x/OR 1/alarm", "marker")
    wait_until(lambda: len(subscriber.payloads("alarm")) > switched)
    assert set(subscriber.payloads("fault")) == {"ON"}
    camera.state = "up"
    subscriber.await_switches("OR 1", fault="OFF")


def test_the_least_receive_maximum_is_honoured_also_after_a_reconnection(supervise, camera, keep, tmp_path):
    broker = keep(Broker(tmp_path, settings=["max_inflight_messages 1"]))
    subscriber, route = keep(Subscriber(broker)), keep(SlowRoute(broker))
    route.answering = False
    supervise(camera.table() + route.table + "home_assistant = true\ncontrol = true")
    wait_until(lambda: subscriber.heard("state"))
    route.cut()
    route.answering = True
    wait_until(lambda: len({each["unique_id"] for each in subscriber.heard("config")}) == ENTITIES)
    wait_until(lambda: "alarm" in [event["event"] for event in subscriber.heard("event")])
    assert route.most_unanswered == 1


@pytest.mark.parametrize("user", ["home-assistant", "nurses-station"])
def test_the_documented_access_list_allows_everything(supervise, camera, keep, tmp_path, user):
    broker = keep(Broker(tmp_path, acl=documented("acl")))
    station, login = keep(Subscriber(broker, user=user)), 'username = "block-a"\n'
    options = "home_assistant = true\ncontrol = true\non_off = true"
    supervisor = supervise(MACHINE + camera.table() + broker.table + login + options)
    station.await_switches("OR 1", alarm="ON", sound="ON", fault="OFF")
    station.publish(COMMANDS, "snooze")
    station.await_state("snoozed")
    wait_until(lambda: "snoozed" in [event["event"] for event in station.heard("event")])
    wait_until(lambda: len(station.heard("config")) == (ENTITIES if user == "home-assistant" else 0))
    assert supervisor.outputs()["mqtt"].problem is None


@pytest.mark.parametrize(("payload", "action"), [("ON", "light.turn_on"), ("OFF", "light.turn_off"), ("", None)])
def test_the_documented_automation_calls_only_actions_that_exist(payload, action):
    automation = yaml.safe_load(documented("yaml"))
    applies, called = (
        Environment().from_string(template).render(trigger={"payload": payload})
        for template in (automation["conditions"], automation["actions"][0]["action"])
    )
    assert (called if applies == "True" else None) == action


def test_the_state_is_published_again_after_the_broker_restarts(supervise, camera, broker, subscriber, keep):
    supervise(camera.table() + broker.table)
    subscriber.await_state("alarm")
    broker.close()
    broker.start()
    latecomer = keep(Subscriber(broker, "latecomer"))
    latecomer.await_state("alarm")
    latecomer.await_switches("OR 1", alarm="ON", sound="ON", fault="OFF")


def test_an_on_demand_room_is_armed_over_mqtt_for_a_stated_time(supervise, camera, broker, subscriber):
    supervise(MACHINE + camera.table() + 'arming = "manual"\n' + broker.table + "control = true")
    subscriber.await_state("disarmed")
    subscriber.publish(COMMANDS, "arm")
    assert subscriber.await_state("alarm")["until"]
    subscriber.publish(COMMANDS, '{"command": "arm", "minutes": 0.01}')
    assert subscriber.await_state("disarmed")["until"] is None


def test_home_assistant_discovers_a_room_and_can_disarm_it(supervise, camera, broker, subscriber, keep):
    """By https://www.home-assistant.io/integrations/mqtt/, with its pattern for topics and its template language."""
    supervisor = supervise(camera.table("Quirófano 1") + broker.table + "home_assistant = true\ncontrol = true")
    subscriber.await_state("alarm")
    latecomer = keep(Subscriber(broker, "latecomer"))
    wait_until(lambda: len(latecomer.heard("config")) == ENTITIES)
    entities = {entity["name"]: entity for entity in latecomer.heard("config")}
    pattern = r"homeassistant/(binary_sensor|sensor|switch|button)/[a-zA-Z0-9_-]+/config"
    assert all(re.fullmatch(pattern, each.topic) for each in latecomer.messages if each.topic.endswith("/config"))
    assert len({entity["unique_id"] for entity in entities.values()}) == len(entities)
    assert {entity["device"]["name"] for entity in entities.values()} == {"Quirófano 1"}

    def render(entity, kind):
        topic = entity["state_topic" if kind == "value" else f"{kind}_topic"]
        latest = [message.payload for message in subscriber.messages if message.topic == topic][-1]
        template = Environment(undefined=StrictUndefined).from_string(entity[f"{kind}_template"])
        return template.render(value_json=json.loads(latest))

    def shown():
        return [render(entities[name], "value") for name in ("Mask alarm", "Sound", "Fault", "Armed", "State")]

    assert (shown(), render(entities["Armed"], "availability")) == (["ON", "ON", "OFF", "ON", "alarm"], "online")
    subscriber.publish(entities["Armed"]["command_topic"], entities["Armed"]["payload_off"])
    wait_until(lambda: shown() == ["OFF", "OFF", "OFF", "OFF", "disarmed"])
    assert all(Command(command=each["payload_press"]) for each in entities.values() if "payload_press" in each)
    supervisor.close()
    wait_until(lambda: shown() == ["OFF", "OFF", "ON", "OFF", "offline"])
    assert render(entities["Armed"], "availability") == "offline"
    assert json.loads(render(entities["Fault"], "json_attributes")) == {"cause": "orguard is offline"}
