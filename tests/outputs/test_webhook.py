import pytest

from orguard import retry_queue
from orguard.alarm.arming import Command
from tests.processes import wait_until
from tests.record.builders import column
from tests.servers import Receiver


@pytest.fixture
def receiver(keep, monkeypatch):
    monkeypatch.setattr(retry_queue, "LONGEST_RETRY_S", 0.2)
    monkeypatch.setattr(retry_queue, "FIRST_RETRY_S", 0.05)
    return keep(Receiver())


def kinds(events):
    return [event["event"] for event in events if event["event"] not in ("fault", "recovered")]


def await_alarm(supervisor):
    wait_until(lambda: any(event.event == "alarm" for event in supervisor.events))


def test_events_outlast_an_outage_and_a_restart_and_come_in_order(supervise, camera, receiver, record_file, caplog):
    receiver.status = 503
    settings = camera.table() + receiver.table + 'token = "sesame"'
    first = supervise(settings)
    await_alarm(first)
    assert wait_until(lambda: first.outputs()["webhook"].problem) == "the receiver answers 503"
    first.close()
    receiver.status = 200
    supervise(settings)
    wait_until(lambda: kinds(receiver.accepted) == ["started", "alarm", "cleared", "stopped", "started", "alarm"])
    assert [event["id"] for event in receiver.accepted] == column(record_file, "SELECT id FROM events ORDER BY seq")
    headers, event = receiver.asked[-1]
    assert (headers["Authorization"], headers["Idempotency-Key"], event["format"]) == ("Bearer sesame", event["id"], 1)
    wait_until(lambda: not column(record_file, "SELECT 1 FROM outbox"))
    assert "hunter2" not in caplog.text + str(receiver.accepted)


def test_a_receiver_that_hangs_holds_up_no_alarm(supervise, camera, receiver):
    receiver.hung = True
    supervisor = supervise(camera.table() + receiver.table + "timeout_s = 300")
    await_alarm(supervisor)
    wait_until(lambda: kinds(event for _, event in receiver.asked) == ["started"])


def test_an_event_that_the_receiver_objects_to_does_not_block_the_rest(supervise, camera, receiver):
    receiver.status = lambda event: 422 if event["event"] == "started" else 204
    supervise(camera.table() + receiver.table)
    wait_until(lambda: kinds(receiver.accepted) == ["alarm"])


def test_a_trials_alarms_are_recorded_and_not_sent(supervise, camera, receiver, record_file):
    supervisor = supervise(camera.table() + "trial = true\n" + receiver.table)
    await_alarm(supervisor)
    supervisor.rooms["OR 1"].obey(Command(command="disarm"), "dashboard")
    supervisor.rooms["OR 1"].obey(Command(command="snooze"), "dashboard")
    wait_until(lambda: kinds(receiver.accepted) == ["started", "disarmed", "snoozed"])
    assert {"alarm", "cleared"} < set(column(record_file, "SELECT kind FROM events"))
