"""The placement of all of a room's cameras, from one walk through it."""

import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path

import orguard
from orguard.config import CameraSettings, Config
from orguard.doctor import Finding
from orguard.doctor.checks import camera_subject
from orguard.doctor.picture import save_picture
from orguard.doctor.placement import Placement
from orguard.doctor.walkthrough import watch_walkthrough
from orguard.errors import InputError
from orguard.record.memory import memory_for, recall
from orguard.video import open_source


def survey_room(
    config: Config, cameras: Sequence[CameraSettings], pictures: Sequence[Path], seconds: int, begin: Callable[[], None]
) -> Iterator[Finding]:
    """Each camera's findings and picture. `begin` is called if someone is to walk through the room now."""
    detector = orguard.load_detector(cameras[0].detector or config.detector, confirm=config.confirm)
    room, stop = cameras[0].room_name, threading.Event()
    # Name all the room's cameras, or `memory_for` would take a missing one as renamed, and give its zones to another.
    names = [camera.camera_name for camera in (*config.cameras, *cameras) if camera.room_name == room]
    memory = memory_for(recall(config.record.file), room, list(dict.fromkeys(names)))

    def watch(camera: CameraSettings) -> Placement:
        source, zones = open_source(camera), memory.cameras[camera.camera_name].zones_for(camera.zones)
        if source.live and camera is cameras[0]:
            begin()
        return Placement(watch_walkthrough(source, detector, zones, seconds, stop), camera.rotate)

    with ThreadPoolExecutor(len(cameras)) as pool:
        watches = [pool.submit(watch, camera) for camera in cameras]
        try:
            for camera, watched, picture in zip(cameras, watches, pictures, strict=True):
                prefix = f"{camera.camera_name}, " if len(cameras) > 1 else ""
                try:
                    placement = watched.result()
                except InputError as error:
                    yield Finding("fail", camera_subject(camera), str(error))
                    continue
                save_picture(placement, camera.camera_name, picture)
                for finding in (*placement.findings(), Finding("ok", "picture", str(picture))):
                    yield replace(finding, subject=prefix + finding.subject)
        finally:
            stop.set()
