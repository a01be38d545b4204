"""The loop behind `run` and `demo`."""

import logging
import os
import re
import socket
import threading
from collections.abc import Callable
from contextlib import ExitStack, closing
from functools import partial
from queue import SimpleQueue

from orguard.cli import console
from orguard.cli.screen import Screen
from orguard.config import CameraSettings, Config
from orguard.errors import OrguardError
from orguard.monitor import worker
from orguard.monitor.camera import Camera
from orguard.monitor.room import Room
from orguard.monitor.supervisor import Detectors, Supervisor
from orguard.monitor.watch import Sources
from orguard.video import VideoWriter, live
from orguard.video.preview import Preview

log = logging.getLogger(__name__)


def watch(
    cameras: Sources,
    detector: Detectors,
    config: Config,
    stop: threading.Event,
    as_json: bool = False,
    writer: VideoWriter | None = None,
    show: bool = False,
    relearn_views: bool = False,
    reread: Callable[[], tuple[Config, Detectors]] | None = None,
    reloads: SimpleQueue[bool] | None = None,
) -> None:
    """Report events until every source ends or `stop` is set, and then the summaries."""
    failures: list[Exception | None] = []
    with ExitStack() as stack:
        printer = stack.enter_context(closing(console.Console(as_json, stop)))
        supervisor = Supervisor(cameras, detector, config, printer.report, relearn_views, reread)
        if config.web.enabled:
            # FastAPI takes longer to import than everything else together.
            from orguard.review.alarms import create_app
            from orguard.web.app import serving_dashboard

            stack.enter_context(serving_dashboard(supervisor, review=create_app(config)))
        preview = Preview(f"orguard: {cameras[0][0].room_name}", stop) if show else None
        screen = stack.enter_context(closing(Screen(writer, preview)))
        stack.callback(lambda: failures.extend(_close(supervisor)))
        supervisor.start(partial(_show, screen, cameras[0][0]), paced=config.web.enabled)
        if error := _notify_systemd("READY=1"):
            log.warning("the service manager cannot be told that orguard is running: %s", error)
        stack.callback(_notify_systemd, "STOPPING=1")
        if reloads:
            # On a thread, since a model may take longer to load than systemd's watchdog waits.
            threading.Thread(target=_reload, args=(supervisor, reloads), name="orguard-reload", daemon=True).start()
        while not supervisor.wait(console.STATUS_INTERVAL_S) and not stop.is_set():
            printer.show_status(supervisor.statuses())
            if supervisor.responsive:
                _notify_systemd("WATCHDOG=1")
    if failure := next(filter(None, [*failures, screen.failure, printer.failure]), None):
        raise failure


def _notify_systemd(message: str) -> OSError | None:
    """Send a message of sd_notify(3), if systemd has asked for them. A failure must not stop the alarm."""
    if address := os.environ.get("NOTIFY_SOCKET"):
        try:
            with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as manager:
                # "@" stands for Linux's abstract namespace.
                manager.sendto(message.encode(), socket.MSG_DONTWAIT, re.sub("^@", "\0", address))
        except OSError as error:
            return error
    return None


def _show(screen: Screen, shown: CameraSettings, room: Room, camera: Camera) -> None:
    """Only the first camera is shown, even if a reload adds others."""
    if (room.name, camera.name) == (shown.room_name, shown.camera_name):
        screen.show(room, camera)


def _reload(supervisor: Supervisor, asked: SimpleQueue[bool]) -> None:
    while asked.get():
        supervisor.reload()


def _close(supervisor: Supervisor) -> list[Exception]:
    try:
        return supervisor.close()
    except KeyboardInterrupt:  # from `stop_on_signals`, when the time for a stop is up
        return [OrguardError("the stop took too long, so the latest events may be missing from the record")]


def exit_if_stuck() -> None:
    """End the process at once if a thread is stuck in a driver, the detector or a full pipe.

    Python's shutdown would wait for it, or be aborted by it. Call this once all output is flushed and closed.
    """
    names = (live.THREAD_NAME, worker.THREAD_NAME, console.THREAD_NAME)
    if any(thread.name in names for thread in threading.enumerate()):
        os._exit(0)
