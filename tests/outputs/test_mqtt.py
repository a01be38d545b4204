"""Against mosquitto."""

import pytest

from orguard.errors import InputError
from tests.processes import wait_until
from tests.record.builders import column
from tests.servers import Broker, Subscriber, make_certificate

MACHINE = 'machine = "block-a"\n'
COMMANDS = "orguard/block-a/OR 1/command"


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
    assert latecomer.messages[0].topic == "orguard/block-a/Quirófano %231%2F2%2B/state"
    supervisor.close()
    latecomer.await_state("offline")


def test_a_broker_that_cannot_be_trusted_is_told_nothing(supervise, camera, broker, subscriber):
    table = f'[mqtt]\nhost = "127.0.0.1"\nport = {broker.tls_port}\n'
    with pytest.raises(InputError, match=r"absent\.pem"):
        supervise(camera.table() + table + 'ca_file = "absent.pem"')
    supervisor = supervise(camera.table() + table)
    assert "certificate verify failed" in wait_until(lambda: supervisor.outputs()["mqtt"].problem)
    assert not subscriber.messages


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


def test_control_is_off_by_default(supervise, camera, broker, subscriber):
    supervisor = supervise(MACHINE + camera.table() + broker.table)
    subscriber.await_state("alarm")
    subscriber.publish(COMMANDS, "disarm")
    camera.state = "down"
    assert subscriber.await_state("fault")["mode"] == supervisor.statuses()[0].mode == "armed"
