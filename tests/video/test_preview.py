"""The preview window on a virtual screen, under a window manager."""

import re
import subprocess
import sys
import threading

import numpy as np
import pytest

from orguard.video import window
from orguard.video.preview import Preview
from tests.processes import wait_until
from tests.servers import program

RED = np.full((48, 64, 3), (30, 30, 210), np.uint8)


@pytest.fixture
def screen(tmp_path, monkeypatch):
    """Gives the screen's pixels."""
    options = ["-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", "900x700x24", "-fbdir", tmp_path]
    with subprocess.Popen([program("Xvfb"), *options], stdout=subprocess.PIPE, text=True) as server:
        monkeypatch.setenv("DISPLAY", f":{server.stdout.readline().strip()}")
        monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
        ready = tmp_path / "ready"
        with subprocess.Popen(
            [program("openbox"), "--startup", f"touch {ready}"], stderr=subprocess.DEVNULL
        ) as manager:
            wait_until(ready.exists)
            yield lambda: np.fromfile(tmp_path / "Xvfb_screen0", np.uint8)[-900 * 700 * 4 :].reshape(700, 900, 4)
            manager.kill()
        server.terminate()


def test_one_frame_is_painted_and_q_stops_although_no_more_come(screen, keep):
    preview = keep(Preview("theatre", stop := threading.Event()))
    preview.show(RED)
    wait_until(lambda: (screen()[::10, ::10, :3] == RED[0, 0]).all(2).mean() > 0.7)
    subprocess.run([program("xdotool"), "key", "q"], check=True)
    assert stop.wait(30)


def test_qt_is_given_the_systems_bridge_to_xlib(screen, monkeypatch):
    """With the wheel's own, about one window in forty is never painted."""
    monkeypatch.setenv("LD_DEBUG", "bindings")
    log = subprocess.run([sys.executable, "-P", window.__file__, "theatre"], input=b"", capture_output=True).stderr
    assert re.findall(rb"/([\w.-]+) \[0\]: normal symbol `XSetEventQueueOwner'", log) == [b"libX11-xcb.so.1"]
