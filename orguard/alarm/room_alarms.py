"""A room's alarms, from those of its cameras. Times are seconds since 1970.

Faces are not matched between views, so a room has as many alarms open as the camera that has most. A camera's alarm
"holds" a room alarm: each camera can hold it once, and it stays open while its person moves from view to view.
"""

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace

from orguard.alarm.alarms import Acknowledgement
from orguard.alarm.events import VERDICT_REASONS, Event, new_id

# A face that one camera still sees bare this long after another saw a mask put on is someone else's.
SOMEONE_ELSE_S = 3.0

# Given a camera's `alarm` event: the seconds until it may remind, and whether it is acknowledged meanwhile.
PutOff = Callable[[Event, float, bool], None]


@dataclass(eq=False)
class RoomAlarm:
    """`held_by` has the event that opened each camera's own alarm, the earliest first. A file's alarm has no `id`."""

    id: str | None
    held_by: dict[str | None, Event]
    remind_at: float
    acknowledged: bool = False

    @property
    def first_holder(self) -> Event:
        return next(iter(self.held_by.values()))


class RoomAlarms:
    """The open alarms of a room. The cameras time the reminders, and `put_off` keeps them in step with each other.

    `acknowledged` are the alarms that the cameras may resume after a restart.
    """

    def __init__(self, reminder_s: float, put_off: PutOff, acknowledged: Iterable[Acknowledgement] = ()) -> None:
        self.open: list[RoomAlarm] = []
        self._reminder_s = reminder_s
        self._put_off = put_off
        self._acknowledged_until = {each.alarm_id: each.until for each in acknowledged}

    def update(self, events: Iterable[Event], now: float) -> list[Event]:
        """The room's events, given a camera's. Those that are not about an alarm pass unchanged."""
        steps = {"alarm": self._raise, "resumed": self._raise, "reminder": self._remind, "cleared": self._clear}
        return [
            each for event in events for each in (steps[event.event](event, now) if event.event in steps else [event])
        ]

    def acknowledge(self, until: float) -> None:
        for alarm in self.open:
            alarm.remind_at, alarm.acknowledged = until, True

    def under_room_ids(self, acknowledgements: Iterable[Acknowledgement]) -> list[Acknowledgement]:
        """A camera's acknowledgements, with the ids that the outputs and the record know."""
        ids = {held.id or held.alarm_id: alarm.id for alarm in self.open for held in alarm.held_by.values()}
        return [
            each.model_copy(update={"alarm_id": ids.get(each.alarm_id, each.alarm_id)}) for each in acknowledgements
        ]

    def _raise(self, event: Event, now: float) -> list[Event]:
        if alarm := self._join(event):
            self._put_off(event, alarm.remind_at - now, alarm.acknowledged)
            return []
        if event.event == "alarm":
            self.open.append(RoomAlarm(event.id, {event.camera: event}, now + self._reminder_s))
            return [event]
        if any(alarm.id == event.alarm_id for alarm in self.open):  # someone else has taken that alarm over
            return self._raise_anew(event, event.time, now)
        until = self._acknowledged_until.get(event.alarm_id or "", math.inf)
        self.open.append(RoomAlarm(event.alarm_id, {event.camera: event}, until, acknowledged=True))
        return [event]

    def _raise_anew(self, held: Event, time_s: float, now: float) -> list[Event]:
        """Announce a camera's alarm that had been joined to a room alarm, and has turned out to be another person."""
        alarm = RoomAlarm((held.id or held.alarm_id) and new_id(), {held.camera: held}, now + self._reminder_s)
        self.open.append(alarm)
        self._put_off(held, self._reminder_s, False)
        return [replace(held, event="alarm", time=time_s, id=alarm.id, alarm_id=None)]

    def _remind(self, event: Event, now: float) -> list[Event]:
        alarm = self._holding(event)
        alarm.remind_at, alarm.acknowledged = now + self._reminder_s, False
        for camera, held in alarm.held_by.items():
            if camera != event.camera:
                self._put_off(held, self._reminder_s, False)
        return [replace(event, alarm_id=alarm.id)]

    def _clear(self, event: Event, now: float) -> list[Event]:
        alarm = self._holding(event)
        del alarm.held_by[event.camera]
        others = list(alarm.held_by.values())
        if event.reason == "masked":
            for held in others:
                self._put_off(held, min(alarm.remind_at - now, SOMEONE_ELSE_S), alarm.acknowledged)
        still_needed = any(all(held.camera in each.held_by for each in self.open) for held in others)
        if still_needed and event.reason not in VERDICT_REASONS:
            return []
        self.open.remove(alarm)
        events = [replace(event, alarm_id=alarm.id)]
        for held in others:
            # After a verdict, a face that another camera still holds may be a nurse's, so it is announced.
            if not self._join(held):
                events += self._raise_anew(held, event.time, now)
        return events

    def _join(self, event: Event) -> RoomAlarm | None:
        """Join a camera's alarm to a room alarm that the camera does not yet hold, preferring an unacknowledged one."""
        free = [alarm for alarm in self.open if event.camera not in alarm.held_by]
        if alarm := min(free, key=lambda alarm: (alarm.id != event.alarm_id, alarm.acknowledged), default=None):
            alarm.held_by[event.camera] = event
        return alarm

    def _holding(self, event: Event) -> RoomAlarm:
        return next(
            alarm for alarm in self.open if (held := alarm.held_by.get(event.camera)) and held.track == event.track
        )
