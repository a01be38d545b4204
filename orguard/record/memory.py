"""What a room must not forget when orguard restarts."""

import json
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Self

from pydantic import Field

from orguard.alarm.alarms import Acknowledgement
from orguard.alarm.arming import Override
from orguard.alarm.zones import Zones
from orguard.errors import InputError
from orguard.files.documents import Document
from orguard.record import unsaved
from orguard.record.schema import reading
from orguard.record.store import Memory


class CameraMemory(Document):
    """`acknowledged_fault` is the reason of a fault that someone has acknowledged."""

    zones: Zones = Field(default_factory=Zones)
    configured_zones: Zones = Field(default_factory=Zones)
    usual_view: str | None = None
    acknowledged: list[Acknowledgement] = Field(default_factory=list)
    acknowledged_fault: str | None = None

    def zones_for(self, configured: Zones) -> Zones:
        """Zones drawn on the dashboard stand until those in the config file are edited."""
        return self.zones if configured == self.configured_zones else configured


class RoomMemory(Document):
    override: Override = Field(default_factory=Override)
    cameras: dict[str, CameraMemory] = Field(default_factory=dict)

    def without_views(self) -> Self:
        cameras = {name: memory.model_copy(update={"usual_view": None}) for name, memory in self.cameras.items()}
        return self.model_copy(update={"cameras": cameras})


def recall(path: Path) -> dict[str, RoomMemory]:
    """Every room's memory. One that cannot be read is left out, and its room follows the config."""
    stored: dict[str, str] = {}
    with suppress(InputError, OSError), reading(path) as database:
        stored |= database.execute("SELECT name, memory FROM rooms WHERE memory IS NOT NULL").fetchall()
    for changes in unsaved.load(path).values():
        stored |= {change.room: change.json for change in changes if isinstance(change, Memory)}
    memories = {}
    for room, text in stored.items():
        with suppress(ValueError, TypeError, AttributeError):
            memories[room] = _parse(room, text)
    return memories


def memory_for(memories: Mapping[str, RoomMemory], room: str, cameras: Sequence[str]) -> RoomMemory:
    """A room's memory, with an entry for each of its cameras.

    Drawn zones may hide a patient, so a camera keeps them when it is renamed, or moved from its own room into a
    shared one. If the "renamed" camera is really another, its usual view does not match, which raises a fault.
    """
    own = memories.get(room, RoomMemory())
    known = {
        name: memories[name].cameras[name] for name in cameras if name in memories and name in memories[name].cameras
    }
    known |= own.cameras
    renamed = (memory for name, memory in own.cameras.items() if name not in cameras)
    kept = {name: known.get(name) or next(renamed, CameraMemory()) for name in cameras}
    return own.model_copy(update={"cameras": kept})


def _parse(room: str, text: str) -> RoomMemory:
    stored = json.loads(text)
    if "cameras" not in stored:  # up to 0.3.0, a room was its one camera
        stored = {"override": stored.pop("override", {}), "cameras": {room: stored}}
    return RoomMemory.model_validate(stored)
