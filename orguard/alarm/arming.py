"""Whether a room is armed: its schedule, and what people have asked for since. Times are seconds since 1970."""

from datetime import tzinfo
from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from orguard.alarm.schedule import Period, Schedule
from orguard.errors import InputError
from orguard.files.documents import Document

Mode = Literal["armed", "disarmed", "snoozed"]
Minutes = Annotated[float, Field(gt=0, le=24 * 60)]


def _readable(text: str) -> str:
    Period.parse(text)
    return text


Periods = list[Annotated[str, AfterValidator(_readable)]]


class Rules(Document):
    schedule: Periods = Field(default_factory=list)
    trial: bool = False
    snooze_minutes: Minutes = 10.0
    disarm_minutes: Minutes = 60.0
    acknowledge_minutes: Minutes = 10.0
    reminder_s: float = Field(default=60.0, ge=1)


class Command(Document):
    command: Literal["arm", "disarm", "snooze", "acknowledge"]
    minutes: Minutes | None = None


class Override(Document):
    """What people have asked for. Each part lapses by itself, and a pause outranks being armed by hand."""

    armed_until: float = 0.0
    paused_as: Mode = "snoozed"
    paused_until: float = 0.0


class Arming:
    def __init__(self, rules: Rules, zone: tzinfo | None = None, override: Override | None = None) -> None:
        self.override = override or Override()
        self._rules = rules
        self._schedule = Schedule(rules.schedule, zone)

    def paused(self, now: float) -> bool:
        # The upper bound keeps a clock that is set back from stretching a pause.
        return 0 < self.override.paused_until - now <= 60 * self._longest_pause_minutes + 1

    def mode(self, now: float) -> Mode:
        if self.paused(now):
            return self.override.paused_as
        return "armed" if self._due(now) else "disarmed"

    def until(self, now: float) -> float | None:
        """When a pause, an arming by hand, or the schedule's time off ends."""
        if self.paused(now):
            return self.override.paused_until
        if now < self.override.armed_until:
            return self.override.armed_until
        return None if self._due(now) else self._schedule.next_start(now)

    def arm(self, now: float, minutes: float | None = None) -> None:
        """End a pause. If there is none, or that is not enough, stay armed until the schedule next takes over."""
        if minutes:
            until = now + 60 * minutes
        elif self.paused(now) and self._due(now):
            until = self.override.armed_until
        else:
            until = self._schedule.next_start(now) or 0.0
        self.override = Override(armed_until=until)

    def snooze(self, now: float, minutes: float | None = None) -> None:
        until = self._pause_end(now, minutes or self._rules.snooze_minutes)
        self.override = Override(armed_until=self.override.armed_until, paused_as="snoozed", paused_until=until)

    def disarm(self, now: float, minutes: float | None = None) -> None:
        until = self._pause_end(now, minutes or self._rules.disarm_minutes)
        self.override = Override(paused_as="disarmed", paused_until=until)

    @property
    def _longest_pause_minutes(self) -> float:
        return max(self._rules.snooze_minutes, self._rules.disarm_minutes)

    def _due(self, now: float) -> bool:
        return now < self.override.armed_until or self._schedule.covers(now)

    def _pause_end(self, now: float, minutes: float) -> float:
        if minutes > self._longest_pause_minutes:
            raise InputError(f"a pause may last {self._longest_pause_minutes:g} minutes at most, not {minutes:g}")
        return now + 60 * minutes
