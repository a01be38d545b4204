"""The settings of `orguard run --config`."""

from pathlib import Path
from typing import Annotated, Self

from pydantic import Field, field_validator

from orguard.alarm import AlarmSettings
from orguard.detection import OperatingPoint
from orguard.files import Document
from orguard.video.sources import source_path


class CameraSettings(Document):
    source: Annotated[str, Field(pattern=r"\S", coerce_numbers_to_str=True)]
    name: str | None = Field(default=None, min_length=1)

    def anchored(self, folder: Path) -> Self:
        path = source_path(self.source)
        return self.model_copy(update={"source": str(folder / path)}) if path else self


class MotionSettings(Document):
    enabled: bool = True
    # With the frame that it may have to wait for at 5 fps, this stays within the 1 s by which an alarm may be late.
    full_scan_s: float = Field(default=0.8, gt=0)
    threshold: float = Field(default=25.0, gt=0)


class Config(Document):
    detector: str = "cascade"
    cameras: list[CameraSettings] = Field(default_factory=list)
    alarm: AlarmSettings = Field(default_factory=AlarmSettings)
    motion: MotionSettings = Field(default_factory=MotionSettings)

    @field_validator("cameras")
    @classmethod
    def _refuse_several(cls, cameras: list[CameraSettings]) -> list[CameraSettings]:
        if len(cameras) > 1:
            raise ValueError(f"one process watches one camera, not {len(cameras)}")
        return cameras

    @classmethod
    def load(cls, path: Path) -> Self:
        """Read a file, taking the relative paths in it from its own folder. A detector is a path if it has a "/"."""
        config, folder = cls.read(path), path.absolute().parent
        return config.model_copy(
            update={
                "cameras": [camera.anchored(folder) for camera in config.cameras],
                "detector": str(folder / config.detector) if "/" in config.detector else config.detector,
            }
        )

    def without_motion(self) -> Self:
        return self.model_copy(update={"motion": self.motion.model_copy(update={"enabled": False})})

    def alarm_for(self, operating_point: OperatingPoint) -> AlarmSettings:
        """A hold time that the user did not set is the one calibrated for the detector, if there is one."""
        if "hold_s" in self.alarm.model_fields_set or operating_point.hold_s is None:
            return self.alarm
        return self.alarm.model_copy(update={"hold_s": operating_point.hold_s})
