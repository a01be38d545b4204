"""The alarm's state machine: raising, reminding, acknowledging, pausing and clearing, for each person in one view.

    no alarm --bare for hold_s--> open --acknowledge--> acknowledged --its time passes, with a reminder--> open
    acknowledged --a face is back, but not where that person stood--> open, with a reminder
    open or acknowledged --masked, left, paused or not staff--> no alarm

These are only timers: `heads` decides who is who. Times are in seconds into the source.
"""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from pydantic import Field

from orguard.alarm.arming import Rules
from orguard.alarm.events import Box, Event, Kind, new_id
from orguard.alarm.heads import LABEL_MEMORY_S, LOST_S, ROUNDING_S, Face, HeadList, Track, centre, distance, size
from orguard.alarm.tally import Tally
from orguard.detection import Detections, Label, Role
from orguard.files.documents import Document

# An acknowledged alarm must not silence another person. So it holds for a face that returns within ACKNOWLEDGED_REACH
# face widths, which is a turn of the head; or within BRIEF_REACH, if it was unseen for less than REPLACED_S.
ACKNOWLEDGED_REACH, BRIEF_REACH, REPLACED_S = 1.3, 1.9, 1.5

_REASONS = {Role.PATIENT: "patient", Role.NO_PERSON: "not_a_person"}


class AlarmSettings(Document):
    """For how long a face must be bare to raise an alarm, and masked or unseen to clear it."""

    hold_s: float = Field(default=1.5, gt=0)
    clear_masked_s: float = Field(default=1.0, gt=0)
    clear_unseen_s: float = Field(default=5.0, gt=0)


class Acknowledgement(Document):
    """An acknowledged alarm, as it is kept across a restart."""

    alarm_id: str
    box: Box
    until: float

    def shifted(self, seconds: float) -> "Acknowledgement":
        """The same, with `until` on another clock."""
        return self.model_copy(update={"until": self.until + seconds})


@dataclass
class _OpenAlarm:
    """`remind_s` is the time of the next reminder, which an acknowledgement puts off. `stands_at` is a recent mean."""

    id: str | None
    remind_s: float
    stands_at: complex
    acknowledged: bool = False

    def follow(self, box: Box, away_s: float) -> bool:
        """Take a sighting, and return whether it may be someone else, such as the next person through a door."""
        step = centre(box) - self.stands_at
        replaced = away_s >= REPLACED_S and abs(step) > ACKNOWLEDGED_REACH * size(box)
        self.stands_at += step if replaced else step * min(away_s / LOST_S, 1)
        return replaced


@dataclass(eq=False)
class Person:
    """A track, the time for which its face has been bare or masked, and its alarm if it has one."""

    track: Track
    tally: Tally
    alarm: _OpenAlarm | None = None

    @property
    def box(self) -> Box:
        return self.track.box

    @property
    def bare_now(self) -> bool:
        return self.track.label not in (None, Label.MASK)


