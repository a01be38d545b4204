"""The child process that plays one sound: `SOUND VOLUME DEVICE ALARM_FILE FAULT_FILE`, of which any may be empty.

It prints the device's name, or what is wrong.
"""

import sys
import time
from array import array
from pathlib import Path

import miniaudio

from orguard.outputs.sounds import BAD_FILE_STATUS, SAMPLE_RATE, SOUNDS

LONGEST_SOUND_S = 10
LARGEST_FILE_MB = 20

# miniaudio would otherwise fall back on a device that plays nothing.
_REAL_BACKENDS = [backend for backend in miniaudio.Backend if backend.name not in ("NULL", "CUSTOM")]
# What PulseAudio and PipeWire offer when there is no sound card. It plays nothing.
_DUMMY_SINK = b"auto_null"
_BUFFER_MS = 100
_DRAIN_S = 0.4


def read_sound(path: Path, volume: float) -> array:
    """A sound file as signed 16-bit mono, scaled so that its peak is that of the built-in chimes."""
    too_long = f"it is longer than {LONGEST_SOUND_S} s or larger than {LARGEST_FILE_MB} MB"
    if path.stat().st_size > LARGEST_FILE_MB * 10**6:
        raise ValueError(too_long)
    samples = array("h")
    try:
        for chunk in miniaudio.stream_memory(path.read_bytes(), nchannels=1, sample_rate=SAMPLE_RATE):
            samples += chunk
            # Encoders pad a sound a little.
            if len(samples) > (LONGEST_SOUND_S + 0.2) * SAMPLE_RATE:
                raise ValueError(too_long)
    except miniaudio.DecodeError as error:
        raise ValueError("it is no WAV, FLAC, MP3 or Ogg Vorbis file") from error
    if not (peak := max(map(abs, samples), default=0)):
        raise ValueError("it is silent")
    gain = 32_767 * volume / peak
    return array("h", (round(sample * gain) for sample in samples))


def play(samples: array, wanted: str) -> str:
    """Play on the device whose name holds `wanted`, and return its name. With no samples, it is only opened."""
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
        if speaker.backend == "PulseAudio" and _has_only_dummy_sink():
            raise LookupError("the sound server has no sound device, only a dummy output")
        if samples:
            speaker.start(miniaudio.stream_raw_pcm_memory(samples.tobytes(), 1, 2))
            time.sleep(len(samples) / SAMPLE_RATE + _DRAIN_S)
        return f"{chosen['name'] if chosen else 'the default device'} ({speaker.backend})"


def _has_only_dummy_sink() -> bool:
    sinks = miniaudio.Devices([miniaudio.Backend.PULSEAUDIO]).get_playbacks()
    return all(miniaudio.ffi.string(sink["id"].pulse) == _DUMMY_SINK for sink in sinks)


def main(sound: str, volume: str, device: str, *files: str) -> int:
    """Both files are read each time, so that a bad one is noticed before it is needed."""
    own, problems = {}, []
    for name, file in zip(SOUNDS, files, strict=True):
        try:
            if file:
                own[name] = read_sound(Path(file), float(volume))
        except (OSError, ValueError) as error:
            problems.append(f"{file}: {getattr(error, 'strerror', error)}, so the built-in {name} chime is used")
    try:
        name = play((own.get(sound) or SOUNDS[sound].samples(float(volume))) if sound else array("h"), device)
    except (miniaudio.MiniaudioError, LookupError) as error:
        print(error if isinstance(error, LookupError) else "no sound device can be opened")
        return 1
    print("; ".join(problems) or name)
    return BAD_FILE_STATUS if problems else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
