"""All the rooms of one process, with their threads, their record and their outputs."""

import logging
import threading
import time
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import ExitStack

import cv2

from orguard.alarm import Event
from orguard.alarm.arming import Command
from orguard.alarm.status import Status
from orguard.config import CameraSettings, Config, by_room
from orguard.detection import Detector
from orguard.errors import InputError, OrguardError
from orguard.monitor.evidence import ClipEncoder
from orguard.monitor.reloading import Change, Reload, plan_change
from orguard.monitor.room import Room
from orguard.monitor.shifts import Shifts, Turns
from orguard.monitor.watch import Sources, Watch, sources_by_room
from orguard.monitor.worker import STALL_S, AfterEach, CameraWorker
from orguard.outputs.dispatcher import Dispatcher, OutputStatus
from orguard.record.memory import RoomMemory, memory_for, recall
from orguard.video.live import RELEASE_WAIT_S

log = logging.getLogger(__name__)

TICK_S = 0.2
# What a room must remember can change without an event: it learns its view, or an acknowledged person moves.
REMEMBER_S = 2.0
LAST_CLIPS_S = 0.5

# One for all the rooms, or each room's own by the room's name.
Detectors = Detector | Mapping[str, Detector]


class Supervisor:
    """Every room's threads, and the record and outputs of those that are live.

    `report` is given every event, and must not wait for anything. With `relearn_views`, the usual views of earlier runs
    are forgotten. `reload` calls `reread` for the new config, and replaces `config` and `rooms` atomically.
    """

    def __init__(
        self,
        cameras: Sources,
        detector: Detectors,
        config: Config,
        report: Callable[[Event], None],
        relearn_views: bool = False,
        reread: Callable[[], tuple[Config, Detectors]] | None = None,
    ) -> None:
        self.config = config
        self.last_reload: Reload | None = None
        self._report = report
        self._reread = reread
        sources = sources_by_room(cameras)
        live = {name: own[0][0] for name, own in sources.items() if own[0][1].live}
        self.dispatcher: Dispatcher | None = None
        self._encoder: ClipEncoder | None = None
        if live:
            settings = Dispatcher.Settings(
                machine=config.machine_name,
                record=config.record,
                webhook=config.webhook,
                mqtt=config.mqtt,
                zone=config.zone,
            )
            self.dispatcher = Dispatcher(settings, report, self._obey)
            if config.record.evidence or config.record.quiet_moments:
                self._encoder = ClipEncoder(self.dispatcher.journal.add_evidence)
        self._claim(live, config)
        self._memories = recall(config.record.file) if live else {}
        self._watches = {
            name: self._watch(own, _of(detector, name), self._memories if name in live else {}, relearn_views)
            for name, own in sources.items()
        }
        self._cores = cv2.getNumThreads()
        # One more than the cores, since a turn often waits for the interpreter, and one may stall.
        self._shifts = Shifts(Turns(self._cores + 1))
        self._after_each: AfterEach = lambda *_: None
        self._stop = threading.Event()
        self._changing = threading.Lock()
        self._ticker = threading.Thread(target=self._tick, name="orguard-ticker", daemon=True)
        self._ticked_at = self._remembered_at = time.monotonic()

    @property
    def rooms(self) -> dict[str, Room]:
        return {name: watch.room for name, watch in self._watches.items()}

    @property
    def can_reload(self) -> bool:
        return bool(self._reread and self.dispatcher)

    @property
    def responsive(self) -> bool:
        """Whether no analysis has hung. A camera that is down does not count, since a restart would not mend it."""
        return time.monotonic() - self._ticked_at < STALL_S and not any(worker.hung for worker in self._workers)

    def start(self, after_each: AfterEach | None = None, paced: bool = False) -> None:
        # Whole frames side by side waste less than one frame shared out over the cores.
        cv2.setNumThreads(max(1, self._cores // sum(len(room.cameras) for room in self.rooms.values())))
        self._after_each = after_each or self._after_each
        if self.dispatcher:
            self.dispatcher.start()
        for watch in self._watches.values():
            watch.start(self._shifts, self._after_each, paced)
        self._ticker.start()

    def wait(self, timeout_s: float) -> bool:
        """Whether every source has ended."""
        watches = self._watches
        if not _have_ended(self._workers, timeout_s):
            return False
        # Workers that a reload has stopped are about to be replaced, so they do not mean the end of the run.
        with self._changing:
            return watches is self._watches

    def statuses(self) -> list[Status]:
        return [room.status() for room in self.rooms.values()]

    def outputs(self) -> dict[str, OutputStatus]:
        return self.dispatcher.outputs() if self.dispatcher else {}

    def reload(self) -> Reload:
        """Read the config again, and start, replace and stop rooms to match. The others are not touched."""
        with self._changing:
            try:
                change = self._prepare()
            except Exception as error:  # whatever is wrong with a new model, the rooms that work must go on
                result = Reload(time.time(), error=str(error) if isinstance(error, OrguardError) else repr(error))
            else:
                result = self._apply(change)
            self.last_reload = result
        log.log(logging.WARNING if result.error or result.needs_restart else logging.INFO, "%s", result.text)
        return result

    def close(self) -> list[Exception]:
        """Stop, and report each camera's summary. Returns what ended a camera early or lost events."""
        with self._changing:
            if self._stop.is_set():
                return []
            self._stop.set()
        summaries = self._end(self._watches.values())
        if _have_ended(self._workers, 0):
            cv2.setNumThreads(self._cores)
        if self._encoder:
            self._encoder.close(LAST_CLIPS_S)
        lost = self.dispatcher.close() if self.dispatcher else None
        for summary in summaries:
            self._report(summary)
        return [error for error in (*(worker.error for worker in self._workers), lost) if error]

    @property
    def _workers(self) -> list[CameraWorker]:
        return [worker for watch in self._watches.values() for worker in watch.workers]

    def _prepare(self) -> Change:
        """All of a reload that can be refused. It touches no running room."""
        if not (self._reread and self.dispatcher and self._ticker.is_alive()) or self._stop.is_set():
            raise InputError("only a run that watches live cameras, with --config, can read its config again")
        wanted, detectors = self._reread()
        by_name = {camera.room_name: _of(detectors, camera.room_name) for camera in wanted.cameras}
        change = plan_change(self.config, self._watches, wanted, by_name)
        self._claim({name: change.fresh[name][0][0] for name in change.result.added}, change.config)
        return change

    def _apply(self, change: Change) -> Reload:
        assert self.dispatcher
        self.config = config = change.config
        running, rooms, removed = self._watches, by_room(config.cameras), change.result.removed
        ended = {name: watch for name, watch in running.items() if name in change.fresh or name in removed}
        summaries = self._end(ended.values())
        # The record knows of rooms that were watched before, but may not yet hold the last of those that just ended.
        memories = recall(config.record.file) | {name: watch.room.memory() for name, watch in ended.items()}
        started = {name: self._watch(own, change.detectors[name], memories) for name, own in change.fresh.items()}
        for name in started.keys() & ended.keys():
            started[name].room.count_on_from(ended[name].room)
        self._watches = {name: started.get(name) or running[name] for name in rooms}
        for name in removed:
            self.dispatcher.remove_room(name)
        for summary in summaries:
            if summary.room in removed:
                self._report(summary)
        for name, room in self.rooms.items():
            room.fault_sounds_after_s = config.chime.fault_after_s
            if room.live:
                self.dispatcher.add_room(name, config.chime_for(rooms[name][0]))
        for watch in started.values():
            watch.start(self._shifts, self._after_each, paced=False)
        return change.result

    def _claim(self, rooms: Mapping[str, CameraSettings], config: Config) -> None:
        """Give the rooms to the record and the outputs: all, or none if another process is watching one."""
        with ExitStack() as undo:
            for name, camera in rooms.items():
                assert self.dispatcher
                self.dispatcher.add_room(name, config.chime_for(camera))
                undo.callback(self.dispatcher.remove_room, name)
            undo.pop_all()

    def _watch(
        self, sources: Sources, detector: Detector, memories: Mapping[str, RoomMemory], relearn_views: bool = False
    ) -> Watch:
        memory = memory_for(memories, sources[0][0].room_name, [camera.camera_name for camera, _ in sources])
        memory = memory.without_views() if relearn_views else memory
        return Watch(sources, detector, self.config, memory, self._publish, self._encoder)

    def _end(self, watches: Iterable[Watch]) -> list[Event]:
        """Stop some rooms, and return the summaries of their cameras that did not fail."""
        watches = list(watches)
        workers = [worker for watch in watches for worker in watch.workers]
        for watch in watches:
            watch.stop()
        _have_ended(workers, RELEASE_WAIT_S + TICK_S)
        failed = {(worker.room.name, worker.camera.name) for worker in workers if worker.error}
        summaries = [summary for watch in watches for summary in watch.room.close()]
        self._show(watch.room for watch in watches if watch.workers)  # for the last of the face-seconds
        return [summary for summary in summaries if (summary.room, summary.camera) not in failed]

    def _obey(self, name: str, command: Command, sender: str) -> None:
        if watch := self._watches.get(name):
            watch.room.obey(command, sender)

    def _publish(self, room: Room, events: list[Event]) -> None:
        if not (self.dispatcher and room.live):
            for event in events:
                self._report(event)
            return
        # One snapshot serves a batch, since its alarms are all of the camera whose frame has just been analysed.
        picture = next((room.camera(event.camera).picture() for event in events if event.event == "alarm"), "")
        self.dispatcher.publish(events, room.memory(), None if isinstance(picture, str) else picture.snapshot)

    def _tick(self) -> None:
        while not self._stop.wait(TICK_S):
            rooms, workers = self.rooms.values(), self._workers
            for worker in workers:
                worker.check()
                if worker.error and len(workers) > 1:
                    worker.room.lose_sight(worker.camera, f"watching has ended: {worker.error}")
            for room in rooms:
                room.tick()
            self._show(rooms)
            self._ticked_at = time.monotonic()
            if self._ticked_at - self._remembered_at >= REMEMBER_S:
                self._remembered_at = self._ticked_at
                self._remember(rooms)

    def _show(self, rooms: Iterable[Room]) -> None:
        if self.dispatcher:
            self.dispatcher.show([room.status() for room in rooms if room.live])

    def _remember(self, rooms: Iterable[Room]) -> None:
        for room in rooms:
            if self.dispatcher and room.live and (memory := room.memory()) != self._memories.get(room.name):
                self._memories[room.name] = memory
                self.dispatcher.remember(room.name, memory)


def _of(detectors: Detectors, room: str) -> Detector:
    return detectors[room] if isinstance(detectors, Mapping) else detectors


def _have_ended(workers: Sequence[CameraWorker], timeout_s: float) -> bool:
    deadline = time.monotonic() + timeout_s
    for worker in workers:
        worker.join(max(0.0, deadline - time.monotonic()))
    return not any(worker.is_alive() for worker in workers)
