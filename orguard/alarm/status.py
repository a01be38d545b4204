"""How a room stands at one moment: what the dashboard, MQTT, the metrics and the record are told."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal, Self

from orguard.alarm.arming import Mode
from orguard.alarm.events import FORMAT, Box, iso_time, utc_time
from orguard.detection import Label

State = Literal["starting", "fault", "disarmed", "snoozed", "trial", "alarm", "watching"]
# The best first. An impaired view has a fault, such as a moved camera, during which it is still searched.
Coverage = Literal["watched", "impaired", "blind"]
Sound = Literal["alarm", "fault"]


@dataclass(frozen=True)
class Pace:
    """Frames analysed and dropped since the start; the rest is of the last few seconds."""

    frames: int = 0
    dropped: int = 0
    fps: float = 0.0
    dropped_share: float = 0.0
    delay_s: float = 0.0

    @classmethod
    def of_room(cls, cameras: Sequence["Pace"]) -> Self:
        """The cameras' counts added up, with the worst rate and delay among those that send frames."""
        return cls(
            sum(pace.frames for pace in cameras),
            sum(pace.dropped for pace in cameras),
            min((pace.fps for pace in cameras if pace.fps), default=0.0),
            max(pace.dropped_share for pace in cameras),
            max(pace.delay_s for pace in cameras),
        )


@dataclass(frozen=True)
class CameraStatus:
    """One camera of a room. `poor_view` says why accepting its view, which would end the fault, is unwise."""

    name: str
    pace: Pace
    fault: str | None = None
    blind: bool = False
    view_changed: bool = False
    poor_view: str | None = None

    def to_record(self) -> dict[str, Any]:
        return {"name": self.name, "fault": self.fault, "blind": self.blind, "view_changed": self.view_changed}


@dataclass(frozen=True)
class OpenAlarm:
    """An alarm of a room, and where the camera that has held it longest last saw the face."""

    id: str | None
    camera: str
    box: Box
    label: Label
    acknowledged: bool


@dataclass(frozen=True)
class Status:
    """A room at one moment. Times are seconds since 1970; `seen_at` is that of the last frame which showed it.

    `fault` is any camera's announced fault. `coverage` is the best camera's, and is blind in a brief reconnection too.
    """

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
    # Whether alarms can still be raised during the fault, and whether it is a changed view.
    alarms_go_on: bool = False
    view_changed: bool = False
    testing: bool = False
    # Face-seconds while armed, since the room began to be watched.
    masked_s: float = 0.0
    bare_s: float = 0.0
    coverage: Coverage = "watched"
    cameras: tuple[CameraStatus, ...] = ()
    open_alarms: tuple[OpenAlarm, ...] = ()
    # What should be heard now. An acknowledgement ends it.
    sound: Sound | None = None
    page_listening: bool = False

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
            "room": self.room,
            "camera": self.room,  # format 1 names the room by this key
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
            "sound": self.sound,
            "cameras": [camera.to_record() for camera in self.cameras],
        }
