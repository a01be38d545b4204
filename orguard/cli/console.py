"""Events on standard output, and a status line on a terminal's standard error."""

import json
import logging
import shutil
import sys
import threading
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from statistics import mean

import click

from orguard.alarm import Event
from orguard.alarm.status import Status
from orguard.retry_queue import RetryQueue

log = logging.getLogger(__name__)

STATUS_INTERVAL_S = 0.25
CLOSING_S = 1.0
THREAD_NAME = "orguard-console"
_OF_THE_ROOM = ("armed", "disarmed", "snoozed", "acknowledged")
_ERASE_LINE = "\r\x1b[K"


def describe(event: Event) -> str:
    when = f"{event.utc.astimezone():%Y-%m-%d %H:%M:%S}" if event.utc else f"{event.time:7.1f} s"
    match event.event:
        case "alarm" | "cleared" if event.test:
            detail = "a test alarm"
        case "resumed":
            detail = f"person {event.track}: still acknowledged after the restart"
        case "view":
            detail = f"the new view is accepted ({event.reason}); check the zones"
        case "alarm" | "reminder":
            detail = f"person {event.track}: {event.label!s} at {[round(edge) for edge in event.box or ()]}"
        case "cleared":
            detail = f"person {event.track}: {event.reason}"
        case "recovered":
            detail = "the fault is over"
        case "summary":
            detail = f"frames {event.frames}, {event.fps:.0f} fps, alarms {event.alarms}"
            detail += f", frames dropped {event.dropped}" if event.dropped else ""
        case _:
            detail = f"{event.reason}" + (f", until {event.until.astimezone():%a %H:%M}" if event.until else "")
    place = (
        event.room
        if event.event in _OF_THE_ROOM
        else ", ".join(dict.fromkeys(filter(None, [event.room, event.camera])))
    )
    return f"{when}  {event.event.upper():<9}  {place}: {detail}{' (trial)' if event.trial else ''}"


def status_line(statuses: Sequence[Status]) -> str:
    states = Counter(status.state.upper() if status.state != "watching" else "watching" for status in statuses)
    parts = [f"{count} {state}" if len(statuses) > 1 else state for state, count in sorted(states.items())]
    if paces := [status.pace for status in statuses if status.pace.fps]:
        parts.append(f"{mean(pace.fps for pace in paces):.0f} fps")
        if (dropped := max(pace.dropped_share for pace in paces)) >= 0.005:
            parts.append(f"{dropped:.0%} dropped")
    faces, alarms = sum(status.faces for status in statuses), sum(status.alarms for status in statuses)
    return ", ".join([*parts, f"faces {faces}", f"in alarm {alarms}"])


def echo(line: str, err: bool = False) -> None:
    """Print a line that may hold a file name which is not valid Unicode."""
    click.echo(line.encode(errors="backslashreplace").decode(), err=err)


class Console:
    """Prints events on a thread, so that a full pipe cannot block the alarm. A closed pipe sets `stop`."""

    def __init__(self, as_json: bool, stop: threading.Event) -> None:
        self.failure: OSError | None = None
        self._as_json = as_json
        self._stop = stop
        self._on_terminal = sys.stderr.isatty()
        self._lines: RetryQueue[Event] = RetryQueue(THREAD_NAME.removeprefix("orguard-"), self._print)

    def report(self, event: Event) -> None:
        # Whoever reads this sees the process start and stop; those events are for the record and the outputs.
        if "stopped" not in (event.event, event.reason) and event.event != "started":
            self._lines.put(event)

    def show_status(self, statuses: Sequence[Status]) -> None:
        self._replace_status(status_line(statuses))

    def close(self) -> None:
        """Wait for a slow reader, unless told to stop."""
        while not self._lines.close(CLOSING_S) and not self._stop.is_set():
            pass

    def _replace_status(self, line: str) -> None:
        if self._on_terminal:
            # A run that was left in the background outlives its terminal.
            with suppress(OSError):
                # The cursor goes back to the start, so that a log message overwrites the line.
                click.echo(f"{_ERASE_LINE}{line[: shutil.get_terminal_size().columns - 1]}\r", nl=False, err=True)

    def _print(self, event: Event) -> None:
        self._replace_status("")
        try:
            echo(json.dumps(event.to_record()) if self._as_json else describe(event))
        except OSError as error:
            if isinstance(error, BrokenPipeError) or not event.utc:
                self._stop.set()
            elif not self.failure:
                log.warning("events cannot be printed: %s; the alarm goes on", error.strerror)
            self.failure = error
