"""A room: its cameras under one arming, with the commands that people give and the status that they see."""

import math
import threading
import time
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import get_args

from orguard.alarm import Event
from orguard.alarm.arming import Arming, Command, Mode
from orguard.alarm.events import end_test_alarm, make_test_alarm, new_id, utc_time
from orguard.alarm.room_alarms import RoomAlarm, RoomAlarms
from orguard.alarm.room_tally import RoomTally
from orguard.alarm.status import Coverage, OpenAlarm, Pace, Sound, Status
from orguard.alarm.zones import Zones
from orguard.detection import Role
from orguard.errors import InputError
from orguard.monitor.camera import Camera
from orguard.monitor.faults import Fault
from orguard.monitor.monitor import Sighting
from orguard.monitor.shifts import Urgency
from orguard.record.memory import RoomMemory
from orguard.video import Outage

Publish = Callable[["Room", list[Event]], None]

TEST_ALARM_S = 5.0
# A page that is loaded again is silent for less than this.
PAGE_LISTENS_S = 10.0
# Cameras that were lost together, as when a switch fails, are all back within this long of each other.
BACK_TOGETHER_S = 6.0
# Two cameras that see one face raise their alarms within this long of each other.
BEGAN_TOGETHER_S = 3.0
_ROLES = {"patient": Role.PATIENT, "not_a_person": Role.NO_PERSON}


class StaleZones(InputError):
    """Zones were edited from a version that someone else has since replaced."""


