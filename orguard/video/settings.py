"""The settings that say where a camera's picture comes from and how to read it."""

from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import Field, SecretStr, model_validator

from orguard.files.documents import Document
from orguard.video.health import FROZEN_S

Side = Annotated[int, Field(ge=16, le=8192)]


class SourceSettings(Document):
    source: Annotated[str, Field(pattern=r"\S", coerce_numbers_to_str=True, repr=False)]
    # Degrees clockwise, by which the picture is turned to make it upright.
    rotate: Literal[0, 90, 180, 270] = 0
    frozen_s: float = Field(default=FROZEN_S, ge=1)

    # For a network camera. These are taken as typed, and replace a login in the address.
    user: Annotated[str, Field(coerce_numbers_to_str=True)] | None = Field(default=None, repr=False)
    password: SecretStr | None = None
    ca_file: Path | None = None

    # What a USB camera is asked for. Motion JPEG lets several share a bus. `fps` is also a snapshot's rate.
    size: tuple[Side, Side] = (1280, 720)
    fps: float | None = Field(default=None, ge=1, le=120)
    pixel_format: Literal["mjpeg", "h264", "yuyv422", "uyvy422", "nv12", "gray"] = "mjpeg"

    @model_validator(mode="after")
    def _require_user(self) -> Self:
        if self.password and not self.user:
            raise ValueError("password needs user")
        return self

    @classmethod
    def of(cls, source: str) -> Self:
        """Default settings for a source from the command line, which may be a file name that is not valid Unicode."""
        return cls(source="-").model_copy(update={"source": source})
