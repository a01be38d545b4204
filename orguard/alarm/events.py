"""What the alarm reports."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any, Literal

from orguard.detection import Label

Box = tuple[float, float, float, float]


@dataclass(frozen=True)
class Event:
    """`time` is in seconds into the source. A field that does not apply to the kind of event is None."""

    event: Literal["alarm", "cleared", "fault", "recovered", "summary"]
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

    def to_record(self) -> dict[str, Any]:
        """The form that `orguard run --json` prints."""
        record = vars(self) | {
            "time": round(self.time, 3),
            "utc": self.utc and self.utc.isoformat(timespec="milliseconds"),
            "label": None if self.label is None else str(self.label),
            "box": self.box and [round(edge, 1) for edge in self.box],
            "fps": self.fps and round(self.fps, 1),
        }
        return {name: value for name, value in record.items() if value is not None}
