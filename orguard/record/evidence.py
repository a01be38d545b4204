"""The pictures that are kept of an alarm or a quiet moment, for review."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal

MomentKind = Literal["alarm", "quiet"]


@dataclass(frozen=True)
class Evidence:
    """A clean frame and a short video, both with the ignore zones blanked.

    An alarm's `id` is that of its event. `faces` are `Detections.to_records()`, in the frame's pixels.
    """

    id: str
    room: str
    at: float
    kind: MomentKind
    jpeg: bytes
    mp4: bytes | None = None
    faces: Sequence[dict[str, Any]] = ()
