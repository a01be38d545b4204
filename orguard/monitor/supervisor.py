"""All the rooms of one process, with their threads, their record and their outputs."""

import logging
import threading
import time
from collections.abc import Callable, Mapping, Sequence

import cv2

from orguard.alarm import Event
from orguard.alarm.arming import Arming, Command
from orguard.alarm.status import Status
from orguard.config import CameraSettings, Config
from orguard.detection import Detector
from orguard.monitor.evidence import ClipEncoder, EvidenceRecorder
from orguard.monitor.monitor import Monitor
from orguard.monitor.pace import Turns
from orguard.monitor.room import Room
from orguard.monitor.worker import STALL_S, CameraWorker
from orguard.outputs.dispatcher import Dispatcher, OutputStatus
from orguard.record.memory import RoomMemory, recall
from orguard.video import Source
from orguard.video.live import RELEASE_WAIT_S

log = logging.getLogger(__name__)

TICK_S = 0.2
# What a room must remember can change without an event: it learns its view, or an acknowledged person moves.
REMEMBER_S = 2.0
LAST_CLIPS_S = 0.5


class Supervisor:
    """Every room's threads, and the record and outputs of those that are live.

    `detector` is one for all the rooms, or each room's own by the room's name. `report` is given every event, and must
    not wait for anything. With `relearn_views`, the usual views of earlier runs are forgotten.
    """

    def __init__(
        self,
        cameras: Sequence[tuple[CameraSettings, Source]],
        detector: Detector | Mapping[str, Detector],
        config: Config,
        report: Callable[[Event], None],
        relearn_views: bool = False,
    ) -> None:
        self.config = config
        self._report = report
        self._cameras = {camera.room_name: camera for camera, _ in cameras}
        self._configured_zones = {camera.room_name: camera.zones for camera, _ in cameras}
        self._sources = {camera.room_name: source for camera, source in cameras}
        live = [name for name, source in self._sources.items() if source.live]
        self.dispatcher = Dispatcher(self._dispatch_settings(live), report, self._obey) if live else None
        self._memories = recall(config.record.file, live) if live else {}
        self._relearn_views = relearn_views
        self._encoder: ClipEncoder | None = None
        if self.dispatcher and (config.record.evidence or config.record.quiet_moments):
            self._encoder = ClipEncoder(self.dispatcher.journal.add_evidence)
        self.rooms = {
            name: self._room(name, detector[name] if isinstance(detector, Mapping) else detector)
            for name in self._cameras
        }
        self._cores = cv2.getNumThreads()
        self._workers: list[CameraWorker] = []
        self._stop = threading.Event()
        self._ticker = threading.Thread(target=self._tick, name="orguard-ticker", daemon=True)
        self._ticked_at = self._remembered_at = time.monotonic()
        self._closed = False

    @property
    def responsive(self) -> bool:
        """Whether no analysis has hung. A camera that is down does not count, since a restart would not mend it."""
        return time.monotonic() - self._ticked_at < STALL_S and not any(worker.hung for worker in self._workers)

    def start(self, after_each: Callable[[Room], None] = lambda _: None, paced: bool = False) -> None:
        # Whole frames side by side waste less than one frame shared out over the cores.
        cv2.setNumThreads(max(1, self._cores // len(self.rooms)))
        # Two at least, so that one stalled analysis does not stop every camera.
        turns = Turns(max(2, self._cores))
        self._workers = [
            CameraWorker(self._sources[name], room, turns, self._stop, after_each, paced)
            for name, room in self.rooms.items()
        ]
        if self.dispatcher:
            self.dispatcher.start()
        for thread in (*self._workers, self._ticker):
            thread.start()

    def wait(self, timeout_s: float) -> bool:
        """Whether every source has ended."""
        deadline = time.monotonic() + timeout_s
        for worker in self._workers:
            worker.join(max(0.0, deadline - time.monotonic()))
        return not any(worker.is_alive() for worker in self._workers)

    def statuses(self) -> list[Status]:
        return [room.status() for room in self.rooms.values()]

    def outputs(self) -> dict[str, OutputStatus]:
        return self.dispatcher.outputs() if self.dispatcher else {}

    def close(self) -> list[Exception]:
        """Stop, and report each room's summary. Returns what ended a room early or lost events."""
        if self._closed:
            return []
        self._closed = True
        self._stop.set()
        if self.wait(RELEASE_WAIT_S + TICK_S):
            cv2.setNumThreads(self._cores)
        if self._workers:
            self._ticker.join(TICK_S)
        failures = {worker.room: worker.error for worker in self._workers if worker.error}
        summaries = {room: room.close() for room in self.rooms.values()}
        if self._encoder:
            self._encoder.close(LAST_CLIPS_S)
        if self._workers:
            self._show()  # for the last of the face-seconds
        lost = self.dispatcher.close() if self.dispatcher else None
        for room, summary in summaries.items():
            if room not in failures:
                self._report(summary)
        return [*failures.values(), *([lost] if lost else [])]

    def _dispatch_settings(self, live: list[str]) -> Dispatcher.Settings:
        config = self.config
        return Dispatcher.Settings(
            machine=config.machine_name,
            rooms=live,
            chiming_rooms=[name for name in live if self._cameras[name].chime],
            record=config.record,
            chime=config.chime,
            webhook=config.webhook,
            mqtt=config.mqtt,
            zone=config.zone,
        )

    def _room(self, name: str, detector: Detector) -> Room:
        config, camera, live = self.config, self._cameras[name], self._sources[name].live
        memory, rules = self._memories.get(name, RoomMemory()), config.rules_for(camera, live)
        usual_view = None if self._relearn_views else memory.usual_view
        monitor = Monitor(name, detector, config, camera, rules if live else None, usual_view)
        monitor.zones = memory.zones_for(self._configured_zones[name])
        if monitor.zones != self._configured_zones[name]:
            log.info("%s: using the zones drawn on the dashboard", name)
        arming, recorder = Arming(rules, config.zone, memory.override), None
        if live and self._encoder:
            quiet_every_s = arming.usual_day_s / config.record.quiet_moments if config.record.quiet_moments else None
            recorder = EvidenceRecorder(name, self._encoder, config.record.evidence, quiet_every_s)
        return Room(monitor, arming, self._publish, live, config.analysis_fps, memory.acknowledged, recorder)

    def _obey(self, name: str, command: Command, sender: str) -> None:
        self.rooms[name].obey(command, sender)

    def _memory(self, room: Room) -> RoomMemory:
        # Not validated again: that tries the zones at thousands of points, and the room is locked meanwhile.
        return RoomMemory.model_construct(
            override=room.arming.override,
            zones=room.zones,
            configured_zones=self._configured_zones[room.name],
            usual_view=room.usual_view,
            acknowledged=room.acknowledgements,
        )

    def _publish(self, room: Room, events: list[Event]) -> None:
        if self.dispatcher and room.live:
            view = room.view_to_keep
            self.dispatcher.publish(events, self._memory(room), view.snapshot if view else None)
        else:
            for event in events:
                self._report(event)

    def _tick(self) -> None:
        while not self._stop.wait(TICK_S):
            for worker in self._workers:
                worker.check()
                worker.room.tick()
                if worker.error and len(self._workers) > 1:
                    worker.room.lose_sight(f"watching has ended: {worker.error}")
            self._show()
            self._ticked_at = time.monotonic()
            if self._ticked_at - self._remembered_at >= REMEMBER_S:
                self._remembered_at = self._ticked_at
                self._remember()

    def _show(self) -> None:
        if self.dispatcher:
            self.dispatcher.show([room.status() for room in self.rooms.values() if room.live])

    def _remember(self) -> None:
        for room in self.rooms.values():
            if self.dispatcher and room.live and (memory := self._memory(room)) != self._memories.get(room.name):
                self._memories[room.name] = memory
                self.dispatcher.remember(room.name, memory)
