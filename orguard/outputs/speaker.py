"""The child process that plays one chime: `SOUND VOLUME DEVICE`. It prints the device's name, or what is wrong."""

import sys
import time

import miniaudio

from orguard.outputs.sounds import SAMPLE_RATE, SOUNDS

# miniaudio would otherwise fall back on a device that plays nothing.
_REAL_BACKENDS = [backend for backend in miniaudio.Backend if backend.name not in ("NULL", "CUSTOM")]
_BUFFER_MS = 100
_DRAIN_S = 0.4


def play(sound: str, volume: float, wanted: str) -> str:
    """Without a `sound`, the device is only opened."""
    chosen = None
    if wanted:
        devices = miniaudio.Devices(_REAL_BACKENDS).get_playbacks()
        chosen = next((device for device in devices if wanted.lower() in device["name"].lower()), None)
        if not chosen:
            raise LookupError(f"no sound device is called {wanted!r}; there are {[each['name'] for each in devices]}")
    with miniaudio.PlaybackDevice(
        nchannels=1,
        sample_rate=SAMPLE_RATE,
        buffersize_msec=_BUFFER_MS,
        device_id=chosen and chosen["id"],
        backends=_REAL_BACKENDS,
        app_name="orguard",
    ) as speaker:
        if sound:
            speaker.start(miniaudio.stream_raw_pcm_memory(SOUNDS[sound].samples(volume).tobytes(), 1, 2))
            time.sleep(SOUNDS[sound].length_s + _DRAIN_S)
        return f"{chosen['name'] if chosen else 'the default device'} ({speaker.backend})"


if __name__ == "__main__":
    try:
        print(play(sys.argv[1], float(sys.argv[2]), sys.argv[3]))
    except (miniaudio.MiniaudioError, LookupError) as error:
        print(error if isinstance(error, LookupError) else "no sound device can be opened")
        sys.exit(1)
