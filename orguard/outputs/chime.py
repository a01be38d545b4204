"""When the chimes sound."""

import logging
import subprocess
import sys
import threading
from collections.abc import Collection

from orguard.alarm import Event
from orguard.alarm.status import Status
from orguard.outputs.settings import ChimeSettings
from orguard.retry_queue import DeliveryError

log = logging.getLogger(__name__)

PLAYER_TIMEOUT_S = 20.0
# Playing this only opens the device, so that a lost loudspeaker is noticed before an alarm needs it.
SILENCE = ""
CHECK_S, CHECK_FAILED_S = 600.0, 30.0


def play(sound: str, settings: ChimeSettings) -> str:
    """Returns the device's name. Sound libraries hang, crash and print, so each chime has a process of its own."""
    command = [sys.executable, "-P", "-m", "orguard.outputs.speaker", sound, str(settings.volume), settings.device]
    try:
        player = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, timeout=PLAYER_TIMEOUT_S)
    except (subprocess.TimeoutExpired, OSError) as error:
        raise DeliveryError(f"the sound player failed ({type(error).__name__})") from error
    said = player.stdout.decode(errors="replace").strip()
    if player.returncode:
        raise DeliveryError(said or "the sound player failed")
    return said


class Chime:
    """Alarms that come while it sounds share that chime. Unlike an event, a chime that fails is not made up for."""

    def __init__(self, settings: ChimeSettings, rooms: Collection[str]) -> None:
        self._settings = settings
        self._rooms = rooms
        self._failure: str | None = None
        # A machine that never had a sound device, and was not told to, is not failing.
        self._expected = settings.demanded
        self._fault_due: dict[str, float] = {}
        self._wanted: set[str] = set()
        self._changed = threading.Condition()
        self._closing = False

    @property
    def problem(self) -> str | None:
        return self._failure if self._expected else None

    def start(self) -> None:
        if self._expected:
            self._ring(SILENCE)
        threading.Thread(target=self._run, name="orguard-chime", daemon=True).start()

    def hear(self, event: Event) -> None:
        if event.event in ("alarm", "reminder") and event.camera in self._rooms and not event.trial:
            self._ring("alarm")

    def show(self, status: Status) -> None:
        matters = status.fault and status.mode == "armed" and not (status.trial or status.acknowledged)
        if not matters or status.room not in self._rooms:
            self._fault_due.pop(status.room, None)
        elif status.at >= self._fault_due.setdefault(status.room, status.at + self._settings.fault_after_s):
            self._fault_due[status.room] = status.at + self._settings.fault_every_s
            self._ring("fault")

    def close(self) -> None:
        with self._changed:
            self._closing = True
            self._changed.notify()

    def _ring(self, sound: str) -> None:
        with self._changed:
            self._wanted.add(sound)
            self._changed.notify()

    def _run(self) -> None:
        while True:
            with self._changed:
                check_s = (CHECK_FAILED_S if self._failure else CHECK_S) if self._expected else None
                self._changed.wait_for(lambda: self._wanted or self._closing, check_s)
                if self._closing:
                    return
                sound = min(self._wanted, default=SILENCE)  # an alarm before a fault
            try:
                play(sound, self._settings)
                self._failure, self._expected = None, True
            except DeliveryError as error:
                if not (self._failure or self._closing):
                    log.warning("the chime cannot be played: %s", error)
                self._failure = str(error)
            with self._changed:
                self._wanted.discard(sound)
