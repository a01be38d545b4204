"""What reading the config again changes."""

import time
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from typing import Any

from orguard.config import OUTPUT_KEYS, CameraSettings, Config, by_room, refuse_shared_tokens
from orguard.detection import Detector
from orguard.errors import InputError
from orguard.monitor.watch import MissingModel, Sources, Watch, sources_by_room
from orguard.video import open_source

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


@dataclass(frozen=True)
class Change:
    """A reload that is ready to be applied. `fresh` are the rooms to begin anew, with their sources."""

    config: Config
    fresh: dict[str, Sources]
    detectors: Mapping[str, Detector]
    result: Reload


def plan_change(
    config: Config, running: Mapping[str, Watch], wanted: Config, detectors: Mapping[str, Detector]
) -> Change:
    """How to get from the `running` rooms and their `config` to those `wanted`. Raises InputError if that cannot be."""
    new, rooms = _applicable(config, wanted), by_room(wanted.cameras)
    untouched = {
        name
        for name, watch in running.items()
        if name in rooms
        and _watching_terms(config, watch.settings, watch.detector)
        == _watching_terms(new, rooms[name], detectors[name])
    }
    cameras = [camera for camera in wanted.cameras if camera.room_name not in untouched]
    fresh = sources_by_room([(camera, open_source(camera, patient=True)) for camera in cameras])
    files = [name for name, sources in fresh.items() if not sources[0][1].live]
    if files := files + [name for name, watch in running.items() if not (watch.room.live or name in untouched)]:
        raise InputError(f"room {files[0]!r}: a room of video files is added, changed or removed only by a restart")
    for name in fresh.keys() & running.keys():
        # A room that works is not made blind.
        if isinstance(detector := detectors[name], MissingModel) and not isinstance(
            running[name].detector, MissingModel
        ):
            raise InputError(f"room {name!r}: {detector.error}")
    kept = [name for name in running if name in rooms]
    result = Reload(
        time.time(),
        added=[name for name in rooms if name not in running],
        changed=[name for name in kept if name in fresh or _output_terms(config, name) != _output_terms(new, name)],
        removed=[name for name in running if name not in rooms],
        needs_restart=_needing_restart(config, wanted),
    )
    # A model that is running is shared, which spares its memory and the time of a first frame.
    in_use = {_model_terms(watch.detector): watch.detector for watch in running.values() if watch.detector.identity}
    return Change(
        new, fresh, {name: in_use.get(_model_terms(detectors[name]), detectors[name]) for name in fresh}, result
    )


def _needing_restart(running: Config, wanted: Config) -> list[str]:
    """The settings that differ and are read only at the start, as "web.port" or "timezone"."""
    names = []
    for key in RESTART_KEYS:
        old, new = getattr(running, key), getattr(wanted, key)
        if old != new and old and new and not isinstance(old, str):
            names += [f"{key}.{name}" for name, value in new if value != getattr(old, name)]
        elif old != new:
            names.append(key)
    return names


def _applicable(running: Config, wanted: Config) -> Config:
    """The wanted config, less what needs a restart."""
    config = wanted.model_copy(update={key: getattr(running, key) for key in RESTART_KEYS})
    try:
        refuse_shared_tokens(config.web, config.room_tokens)
    except ValueError as error:
        raise InputError(str(error)) from None
    return config


def _watching_terms(config: Config, cameras: list[CameraSettings], detector: Detector) -> tuple[object, ...]:
    """All that decides how a room is watched. While it stays the same, the room runs on untouched."""
    return (
        [camera.model_dump(exclude=OUTPUT_KEYS | {"detector"}) for camera in cameras],
        _model_terms(detector),
        config.alarm_for(detector.operating_point, cameras[0]).model_dump(),
        config.rules_for(cameras[0], live=True).model_dump(),
        (config.confirm, config.analysis_fps, config.motion.model_dump()),
    )


def _model_terms(detector: Detector) -> tuple[object, ...]:
    return type(detector), detector.identity, detector.operating_point


def _output_terms(config: Config, room: str) -> tuple[object, ...]:
    """The settings of a room that change while it is watched."""
    camera = by_room(config.cameras)[room][0]
    chime = config.chime_for(camera)
    return camera.token, chime and chime.model_dump()
