"""What a room must not forget when orguard restarts."""

from collections.abc import Collection
from contextlib import suppress
from pathlib import Path

from pydantic import Field, ValidationError

from orguard.alarm.alarms import Acknowledgement
from orguard.alarm.arming import Override
from orguard.alarm.zones import Zones
from orguard.errors import InputError
from orguard.files.documents import Document
from orguard.record import unsaved
from orguard.record.schema import reading
from orguard.record.store import Memory


class RoomMemory(Document):
    override: Override = Field(default_factory=Override)
    zones: Zones = Field(default_factory=Zones)
    configured_zones: Zones = Field(default_factory=Zones)
    usual_view: str | None = None
    acknowledged: list[Acknowledgement] = Field(default_factory=list)

    def zones_for(self, configured: Zones) -> Zones:
        """Zones drawn on the dashboard stand until those in the config file are edited."""
        return self.zones if configured == self.configured_zones else configured


def recall(path: Path, rooms: Collection[str]) -> dict[str, RoomMemory]:
    """The rooms' memories. One that cannot be read is left out, and its room follows the config."""
    stored: dict[str, str] = {}
    with suppress(InputError, OSError), reading(path) as database:
        stored |= database.execute("SELECT name, memory FROM rooms WHERE memory IS NOT NULL").fetchall()
    for changes in unsaved.load(path).values():
        stored |= {change.room: change.json for change in changes if isinstance(change, Memory)}
    memories = {}
    for room in stored.keys() & rooms:
        with suppress(ValidationError):
            memories[room] = RoomMemory.model_validate_json(stored[room])
    return memories
