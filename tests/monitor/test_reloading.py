"""The config, read again while the rooms are watched."""

import os
import pty
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from orguard.alarm.arming import Command
from orguard.alarm.zones import Zones
from orguard.config import Config
from orguard.monitor.supervisor import Supervisor
from orguard.record.locks import RoomLocks
from orguard.video import open_source
from tests.processes import PATIENCE_S, wait_until
from tests.record.builders import column
from tests.stand_ins import SquareDetector

QUICK = "[alarm]\nhold_s = 0.3\n"
TOKEN = 'token = "0123456789abcdef"\n'
# The detector "mine" loads only once the file of that name is there.
MISSING_MODEL = """
import os
def load(name, confirm=True, load=orguard.load_detector):
    if name.endswith("mine") and not os.path.exists(name):
        raise orguard.errors.InputError(f"{name}: no such model")
    return load(name)
orguard.load_detector = load
"""


@pytest.fixture
def suite(keep, configure, camera):
    """Rooms A and B, each with an acknowledged alarm. `edit` rewrites the config and reloads it."""
    path, events = configure(camera.table("A") + camera.table("B") + QUICK), []
    config = Config.load(path)
    cameras = [(each, open_source(each)) for each in config.cameras]
    suite = keep(
        Supervisor(
            cameras, SquareDetector(), config, events.append, reread=lambda: (Config.load(path), SquareDetector())
        )
    )
    suite.start()
    for room in suite.rooms.values():
        wait_until(lambda room=room: room.status().alarms)
        room.obey(Command(command="acknowledge"), "dashboard")
    wait_until(lambda: sum(event.event == "acknowledged" for event in events) == 2)
    seen = len(events)
    suite.told = lambda room: [event.event for event in events[seen:] if event.room == room]
    suite.edit = lambda text: configure(text + QUICK) and suite.reload()
    return suite


def test_rooms_come_and_go_and_the_others_are_not_touched(suite, camera, record_file):
    room = suite.rooms["A"]
    result = suite.edit(camera.table("C") + camera.table("A"))
    assert (result.added, result.changed, result.removed, result.error) == (["C"], [], ["B"], None)
    assert (list(suite.rooms), suite.rooms["A"], suite.wait(0)) == (["C", "A"], room, False)
    wait_until(lambda: suite.told("C") == ["started", "alarm"])
    assert (suite.told("A"), suite.told("B"), room.status().acknowledged) == (
        [],
        ["cleared", "stopped", "summary"],
        True,
    )
    assert [RoomLocks(record_file).is_taken(name) for name in "ABC"] == [True, False, True]
    suite.close()
    assert column(record_file, "SELECT count(*) FROM spans WHERE room = 'A' AND state != 'watched'") == [0]
    assert column(record_file, "SELECT DISTINCT room FROM spans ORDER BY 1") == ["A", "B", "C"]


def test_a_changed_room_keeps_its_acknowledgement_its_drawn_zones_and_its_counts(suite, camera):
    before, zones = suite.rooms["B"], Zones(require=[[(0, 0), (1, 0), (1, 1), (0, 1)]])
    before.redraw(before.camera(None), zones, "dashboard")
    wait_until(lambda: before.status().bare_s)
    second_camera = camera.table("door") + 'room = "B"\nignore = [[[0, 0], [0.6, 0], [0.6, 1], [0, 1]]]\n'
    assert suite.edit(camera.table("A") + camera.table("B") + second_camera).changed == ["B"]
    after = suite.rooms["B"]
    assert (list(after.cameras), after.camera("B").zones, after.counts["alarm"]) == (["B", "door"], zones, 1)
    assert after.status().bare_s >= before.status().bare_s
    wait_until(lambda: "resumed" in suite.told("B"))
    assert (after.status().acknowledged, suite.told("A")) == (True, [])


def test_a_token_or_a_chime_changes_without_stopping_its_room_and_what_needs_a_restart_is_named(suite, camera):
    rooms = suite.rooms
    result = suite.edit(f'timezone = "UTC"\n{camera.table("A")}{TOKEN}{camera.table("B")}[web]\nport = 1\n')
    assert (result.changed, result.needs_restart, suite.rooms) == (["A"], ["timezone", "web.port"], rooms)
    assert (list(suite.config.room_tokens), suite.config.web.port) == (["A"], Config().web.port)
    assert "Restart orguard to apply timezone, web.port" in suite.last_reload.text


def test_a_bad_config_changes_nothing_and_the_cause_is_given(suite, camera, record_file):
    rooms, config, other_process = suite.rooms, suite.config, RoomLocks(record_file)
    other_process.take("taken")
    for text, cause in [
        ("[[cameras", "not valid TOML"),
        (camera.table("A") + "hold = 1\n", "did you mean hold_s"),
        (camera.table("C") + camera.table("taken"), "another orguard is already watching"),
        (camera.table("A") + '[[cameras]]\nsource = "a.mp4"\n', "video files"),
        (camera.table("A") + '[[cameras]]\nsource = "a.mp4"\nroom = "A"\n', "all live, or all video files"),
    ]:
        assert cause in suite.edit(text).error
        assert (suite.rooms, suite.config) == (rooms, config)
    assert (suite.told("A"), suite.told("B"), other_process.is_taken("C")) == ([], [], False)


def test_sighup_reloads_and_a_missing_model_is_its_own_rooms_fault(start, configure, camera, tmp_path):
    def reload(text, said):
        configure(text + QUICK)
        run.process.send_signal(signal.SIGHUP)
        wait_until(lambda: said in run.errors)

    own_model = 'detector = "./mine"\n'
    both = camera.table("A") + camera.table("B") + own_model
    run = start("--config", configure(both + QUICK), prelude=MISSING_MODEL)
    wait_until(lambda: len(run.events) == 2)
    assert {(event["room"], event["event"]) for event in run.events} == {("A", "alarm"), ("B", "fault")}
    assert "no such model" in str(run.events)
    reload("", "no longer names any camera")
    reload(camera.table("A") + own_model, "nothing has changed: room 'A'")
    (tmp_path / "mine").touch()
    reload(both, "reloaded: changed B")
    run.await_event("alarm", "B")
    assert run.finish(signal.SIGTERM)[0] == 0
    assert [event["event"] for event in run.events if event["room"] == "A"] == ["alarm", "summary"]


def test_closing_its_terminal_still_ends_a_run(camera):
    terminal, device = pty.openpty()
    command = [
        Path(sys.executable).with_name("orguard"),
        "run",
        "--camera",
        camera.url,
        "--detector",
        "cascade",
        "--no-chime",
    ]
    camera.state = "down"
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=device) as process:
        try:
            os.close(device)
            assert b"FAULT" in process.stdout.readline()
            os.close(terminal)
            process.send_signal(signal.SIGHUP)
            assert process.wait(PATIENCE_S) == 0
        finally:
            process.kill()
