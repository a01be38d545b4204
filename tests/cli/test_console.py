import io
import json
import os
import threading
from contextlib import closing

from orguard.alarm import Event
from orguard.cli.console import Console


def test_a_run_that_outlives_its_terminal_goes_on_printing_events(capsys, monkeypatch):
    keyboard, terminal = os.openpty()
    stop = threading.Event()
    with os.fdopen(terminal, "wb", buffering=0) as raw, monkeypatch.context() as patch:
        patch.setattr("sys.stderr", io.TextIOWrapper(raw, "utf-8", write_through=True))
        with closing(Console(True, stop)) as console:
            os.close(keyboard)
            console.show_status([])
            console.report(Event("fault", 1, "OR 1"))
    assert json.loads(capsys.readouterr().out)["event"] == "fault"
    assert (console.failure, stop.is_set()) == (None, False)
