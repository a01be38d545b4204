"""What reading the config again changes."""

from dataclasses import asdict, dataclass, field
from typing import Any

from orguard.config import OUTPUT_KEYS, CameraSettings, Config, refuse_shared_tokens
from orguard.detection import Detector
from orguard.errors import InputError

# These belong to the record, the connections and the server that all rooms share.
RESTART_KEYS = ("machine", "timezone", "record", "webhook", "mqtt", "web")


@dataclass(frozen=True)
class Reload:
    """The rooms that a reload `added`, `changed` and `removed`, and the settings that it could not apply.

    With an `error`, nothing has changed. `at` is in seconds since 1970.
    """

    at: float
    added: list[str] = field(default_factory=list)
    changed: list[str] = field(default_factory=list)
    removed: list[str] = field(default_factory=list)
    needs_restart: list[str] = field(default_factory=list)
    error: str | None = None

    @property
    def text(self) -> str:
        if self.error:
            return f"The config is not reloaded, and nothing has changed: {self.error}"
        rooms = {"added": self.added, "changed": self.changed, "removed": self.removed}
        done = "; ".join(f"{verb} {', '.join(names)}" for verb, names in rooms.items() if names)
        left = f" Restart orguard to apply {', '.join(self.needs_restart)}." if self.needs_restart else ""
        return f"The config is reloaded: {done or 'no room has changed'}.{left}"

    def to_record(self) -> dict[str, Any]:
        return asdict(self) | {"text": self.text}


def needing_restart(running: Config, wanted: Config) -> list[str]:
    """The settings that differ and are read only at the start, as "web.port" or "timezone"."""
    names = []
    for key in RESTART_KEYS:
        old, new = getattr(running, key), getattr(wanted, key)
        if old != new and old and new and not isinstance(old, str):
            names += [f"{key}.{name}" for name, value in new if value != getattr(old, name)]
        elif old != new:
            names.append(key)
    return names


def applicable(running: Config, wanted: Config) -> Config:
    """The wanted config, less what needs a restart."""
    config = wanted.model_copy(update={key: getattr(running, key) for key in RESTART_KEYS})
    try:
        refuse_shared_tokens(config.web, config.room_tokens)
    except ValueError as error:
        raise InputError(str(error)) from None
    return config


def watching_terms(config: Config, cameras: list[CameraSettings], detector: Detector) -> tuple[object, ...]:
    """All that decides how a room is watched. While it stays the same, the room runs on untouched."""
    return (
        [camera.model_dump(exclude=OUTPUT_KEYS | {"detector"}) for camera in cameras],
        (type(detector), detector.identity, detector.operating_point),
        config.alarm_for(detector.operating_point, cameras[0]).model_dump(),
        config.rules_for(cameras[0], live=True).model_dump(),
        (config.confirm, config.analysis_fps, config.motion.model_dump()),
    )


def output_terms(config: Config, camera: CameraSettings) -> tuple[object, ...]:
    """The settings of a camera's room that change while it is watched."""
    chime = config.chime_for(camera)
    return camera.token, chime and chime.model_dump()
