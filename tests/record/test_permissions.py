"""Read-only records. File modes do not bind root, so the commands run without its right to override them."""

import json
import os
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from tests.processes import wait_until
from tests.record.builders import RELEASED, column, restore
from tests.servers import program

ORGUARD = Path(sys.executable).with_name("orguard")
QUICK = "[alarm]\nhold_s = 0.3\n"


@pytest.fixture
def unprivileged():
    return [program("setpriv"), "--bounding-set=-dac_override,-fowner"] if os.geteuid() == 0 else []


@pytest.mark.parametrize("dump", RELEASED, ids=lambda dump: dump.stem)
def test_report_reads_a_read_only_backup_in_a_read_only_folder(dump, tmp_path, unprivileged):
    (folder := tmp_path / "backup").mkdir()
    with closing(sqlite3.connect(backup := restore(dump, folder / "record.sqlite3"))) as database:
        database.execute("PRAGMA journal_mode = WAL")
    backup.chmod(0o400)
    folder.chmod(0o500)
    result = subprocess.run([*unprivileged, ORGUARD, "report", "--json", backup], capture_output=True, text=True)
    folder.chmod(0o700)
    assert result.returncode == 0, result.stderr
    assert sum(json.loads(line)["breaches"] for line in result.stdout.splitlines()) == 3
    assert list(folder.iterdir()) == [backup]


def test_a_record_recovers_when_it_is_made_writable(start, configure, camera, record_file, unprivileged):
    with closing(sqlite3.connect(restore(RELEASED[-1], record_file))) as database:
        database.execute("PRAGMA journal_mode = WAL")
    for suffix in ("", "-shm", "-wal"):
        Path(f"{record_file}{suffix}").touch()
        Path(f"{record_file}{suffix}").chmod(0o400)
    run = start("--config", configure(camera.table() + QUICK), under=unprivileged)
    alarm = run.await_event("alarm")
    wait_until(lambda: "read-only" in run.errors)
    record_file.chmod(0o600)
    wait_until(lambda: Path(f"{record_file}-wal").stat().st_size)
    assert run.finish(signal.SIGTERM)[0] == 0
    assert alarm["id"] in column(record_file, "SELECT id FROM events")


def test_events_that_can_be_saved_nowhere_are_counted_and_the_status_is_1(
    start, configure, camera, record_file, unprivileged
):
    record_file.parent.chmod(0o500)
    run = start("--config", configure(camera.table() + QUICK), under=unprivileged)
    run.await_event("alarm")
    status, _, errors = run.finish(signal.SIGTERM)
    record_file.parent.chmod(0o700)
    assert (status, "4 events are lost" in errors) == (1, True), errors
