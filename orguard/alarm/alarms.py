"""The alarm's state machine: raising, reminding, acknowledging, pausing and clearing, for each person in one view.

    no alarm --bare for hold_s--> open --acknowledge--> acknowledged --its time passes, with a reminder--> open
    acknowledged --a face is back, but not where that person stood--> open, with a reminder
    open or acknowledged --masked, left or paused--> no alarm

Times are in seconds into the source.
"""

import math
from collections.abc import Iterable
from dataclasses import dataclass

from pydantic import Field

from orguard.alarm.arming import Rules
from orguard.alarm.events import Box, Event, Kind, new_id
from orguard.alarm.tally import Tally
from orguard.alarm.tracker import (
    LONGEST_STEP,
    ROUNDING_S,
    SAME_PLACE,
    SAME_SIZE_RATIO,
    Track,
    Tracker,
    centre,
    distance,
    size,
    size_ratio,
)
from orguard.detection import Detections, Label
from orguard.files.documents import Document

# A frame stands for the time since the one before it. Past these limits the camera was stalled, not slow.
USUAL_FRAME_S = 0.25
LONGEST_FRAME_S = 1.0
# Without a limit, an hour in a mask would outweigh taking it off.
MASK_MEMORY_S = 1.0

# A face that turns up near a lost one is the same person, once it has proved to be more than a stray detection.
# Distances are in face widths.
RETURN_PROOF_S = 0.3
RETURN_REACH = 1.5
RETURN_SPEED = 1.0
LONGEST_RETURN = 3.5
RETURN_SIZE_RATIO = 3.0
MASKED_RETURN_REACH = 1.0
# An acknowledged alarm would silence whoever continued it, so it reaches only as far as a turn of the head.
ACKNOWLEDGED_REACH = 1.3
# In less time than this, nobody leaves and is replaced.
REPLACED_S = 1.4
# Where a person stands is the average of their place over about this long.
STANDING_S = 2.0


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
    """`remind_s` is the time of the next reminder, which an acknowledgement puts off."""

    id: str | None
    remind_s: float
    stands_at: complex
    last_detected: float
    acknowledged: bool = False

    def follow(self, track: Track) -> bool:
        """Take a detection, and return whether it may be someone else, such as the next person through a door."""
        away_s, step = track.last_detected - self.last_detected, centre(track.box) - self.stands_at
        replaced = away_s >= REPLACED_S + RETURN_PROOF_S and abs(step) > ACKNOWLEDGED_REACH * size(track.box)
        self.stands_at += step if replaced else step * min(away_s / STANDING_S, 1)
        self.last_detected = track.last_detected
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
        return self.track.detected and self.track.label != Label.MASK


