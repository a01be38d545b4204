"""OpenCV's video back ends, set up once for the process."""

import os
from functools import cache
from pathlib import Path
from typing import cast

import cv2

# For a source that does not state its own rate.
ASSUMED_FPS = 25.0


@cache
def prepare_backend() -> None:
    """Call before any video is opened: FFmpeg reads these settings only once."""
    # Their messages quote URLs, passwords included. Every failure is reported in our own words instead.
    os.environ["OPENCV_FFMPEG_LOGLEVEL"] = "-8"
    cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_SILENT)
    # Otherwise one hung open holds a lock that every other open waits for.
    os.environ["OPENCV_FFMPEG_IS_THREAD_SAFE"] = "1"
    # FFmpeg would watch 20 frames to learn a stream's rate: seconds of blindness at every connection. Any options
    # replace OpenCV's own choice of TCP, so that is repeated.
    os.environ.setdefault("OPENCV_FFMPEG_CAPTURE_OPTIONS", "rtsp_flags;prefer_tcp|fpsprobesize;3")


def stated_fps(capture: cv2.VideoCapture) -> float:
    fps = capture.get(cv2.CAP_PROP_FPS)
    return fps if 0 < fps < 1000 else ASSUMED_FPS


def native_name(path: Path) -> str:
    """A path as OpenCV must be given it.

    Absolute, or FFmpeg takes the start of "10:30.mp4" for a protocol. As bytes, which OpenCV accepts wherever it
    accepts a string, because a string that is not valid Unicode crashes it.
    """
    return cast(str, os.fsencode(path.absolute()))
