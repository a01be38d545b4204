"""One camera under its room's rules."""

import threading
import time
from collections import Counter
from collections.abc import Callable
from dataclasses import replace

from orguard.alarm import Event
from orguard.alarm.arming import Arming, Command, Mode, Rules
from orguard.alarm.breaches import Breaches
from orguard.alarm.events import new_id, utc_time
from orguard.alarm.status import Status
from orguard.alarm.zones import Zones
from orguard.monitor.monitor import Monitor, Sighting
from orguard.monitor.pace import PaceMeter
from orguard.monitor.view import View
from orguard.video import Frame, Outage

Publish = Callable[["Room", list[Event]], None]


class Room:
    """Any thread may call any method, but only one may call `examine`.

    `publish` is called with the room locked, so that events keep their order; it must not wait for anything.
    """

    def __init__(
        self,
        monitor: Monitor,
        rules: Rules,
        arming: Arming,
        publish: Publish,
        live: bool,
        clock: Callable[[], float] = time.time,
    ) -> None:
        self.name = monitor.camera
        self.rules = rules
        self.arming = arming
        self.live = live
        self.view: View | None = None
        self.counts: Counter[str] = Counter()
        self.examine = monitor.examine
        self._monitor = monitor
        self._publish = publish
        self._clock = clock
        self._breaches = Breaches(rules, live)
        self._pace = PaceMeter(self.name)
        self._lock = threading.RLock()
        self._mode: Mode = "armed"
        self._paused = self._started = self._closed = self._fault_acknowledged = False
        self._seen_at: float | None = None
        self._time_s = 0.0

    @property
    def zones(self) -> Zones:
        return self._monitor.zones

    def conclude(self, sighting: Sighting) -> None:
        with self._lock:
            if self._closed:
                return
            self._time_s = sighting.news.time
            events = self._follow_arming()
            found = self._monitor.conclude(sighting)
            if health := [event for event in found if event.event in ("fault", "recovered")]:
                events, self._fault_acknowledged = events + health, False
            if sighting.detections is not None:
                self._seen_at = self._clock()
                if self._mode == "armed":
                    events += self._breaches.update(found, self._monitor.alarms, self._time_s)
            self._look(sighting.news)
            self._announce(events)

    def lose_sight(self, reason: str, after_s: float = 0.0) -> None:
        """A fault that the camera knows nothing of, `after_s` after its latest news."""
        with self._lock:
            self.conclude(Sighting(Outage(self._time_s + after_s, reason), reason))

    def obey(self, command: Command, sender: str) -> None:
        with self._lock:
            if self._closed:
                return
            self._announce(self._follow_arming())
            if command.command == "acknowledge":
                self._announce(self._acknowledge(sender))
            else:
                getattr(self.arming, command.command)(self._clock(), command.minutes)
                self._announce(self._follow_arming(sender))

    def redraw(self, zones: Zones, sender: str) -> None:
        with self._lock:
            self._monitor.zones = zones
            self._announce([*self._follow_arming(), Event("zones", self._time_s, reason=sender)])

    def status(self) -> Status:
        with self._lock:
            if self._started and not self._closed:
                self._announce(self._follow_arming())
            now, fault = self._clock(), self._monitor.fault
            return Status(
                room=self.name,
                at=now,
                seen_at=self._seen_at,
                mode=self.arming.mode(now),
                until=self.arming.until(now),
                trial=self.rules.trial,
                fault=fault,
                alarms=len(self._breaches.tracks),
                acknowledged=self._fault_acknowledged if fault else self._breaches.acknowledged,
                faces=len(self._monitor.detections),
                pace=self._pace.read(),
            )

    def close(self) -> Event:
        """End a live room's open alarms, and give its summary."""
        with self._lock:
            if self.live and self._started:
                self._announce([*self._breaches.close("stopped", self._time_s), Event("stopped", self._time_s)])
            self._closed = True
            summary = replace(self._monitor.summary(), alarms=self.counts["alarm"])
            if not self.live:
                return summary
            return replace(summary, utc=utc_time(self._clock()), dropped=self._pace.read().dropped)

    def _follow_arming(self, sender: str | None = None) -> list[Event]:
        """The events of a change of mode. A command is announced even if the mode stays, since it may end later."""
        now = self._clock()
        events = [] if self._started or not self.live else [Event("started", self._time_s)]
        mode, paused = self.arming.mode(now), self.arming.paused(now)
        if mode != self._mode or sender:
            reason = sender or ("resumed" if paused else "expired" if self._paused else "schedule")
            until = self.arming.until(now)
            events.append(Event(mode, self._time_s, reason=reason, until=utc_time(until) if until else None))
            self._fault_acknowledged = False
            if mode != "armed":
                events += self._breaches.close(mode, self._time_s)
        self._mode, self._paused, self._started = mode, paused, True
        return events

    def _acknowledge(self, sender: str) -> list[Event]:
        if not (self._monitor.fault or self._breaches.tracks):
            return []
        self._breaches.acknowledge(self._time_s)
        self._fault_acknowledged = bool(self._monitor.fault)
        return [Event("acknowledged", self._time_s, reason=sender)]

    def _look(self, news: Frame | Outage) -> None:
        if isinstance(news, Outage):
            self.view = None
            return
        self._pace.count(news)
        alarms = [] if self.rules.trial else self._breaches.tracks
        self.view = View(news, self._monitor.detections, alarms, self.zones, self._monitor.fault)

    def _announce(self, events: list[Event]) -> None:
        if not events:
            return
        self.counts.update(event.event for event in events)
        if self.live:
            events = [replace(event, utc=utc_time(self._clock()), id=event.id or new_id()) for event in events]
        self._publish(self, [replace(event, camera=self.name) for event in events])
