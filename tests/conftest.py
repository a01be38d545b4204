import os
import re
import subprocess
import sys
from contextlib import ExitStack, closing
from pathlib import Path

import pytest
from hypothesis import settings
from playwright.sync_api import sync_playwright

from orguard.config import Config
from orguard.detection import Label
from orguard.monitor.supervisor import Supervisor
from orguard.video import open_source
from tests.processes import Run, isolated
from tests.servers import program
from tests.stand_ins import MjpegCamera, SquareDetector, scene

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("seeded")

SHARED = Path(__file__).resolve().parents[2] / "shared"
QUIET_BROWSER = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


@pytest.fixture(autouse=True)
def record_file(tmp_path_factory, monkeypatch):
    """The default record of this test. No test reaches the user's own, or their loudspeaker."""
    folder = tmp_path_factory.mktemp("state")
    for name, value in isolated(folder).items():
        monkeypatch.setenv(name, value)
    return folder / "record.sqlite3"


@pytest.fixture
def keep():
    """Closes what it is given when the test ends."""
    with ExitStack() as stack:
        yield lambda thing: stack.enter_context(closing(thing))


@pytest.fixture
def start(keep):
    return lambda *arguments, **options: keep(Run(*arguments, **options))


@pytest.fixture
def start_review():
    """Gives the real command's process and the address that signs in."""
    with ExitStack() as stack:

        def start_review(*arguments):
            command = [sys.executable, "-c", "from orguard.cli import main; main()", "review", *map(str, arguments)]
            process = stack.enter_context(subprocess.Popen(command, stderr=subprocess.PIPE, text=True))
            stack.callback(process.kill)
            said = ""
            while not (address := re.search(r"review page is at (\S+)", said)):
                line = process.stderr.readline()
                assert line, said
                said += line
            return process, address[1]

        yield start_review


@pytest.fixture
def configure(tmp_path):
    def configure(text):
        (tmp_path / "orguard.toml").write_text(text, encoding="utf-8")
        return tmp_path / "orguard.toml"

    return configure


@pytest.fixture
def camera(keep):
    return keep(MjpegCamera(scene((Label.NO_MASK, 100, 100))))


@pytest.fixture
def unplug(camera, monkeypatch):
    """Takes the camera down, and makes that a fault at once."""

    def unplug():
        monkeypatch.setattr("orguard.monitor.faults.BLIP_S", 0)
        camera.state = "down"

    return unplug


@pytest.fixture
def supervise(keep, configure):
    """Watches a config's cameras in this process, with a short hold time. Its `events` grow."""

    def supervise(text, detector=None):
        path, detector = configure(f"{text}\n[alarm]\nhold_s = 0.3"), detector or SquareDetector()
        config, events = Config.load(path), []
        cameras = [(camera, open_source(camera, patient=True)) for camera in config.cameras]
        supervisor = keep(
            Supervisor(cameras, detector, config, events.append, reread=lambda: (Config.load(path), detector))
        )
        supervisor.events = events
        supervisor.start()
        return supervisor

    return supervise


@pytest.fixture(scope="session")
def browser():
    chromium = program("chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=QUIET_BROWSER)


@pytest.fixture(scope="session")
def shared_data():
    if not (SHARED / "data").is_dir():
        pytest.skip("needs the research data in ../shared/data")
    return SHARED / "data"


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """CI has every component, so a skip there means a test silently stopped running."""
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
        report.longrepr = f"skipped in CI: {report.longrepr}"
    return report
