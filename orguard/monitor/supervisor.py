"""All the rooms of one process."""

import logging
import threading
import time
from collections.abc import Callable, Sequence

import cv2

from orguard.alarm import Event
from orguard.alarm.arming import Arming, Command
from orguard.alarm.status import Status
from orguard.config import CameraSettings, Config
from orguard.detection import Detector
from orguard.monitor.monitor import Monitor
from orguard.monitor.room import Room
from orguard.monitor.turns import Turns
from orguard.monitor.worker import CameraWorker
from orguard.outputs.dispatcher import Dispatcher, OutputStatus
from orguard.record.memory import RoomMemory, recall
from orguard.video import Source
from orguard.video.live import RELEASE_WAIT_S

log = logging.getLogger(__name__)

TICK_S = 0.2


class Supervisor:
    """`report` is given every event, and must not wait for anything. Only live rooms reach the record and outputs."""

    def __init__(
        self,
        cameras: Sequence[tuple[CameraSettings, Source]],
        detector: Detector,
        config: Config,
        report: Callable[[Event], None],
    ) -> None:
        self.config = config
        self._report = report
        self._cameras = {camera.room_name: camera for camera, _ in cameras}
        self._configured_zones = {camera.room_name: camera.zones for camera, _ in cameras}
        self._sources = {camera.room_name: source for camera, source in cameras}
        live = [name for name, source in self._sources.items() if source.live]
        self.dispatcher = Dispatcher(self._dispatch_settings(live), report, self._obey) if live else None
        memories = recall(config.record.file, live) if live else {}
        self.rooms = {name: self._room(name, detector, memories.get(name, RoomMemory())) for name in self._cameras}
        self._cores = cv2.getNumThreads()
        self._workers: list[CameraWorker] = []
        self._stop = threading.Event()
        self._ticker = threading.Thread(target=self._tick, name="orguard-ticker", daemon=True)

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
        """Stop, report each room's summary, and give what ended any room early."""
        self._stop.set()
        if self.wait(RELEASE_WAIT_S + TICK_S):
            cv2.setNumThreads(self._cores)
        if self._workers:
            self._ticker.join(TICK_S)
        failures = {worker.room: worker.error for worker in self._workers if worker.error}
        summaries = {room: room.close() for room in self.rooms.values()}
        if self.dispatcher:
            self.dispatcher.close()
        for room, summary in summaries.items():
            if room not in failures:
                self._report(summary)
        return list(failures.values())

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
        )

    def _room(self, name: str, detector: Detector, memory: RoomMemory) -> Room:
        camera, live = self._cameras[name], self._sources[name].live
        rules = self.config.rules_for(camera, live)
        monitor = Monitor(name, detector, self.config, camera.frozen_s)
        monitor.zones = memory.zones_for(self._configured_zones[name])
        if monitor.zones != self._configured_zones[name]:
            log.info("%s: using the zones drawn on the dashboard", name)
        return Room(monitor, rules, Arming(rules, self.config.zone, memory.override), self._publish, live)

    def _obey(self, name: str, command: Command, sender: str) -> None:
        self.rooms[name].obey(command, sender)

    def _publish(self, room: Room, events: list[Event]) -> None:
        if self.dispatcher and room.live:
            # Not validated again: that tries the zones at thousands of points, and the room is locked meanwhile.
            memory = RoomMemory.model_construct(
                override=room.arming.override, zones=room.zones, configured_zones=self._configured_zones[room.name]
            )
            self.dispatcher.publish(events, memory, room.view.snapshot if room.view else None)
        else:
            for event in events:
                self._report(event)

    def _tick(self) -> None:
        while not self._stop.wait(TICK_S):
            for worker in self._workers:
                worker.check()
                if worker.error and len(self._workers) > 1:
                    worker.room.lose_sight(f"watching has ended: {worker.error}")
            if self.dispatcher:
                self.dispatcher.show([room.status() for room in self.rooms.values() if room.live])
