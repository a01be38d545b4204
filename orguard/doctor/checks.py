"""Everything that `run` depends on."""

import errno
import shutil
import sqlite3
import stat
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial
from http import HTTPStatus
from pathlib import Path
from tempfile import TemporaryFile

from orguard.config import Config, WebSettings, is_loopback
from orguard.detection import Label
from orguard.detectors import load_detector
from orguard.doctor.cameras import check_camera
from orguard.doctor.finding import Finding
from orguard.errors import OrguardError
from orguard.outputs.broker import Link
from orguard.outputs.chime import SILENCE, play
from orguard.outputs.settings import ChimeSettings, MqttSettings, WebhookSettings
from orguard.outputs.webhook import Webhook
from orguard.record.schema import reading
from orguard.video.demo import portrait
from orguard.video.sources import shown_name
from orguard.web.server import listen

LOW_DISK_MB = 200

Check = Callable[[], Finding]


def examine(config: Config, config_file: Path | None, camera: str | None, audible: bool) -> Iterator[Finding]:
    """No check sends an event or changes the record."""
    if config_file:
        yield _check_secrets(config, config_file)
    yield _guarded("model", partial(_check_model, config.detector))
    checks: list[tuple[str, Check]] = [("camera", partial(check_camera, each)) for each in config.choose(camera)]
    checks += [("sound", partial(_check_sound, config.chime, audible)), ("record", partial(_check_record, config))]
    if config.webhook:
        checks.append(("webhook", partial(_check_webhook, config.webhook)))
    if config.mqtt:
        checks.append(("MQTT", partial(_check_mqtt, config.mqtt)))
    if config.web.enabled:
        checks.append(("dashboard", partial(_check_web, config.web)))
    with ThreadPoolExecutor(len(checks)) as pool:
        yield from pool.map(lambda named: _guarded(*named), checks)


def _guarded(subject: str, check: Check) -> Finding:
    try:
        return check()
    except (OrguardError, OSError) as error:
        return Finding("fail", subject, str(error))


def _check_secrets(config: Config, path: Path) -> Finding:
    in_urls = any(shown_name(camera.source) != camera.source for camera in config.cameras)
    secret = in_urls or config.webhook or config.web.token or (config.mqtt and config.mqtt.password)
    if secret and path.stat().st_mode & stat.S_IROTH:
        return Finding("warn", "config", f"{path} holds secrets, and every user can read it; chmod o-r it")
    return Finding("ok", "config", str(path))


def _check_model(name: str) -> Finding:
    detector, picture = load_detector(name), portrait(masked=False)
    labels = detector.detect(picture).labels
    began = time.perf_counter()
    detector.detect(picture)
    speed = f"{1000 * (time.perf_counter() - began):.0f} ms"
    if Label.NO_MASK not in labels:
        return Finding("warn", "model", f"{name} loads, but misses the bare face in a test portrait")
    return Finding("ok", "model", f"{name} finds the bare face in a test portrait, in {speed}")


def _check_sound(settings: ChimeSettings, audible: bool) -> Finding:
    if settings.enabled is False:
        return Finding("ok", "sound", "the chime is turned off")
    try:
        devices = [play(sound, settings) for sound in (("alarm", "fault") if audible else (SILENCE,))]
    except OrguardError as error:
        return Finding("fail" if settings.demanded else "warn", "sound", f"{error}, so there will be no chime")
    return Finding(
        "ok", "sound", f"{devices[0]}; {'both chimes were played' if audible else '--chime plays the chimes'}"
    )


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


def _check_webhook(settings: WebhookSettings) -> Finding:
    status = Webhook(settings).probe()
    # Many receivers know only POST, and say so in many ways.
    refused = status in (HTTPStatus.UNAUTHORIZED, HTTPStatus.FORBIDDEN, HTTPStatus.NOT_FOUND)
    doubtful = refused or 300 <= status < 400 or (status >= 500 and status != HTTPStatus.NOT_IMPLEMENTED)
    advice = "; check the address and the token" if doubtful else ""
    return Finding("warn" if doubtful else "ok", "webhook", f"reached; it answers OPTIONS with {status}{advice}")


def _check_mqtt(settings: MqttSettings) -> Finding:
    with closing(Link(settings)) as link:
        link.start()
        link.await_connection()
    host, port = settings.address
    if not (settings.tls or is_loopback(host)):
        return Finding("warn", "MQTT", f"connected to {host} port {port}, without TLS")
    return Finding("ok", "MQTT", f"connected to {host} port {port}{', with TLS' if settings.tls else ''}")


def _check_web(settings: WebSettings) -> Finding:
    place = f"{settings.host} port {settings.port}"
    try:
        listen(settings).close()
    except OrguardError as error:
        if getattr(error.__cause__, "errno", None) != errno.EADDRINUSE:
            raise
        return Finding("warn", "dashboard", f"{place} is in use; that is in order if orguard is running")
    if not (settings.cert_file or is_loopback(settings.host)):
        return Finding(
            "warn", "dashboard", f"{place} is free; without cert_file, pictures cross the network unencrypted"
        )
    return Finding("ok", "dashboard", f"{place} is free")