class Alarm:
    """The alarms of everyone in one view. With `rules`, as for a live room, they have ids and reminders.

    Give `update` every frame's detections, even if there are none. Time without frames neither raises nor clears.
    """

    def __init__(self, settings: AlarmSettings | None = None, rules: Rules | None = None) -> None:
        self.settings = settings or AlarmSettings()
        self.people: list[Person] = []
        self.paused = False
        self._rules = rules
        self._tracker = Tracker(self.settings.clear_unseen_s)
        self._expected: list[Acknowledgement] = []
        self._last_time_s: float | None = None
        self._last_gap_s = 0.0

    @property
    def tracks(self) -> list[Track]:
        return self._tracker.tracks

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
        frame_s = self._frame_length(time_s)
        self._tracker.update(detections, frame_s, weak)
        gone = self._count(frame_s)
        self._reunite()
        events = [self._clear(person, "left", time_s) for person in gone if person.alarm]
        events += filter(None, [self._advance(person, time_s) for person in self.people])
        if self._expected and self._tracker.now > self.settings.clear_unseen_s + self.settings.hold_s:
            self._expected = []
        return events

    def acknowledge(self, time_s: float, for_s: float) -> None:
        """Hold back the reminders of the alarms that are open now."""
        for alarm in filter(None, (person.alarm for person in self.people)):
            alarm.remind_s, alarm.acknowledged = time_s + for_s, True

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

    def _advance(self, person: Person, time_s: float) -> Event | None:
        tally, alarm = person.tally, person.alarm
        if not alarm:
            tally.masked_s = min(tally.masked_s, MASK_MEMORY_S)
            if not (tally.bare_s or person.bare_now):
                tally.bare_labels.clear()
            due = person.bare_now and tally.bare_s and tally.bare_s + ROUNDING_S >= self.settings.hold_s
            return self._raise(person, time_s) if due and not self.paused else None
        if tally.masked_s + ROUNDING_S >= self.settings.clear_masked_s:
            tally.bare_s = 0.0
            return self._clear(person, "masked", time_s)
        if not (self._rules and person.bare_now):
            return None
        if (alarm.follow(person.track) and alarm.acknowledged) or time_s >= alarm.remind_s:
            alarm.remind_s, alarm.acknowledged = time_s + self._rules.reminder_s, False
            return self._event("reminder", person, time_s, alarm_id=alarm.id)
        return None

    def _raise(self, person: Person, time_s: float) -> Event:
        person.tally.masked_s = 0.0
        alarm = person.alarm = _OpenAlarm(None, math.inf, centre(person.box), person.track.last_detected)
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

    def _frame_length(self, time_s: float) -> float:
        gap_s = 0.0 if self._last_time_s is None else max(0.0, time_s - self._last_time_s)
        length_s = min(gap_s, max(USUAL_FRAME_S, 2 * self._last_gap_s), LONGEST_FRAME_S)
        self._last_time_s, self._last_gap_s = time_s, gap_s
        return length_s

    def _count(self, frame_s: float) -> list[Person]:
        """Add the frame to each person's tally, and return the people whose tracks have ended."""
        known, people = {person.track: person for person in self.people}, []
        for track in self.tracks:
            if not (person := known.pop(track, None)):
                # Nothing says that the face was there before this frame, so no time counts yet.
                person = Person(track, Tally())
                person.tally.add(track.label, 0.0)
            elif track.detected:
                person.tally.add(track.label, frame_s)
            else:
                person.tally.miss(frame_s)
            people.append(person)
        self.people = people
        return list(known.values())

    def _reunite(self) -> None:
        """Leave one track for each person, so that a turned head does not alarm twice."""
        present = [person for person in self.people if person.track.detected]
        for newcomer in present if len(present) < len(self.people) else ():
            if lost := [person for person in self.people if self._continues(newcomer, person)]:
                earlier = min(lost, key=lambda old: (not old.alarm, distance(old.box, newcomer.track.first_box)))
                self._tracker.merge(earlier.track, newcomer.track)
                earlier.tally.merge(newcomer.tally)
                self.people.remove(newcomer)
        for person in [person for person in self.people if self._is_duplicate(person)]:
            self._tracker.drop(person.track)
            self.people.remove(person)

    def _continues(self, newcomer: Person, lost: Person) -> bool:
        new, old = newcomer.track, lost.track
        away_s = new.first_seen - old.last_detected
        if away_s <= 0 or newcomer.alarm or not (lost.alarm or old.usually_bare):
            return False
        if size_ratio(old.box, new.first_box) > RETURN_SIZE_RATIO:
            return False
        apart = distance(old.box, new.first_box)
        if newcomer.tally.bare_s + ROUNDING_S >= min(RETURN_PROOF_S, self.settings.hold_s):
            if lost.alarm and lost.alarm.acknowledged:
                return apart <= (ACKNOWLEDGED_REACH if away_s >= REPLACED_S else LONGEST_STEP)
            return apart <= min(RETURN_REACH + RETURN_SPEED * away_s, LONGEST_RETURN)
        # Back with a mask on. A masked face that only passes through is someone else.
        stayed = max(apart, distance(new.first_box, new.box)) <= MASKED_RETURN_REACH
        return bool(lost.alarm) and stayed and newcomer.tally.masked_s + ROUNDING_S >= MASK_MEMORY_S

    def _is_duplicate(self, person: Person) -> bool:
        """Two tracks on one face would share out its labels, and the one left with the bare ones would alarm."""
        track = person.track
        return not (track.detected or person.alarm) and any(
            other.detected
            and other.id not in track.companions
            and distance(track.box, other.box) <= SAME_PLACE
            and size_ratio(track.box, other.box) <= SAME_SIZE_RATIO
            for other in self.tracks
        )
