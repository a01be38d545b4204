"""One sound device, which plays one chime at a time."""

import subprocess
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress

from orguard.outputs.settings import ChimeSettings
from orguard.outputs.sounds import BAD_FILE_STATUS
from orguard.retry_queue import DeliveryError

PLAYER_TIMEOUT_S = 30.0
# Playing this only opens the device, so that a lost loudspeaker is noticed before an alarm needs it.
SILENCE = ""
CHECK_S, CHECK_FAILED_S = 600.0, 30.0
# Alarms that come this soon after a chime has begun share it. A later one has its own.
SHARED_S = 1.0
_POLL_S = 0.05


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


class Loudspeaker:
    """Unlike an event, a chime that fails is not played later. With `check`, the device is tried beforehand."""

    def __init__(self, settings: ChimeSettings, check: bool) -> None:
        self.settings = settings
        self.failure: DeliveryError | None = None
        # Whether a failure is a problem: only if the config asks for sound, or the device has worked before.
        self.expected = settings.demanded
        self._check = check
        # The rooms that wait for each sound, and those for which one is playing.
        self._waiting: dict[str, set[str]] = {"alarm": set(), "fault": set()}
        self._playing_for: set[str] = set()
        self._playing, self._playing_since = SILENCE, 0.0
        self._changed = threading.Condition()
        self._closing = False
        threading.Thread(target=self._run, name="orguard-chime", daemon=True).start()

    def ring(self, sound: str, room: str) -> None:
        with self._changed:
            shared = sound == self._playing and self._playing_for and time.monotonic() - self._playing_since < SHARED_S
            (self._playing_for if shared else self._waiting[sound]).add(room)
            self._changed.notify()

    def hush(self, room: str) -> None:
        with self._changed:
            for rooms in (self._playing_for, *self._waiting.values()):
                rooms.discard(room)

    def close(self) -> None:
        with self._changed:
            self._closing = True
            self._changed.notify()

    def _is_wanted(self) -> bool:
        """Whether the sound that is playing should go on. A fault's gives way to an alarm."""
        outranked = self._playing == "fault" and self._waiting["alarm"]
        return not (self._closing or outranked) and (self._playing == SILENCE or bool(self._playing_for))

    def _run(self) -> None:
        check_s = 0.0
        while self._choose_sound(check_s if self._check or self.expected else None):
            try:
                if play(self._playing, self.settings, self._is_wanted):
                    self.failure, self.expected = None, True
            except DeliveryError as error:
                self.failure = error
            check_s = CHECK_FAILED_S if self.failure else CHECK_S

    def _choose_sound(self, check_s: float | None) -> bool:
        """Wait until a sound or a check of the device is due. False once it is closed."""
        with self._changed:
            self._playing_for = set()
            self._changed.wait_for(lambda: any(self._waiting.values()) or self._closing, check_s)
            self._playing = next((sound for sound, rooms in self._waiting.items() if rooms), SILENCE)
            self._playing_since = time.monotonic()
            if self._playing:
                self._playing_for, self._waiting[self._playing] = self._waiting[self._playing], set()
            return not self._closing