class Room:
    """Any thread may call any method.

    `publish` is called with the room locked, so that events keep their order; it must not wait for anything.
    A fault should be heard once it has lasted `fault_sounds_after_s`.
    """

    def __init__(
        self,
        name: str,
        cameras: Sequence[Camera],
        arming: Arming,
        publish: Publish,
        live: bool,
        fault_sounds_after_s: float = 0.0,
        clock: Callable[[], float] = time.time,
    ) -> None:
        self.name = name
        self.cameras = {camera.name: camera for camera in cameras}
        self.rules = arming.rules
        self.arming = arming
        self.live = live
        self.fault_sounds_after_s = fault_sounds_after_s
        self.counts: Counter[str] = Counter()
        self._cameras = list(cameras)
        self._publish = publish
        self._clock = clock
        kept = [each for camera in cameras for each in camera.memory().acknowledged]
        self._alarms = RoomAlarms(self.rules.reminder_s, self._put_off, kept)
        self._tally = RoomTally(len(cameras))
        self._lock = threading.RLock()
        self._test: tuple[Event, float] | None = None  # a test alarm, and when it began
        self._mode: Mode = "armed"
        self._paused = self._started = self._closed = False
        self._page_heard_at = -math.inf

    @property
    def armed(self) -> bool:
        return self._mode == "armed"

    def camera(self, name: str | None) -> Camera:
        """The camera of that name. A room's only camera needs none."""
        if name is None and len(self._cameras) == 1:
            return self._cameras[0]
        if name is None or name not in self.cameras:
            raise InputError(f"name one of the room's cameras: {', '.join(self.cameras)}")
        return self.cameras[name]

    def urgency(self, camera: Camera) -> Urgency:
        if not self.armed:
            return Urgency.NOT_ARMED
        return Urgency.ALARM_PENDING if camera.monitor.alarm_pending else Urgency.ARMED

    def conclude(self, camera: Camera, sighting: Sighting) -> None:
        """Take what a camera's `examine` found."""
        with self._lock:
            if self._closed:
                return
            now, camera.time_s = self._clock(), sighting.frame.time
            self._announce(self._follow_arming())
            events = self._follow_cameras(camera, now) if sighting.tracks is not None else []
            events += camera.conclude(sighting, now, 60 * self.rules.acknowledge_minutes, not self.rules.trial)
            events = self._alarms.update(events, now)
            self._count_faces()
            self._announce(events)
            picture, quiet = camera.picture(), not self._alarms.open
            raised, camera.new_alarms = camera.new_alarms, []
        if camera.recorder:
            camera.recorder.take(None if isinstance(picture, str) else picture, raised, quiet, now)

    def lose_sight(self, camera: Camera, reason: str) -> None:
        """Report a fault that the camera's source knows nothing of."""
        with self._lock:
            time_s = 0.0 if camera.source_began is None else self._clock() - camera.source_began
            self.conclude(camera, Sighting(Outage(time_s, reason), Fault(reason)))

    def tick(self) -> None:
        """Announce what the passing of time has changed. Call it often, since frames may not come."""
        with self._lock:
            if self._started and not self._closed:
                due = self._test and not 0 <= self._clock() - self._test[1] < TEST_ALARM_S
                self._announce(self._follow_arming() + (self._end_test() if due else []))

    def obey(self, command: Command, sender: str) -> None:
        with self._lock:
            if self._closed:
                return
            self._announce(self._follow_arming())
            match command.command:
                case "acknowledge":
                    self._announce(self._acknowledge(sender))
                case "accept_view":
                    self._announce(self._accept_view(command, sender))
                case "test":
                    self._announce(self._begin_test(sender))
                case "patient" | "not_a_person":
                    self._announce(self._dismiss(command))
                case _:
                    getattr(self.arming, command.command)(self._clock(), command.minutes)
                    self._announce(self._follow_arming(sender))

    def redraw(self, camera: Camera, zones: Zones, sender: str, based_on: str | None = None) -> None:
        """Replace a camera's zones. `based_on` is the `zones_version` that the editor started from."""
        with self._lock:
            if based_on not in (None, camera.zones_version) and zones != camera.zones:
                raise StaleZones("someone else has changed these zones since you opened them; open them again")
            camera.redraw(zones)
            self._announce([*self._follow_arming(), Event("zones", camera.time_s, camera.name, reason=sender)])

    def count_on_from(self, earlier: "Room") -> None:
        """Continue the counts of the room that this one replaces."""
        self.counts = earlier.counts
        self._tally.masked_s, self._tally.bare_s = earlier._tally.masked_s, earlier._tally.bare_s

    def heard_by_page(self) -> None:
        """Call this every few seconds while a page that may make sound shows the room."""
        self._page_heard_at = time.monotonic()

    def status(self) -> Status:
        with self._lock:
            now, cameras = self._clock(), [camera.status() for camera in self._cameras]
            faults = [f"{each.name}: {each.fault}" if cameras[1:] else each.fault for each in cameras if each.fault]
            return Status(
                room=self.name,
                at=now,
                seen_at=max((camera.seen_at for camera in self._cameras if camera.seen_at is not None), default=None),
                mode=self.arming.mode(now),
                until=self.arming.until(now),
                trial=self.rules.trial,
                fault="; ".join(faults) or None,
                alarms=len(self._alarms.open),
                acknowledged=set(self._acknowledged()) == {True},
                faces=max(len(camera.monitor.detections) for camera in self._cameras),
                pace=Pace.of_room([each.pace for each in cameras]),
                alarms_go_on=bool(faults) and not all(each.blind for each in cameras),
                view_changed=any(each.view_changed for each in cameras),
                testing=bool(self._test),
                masked_s=self._tally.masked_s,
                bare_s=self._tally.bare_s,
                coverage=min((camera.coverage for camera in self._cameras), key=get_args(Coverage).index),
                cameras=tuple(cameras),
                open_alarms=tuple(map(self._describe, self._alarms.open)),
                sound=self._sound(now),
                page_listening=time.monotonic() - self._page_heard_at < PAGE_LISTENS_S,
            )

    def memory(self) -> RoomMemory:
        """What to give the room and its cameras after a restart."""
        with self._lock:
            cameras = {
                name: kept.model_copy(update={"acknowledged": self._alarms.under_room_ids(kept.acknowledged)})
                for name, camera in self.cameras.items()
                for kept in [camera.memory()]
            }
            return RoomMemory.model_construct(override=self.arming.override, cameras=cameras)

    def close(self) -> list[Event]:
        """End a live room's open alarms, and return each camera's summary."""
        with self._lock:
            for camera in self._cameras:
                camera.face_seconds.update([])
                if camera.recorder:
                    camera.recorder.close()
            self._count_faces()
            if self.live and self._started:
                kept = self.memory().cameras
                cleared = [event for camera in self._cameras for event in camera.stop(kept[camera.name].acknowledged)]
                cleared = self._end_test() + self._alarms.update(cleared, self._clock())
                self._announce([*cleared, Event("stopped", self._time_s)])
            self._closed = True
            return [self._summary(camera) for camera in self._cameras]

    @property
    def _time_s(self) -> float:
        """Events of the whole room carry the name and the source time of its first camera."""
        return self._cameras[0].time_s

    def _follow_arming(self, sender: str | None = None) -> list[Event]:
        """The events of a change of mode. A command is announced even if the mode stays, since it may end later."""
        now, events = self._clock(), []
        if self.live and not self._started:
            events.append(self._cameras[0].monitor.with_model(Event("started", self._time_s)))
        mode, paused = self.arming.mode(now), self.arming.paused(now)
        if mode != self._mode or sender:
            until = self.arming.until(now)
            reason = sender or self._why_unasked(paused)
            events.append(Event(mode, self._time_s, reason=reason, until=utc_time(until) if until else None))
            for camera in self._cameras:
                camera.forget_acknowledged_fault()
                events += self._alarms.update(camera.set_mode(mode), now)
        self._mode, self._paused, self._started = mode, paused, True
        return events

    def _why_unasked(self, paused: bool) -> str:
        """The reason for a change of mode that no command made."""
        if paused:
            return "resumed"
        if self.rules.arming == "manual":
            return "expired" if self._started else "manual"
        return "expired" if self._paused else "schedule"

    def _follow_cameras(self, seeing: Camera, now: float) -> list[Event]:
        """Clear a lost camera's alarms while another sees, or the next bare face would join them and make no sound."""
        if self.armed:
            seeing.set_mode("armed")
        if seeing.lost or now - seeing.lost_at < BACK_TOGETHER_S:
            return []
        return [event for camera in self._cameras if camera.lost for event in camera.pause("left")]

    def _put_off(self, held: Event, for_s: float, acknowledged: bool) -> None:
        self.camera(held.camera).put_off(held.track, for_s, acknowledged)

    def _count_faces(self) -> None:
        counted = [camera.face_seconds for camera in self._cameras]
        self._tally.update([(each.masked_s, each.bare_s) for each in counted], self._clock())

    def _acknowledged(self) -> list[bool]:
        """For each fault, alarm and test alarm: whether it is acknowledged."""
        return [
            *(camera.fault_acknowledged for camera in self._cameras if camera.fault),
            *(alarm.acknowledged for alarm in self._alarms.open),
            *([False] if self._test else []),
        ]

    def _sound(self, now: float) -> Sound | None:
        if self._test:
            return "alarm"
        if self.rules.trial or not self.armed:
            return None
        if not all(alarm.acknowledged for alarm in self._alarms.open):
            return "alarm"
        since = [camera.fault_since for camera in self._cameras if camera.fault and not camera.fault_acknowledged]
        return "fault" if since and now - min(since) >= self.fault_sounds_after_s else None

    def _describe(self, alarm: RoomAlarm) -> OpenAlarm:
        held = alarm.first_holder
        camera = self.camera(held.camera)
        assert held.box and held.label is not None
        return OpenAlarm(alarm.id, camera.name, camera.box_of(held.track) or held.box, held.label, alarm.acknowledged)

    def _acknowledge(self, sender: str) -> list[Event]:
        if all(self._acknowledged()):
            return []
        for_s = 60 * self.rules.acknowledge_minutes
        self._alarms.acknowledge(self._clock() + for_s)
        for camera in self._cameras:
            camera.acknowledge(for_s)
        return [Event("acknowledged", self._time_s, reason=sender), *self._end_test()]

    def _dismiss(self, command: Command) -> list[Event]:
        meant = [alarm for alarm in self._alarms.open if command.alarm_id in (None, alarm.id)]
        if len(meant) != 1:
            raise InputError(
                f"{len(meant)} alarms are open: name one by its alarm_id" if meant else "no such alarm is open"
            )
        first, *others = meant[0].held_by.values()
        role, events = _ROLES[command.command], []
        # Only a lone alarm that the cameras began together is taken to be one head. Any other face may be a nurse's.
        for held in others if len(self._alarms.open) == 1 else []:
            if abs(self._age_s(held) - self._age_s(first)) <= BEGAN_TOGETHER_S:
                events += [replace(event, reason="left") for event in self.camera(held.camera).dismiss(held, role)]
        events += [replace(event, reason=command.command) for event in self.camera(first.camera).dismiss(first, role)]
        return self._alarms.update(events, self._clock())

    def _age_s(self, event: Event) -> float:
        return self.camera(event.camera).time_s - event.time

    def _accept_view(self, command: Command, sender: str) -> list[Event]:
        meant = [self.camera(command.camera)] if command.camera else self._cameras
        for camera in meant:
            if (poor := camera.monitor.health.poor_view) and not command.force:
                raise InputError(f"{camera.name}: {poor}; to accept this view all the same, add force")
        accepted = [camera for camera in meant if camera.monitor.health.accept_view()]
        return [Event("view", camera.time_s, camera.name, reason=sender) for camera in accepted]

    def _begin_test(self, sender: str) -> list[Event]:
        if self._test:
            return []
        self._test = replace(make_test_alarm(self._time_s), reason=sender), self._clock()
        return [self._test[0]]

    def _end_test(self) -> list[Event]:
        test, self._test = self._test, None
        return [end_test_alarm(test[0], self._time_s)] if test else []

    def _summary(self, camera: Camera) -> Event:
        summary = replace(camera.monitor.summary(), room=self.name, alarms=camera.alarms_raised)
        if not self.live:
            return summary
        return replace(summary, utc=utc_time(self._clock()), dropped=camera.status().pace.dropped)

    def _announce(self, events: list[Event]) -> None:
        if not events:
            return
        events = [replace(event, room=self.name, camera=event.camera or self._cameras[0].name) for event in events]
        for event in events:
            if not event.test:
                self.counts[event.event] += 1
                if event.event == "alarm":
                    self.camera(event.camera).count_alarm(event)
        if self.live:
            events = [replace(event, utc=utc_time(self._clock()), id=event.id or new_id()) for event in events]
        self._publish(self, events)
