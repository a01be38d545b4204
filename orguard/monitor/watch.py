"""One room put together from its settings, with a thread for each of its cameras."""

import logging
import threading
from collections.abc import Sequence
from typing import NoReturn

import numpy as np

from orguard.alarm.arming import Arming
from orguard.config import CameraSettings, Config, by_room
from orguard.detection import Detections, Detector, OperatingPoint
from orguard.errors import InputError
from orguard.monitor.camera import Camera
from orguard.monitor.evidence import ClipEncoder, EvidenceRecorder
from orguard.monitor.monitor import Monitor
from orguard.monitor.room import Publish, Room
from orguard.monitor.shifts import Shifts
from orguard.monitor.worker import AfterEach, CameraWorker, Lockstep
from orguard.record.memory import RoomMemory
from orguard.video import Source
from orguard.video.live import LiveSource

log = logging.getLogger(__name__)

Sources = Sequence[tuple[CameraSettings, Source]]


class MissingModel(Detector):
    """Stands for a detector that cannot be loaded. Its room is blind, and says why."""

    def __init__(self, error: InputError) -> None:
        self.operating_point = OperatingPoint()
        self.error = error

    def candidates(self, bgr: np.ndarray, regions: np.ndarray | None = None, use_hue: bool | None = None) -> Detections:
        raise self.error

    def refuse(self) -> NoReturn:
        """In place of connecting to a camera, which is then left alone."""
        raise InputError(f"its detector cannot be loaded: {self.error}")


class Watch:
    """A room, and the `workers` that take it the frames of its `sources`. `memory` has an entry for every camera."""

    def __init__(
        self,
        sources: Sources,
        detector: Detector,
        config: Config,
        memory: RoomMemory,
        publish: Publish,
        encoder: ClipEncoder | None,
    ) -> None:
        self.settings = [settings for settings, _ in sources]
        self.detector = detector
        self.workers: list[CameraWorker] = []
        self._sources = [source for _, source in sources]
        self._stop = threading.Event()
        name, live = self.settings[0].room_name, self._sources[0].live
        if isinstance(detector, MissingModel):
            self._sources = [LiveSource(detector.refuse) for _ in sources]
        rules, record = config.rules_for(self.settings[0], live), config.record
        arming, cameras = Arming(rules, config.zone, memory.override), []
        quiet_every_s = len(sources) * arming.usual_day_s / record.quiet_moments if record.quiet_moments else None
        for settings in self.settings:
            kept = memory.cameras[settings.camera_name]
            monitor = Monitor(
                settings.camera_name, detector, config, settings, rules if live else None, kept.usual_view
            )
            recorder = EvidenceRecorder(name, encoder, record.evidence, quiet_every_s) if live and encoder else None
            cameras.append(Camera(monitor, config.analysis_fps, kept, recorder))
            if monitor.zones != settings.zones:
                log.info("%s: using the zones drawn on the dashboard", monitor.camera)
        self.room = Room(name, cameras, arming, publish, live, config.chime.fault_after_s)

    def start(self, shifts: Shifts, after_each: AfterEach, paced: bool) -> None:
        lockstep = Lockstep(list(self.room.cameras))
        workers = [
            CameraWorker(source, self.room, camera, shifts, lockstep, self._stop, after_each, paced)
            for source, camera in zip(self._sources, self.room.cameras.values(), strict=True)
        ]
        for worker in workers:
            worker.start()
        self.workers = workers

    def stop(self) -> None:
        """Tell the workers to end. It does not wait for them."""
        self._stop.set()


def sources_by_room(cameras: Sources) -> dict[str, Sources]:
    rooms: dict[str, Sources] = {}
    for name in by_room(camera for camera, _ in cameras):
        rooms[name] = [(camera, source) for camera, source in cameras if camera.room_name == name]
        if len({source.live for _, source in rooms[name]}) > 1:
            raise InputError(f"room {name!r}: its cameras must be all live, or all video files")
    return rooms
