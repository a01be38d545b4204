"""Whether a room is armed: its schedule, and what people have asked for since. Times are seconds since 1970."""

from datetime import tzinfo
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from orguard.alarm.schedule import Period, Schedule
from orguard.errors import InputError
from orguard.files.documents import Document

Mode = Literal["armed", "disarmed", "snoozed"]
ArmedBy = Literal["schedule", "manual"]
Minutes = Annotated[float, Field(gt=0, le=24 * 60)]


def _readable(text: str) -> str:
    Period.parse(text)
    return text


Periods = list[Annotated[str, AfterValidator(_readable)]]


def refuse_unused_schedule(arming: ArmedBy | None, schedule: Periods | None) -> None:
    if arming == "manual" and schedule:
        raise ValueError('with arming = "manual" a schedule never arms the room; remove one of the two')


class Rules(Document):
    """When a room is armed, and how long each command lasts."""

    arming: ArmedBy = "schedule"
    schedule: Periods = Field(default_factory=list)
    trial: bool = False
    alarm_for_patients: bool = False
    arm_minutes: Minutes = 480.0
    snooze_minutes: Minutes = 10.0
    disarm_minutes: Minutes = 60.0
    acknowledge_minutes: Minutes = 10.0
    reminder_s: float = Field(default=60.0, ge=1)

    @model_validator(mode="after")
    def _check_arming(self) -> Self:
        refuse_unused_schedule(self.arming, self.schedule)
        return self


class Command(Document):
    """`alarm_id` is for a verdict. `camera` and `force`, which accepts even a poor view, are for `accept_view`."""

    command: Literal["arm", "disarm", "snooze", "acknowledge", "accept_view", "test", "patient", "not_a_person"]
    minutes: Minutes | None = None
    alarm_id: str | None = None
    camera: str | None = None
    force: bool = False


class Override(Document):
    """The commands in force, each until its time. A pause takes precedence over an arming by hand."""

    armed_until: float = 0.0
    paused_as: Mode = "snoozed"
    paused_until: float = 0.0


class Arming:
    """One room's mode at any time. A manual room is armed only by hand, whatever schedule the other rooms have."""

    def __init__(self, rules: Rules, zone: tzinfo | None = None, override: Override | None = None) -> None:
        self.override = override or Override()
        self.rules = rules
        self._manual = rules.arming == "manual"
        self._schedule = Schedule([] if self._manual else rules.schedule, zone)

    @property
    def usual_day_s(self) -> float:
        """For how long the room is armed on a day on which it is used."""
        return 60 * self.rules.arm_minutes if self._manual else self._schedule.usual_day_s

    def paused(self, now: float) -> bool:
        # The upper bound keeps a clock that is set back from stretching a pause.
        return 0 < self.override.paused_until - now <= 60 * self._longest_pause_minutes + 1

    def mode(self, now: float) -> Mode:
        if self.paused(now):
            return self.override.paused_as
        return "armed" if self._due(now) else "disarmed"

    def until(self, now: float) -> float | None:
        """When a room that is not armed will be armed, or when an arming by hand ends; None if that is not set."""
        moment = self.override.paused_until if self.paused(now) else now
        if not self._due(moment):
            return self._schedule.next_start(moment)
        if self.paused(now):
            return moment
        return self.override.armed_until if now < self.override.armed_until else None

    def arm(self, now: float, minutes: float | None = None) -> None:
        """End a pause. If that alone does not arm the room, arm it until the schedule next does, or for a set time."""
        if minutes:
            until = now + 60 * minutes
        elif self.paused(now) and self._due(now):
            until = self.override.armed_until
        elif self._manual:
            until = now + 60 * self.rules.arm_minutes
        else:
            until = self._schedule.next_start(now) or 0.0
        self.override = Override(armed_until=until)

    def snooze(self, now: float, minutes: float | None = None) -> None:
        until = self._pause_end(now, minutes or self.rules.snooze_minutes)
        self.override = Override(armed_until=self.override.armed_until, paused_as="snoozed", paused_until=until)

    def disarm(self, now: float, minutes: float | None = None) -> None:
        until = 0.0 if self._manual else self._pause_end(now, minutes or self.rules.disarm_minutes)
        self.override = Override(paused_as="disarmed", paused_until=until)

    @property
    def _longest_pause_minutes(self) -> float:
        return max(self.rules.snooze_minutes, self.rules.disarm_minutes)

    def _due(self, now: float) -> bool:
        return now < self.override.armed_until or (not self._manual and self._schedule.covers(now))

    def _pause_end(self, now: float, minutes: float) -> float:
        if minutes > self._longest_pause_minutes:
            raise InputError(f"a pause may last {self._longest_pause_minutes:g} minutes at most, not {minutes:g}")
        return now + 60 * minutes
