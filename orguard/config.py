"""The settings of `orguard run --config`."""

import os
import socket
import unicodedata
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from datetime import datetime
from ipaddress import ip_address
from pathlib import Path
from typing import Annotated, Any, Literal, Self, TypeVar
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from pydantic import AfterValidator, Field, SecretStr, field_validator, model_validator

from orguard.alarm import AlarmSettings
from orguard.alarm.arming import ArmedBy, Minutes, Periods, Rules, refuse_unused_schedule
from orguard.alarm.zones import Zones
from orguard.detection import OperatingPoint
from orguard.detectors import DEFAULT
from orguard.errors import InputError
from orguard.files.documents import Document
from orguard.outputs.settings import ChimeSettings, MqttSettings, WebhookSettings, header_safe
from orguard.record.settings import RecordSettings
from orguard.video.settings import SourceSettings
from orguard.video.sources import shown_name, source_path

Table = TypeVar("Table", bound=Document)

SHORTEST_TOKEN = 16
RULE_KEYS = {"arming", "arm_minutes", "schedule", "trial", "alarm_for_patients"}
OUTPUT_KEYS = {"chime", "sound_device", "token"}
ROOM_KEYS = {"detector", "hold_s", *RULE_KEYS, *OUTPUT_KEYS}


def _one_line(name: str) -> str:
    if not name.strip() or any(unicodedata.category(letter) in ("Cc", "Cn", "Zl", "Zp") for letter in name):
        raise ValueError("a name is one line of visible text")
    return name


Name = Annotated[str, Field(max_length=100, coerce_numbers_to_str=True), AfterValidator(_one_line)]


class CameraSettings(Zones, SourceSettings):
    """One camera. The keys after `room` are shared by its room's cameras; None means the config's general setting."""

    name: Name | None = None
    room: Name | None = None
    detector: str | None = None
    hold_s: float | None = Field(default=None, gt=0)
    arming: ArmedBy | None = None
    arm_minutes: Minutes | None = None
    schedule: Periods | None = None
    trial: bool | None = None
    alarm_for_patients: bool | None = None
    chime: bool = True
    sound_device: str | None = Field(default=None, min_length=1)
    token: SecretStr | None = Field(default=None, min_length=SHORTEST_TOKEN)

    _check_token = field_validator("token")(header_safe)

    @model_validator(mode="after")
    def _check_arming(self) -> Self:
        refuse_unused_schedule(self.arming, self.schedule)
        return self

    @property
    def camera_name(self) -> str:
        return self.name or shown_name(self.source)

    @property
    def room_name(self) -> str:
        return self.room or self.camera_name

    @property
    def zones(self) -> Zones:
        return Zones(ignore=self.ignore, require=self.require)

    def anchored(self, folder: Path) -> Self:
        path = source_path(self.source)
        source = str(_from_folder(folder, path)) if path else self.source
        detector = self.detector and _anchored_detector(self.detector, folder)
        return _anchored(self, folder).model_copy(update={"source": source, "detector": detector})


def by_room(cameras: Iterable[CameraSettings]) -> dict[str, list[CameraSettings]]:
    rooms: dict[str, list[CameraSettings]] = {}
    for camera in cameras:
        rooms.setdefault(camera.room_name, []).append(camera)
    return rooms


def _room_settings(room: str, cameras: list[CameraSettings]) -> dict[str, Any]:
    """The ROOM_KEYS that any of a room's cameras gives. What cannot hold for one room is refused."""
    for name, count in Counter(camera.camera_name for camera in cameras).items():
        if count > 1:
            raise ValueError(f"{count} cameras are called {name!r}; give each a name of its own")
    givers: dict[str, CameraSettings] = {}
    for camera in cameras:
        for key in sorted(camera.model_fields_set & ROOM_KEYS):
            first = givers.setdefault(key, camera)
            if getattr(first, key) != getattr(camera, key):
                raise ValueError(
                    f"room {room!r}: {key} differs between {first.camera_name!r} and {camera.camera_name!r}; "
                    "it belongs to the room, so give it once"
                )
    settings = {key: getattr(camera, key) for key, camera in givers.items()}
    try:
        refuse_unused_schedule(settings.get("arming"), settings.get("schedule"))
    except ValueError as error:
        raise ValueError(f"room {room!r}: {error}") from None
    return settings


class MotionSettings(Document):
    enabled: bool = True
    full_scan_s: float = Field(default=3.5, gt=0)
    threshold: float = Field(default=25.0, gt=0)


class WebSettings(Document):
    enabled: bool = False
    host: str = Field(default="127.0.0.1", min_length=1)
    port: int = Field(default=8340, ge=0, le=65535)
    token: SecretStr | None = Field(default=None, min_length=SHORTEST_TOKEN)
    view_token: SecretStr | None = Field(default=None, min_length=SHORTEST_TOKEN)
    metrics_token: SecretStr | None = Field(default=None, min_length=SHORTEST_TOKEN)
    pictures: bool = True
    allowed_hosts: list[str] = Field(default_factory=list)
    cert_file: Path | None = None
    key_file: Path | None = None

    _check_tokens = field_validator("token", "view_token", "metrics_token")(header_safe)

    @model_validator(mode="after")
    def _check_access(self) -> Self:
        tokens = [token for token in (self.token, self.view_token, self.metrics_token) if token]
        if not self.token and (self.allowed_hosts or tokens or not is_loopback(self.host)):
            raise ValueError(
                f"a token of {SHORTEST_TOKEN} characters or more is needed with any address but loopback, "
                "with allowed_hosts, and with view_token or metrics_token"
            )
        if len(set(tokens)) < len(tokens):
            raise ValueError("token, view_token and metrics_token must differ, since each allows something else")
        if self.key_file and not self.cert_file:
            raise ValueError("key_file needs cert_file")
        return self


