"""The alarms that a room has announced. The tracker runs on while a room is not armed, so it may know of more."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from orguard.alarm.arming import Rules
from orguard.alarm.events import Event, new_id
from orguard.alarm.track import Track
from orguard.detection import Label


@dataclass
class _Breach:
    alarm: Event
    track: Track
    remind_s: float
    acknowledged: bool = False

    def follow_up(self, event: Event) -> Event:
        return replace(event, track=self.track.id, alarm_id=self.alarm.id, trial=self.alarm.trial)

    def as_it_stands(self, event: Event) -> Event:
        return self.follow_up(replace(event, label=self.track.evidence.usual_bare_label, box=self.track.box))


class Breaches:
    """Times are in seconds into the source. Only `live` alarms have ids and reminders."""

    def __init__(self, rules: Rules, live: bool) -> None:
        self._rules = rules
        self._live = live
        self._open: dict[int, _Breach] = {}

    @property
    def tracks(self) -> list[Track]:
        return [breach.track for breach in self._open.values()]

    @property
    def acknowledged(self) -> bool:
        return bool(self._open) and all(breach.acknowledged for breach in self._open.values())

    def update(self, events: Sequence[Event], alarmed: Sequence[Track], time_s: float) -> list[Event]:
        """Take the tracker's events and alarmed tracks after a frame that an armed room could see."""
        news = [
            self._open.pop(event.track).follow_up(event)
            for event in events
            if event.event == "cleared" and event.track in self._open
        ]
        just_raised = {event.track for event in events if event.event == "alarm"}
        for track in alarmed:
            # One whose hold ran out during a pause may have left since, or be putting a mask on.
            still_bare = not track.missed_frames and track.evidence.label != Label.MASK
            if track.id not in self._open and (track.id in just_raised or still_bare):
                news.append(self._raise(track, time_s))
            elif (breach := self._open.get(track.id)) and self._live and still_bare and time_s >= breach.remind_s:
                breach.remind_s, breach.acknowledged = time_s + self._rules.reminder_s, False
                news.append(breach.as_it_stands(Event("reminder", time_s)))
        return news

    def acknowledge(self, time_s: float) -> None:
        for breach in self._open.values():
            breach.remind_s, breach.acknowledged = time_s + 60 * self._rules.acknowledge_minutes, True

    def close(self, reason: str, time_s: float) -> list[Event]:
        closed, self._open = self._open, {}
        return [breach.as_it_stands(Event("cleared", time_s, reason=reason)) for breach in closed.values()]

    def _raise(self, track: Track, time_s: float) -> Event:
        alarm = Event(
            "alarm",
            time_s,
            track=track.id,
            label=track.evidence.usual_bare_label,
            box=track.box,
            trial=self._rules.trial or None,
            id=new_id() if self._live else None,
        )
        self._open[track.id] = _Breach(alarm, track, time_s + self._rules.reminder_s)
        return alarm
