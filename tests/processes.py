"""`orguard run` as a real process, for tests and benchmarks."""

import json
import os
import re
import subprocess
import sys
import threading
import time
from pathlib import Path

import httpx

PATIENCE_S = 60
_LAUNCHER = """
import sys, time, orguard
from orguard.cli import main
{prelude}
main()
"""
_STAND_IN = """
from tests.stand_ins import SquareDetector
orguard.load_detector = lambda name, confirm=True: SquareDetector()
"""


def isolated(folder):
    """The environment of a machine with no display and no sound device, whose record is in `folder`."""
    return {
        "ORGUARD_STATE_DIR": str(folder),
        "CACHE_DIRECTORY": str(folder),
        "RUNTIME_DIRECTORY": str(folder),
        "DISPLAY": "",
        "WAYLAND_DISPLAY": "",
        "ALSA_CONFIG_PATH": str(folder / "asound.conf"),
        "PULSE_SERVER": f"unix:{folder}/no-pulse",
        "JACK_DEFAULT_SERVER": "orguard-tests",
    }


def wait_until(condition, patience_s=PATIENCE_S):
    """The first true value of `condition`."""
    deadline = time.monotonic() + patience_s
    while not (value := condition()):
        assert time.monotonic() < deadline, f"still not so after {patience_s} s"
        time.sleep(0.02)
    return value


def signed_in(address, **options):
    """An HTTP client for a page, from the address with its token that orguard prints."""
    url, token = address.split("#token=")
    options = {"trust_env": False, "timeout": PATIENCE_S} | options
    return httpx.Client(base_url=url, headers={"Authorization": f"Bearer {token}"}, **options)


class Run:
    """`events` and `errors` grow as it prints. `prelude` is Python that runs before the command, and `under` a
    command that runs it.
    """

    def __init__(self, *arguments, prelude="", display="", stand_in=True, under=()):
        launcher = _LAUNCHER.format(prelude=_STAND_IN * stand_in + prelude)
        self.process = subprocess.Popen(
            [*under, sys.executable, "-c", launcher, "run", "--json", *map(str, arguments)],
            cwd=Path(__file__).parents[1],
            env=os.environ | {"DISPLAY": display},
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
        )
        self.events, self.errors, self._taken = [], "", 0
        self._readers = [threading.Thread(target=read, daemon=True) for read in (self._read_events, self._read_errors)]
        for reader in self._readers:
            reader.start()

    @property
    def address(self):
        """The dashboard's, as printed: unless the config has a token, it signs in."""
        return wait_until(lambda: re.search(r"dashboard is at (\S+)", self.errors) or self._expect_life())[1]

    @property
    def url(self):
        return self.address.rpartition("/")[0]

    def next_event(self):
        wait_until(lambda: len(self.events) > self._taken or self._expect_life())
        self._taken += 1
        return self.events[self._taken - 1]

    def await_event(self, kind, camera=None):
        """The next event of a kind, passing over others."""
        deadline = time.monotonic() + PATIENCE_S
        while (event := self.next_event())["event"] != kind or camera not in (None, event["camera"]):
            assert time.monotonic() < deadline, f"no {kind} among {self.events}"
        return event

    def skip_printed(self):
        self._taken = len(self.events)

    def finish(self, stop_with=None):
        """The exit status, the remaining events, and standard error."""
        if stop_with:
            self.process.send_signal(stop_with)
        status = self.process.wait(PATIENCE_S)
        for reader in self._readers:
            reader.join()
        return status, self.events[self._taken :], self.errors

    def close(self):
        self.process.kill()
        self.finish()

    def _expect_life(self):
        assert any(reader.is_alive() for reader in self._readers), f"it has ended: {self.errors}"

    def _read_events(self):
        with self.process.stdout as lines:
            for line in lines:
                self.events.append(json.loads(line))

    def _read_errors(self):
        with self.process.stderr as lines:
            for line in lines:
                self.errors += line
