"""What the alarm reports."""

from dataclasses import dataclass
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
    "fault",
    "recovered",
    "armed",
    "disarmed",
    "snoozed",
    "zones",
    "started",
    "stopped",
    "summary",
]

# Of the events that are stored and sent. A new field or kind does not change it; a changed meaning does.
FORMAT = 1


def iso_time(moment: datetime | None) -> str | None:
    return moment.isoformat(timespec="milliseconds") if moment else None


def utc_time(epoch_s: float) -> datetime:
    return datetime.fromtimestamp(epoch_s, UTC)


def new_id() -> str:
    return str(uuid4())


@dataclass(frozen=True)
class Event:
    """`time` is in seconds into the source. A field that does not apply to the kind of event is None."""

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

    def to_record(self) -> dict[str, Any]:
        """The form that `orguard run --json` prints."""
        record = vars(self) | {
            "time": round(self.time, 3),
            "utc": iso_time(self.utc),
            "until": iso_time(self.until),
            "label": None if self.label is None else str(self.label),
            "box": self.box and [round(edge, 1) for edge in self.box],
            "fps": self.fps and round(self.fps, 1),
            "format": self.id and FORMAT,
        }
        return {name: value for name, value in record.items() if value is not None}
