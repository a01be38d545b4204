"""What the page is told of a room: everything on its card."""

from copy import copy
from dataclasses import asdict
from datetime import UTC, datetime
from typing import Any

from orguard.alarm.status import CameraStatus, OpenAlarm, Status
from orguard.config import Config
from orguard.monitor.camera import Camera
from orguard.monitor.room import Room


def card_of(room: Room, config: Config) -> dict[str, Any]:
    status = room.status()
    cameras = [_describe_camera(room.cameras[each.name], each, config) for each in status.cameras]
    return status.to_record() | {
        "pace": asdict(status.pace),
        "cameras": cameras,
        # The first camera's are repeated here, where the API has them for a room of one camera.
        **{key: cameras[0][key] for key in ("zones", "zones_version", "no_picture")},
        "open_alarms": [
            {"key": key, "id": alarm.id, "camera": alarm.camera, "label": alarm.label.name.lower()}
            for key, alarm in alarms_by_key(status).items()
        ],
        "chimes": room.counts["alarm"] + room.counts["reminder"],
        "fault_every_s": config.chime.fault_every_s,
        "local_until": _clock_time(status.until, status.at, config),
        "arm_until": _clock_time(_end_of_arming(room, status.at), status.at, config),
        "scheduled": bool(room.rules.schedule),
        **room.rules.model_dump(include={"arming", "arm_minutes", "snooze_minutes", "disarm_minutes"}),
    }


def alarms_by_key(status: Status) -> dict[str, OpenAlarm]:
    """The open alarms by their ids. Those of a video file have none, and go by their places in the list."""
    return {alarm.id or str(place): alarm for place, alarm in enumerate(status.open_alarms)}


def local_time(seconds: float, config: Config) -> datetime:
    """Every time on the pages is in this one zone, whatever the browser's is."""
    return datetime.fromtimestamp(seconds, UTC).astimezone(config.zone)


def _describe_camera(camera: Camera, status: CameraStatus, config: Config) -> dict[str, Any]:
    picture = camera.picture() if config.web.pictures else "Pictures are turned off"
    return status.to_record() | {
        "poor_view": status.poor_view,
        "no_picture": picture if isinstance(picture, str) else None,
        # Read before the zones: if they change in between, a save is refused as stale instead of overwriting them.
        "zones_version": camera.zones_version,
        "zones": camera.zones.model_dump(),
    }


def _end_of_arming(room: Room, now: float) -> float | None:
    """When an `arm` given now would end, or hand the room back to its schedule."""
    rehearsal = copy(room.arming)
    rehearsal.arm(now)
    return rehearsal.until(now)


def _clock_time(seconds: float | None, now: float, config: Config) -> str | None:
    """Such as "14:30 CET", or on another day "Mon 07:00 CET"."""
    if seconds is None:
        return None
    moment = local_time(seconds, config)
    return f"{moment:%H:%M %Z}" if moment.date() == local_time(now, config).date() else f"{moment:%a %H:%M %Z}"