def refuse_shared_tokens(web: WebSettings, room_tokens: dict[str, SecretStr]) -> None:
    used = [web.token, web.view_token, web.metrics_token, *room_tokens.values()]
    for room, token in room_tokens.items():
        if used.count(token) > 1:
            raise ValueError(f"room {room!r}: its token must differ from every other room's, and from those of [web]")


def is_loopback(host: str) -> bool:
    with suppress(ValueError):
        return ip_address(host).is_loopback
    return host == "localhost"


class Config(Document):
    format: Literal[1] = 1
    detector: str = DEFAULT
    confirm: bool = True
    analysis_fps: float = Field(default=6.0, ge=2)
    machine: Name | None = None
    timezone: str | None = None
    cameras: list[CameraSettings] = Field(default_factory=list)
    alarm: AlarmSettings = Field(default_factory=AlarmSettings)
    rules: Rules = Field(default_factory=Rules)
    motion: MotionSettings = Field(default_factory=MotionSettings)
    record: RecordSettings = Field(default_factory=RecordSettings)
    chime: ChimeSettings = Field(default_factory=ChimeSettings)
    webhook: WebhookSettings | None = None
    mqtt: MqttSettings | None = None
    web: WebSettings = Field(default_factory=WebSettings)

    @field_validator("cameras")
    @classmethod
    def _share_room_settings(cls, cameras: list[CameraSettings]) -> list[CameraSettings]:
        shared = {room: _room_settings(room, own) for room, own in by_room(cameras).items()}
        return [camera.model_copy(update=shared[camera.room_name]) for camera in cameras]

    @model_validator(mode="after")
    def _check_tokens(self) -> Self:
        refuse_shared_tokens(self.web, self.room_tokens)
        return self

    @field_validator("timezone")
    @classmethod
    def _check_timezone(cls, name: str) -> str:
        try:
            return ZoneInfo(name).key
        except (ZoneInfoNotFoundError, ValueError, OSError) as error:
            raise ValueError(f'{name!r} is not a time zone such as "Europe/Madrid"') from error

    @classmethod
    def load(cls, path: Path | None) -> Self:
        """Read a file, taking the relative paths in it from its own folder. A detector is a path if it has a "/"."""
        if path is None:
            return cls()
        config, folder = cls.read(path), path.absolute().parent
        return config.model_copy(
            update={
                **{name: _anchored(table, folder) for name, table in config if isinstance(table, Document)},
                "cameras": [camera.anchored(folder) for camera in config.cameras],
                "detector": _anchored_detector(config.detector, folder),
            }
        )

    @property
    def machine_name(self) -> str:
        return self.machine or socket.gethostname()

    @property
    def zone(self) -> ZoneInfo | None:
        return ZoneInfo(self.timezone) if self.timezone else None

    @property
    def zone_name(self) -> str:
        """The time zone in which the pages give every time: the config's, or else the machine's."""
        return self.timezone or f"{datetime.now().astimezone():%Z}"

    @property
    def room_tokens(self) -> dict[str, SecretStr]:
        return {camera.room_name: camera.token for camera in self.cameras if camera.token}

    def choose(self, camera: str | None) -> list[CameraSettings]:
        """The cameras that `--camera` stands for. A camera or room of the config keeps its zones and rules."""
        if camera is None:
            return self.cameras or [CameraSettings.of("0")]
        known = [each for each in self.cameras if camera in (each.name, each.room)]
        return known or [each for each in self.cameras if each.source == camera][:1] or [CameraSettings.of(camera)]

    def changed(self, table: str, **values: object) -> Self:
        return self.model_copy(update={table: getattr(self, table).model_copy(update=values)})

    def without_motion(self) -> Self:
        return self.changed("motion", enabled=False)

    def alarm_for(self, operating_point: OperatingPoint, camera: CameraSettings | None = None) -> AlarmSettings:
        """The alarm's settings. The hold time is the room's, else the config's, else the detector's."""
        if camera and camera.hold_s:
            return self.alarm.model_copy(update={"hold_s": camera.hold_s})
        if "hold_s" in self.alarm.model_fields_set or operating_point.hold_s is None:
            return self.alarm
        return self.alarm.model_copy(update={"hold_s": operating_point.hold_s})

    def chime_for(self, camera: CameraSettings) -> ChimeSettings | None:
        """The chime of a camera's room, or None if the room has none."""
        if not camera.chime:
            return None
        return self.chime.model_copy(update={"device": camera.sound_device}) if camera.sound_device else self.chime

    def rules_for(self, camera: CameraSettings, live: bool) -> Rules:
        """A room's rules. A file is always armed, since it was not recorded at the hour at which it is analysed."""
        own = camera.model_dump(include=RULE_KEYS, exclude_none=True)
        if camera.schedule:
            own["arming"] = "schedule"
        return self.rules.model_copy(
            update=own if live else own | {"arming": "schedule", "schedule": [], "trial": False}
        )


def _from_folder(folder: Path, path: Path) -> Path:
    # Between double quotes, TOML reads the backslashes of "data\new" as escapes.
    if any(letter < " " for letter in str(path)):
        raise InputError(f"the path {str(path)!r} holds a control character: put backslashes in 'single quotes'")
    return folder / os.path.expanduser(path)  # noqa: PTH111  (pathlib's raises on a name like "~old.mp4")


def _anchored_detector(detector: str, folder: Path) -> str:
    return detector if Path(detector).name == detector else str(_from_folder(folder, Path(detector)))


def _anchored(table: Table, folder: Path) -> Table:
    paths = {name: _from_folder(folder, value) for name, value in table if isinstance(value, Path)}
    return table.model_copy(update=paths)
