"""The loop behind `run` and `demo`."""

import threading
from contextlib import ExitStack, closing, suppress

from orguard.cli.console import Console
from orguard.draw import annotate, no_picture
from orguard.monitor import Monitor
from orguard.video import Frame, Source, VideoWriter
from orguard.video.preview import Preview


def watch(
    source: Source,
    monitor: Monitor,
    stop: threading.Event,
    as_json: bool = False,
    writer: VideoWriter | None = None,
    show: bool = False,
) -> None:
    """Report events until the source ends or `stop` is set, and then the summary."""
    console = Console(as_json)
    with suppress(KeyboardInterrupt), ExitStack() as stack:
        stack.callback(console.erase_status)
        playing = stack.enter_context(closing(source.play(stop)))
        if writer:
            stack.callback(writer.close)
        preview = stack.enter_context(closing(Preview(f"orguard: {monitor.camera}", stop))) if show else None
        for news in playing:
            for event in monitor.update(news):
                console.report(event)
            console.show_status(monitor)
            window = preview if preview and preview.ready else None
            if isinstance(news, Frame) and (writer or window):
                picture = annotate(news.bgr, monitor.detections, monitor.alarms)
                if writer:
                    writer.write(picture, news.time)
                if window:
                    window.show(picture)
            elif window:
                window.show(no_picture())
    console.report(monitor.summary())
