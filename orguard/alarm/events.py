"""The events that are printed, recorded and sent."""

from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from typing import Any, Literal
from uuid import uuid4

from orguard.detection import Label

Box = tuple[float, float, float, float]
Kind = Literal[
    "alarm",
    "cleared",
    "reminder",
    "acknowledged",
    "resumed",
    "fault",
    "recovered",
    "armed",
    "disarmed",
    "snoozed",
    "zones",
    "view",
    "started",
    "stopped",
    "summary",
]

# The reasons of an alarm that someone has ended by saying what it was, with the verdict and cause that are recorded.
VERDICT_REASONS = {"patient": ("patient", None), "not_a_person": ("false", "no_face")}

# The format of stored and sent events. A new field or kind does not change it; a changed meaning does.
FORMAT = 1


def iso_time(moment: datetime | None) -> str | None:
    return moment.isoformat(timespec="milliseconds") if moment else None


def utc_time(epoch_s: float) -> datetime:
    return datetime.fromtimestamp(epoch_s, UTC)


def new_id() -> str:
    return str(uuid4())


@dataclass(frozen=True)
class Event:
    """Something that happened, `time` seconds into the source. A field that does not apply to its kind is None."""

    event: Kind
    time: float
    camera: str | None = None
    utc: datetime | None = None
    track: int | None = None
    label: Label | None = None
    box: Box | None = None
    reason: str | None = None
    frames: int | None = None
    fps: float | None = None
    alarms: int | None = None
    dropped: int | None = None
    until: datetime | None = None
    trial: bool | None = None
    id: str | None = None
    alarm_id: str | None = None
    test: bool | None = None
    detector: str | None = None
    thresholds: dict[str, float] | None = field(default=None, hash=False)
    hold_s: float | None = None
    room: str | None = None

    def to_record(self) -> dict[str, Any]:
        """The form that `orguard run --json` prints."""
        record = {"event": self.event, "time": self.time, "room": self.room} | vars(self)
        record |= {
            "time": round(self.time, 3),
            "utc": iso_time(self.utc),
            "until": iso_time(self.until),
            "label": None if self.label is None else str(self.label),
            "box": self.box and [round(edge, 1) for edge in self.box],
            "fps": self.fps and round(self.fps, 1),
            "format": self.id and FORMAT,
        }
        return {name: value for name, value in record.items() if value is not None}


def make_test_alarm(time_s: float) -> Event:
    """An alarm that is marked as a test. It has a real alarm's fields, so whatever reads those can read it."""
    return Event("alarm", time_s, track=0, label=Label.NO_MASK, box=(0, 0, 0, 0), id=new_id(), test=True)


def end_test_alarm(alarm: Event, time_s: float) -> Event:
    """The `cleared` event of a test alarm."""
    return replace(alarm, event="cleared", time=time_s, reason="tested", id=new_id(), alarm_id=alarm.id)
