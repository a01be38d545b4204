"""When and where the chimes sound, and which rooms nobody can hear."""

import logging
import math
from collections.abc import Iterable
from dataclasses import dataclass

from orguard.alarm import Event
from orguard.alarm.events import VERDICT_REASONS
from orguard.alarm.status import Status
from orguard.outputs.loudspeaker import Loudspeaker, SoundFileError
from orguard.outputs.settings import ChimeSettings

log = logging.getLogger(__name__)

CHIME_OFF = "its chime is off"


def nobody_hears(rooms: Iterable[str], cause: object) -> str:
    opt_out = "" if cause == CHIME_OFF else "; if none is wanted, turn the chime off (--no-chime)"
    return (
        f"nobody can hear the alarm in {', '.join(rooms)}: {cause}, no page is listening, and no webhook or MQTT "
        f"broker is sent alarms. Give it a chime on a loudspeaker, open the room's page or add an output{opt_out}"
    )


@dataclass
class _Room:
    loudspeaker: Loudspeaker | None = None
    fault_due: float = -math.inf
    # Why nobody can hear its alarm, if so.
    unheard: str | None = None
    warning: str | None = None


class Chimes:
    """Rooms with the same settings share a loudspeaker. `alone` says that no webhook or broker is sent alarms.

    Any thread may read the properties, but only one may call the methods.
    """

    def __init__(self, alone: bool) -> None:
        self._alone = alone
        self._uses_pages = False
        self._rooms: dict[str, _Room] = {}

    @property
    def in_use(self) -> bool:
        return bool(self._loudspeakers or self.unheard)

    @property
    def unheard(self) -> dict[str, str]:
        """The armed rooms whose alarm nobody can hear, each with the cause."""
        return {name: cause for name, room in list(self._rooms.items()) if (cause := room.unheard)}

    @property
    def problem(self) -> str | None:
        if unheard := self.unheard:
            return nobody_hears(unheard, " or ".join(dict.fromkeys(unheard.values())))
        return next((str(failure) for each in self._loudspeakers if each.expected and (failure := each.failure)), None)

    def add_room(self, name: str, settings: ChimeSettings | None) -> None:
        """Add a room, or give it new settings."""
        room, loudspeaker = self._rooms.setdefault(name, _Room()), None
        if settings and settings.enabled is not False:
            shared = next((each for each in self._loudspeakers if each.settings == settings), None)
            loudspeaker = shared or Loudspeaker(settings, check=self._alone)
        former, room.loudspeaker = room.loudspeaker, loudspeaker
        if former and former not in self._loudspeakers:
            former.close()

    def remove_room(self, name: str) -> None:
        self.add_room(name, None)
        del self._rooms[name]

    def hear(self, event: Event) -> None:
        if not (event.room in self._rooms and (loudspeaker := self._rooms[event.room].loudspeaker)):
            return
        if event.event in ("alarm", "reminder") and not event.trial:
            loudspeaker.ring("alarm", event.room)
        elif event.event in ("acknowledged", "disarmed", "snoozed") or event.reason in VERDICT_REASONS:
            loudspeaker.hush(event.room)

    def show(self, status: Status) -> None:
        room = self._rooms[status.room]
        if not status.sound:
            room.fault_due = -math.inf
        elif status.sound == "fault" and room.loudspeaker and status.at >= room.fault_due:
            room.fault_due = status.at + room.loudspeaker.settings.fault_every_s
            room.loudspeaker.ring("fault", status.room)
        self._uses_pages |= status.page_listening
        needs_chime = self._alone and status.mode == "armed" and not (status.trial or status.page_listening)
        room.unheard = self._why_silent(room) if needs_chime else None
        # Not before the first frame, so that a run which ends at a bad camera prints only that error.
        if status.seen_at is not None:
            self._warn(status.room, room)

    def close(self) -> None:
        for loudspeaker in self._loudspeakers:
            loudspeaker.close()

    @property
    def _loudspeakers(self) -> list[Loudspeaker]:
        return [loudspeaker for room in list(self._rooms.values()) if (loudspeaker := room.loudspeaker)]

    def _why_silent(self, room: _Room) -> str | None:
        if not room.loudspeaker:
            # A site that has turned every sound off wants none.
            return CHIME_OFF if self._uses_pages or self._loudspeakers else None
        failure = room.loudspeaker.failure
        return str(failure) if failure and not isinstance(failure, SoundFileError) else None

    def _warn(self, name: str, room: _Room) -> None:
        failure = room.loudspeaker and room.loudspeaker.failure
        warning = nobody_hears([name], room.unheard) if room.unheard else str(failure) if failure else None
        if warning and all(warning != each.warning for each in self._rooms.values()):
            log.warning("chime: %s", warning)
        room.warning = warning
