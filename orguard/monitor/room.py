"""One camera's monitor under its room's arming, with the commands that people give and the status that they see."""

import hashlib
import threading
import time
from collections import Counter
from collections.abc import Callable, Sequence
from copy import copy
from dataclasses import replace

from orguard.alarm import Event
from orguard.alarm.alarms import Acknowledgement
from orguard.alarm.arming import Arming, Command, Mode
from orguard.alarm.events import end_test_alarm, make_test_alarm, new_id, utc_time
from orguard.alarm.status import Status
from orguard.alarm.tally import FaceSeconds
from orguard.alarm.zones import Zones
from orguard.errors import InputError
from orguard.monitor.evidence import EvidenceRecorder
from orguard.monitor.faults import Fault
from orguard.monitor.monitor import Monitor, Sighting
from orguard.monitor.pace import PaceMeter, Urgency
from orguard.monitor.view import View, why_private
from orguard.video import Frame, Outage

Publish = Callable[["Room", list[Event]], None]

TEST_ALARM_S = 5.0


class StaleZones(InputError):
    """Zones were edited from a version that someone else has since replaced."""


class Room:
    """A monitor and its arming. Any thread may call any method, but only one may call `examine`.

    `publish` is called with the room locked, so that events keep their order; it must not wait for anything.
    `acknowledged` are the `acknowledgements` of the room before a restart.
    """

    def __init__(
        self,
        monitor: Monitor,
        arming: Arming,
        publish: Publish,
        live: bool,
        analysis_fps: float,
        acknowledged: Sequence[Acknowledgement] = (),
        recorder: EvidenceRecorder | None = None,
        clock: Callable[[], float] = time.time,
    ) -> None:
        self.name = monitor.camera
        self.rules = arming.rules
        self.arming = arming
        self.live = live
        self.analysis_fps = analysis_fps
        self.view: View | None = None
        self.counts: Counter[str] = Counter()
        self.examine = monitor.examine
        self._monitor = monitor
        self._alarm = monitor.alarm
        self._publish = publish
        self._recorder = recorder
        self._clock = clock
        self._pace = PaceMeter(self.name, analysis_fps)
        self._face_seconds = FaceSeconds()
        self._lock = threading.RLock()
        # They wait here, by the wall clock, while the source's clock is not running: before and after the frames.
        self._kept_acknowledgements = list(acknowledged)
        self._test: tuple[Event, float] | None = None  # a test alarm, and when it began
        self._mode: Mode = "armed"
        self._paused = self._started = self._closed = self._fault_acknowledged = False
        self._seen_at: float | None = None
        self._time_s = 0.0
        self._source_began = clock()

    @property
    def zones(self) -> Zones:
        return self._monitor.zones

    @property
    def zones_version(self) -> str:
        """Changes whenever the zones do."""
        return hashlib.sha256(self.zones.model_dump_json().encode()).hexdigest()[:16]

    @property
    def usual_view(self) -> str | None:
        return self._monitor.health.usual_view

    @property
    def view_to_keep(self) -> View | None:
        """The latest view, unless the room is blind or its picture is private."""
        with self._lock:
            fault = self._monitor.trouble
            private = why_private(self._mode, bool(fault and fault.view_changed), self.zones)
            return None if private or (fault and fault.blind) else self.view

    @property
    def urgency(self) -> Urgency:
        if self._mode != "armed":
            return Urgency.NOT_ARMED
        return Urgency.ALARM_PENDING if self._monitor.alarm_pending else Urgency.ARMED

    @property
    def acknowledgements(self) -> list[Acknowledgement]:
        """The acknowledged alarms, with times in seconds since 1970."""
        with self._lock:
            running = [each.shifted(self._source_began) for each in self._alarm.acknowledgements]
            return self._kept_acknowledgements + running

    def conclude(self, sighting: Sighting) -> None:
        """Take what `examine` found."""
        with self._lock:
            if self._closed:
                return
            self._time_s, self._source_began = sighting.news.time, self._clock() - sighting.news.time
            self._announce(self._follow_arming())
            seen = sighting.detections is not None
            if seen:
                self._seen_at = self._clock()
                self._expect_acknowledged()
            events = self._monitor.conclude(sighting)
            if any(event.event in ("fault", "recovered") for event in events):
                self._fault_acknowledged = False
            self._face_seconds.update(self._alarm.tracks if seen and self._mode == "armed" else [])
            self.view = self._look(sighting.news)
            self._announce(events)
            if not self._recorder:
                return
            view, quiet = self.view_to_keep, not self._alarm.open
        self._recorder.take(view, events, quiet, self._clock())

    def lose_sight(self, reason: str, after_s: float = 0.0) -> None:
        """Report a fault that the camera knows nothing of, `after_s` after its latest news."""
        with self._lock:
            self.conclude(Sighting(Outage(self._time_s + after_s, reason), Fault(reason)))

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
                    self._announce(self._accept_view(sender))
                case "test":
                    self._announce(self._begin_test(sender))
                case _:
                    getattr(self.arming, command.command)(self._clock(), command.minutes)
                    self._announce(self._follow_arming(sender))

    def redraw(self, zones: Zones, sender: str, based_on: str | None = None) -> None:
        """Replace the zones. `based_on` is the `zones_version` that the editor started from."""
        with self._lock:
            if based_on not in (None, self.zones_version) and zones != self.zones:
                raise StaleZones("someone else has changed these zones since you opened them; open them again")
            self._monitor.zones = zones
            # The picture is blanked by its own zones, and the next frame may be long in coming.
            self.view = self.view and replace(self.view, zones=zones)
            self._announce([*self._follow_arming(), Event("zones", self._time_s, reason=sender)])

    def status(self) -> Status:
        with self._lock:
            now, fault = self._clock(), self._monitor.trouble
            return Status(
                room=self.name,
                at=now,
                seen_at=self._seen_at,
                mode=self.arming.mode(now),
                until=self.arming.until(now),
                trial=self.rules.trial,
                fault=self._monitor.fault,
                alarms=len(self._alarm.open),
                acknowledged=set(self._acknowledged()) == {True},
                faces=len(self._monitor.detections),
                pace=self._pace.read(),
                alarms_go_on=bool(fault and not fault.blind),
                view_changed=bool(fault and fault.view_changed),
                testing=bool(self._test),
                masked_s=self._face_seconds.masked_s,
                bare_s=self._face_seconds.bare_s,
            )

    def close(self) -> Event:
        """End a live room's open alarms, and return its summary."""
        with self._lock:
            self._face_seconds.update([])
            if self.live and self._started:
                self._kept_acknowledgements = self.acknowledgements
                cleared = self._end_test() + self._alarm.pause("stopped", self._time_s)
                self._announce([*cleared, Event("stopped", self._time_s)])
            if self._recorder:
                self._recorder.close()
            self._closed = True
            summary = self._monitor.summary()
            if not self.live:
                return summary
            return replace(summary, utc=utc_time(self._clock()), dropped=self._pace.read().dropped)

    def _follow_arming(self, sender: str | None = None) -> list[Event]:
        """The events of a change of mode. A command is announced even if the mode stays, since it may end later."""
        now, events = self._clock(), []
        if self.live and not self._started:
            events.append(self._monitor.with_model(Event("started", self._time_s)))
        mode, paused = self.arming.mode(now), self.arming.paused(now)
        if mode != self._mode or sender:
            until = self.arming.until(now)
            reason = sender or self._why_unasked(paused)
            events.append(Event(mode, self._time_s, reason=reason, until=utc_time(until) if until else None))
            self._fault_acknowledged = False
            if mode == "armed":
                self._alarm.resume()
            else:
                self._kept_acknowledgements = []
                events += self._alarm.pause(mode, self._time_s)
        self._mode, self._paused, self._started = mode, paused, True
        return events

    def _why_unasked(self, paused: bool) -> str:
        """The reason for a change of mode that no command made."""
        if paused:
            return "resumed"
        if self.rules.arming == "manual":
            return "expired" if self._started else "manual"
        return "expired" if self._paused else "schedule"

    def _acknowledged(self) -> list[bool]:
        """For the fault, the alarms and the test alarm, where there is one: whether it is acknowledged."""
        return [
            *([self._fault_acknowledged] if self._monitor.fault else []),
            *([self._alarm.acknowledged] if self._alarm.open else []),
            *([False] if self._test else []),
        ]

    def _acknowledge(self, sender: str) -> list[Event]:
        if all(self._acknowledged()):
            return []
        self._alarm.acknowledge(self._time_s, 60 * self.rules.acknowledge_minutes)
        self._fault_acknowledged = bool(self._monitor.fault)
        return [Event("acknowledged", self._time_s, reason=sender), *self._end_test()]

    def _expect_acknowledged(self) -> None:
        if kept := self._kept_acknowledgements:
            # The upper bound keeps a clock that is set back from stretching an acknowledgement.
            latest = self._clock() + 60 * self.rules.acknowledge_minutes + 1
            self._alarm.expect(each.shifted(-self._source_began) for each in kept if each.until <= latest)
            self._kept_acknowledgements = []

    def _accept_view(self, sender: str) -> list[Event]:
        if not self._monitor.health.view_changed:
            return []
        self._monitor.health.accept_view()
        return [Event("view", self._time_s, reason=sender)]

    def _begin_test(self, sender: str) -> list[Event]:
        if self._test:
            return []
        self._test = replace(make_test_alarm(self._time_s), reason=sender), self._clock()
        return [self._test[0]]

    def _end_test(self) -> list[Event]:
        test, self._test = self._test, None
        return [end_test_alarm(test[0], self._time_s)] if test else []

    def _look(self, news: Frame | Outage) -> View | None:
        if isinstance(news, Outage):
            return None
        self._pace.count(news)
        alarms = [] if self.rules.trial else [copy(track) for track in self._monitor.alarms]
        return View(news, self._monitor.detections, alarms, self.zones, self._monitor.fault)

    def _announce(self, events: list[Event]) -> None:
        if not events:
            return
        self.counts.update(event.event for event in events if not event.test)
        if self.live:
            events = [replace(event, utc=utc_time(self._clock()), id=event.id or new_id()) for event in events]
        self._publish(self, [replace(event, camera=self.name) for event in events])
