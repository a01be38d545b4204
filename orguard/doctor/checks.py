"""Checks of everything that `run` depends on."""

import re
import shutil
import sqlite3
import stat
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import partial
from pathlib import Path
from tempfile import TemporaryFile

from orguard.config import CameraSettings, Config, WebSettings, by_room, is_loopback
from orguard.detection import Label
from orguard.detectors.folders import load_detector
from orguard.doctor import Finding
from orguard.doctor.cameras import check_camera
from orguard.doctor.outputs import check_mqtt, check_sound, check_webhook, make_test_records, rooms_by_chime
from orguard.errors import OrguardError
from orguard.record.schema import reading
from orguard.video.demo import portrait
from orguard.video.urls import is_url
from orguard.web.server import PortInUse, listen

LOW_DISK_MB = 200

# A password, a parameter that is named as a secret, or a long random part, as in a chat tool's address.
_SECRET_IN_URL = re.compile(
    r"//[^/]*:[^/]+@|(pass|pwd|pas|token|key|secret|sig|auth)\w*=[^&]|//.*/.*\b(?=[a-z_-]*\d)[\w-]{20}", re.IGNORECASE
)

Check = Callable[[], Finding]


def examine(
    config: Config, config_file: Path | None, cameras: Sequence[CameraSettings], chime: bool, test_alarm: bool
) -> Iterator[Finding]:
    """Run every check. None changes the record, and only `test_alarm` sends an alarm."""
    if config_file:
        yield _check_secrets(config, config_file)
    detectors = dict.fromkeys(camera.detector or config.detector for camera in cameras)
    for name in detectors:
        subject = f"model {name}" if len(detectors) > 1 else "model"
        yield _guarded(subject, partial(_check_model, name, config.confirm))

    tests = make_test_records(config, cameras) if test_alarm else []
    checks: dict[str, Check] = {
        (subject := camera_subject(camera)): partial(check_camera, camera, subject) for camera in cameras
    }
    loudspeakers = rooms_by_chime(config, cameras)
    for settings, rooms in loudspeakers.items():
        # With no loudspeaker in use, --chime still lets the chimes be heard.
        both = chime and (settings or len(loudspeakers) == 1)
        sounds = ["alarm", "fault"] if both else ["alarm"] if test_alarm and settings else []
        subject = f"sound in {', '.join(rooms)}" if len(loudspeakers) > 1 else "sound"
        checks[subject] = partial(check_sound, config, settings, rooms, sounds)
    checks["record"] = partial(_check_record, config)
    if config.webhook:
        checks["webhook"] = partial(check_webhook, config.webhook, config.machine_name, tests)
    if config.mqtt:
        checks["MQTT"] = partial(check_mqtt, config.mqtt, config.machine_name, list(by_room(cameras)), tests)
    if config.web.enabled:
        checks["dashboard"] = partial(_check_web, config.web)
    with ThreadPoolExecutor(len(checks)) as pool:
        yield from pool.map(_guarded, checks, checks.values())
    if test_alarm and not (any(loudspeakers) or config.webhook or config.mqtt):
        yield Finding("fail", "test alarm", "it has nowhere to go: the chime is off, and there is no webhook or MQTT")


def camera_subject(camera: CameraSettings) -> str:
    return f"camera {camera.camera_name}" + (f" in {camera.room}" if camera.room_name != camera.camera_name else "")


def _guarded(subject: str, check: Check) -> Finding:
    try:
        return replace(check(), subject=subject)
    except (OrguardError, OSError) as error:
        return Finding("fail", subject, str(error))


def _check_secrets(config: Config, path: Path) -> Finding:
    webhook, web = config.webhook, config.web
    secrets = {
        "a camera's password": any(
            camera.password or (is_url(camera.source) and _SECRET_IN_URL.search(camera.source))
            for camera in config.cameras
        ),
        "the webhook's key": webhook and (webhook.token or _SECRET_IN_URL.search(webhook.url.get_secret_value())),
        "the broker's password": config.mqtt and config.mqtt.password,
        "the dashboard's token": web.token,
        "a room's token": config.room_tokens,
    }
    if (held := [name for name, value in secrets.items() if value]) and path.stat().st_mode & stat.S_IROTH:
        return Finding("warn", "config", f"{path} holds {', '.join(held)}, and every user can read it; chmod o-r it")
    return Finding("ok", "config", str(path))


def _check_model(name: str, confirm: bool) -> Finding:
    detector, picture = load_detector(name, confirm), portrait(masked=False)
    labels = detector.detect(picture).labels
    began = time.perf_counter()
    detector.detect(picture)
    speed = f"{1000 * (time.perf_counter() - began):.0f} ms"
    if Label.NO_MASK not in labels:
        return Finding("warn", "model", f"{name} loads, but misses the bare face in a test portrait")
    return Finding("ok", "model", f"{name} finds the bare face in a test portrait, in {speed}")


def _check_record(config: Config) -> Finding:
    path = config.record.file
    folder = next(parent for parent in path.absolute().parents if parent.exists())
    try:
        TemporaryFile(dir=folder).close()
        if path.exists():
            path.open("r+b").close()
    except OSError as error:
        return Finding("fail", "record", f"{path} cannot be written: {error.strerror}")
    notes = []
    if path.exists() and path.stat().st_size:
        with reading(path) as database:
            if (damage := database.execute("PRAGMA quick_check(1)").fetchone()[0]) != "ok":
                raise sqlite3.DatabaseError(f"it is damaged, so move it away: {' '.join(damage.split())}")
            if waiting := database.execute("SELECT count(*) FROM outbox").fetchone()[0]:
                notes.append(f"{waiting} deliveries are waiting")
    if (free_mb := shutil.disk_usage(folder).free // 10**6) < LOW_DISK_MB:
        notes.append(f"only {free_mb} MB are free")
    return Finding("warn" if notes else "ok", "record", "; ".join([str(path), *notes]))


def _check_web(settings: WebSettings) -> Finding:
    place = f"{settings.host} port {settings.port}"
    try:
        listen(settings).close()
    except PortInUse:
        return Finding("warn", "dashboard", f"{place} is in use; that is in order if orguard is running")
    if not (settings.cert_file or is_loopback(settings.host)):
        return Finding(
            "warn", "dashboard", f"{place} is free; without cert_file, pictures cross the network unencrypted"
        )
    return Finding("ok", "dashboard", f"{place} is free")
