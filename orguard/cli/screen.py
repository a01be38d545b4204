"""One room's annotated picture, in a window and in a video file."""

import logging
import threading

from orguard.draw import no_picture
from orguard.errors import OrguardError
from orguard.monitor.camera import Camera
from orguard.monitor.room import Room
from orguard.video import VideoWriter
from orguard.video.preview import Preview

log = logging.getLogger(__name__)


class Screen:
    def __init__(self, writer: VideoWriter | None, preview: Preview | None) -> None:
        self.failure: OrguardError | None = None
        self._writer = writer
        self._preview = preview
        self._lock = threading.Lock()

    def show(self, room: Room, camera: Camera) -> None:
        with self._lock:
            view, window = camera.latest, self._preview if self._preview and self._preview.ready else None
            if not (window or (view and self._writer)):
                return
            picture = view.draw() if view else no_picture()
            if window:
                window.show(picture)
            try:
                if view and self._writer:
                    self._writer.write(picture, view.frame.time)
            except OrguardError as error:
                if not room.live:
                    raise
                log.warning("%s; the alarm goes on without it", error)
                self.failure = error
                self._close_writer()

    def close(self) -> None:
        with self._lock:
            self._close_writer()
            if self._preview:
                self._preview.close()

    def _close_writer(self) -> None:
        writer, self._writer = self._writer, None
        if writer:
            writer.close()
