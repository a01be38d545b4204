"""The loop behind `run` and `demo`."""

import os
import threading
from collections.abc import Mapping, Sequence
from contextlib import ExitStack, closing

from orguard.cli import console
from orguard.cli.screen import Screen
from orguard.cli.watchdog import Watchdog
from orguard.config import CameraSettings, Config
from orguard.detection import Detector
from orguard.monitor import worker
from orguard.monitor.supervisor import Supervisor
from orguard.video import Source, VideoWriter, live
from orguard.video.preview import Preview


def watch(
    cameras: Sequence[tuple[CameraSettings, Source]],
    detector: Detector | Mapping[str, Detector],
    config: Config,
    stop: threading.Event,
    as_json: bool = False,
    writer: VideoWriter | None = None,
    show: bool = False,
) -> None:
    """Report events until every source ends or `stop` is set, and then the summaries."""
    failures: list[Exception | None] = []
    with ExitStack() as stack:
        printer = stack.enter_context(closing(console.Console(as_json, stop)))
        supervisor = Supervisor(cameras, detector, config, printer.report)
        if config.web.enabled:
            # FastAPI takes longer to import than everything else together.
            from orguard.web.app import serving_dashboard

            stack.enter_context(serving_dashboard(supervisor))
        preview = Preview(f"orguard: {cameras[0][0].room_name}", stop) if show else None
        screen = stack.enter_context(closing(Screen(writer, preview)))
        stack.callback(lambda: failures.extend(supervisor.close()))
        supervisor.start(screen.show, paced=config.web.enabled)
        watchdog = stack.enter_context(closing(Watchdog()))
        watchdog.ready()
        while not supervisor.wait(console.STATUS_INTERVAL_S) and not stop.is_set():
            printer.show_status(supervisor.statuses())
            if supervisor.responsive:
                watchdog.feed()
    if failure := next(filter(None, [*failures, screen.failure, printer.failure]), None):
        raise failure


def exit_if_stuck() -> None:
    """Call once every line is flushed and every file closed.

    Python's shutdown waits for, or is aborted by, a thread that is stuck in a driver, the detector or a full pipe.
    """
    names = (live.THREAD_NAME, worker.THREAD_NAME, console.THREAD_NAME)
    if any(thread.name in names for thread in threading.enumerate()):
        os._exit(0)