class Alarm:
    """The alarms of everyone in one view. With `rules`, as for a live room, they have ids and reminders.

    Give `update` every frame's detections, even if there are none. Time without frames neither raises nor clears.
    """

    def __init__(self, settings: AlarmSettings | None = None, rules: Rules | None = None) -> None:
        self.settings = settings or AlarmSettings()
        self.people: list[Person] = []
        self.paused = False
        self._rules = rules
        self._heads = HeadList(self.settings.clear_unseen_s)
        self._expected: list[Acknowledgement] = []
        self._watched_s = 0.0

    @property
    def tracks(self) -> list[Track]:
        return [person.track for person in self.people]

    @property
    def open(self) -> list[Person]:
        """The people who are in alarm."""
        return [person for person in self.people if person.alarm]

    @property
    def acknowledged(self) -> bool:
        """Whether there are alarms, and all are acknowledged."""
        return {person.alarm.acknowledged for person in self.people if person.alarm} == {True}

    @property
    def acknowledgements(self) -> list[Acknowledgement]:
        """What to give `expect` after a restart."""
        return self._expected + [
            Acknowledgement(alarm_id=alarm.id, box=person.box, until=alarm.remind_s)
            for person in self.people
            if (alarm := person.alarm) and alarm.acknowledged and alarm.id and not self._trial
        ]

    def update(self, detections: Detections, time_s: float, weak: Detections | None = None) -> list[Event]:
        """The events of one frame. `weak` are faces below the threshold: they only keep a person from being lost."""
        self._heads.advance(time_s)
        faces = [Face(box, Label(label)) for box, label in zip(_boxes(detections), detections.labels, strict=True)]
        self._heads.assign(faces + [Face(box, None) for box in (_boxes(weak) if weak else [])])
        return self.advance(self._heads.tracks(), time_s, self._heads.frame_s)

    def advance(self, tracks: Sequence[Track], time_s: float, frame_s: float) -> list[Event]:
        """The same for a caller who keeps the list of heads. The frame stands for `frame_s` seconds."""
        known, people, events = {person.track.id: person for person in self.people}, [], list[Event]()
        for track in tracks:
            # Nothing says that a new head was there before this frame, so the frame counts for no time.
            person, seen_s = (known.pop(track.id), frame_s) if track.id in known else (Person(track, Tally()), 0.0)
            people.append(person)
            events += self._advance(person, track, time_s, seen_s)
        self.people = people
        self._watched_s += frame_s
        if self._watched_s > self.settings.clear_unseen_s + self.settings.hold_s:
            self._expected = []
        return [self._clear(person, "left", time_s) for person in known.values() if person.alarm] + events

    def dismiss(self, track_id: int, role: Role, time_s: float) -> list[Event]:
        """End the alarm of someone who is not staff."""
        return [self._clear(person, _REASONS[role], time_s) for person in self.open if person.track.id == track_id]

    def acknowledge(self, time_s: float, for_s: float) -> None:
        """Hold back the reminders of the alarms that are open now."""
        for alarm in filter(None, (person.alarm for person in self.people)):
            alarm.remind_s, alarm.acknowledged = time_s + for_s, True

    def put_off(self, track_id: int | None, until_s: float, acknowledged: bool) -> None:
        """Set when one alarm next reminds, and whether it is acknowledged until then."""
        for alarm in filter(None, (person.alarm for person in self.people if person.track.id == track_id)):
            alarm.remind_s, alarm.acknowledged = until_s, acknowledged

    def pause(self, reason: str, time_s: float) -> list[Event]:
        """Clear every alarm, and raise none until `resume`. People are still followed."""
        self.paused, self._expected = True, []
        return [self._clear(person, reason, time_s) for person in self.open]

    def resume(self) -> None:
        self.paused = False

    def expect(self, acknowledgements: Iterable[Acknowledgement]) -> None:
        """Let bare faces that are in these places at the start continue their alarms from before a restart."""
        self._expected = [] if self.paused else list(acknowledgements)

    @property
    def _trial(self) -> bool:
        return bool(self._rules and self._rules.trial)

    def _advance(self, person: Person, track: Track, time_s: float, frame_s: float) -> Iterator[Event]:
        away_s = person.tally.missed_s + frame_s - track.bare_before_s
        reach = ACKNOWLEDGED_REACH if away_s >= REPLACED_S else BRIEF_REACH
        found_elsewhere = track.label is not None and person.tally.missed_s and track.strayed > reach
        if found_elsewhere and person.alarm and person.alarm.acknowledged:
            yield self._clear(person, "left", time_s)
            person.tally, frame_s = Tally(), 0.0
        person.track, tally, alarm = track, person.tally, person.alarm
        if track.label is None:
            tally.miss(frame_s)
        else:
            tally.add(track.label, frame_s, track.bare_before_s)

        if not alarm:
            # Without a limit, an hour in a mask would outweigh taking it off.
            tally.masked_s = min(tally.masked_s, LABEL_MEMORY_S)
            if track.dismissed:
                # One view in which it passes for staff must not be enough.
                tally.bare_s = min(tally.bare_s, self.settings.hold_s / 2)
            if not (tally.bare_s or person.bare_now):
                tally.bare_labels.clear()
            due = person.bare_now and tally.bare_s and tally.bare_s + ROUNDING_S >= self.settings.hold_s
            if due and track.role == Role.STAFF and not self.paused:
                yield self._raise(person, time_s)
        elif track.dismissed:
            # Not "patient" or "not_a_person": those reasons are recorded as a user's verdict, and learnt from.
            yield self._clear(person, "not_staff", time_s)
        elif tally.masked_s + ROUNDING_S >= self.settings.clear_masked_s:
            tally.bare_s = 0.0
            yield self._clear(person, "masked", time_s)
        elif self._rules and person.bare_now:
            replaced = alarm.follow(track.box, away_s)
            if (replaced and alarm.acknowledged) or time_s >= alarm.remind_s:
                alarm.remind_s, alarm.acknowledged = time_s + self._rules.reminder_s, False
                yield self._event("reminder", person, time_s, alarm_id=alarm.id)

    def _raise(self, person: Person, time_s: float) -> Event:
        person.tally.masked_s = 0.0
        alarm = person.alarm = _OpenAlarm(None, math.inf, centre(person.box))
        earlier = min(self._expected, key=lambda known: distance(known.box, person.box), default=None)
        if earlier and time_s < earlier.until and distance(earlier.box, person.box) <= ACKNOWLEDGED_REACH:
            self._expected.remove(earlier)
            alarm.id, alarm.remind_s, alarm.acknowledged = earlier.alarm_id, earlier.until, True
            return self._event("resumed", person, time_s, alarm_id=alarm.id)
        if self._rules:
            alarm.id, alarm.remind_s = new_id(), time_s + self._rules.reminder_s
        return self._event("alarm", person, time_s, id=alarm.id)

    def _clear(self, person: Person, reason: str, time_s: float) -> Event:
        assert person.alarm
        alarm_id, person.alarm = person.alarm.id, None
        return self._event("cleared", person, time_s, reason=reason, alarm_id=alarm_id)

    def _event(
        self,
        kind: Kind,
        person: Person,
        time_s: float,
        reason: str | None = None,
        id: str | None = None,
        alarm_id: str | None = None,
    ) -> Event:
        return Event(
            kind,
            time_s,
            track=person.track.id,
            label=Label.MASK if reason == "masked" else person.tally.bare_label,
            box=person.box,
            reason=reason,
            trial=self._trial or None,
            id=id,
            alarm_id=alarm_id,
        )


def _boxes(detections: Detections) -> list[Box]:
    return list(map(tuple, detections.boxes.tolist()))
