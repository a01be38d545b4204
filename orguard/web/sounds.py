"""The chimes as WAV files, for a room's page to play."""

import wave
from contextlib import suppress
from io import BytesIO

from orguard.alarm.status import Sound
from orguard.outputs.settings import ChimeSettings
from orguard.outputs.sounds import SAMPLE_RATE, SOUNDS
from orguard.outputs.speaker import read_sound

# `chime.volume` is that of the machine's loudspeaker. A screen has a volume control of its own.
VOLUME = 0.9


def wav_of(sound: Sound, settings: ChimeSettings) -> bytes:
    """The site's own sound. If there is none, or it cannot be read, the built-in one, as on the loudspeaker."""
    samples, file = None, BytesIO()
    if own := {"alarm": settings.alarm_sound, "fault": settings.fault_sound}[sound]:
        with suppress(OSError, ValueError):
            samples = read_sound(own, VOLUME)
    with wave.open(file, "wb") as writer:
        writer.setnchannels(1)
        writer.setsampwidth(2)
        writer.setframerate(SAMPLE_RATE)
        writer.writeframes(samples or SOUNDS[sound].samples(VOLUME))
    return file.getvalue()
