"""How a room stands at one moment: what the dashboard, MQTT, the metrics and the record are told."""

from dataclasses import dataclass
from typing import Any, Literal

from orguard.alarm.arming import Mode
from orguard.alarm.events import FORMAT, iso_time, utc_time

State = Literal["starting", "fault", "disarmed", "snoozed", "trial", "alarm", "watching"]


@dataclass(frozen=True)
class Pace:
    """Frames analysed and dropped since the start; the rest is of the last few seconds."""

    frames: int = 0
    dropped: int = 0
    fps: float = 0.0
    dropped_share: float = 0.0
    delay_s: float = 0.0


@dataclass(frozen=True)
class Status:
    """A room at one moment. Times are seconds since 1970; `seen_at` is that of the last frame which showed it."""

    room: str
    at: float
    seen_at: float | None
    mode: Mode
    until: float | None
    trial: bool
    fault: str | None
    alarms: int
    acknowledged: bool
    faces: int
    pace: Pace
    # Of the fault, if there is one.
    alarms_go_on: bool = False
    view_changed: bool = False
    testing: bool = False
    # Face-seconds while armed, since this process began.
    masked_s: float = 0.0
    bare_s: float = 0.0

    @property
    def blind(self) -> bool:
        """Whether there is a fault that stops alarms."""
        return bool(self.fault) and not (self.alarms_go_on or self.view_changed)

    @property
    def sounding(self) -> bool:
        """Whether a light that follows the alarm should be on."""
        return self.testing or (self.alarms > 0 and not self.trial)

    @property
    def state(self) -> State:
        """Only "watching" says that all is well."""
        if self.fault:
            return "fault"
        if self.testing:
            return "alarm"
        if self.seen_at is None:
            return "starting"
        if self.mode != "armed":
            return self.mode
        if self.trial:
            return "trial"
        return "alarm" if self.alarms else "watching"

    def to_record(self) -> dict[str, Any]:
        return {
            "format": FORMAT,
            "camera": self.room,
            "state": self.state,
            "mode": self.mode,
            "until": self.until and iso_time(utc_time(self.until)),
            "trial": self.trial,
            "fault": self.fault,
            "alarms": self.alarms,
            "acknowledged": self.acknowledged,
            "blind": self.blind,
            "view_changed": self.view_changed,
            "testing": self.testing,
        }
