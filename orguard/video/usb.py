"""A camera that is plugged into this computer, read through each system's own capture back end."""

import os
import sys
from pathlib import Path

import av
from av.device import enumerate_input_devices

from orguard.errors import InputError
from orguard.video.backlog import Arrivals, read_live
from orguard.video.decoding import QUICK_START, open_container
from orguard.video.settings import SourceSettings

USB_FPS = 15.0
# Nearly every camera has this rate. Only Linux picks the nearest rate by itself.
_COMMON_FPS = 30.0
# Beside Linux: FFmpeg's capture back end, and how it is told of a camera without sound.
_BACK_ENDS = {"darwin": ("avfoundation", "{}:none"), "win32": ("dshow", "video={}")}


def read_usb(device: int | Path, settings: SourceSettings) -> Arrivals:
    """Frames in the mode that `settings` ask for, or else in the nearest that the camera has."""
    back_end, name = _locate(device)
    shown = f"camera {device}" if isinstance(device, int) else device
    if back_end == "v4l2" and not os.access(name, os.R_OK | os.W_OK):
        raise InputError(f"{shown} is {'not permitted to this user' if Path(name).exists() else 'absent'}")
    for mode in _modes(back_end, settings):
        try:
            container = open_container(name, format=back_end, options=QUICK_START | mode)
        except av.FFmpegError:
            continue
        yield from read_live(container, settings.rotate, device=True)
        return
    raise InputError(f"{shown} is in use, or is not a camera")


def _locate(device: int | Path) -> tuple[str, str]:
    """FFmpeg's capture back end for this system, and its name for the device."""
    if isinstance(device, Path):
        return "v4l2", str(device.absolute())
    if sys.platform not in _BACK_ENDS:
        return "v4l2", f"/dev/video{device}"
    back_end, pattern = _BACK_ENDS[sys.platform]
    # macOS numbers its screens after its cameras.
    cameras = [
        each.name
        for each in enumerate_input_devices(back_end)
        if "video" in each.media_types and not each.description.startswith("Capture screen")
    ]
    if device >= len(cameras):
        raise InputError(f"camera {device} is absent")
    return back_end, pattern.format(cameras[device])


def _modes(back_end: str, settings: SourceSettings) -> list[dict[str, str]]:
    """FFmpeg's options for the wanted mode, and then for ever less of it."""
    if back_end == "v4l2":
        encoding = {"input_format": settings.pixel_format}
    elif settings.pixel_format in ("mjpeg", "h264"):
        # These back ends take only raw formats by name. They are given a camera's own format for the size and rate.
        encoding = {}
    else:
        encoding = {"pixel_format": settings.pixel_format}
    size = {"video_size": "{}x{}".format(*settings.size)}
    wanted, common = ({"framerate": f"{fps:g}"} for fps in (settings.fps or USB_FPS, _COMMON_FPS))
    modes = [size | wanted | encoding, size | common | encoding, size | wanted, size | common, common, {}]
    return [mode for index, mode in enumerate(modes) if mode not in modes[:index]]
