"""When the chimes sound."""

import logging
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Collection
from contextlib import suppress

from orguard.alarm import Event
from orguard.alarm.status import Status
from orguard.outputs.settings import ChimeSettings
from orguard.outputs.sounds import BAD_FILE_STATUS
from orguard.retry_queue import DeliveryError

log = logging.getLogger(__name__)

PLAYER_TIMEOUT_S = 30.0
# Playing this only opens the device, so that a lost loudspeaker is noticed before an alarm needs it.
SILENCE = ""
CHECK_S, CHECK_FAILED_S = 600.0, 30.0
# Alarms that come this soon after a chime has begun share it. A later one has its own.
SHARED_S = 1.0
_POLL_S = 0.05
# A run whose camera is refused has ended by then, and says only that.
_FIRST_WARNING_S = 1.0


class SoundFileError(DeliveryError):
    """A site's own sound cannot be read. The built-in chime was played in its place."""


def play(sound: str, settings: ChimeSettings, wanted: Callable[[], bool] = lambda: True) -> str | None:
    """Play a sound, and return the device's name; or None, if it was cut short because it is no longer `wanted`.

    Sound libraries hang, crash and print, so each sound has a process of its own.
    """
    arguments = [sound, settings.volume, settings.device, settings.alarm_sound or "", settings.fault_sound or ""]
    command = [sys.executable, "-P", "-m", "orguard.outputs.speaker", *map(str, arguments)]
    try:
        player = subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
    except (OSError, ValueError) as error:
        raise DeliveryError(f"the sound player cannot be started ({type(error).__name__})") from error
    deadline, output = time.monotonic() + PLAYER_TIMEOUT_S, None
    with player:
        while output is None and wanted() and time.monotonic() < deadline:
            with suppress(subprocess.TimeoutExpired):
                output = player.communicate(timeout=_POLL_S)[0]
        player.kill()
    if output is None:
        if time.monotonic() < deadline:
            return None
        raise DeliveryError("the sound player hangs")
    said = output.decode(errors="replace").strip()
    if player.returncode:
        raise (SoundFileError if player.returncode == BAD_FILE_STATUS else DeliveryError)(said or "the player failed")
    return said


def nobody_hears(failure: object) -> str:
    """What to say when the chime fails and is the only output."""
    return (
        f"nobody can hear the alarm: {failure}, and no webhook or MQTT broker is sent alarms. "
        "Connect a loudspeaker or add an output; if neither is wanted, turn the chime off (--no-chime)"
    )


class Chime:
    """The machine's loudspeaker. Unlike an event, a chime that fails is not played later.

    `alone` says that no other output announces alarms.
    """

    def __init__(self, settings: ChimeSettings, rooms: Collection[str], alone: bool = False) -> None:
        self._settings = settings
        self._rooms = rooms
        self._alone = alone
        self._failure: str | None = None
        # A machine that never had a sound device, and needs none, is not failing.
        self._expected = settings.demanded or alone
        self._fault_due: dict[str, float] = {}
        # The rooms that wait for each sound, and those for which one is playing.
        self._waiting: dict[str, set[str]] = {"alarm": set(), "fault": set()}
        self._playing_for: set[str] = set()
        self._playing, self._playing_since = SILENCE, 0.0
        self._changed = threading.Condition()
        self._closing = False
        self._warns_from = time.monotonic() + _FIRST_WARNING_S

    @property
    def problem(self) -> str | None:
        return self._failure if self._expected else None

    def start(self) -> None:
        threading.Thread(target=self._run, name="orguard-chime", daemon=True).start()

    def hear(self, event: Event) -> None:
        if event.camera is None or event.camera not in self._rooms:
            return
        if event.event in ("alarm", "reminder") and not event.trial:
            self._ring("alarm", event.camera)
        elif event.event in ("acknowledged", "disarmed", "snoozed"):
            with self._changed:
                for rooms in (self._playing_for, *self._waiting.values()):
                    rooms.discard(event.camera)

    def show(self, status: Status) -> None:
        matters = status.fault and status.mode == "armed" and not (status.trial or status.acknowledged)
        if not matters or status.room not in self._rooms:
            self._fault_due.pop(status.room, None)
        elif status.at >= self._fault_due.setdefault(status.room, status.at + self._settings.fault_after_s):
            self._fault_due[status.room] = status.at + self._settings.fault_every_s
            self._ring("fault", status.room)

    def close(self) -> None:
        with self._changed:
            self._closing = True
            self._changed.notify()

    def _ring(self, sound: str, room: str) -> None:
        with self._changed:
            shared = sound == self._playing and self._playing_for and time.monotonic() - self._playing_since < SHARED_S
            (self._playing_for if shared else self._waiting[sound]).add(room)
            self._changed.notify()

    def _is_wanted(self) -> bool:
        """Whether the sound that is playing should go on. A fault's gives way to an alarm."""
        outranked = self._playing == "fault" and self._waiting["alarm"]
        return not (self._closing or outranked) and (self._playing == SILENCE or bool(self._playing_for))

    def _run(self) -> None:
        check_s = 0.0 if self._expected else None
        while self._choose_sound(check_s):
            try:
                if play(self._playing, self._settings, self._is_wanted):
                    self._failure, self._expected = None, True
            except DeliveryError as error:
                self._note(error)
            check_s = (CHECK_FAILED_S if self._failure else CHECK_S) if self._expected else None

    def _choose_sound(self, check_s: float | None) -> bool:
        """Wait until a sound or a check of the device is due. False once it is closed."""
        with self._changed:
            self._playing_for = set()
            self._wait_for_work(check_s)
            self._playing = next((sound for sound, rooms in self._waiting.items() if rooms), SILENCE)
            self._playing_since = time.monotonic()
            if self._playing:
                self._playing_for, self._waiting[self._playing] = self._waiting[self._playing], set()
            return not self._closing

    def _note(self, error: DeliveryError) -> None:
        unheard = self._alone and not isinstance(error, SoundFileError)
        failure = nobody_hears(error) if unheard else str(error)
        earlier, self._failure = self._failure, failure
        self._wait_for_work(self._warns_from - time.monotonic())
        if failure != earlier and not self._closing:
            log.warning("chime: %s", failure)

    def _wait_for_work(self, timeout_s: float | None) -> None:
        with self._changed:
            self._changed.wait_for(lambda: any(self._waiting.values()) or self._closing, timeout_s)
