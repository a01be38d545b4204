"""Several live cameras in this process."""

import threading

import pytest

from orguard.alarm.arming import Command
from orguard.alarm.zones import Zones
from orguard.detection import Label
from orguard.monitor import shifts, worker
from orguard.monitor.pace import OVERLOADED
from orguard.record.history import event_page, snapshot
from orguard.record.schema import reading
from tests.processes import wait_until
from tests.stand_ins import MjpegCamera, SquareDetector, scene

TRIANGLE = [(0, 0), (0.1, 0), (0, 0.1)]


def await_states(supervisor, *states):
    wait_until(lambda: tuple(status.state for status in supervisor.statuses()) == states)


def test_one_camera_reconnects_and_alarms_while_another_hangs(supervise, camera, keep):
    hung = keep(MjpegCamera(scene()))
    hung.state, camera.state = "hung", "down"
    supervisor = supervise(hung.table("hung") + camera.table())
    await_states(supervisor, "fault", "fault")
    camera.state = "up"
    await_states(supervisor, "fault", "alarm")


@pytest.mark.parametrize(("trouble", "reason"), [("hangs", "stalled"), ("raises", "failed (MemoryError)")])
def test_a_detector_that_stops_working_is_a_fault_of_that_room_alone(
    supervise, camera, keep, monkeypatch, trouble, reason
):
    monkeypatch.setattr(worker, "STALL_S", 1.0)
    working = threading.Event()
    working.set()

    class Fragile(SquareDetector):
        def candidates(self, bgr, *arguments):
            if bgr.shape[1] == 320 and not working.is_set():
                if trouble == "raises":
                    raise MemoryError
                working.wait()
            return super().candidates(bgr, *arguments)

    other = keep(MjpegCamera(scene(size=(200, 150))))
    supervisor = supervise(camera.table() + other.table("other"), Fragile())
    await_states(supervisor, "alarm", "watching")
    working.clear()
    other.bgr = scene((Label.NO_MASK, 20, 20), size=(200, 150))
    await_states(supervisor, "fault", "alarm")
    assert reason in supervisor.statuses()[0].fault
    working.set()
    await_states(supervisor, "alarm", "alarm")


def test_a_restart_keeps_a_pause_and_drawn_zones_until_the_configs_zones_change(supervise, camera):
    first = supervise(camera.table())
    first.rooms["OR 1"].obey(Command(command="snooze"), "dashboard")
    first.rooms["OR 1"].redraw(first.rooms["OR 1"].camera(None), Zones(ignore=[TRIANGLE]), "dashboard")
    first.close()
    second = supervise(camera.table())
    await_states(second, "snoozed")
    assert second.rooms["OR 1"].camera(None).zones == Zones(ignore=[TRIANGLE])
    second.close()
    third = supervise(camera.table() + "require = [[[0, 0], [0.1, 0], [0, 0.1]]]")
    assert third.rooms["OR 1"].camera(None).zones == Zones(require=[TRIANGLE])


@pytest.mark.parametrize(("table", "kept"), [("", False), ("[record]\nsnapshots = true", True)])
def test_a_picture_is_stored_only_on_request(supervise, camera, record_file, table, kept):
    supervisor = supervise(camera.table() + table)
    alarm = wait_until(lambda: next((event for event in supervisor.events if event.event == "alarm"), None))
    with reading(record_file) as database:
        assert alarm.id in [event["id"] for event in event_page(database)]
    supervisor.close()
    with reading(record_file) as database:
        assert (snapshot(database, alarm.id) or b"").startswith(b"\xff\xd8") == kept
    assert record_file.stat().st_mode & 0o077 == 0


def test_under_overload_cameras_rest_with_a_fault_and_a_bare_face_still_raises_its_alarm(
    supervise, camera, keep, monkeypatch
):
    monkeypatch.setattr(shifts, "CROWDED_S", -1.0)
    camera.bgr, others = scene(), [keep(MjpegCamera(scene())).table(name) for name in "abcd"]
    supervisor = supervise(camera.table() + "".join(others))
    wait_until(lambda: supervisor.statuses()[0].fault == OVERLOADED)
    camera.bgr = scene((Label.NO_MASK, 100, 100))
    wait_until(lambda: supervisor.statuses()[0].alarms)


def test_a_disarmed_room_gets_few_frames(supervise, camera):
    (room,) = supervise(camera.table()).rooms.values()
    room.obey(Command(command="disarm"), "dashboard")
    wait_until(lambda: (latest := room.camera(None).latest) and latest.frame.thinned)
