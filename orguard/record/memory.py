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
from orguard.record.schema import reading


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
    """Nothing, if the record cannot be read. The journal says why, and the rooms follow the config."""
    with suppress(InputError, OSError, ValidationError), reading(path) as database:
        rows = database.execute("SELECT name, memory FROM rooms WHERE memory IS NOT NULL")
        return {name: RoomMemory.model_validate_json(memory) for name, memory in rows if name in rooms}
    return {}
