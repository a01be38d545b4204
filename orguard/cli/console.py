"""Events on standard output, and a status line on a terminal's standard error."""

import json
import shutil
import sys
import time

import click

from orguard.alarm import Event
from orguard.monitor import Monitor

STATUS_INTERVAL_S = 0.25
_ERASE_LINE = "\r\x1b[K"


def describe(event: Event) -> str:
    when = f"{event.utc.astimezone():%Y-%m-%d %H:%M:%S}" if event.utc else f"{event.time:7.1f} s"
    match event.event:
        case "alarm":
            detail = f"person {event.track}: {event.label!s} at {[round(edge) for edge in event.box or ()]}"
        case "cleared":
            detail = f"person {event.track}: {event.reason}"
        case "fault":
            detail = f"{event.camera}: {event.reason}"
        case "recovered":
            detail = f"{event.camera}: the picture is back"
        case "summary":
            detail = f"frames {event.frames}, {event.fps:.0f} fps, alarms {event.alarms}"
    return f"{when}  {event.event.upper():<9}  {detail}"


def echo(line: str, err: bool = False) -> None:
    """Print a line that may hold a file name which is not valid Unicode."""
    click.echo(line.encode(errors="backslashreplace").decode(), err=err)


class Console:
    def __init__(self, as_json: bool) -> None:
        self._as_json = as_json
        self._on_terminal = sys.stderr.isatty()
        self._next_status = 0.0

    def report(self, event: Event) -> None:
        self.erase_status()
        echo(json.dumps(event.to_record()) if self._as_json else describe(event))

    def show_status(self, monitor: Monitor) -> None:
        if not self._on_terminal or time.monotonic() < self._next_status:
            return
        self._next_status = time.monotonic() + STATUS_INTERVAL_S
        so_far = monitor.summary()
        seen = "NO PICTURE" if monitor.blind else f"{so_far.fps:.0f} fps, faces {len(monitor.detections)}"
        line = f"{so_far.time:.0f} s, {seen}, in alarm {len(monitor.alarms)}"
        # The cursor goes back to the start, so that a log message overwrites the line.
        click.echo(f"{_ERASE_LINE}{line[: shutil.get_terminal_size().columns - 1]}\r", nl=False, err=True)

    def erase_status(self) -> None:
        if self._on_terminal:
            click.echo(_ERASE_LINE, nl=False, err=True)
