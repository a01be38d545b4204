"""The child process behind `Preview`: it shows the frames on its standard input until that ends.

The window is on this process's main thread, as macOS demands. It is run as a script and imports nothing of orguard, so
that PyAV's copies of the X11 libraries stay out of it.
"""

import ctypes
import os
import queue
import struct
import sys
import threading
from contextlib import suppress

import cv2
import numpy as np

# Each frame is its height and width, then its BGR bytes.
HEADER = struct.Struct("II")
QUIT_STATUS = 3
QUIT_KEYS = (ord("q"), ord("Q"), 27)
FRAME_PAUSE_MS = 30


def show_frames(title: str) -> int:
    # OpenCV's wheel has an old libX11-xcb, which fails to tell today's Xlib that Qt reads the events. Xlib then takes
    # some, and if one says that the window is on screen, Qt never paints it. The system's own copy overrides that one.
    with suppress(OSError):
        ctypes.CDLL("libX11-xcb.so.1", ctypes.RTLD_GLOBAL)
    frames: queue.Queue[np.ndarray] = queue.Queue(1)
    reader = threading.Thread(target=_read_frames, args=(frames,), daemon=True)
    reader.start()
    cv2.namedWindow(title, cv2.WINDOW_NORMAL | cv2.WINDOW_GUI_NORMAL)
    sized = False
    # The window is painted and answers keys only in `waitKey`, so that must not wait for frames.
    while reader.is_alive() and cv2.getWindowProperty(title, cv2.WND_PROP_VISIBLE) >= 1:
        if not frames.empty():
            cv2.imshow(title, bgr := frames.get())
            if not sized:
                cv2.resizeWindow(title, 640 * bgr.shape[1] // bgr.shape[0], 640)
                sized = True
        if cv2.waitKey(FRAME_PAUSE_MS) in QUIT_KEYS:
            return QUIT_STATUS
    return 0


def _read_frames(frames: queue.Queue[np.ndarray]) -> None:
    while header := sys.stdin.buffer.read(HEADER.size):
        height, width = HEADER.unpack(header)
        frames.put(np.frombuffer(sys.stdin.buffer.read(height * width * 3), np.uint8).reshape(height, width, 3))


if __name__ == "__main__":
    # Python's own shutdown would abort on finding the standard input in use.
    os._exit(show_frames(sys.argv[1]))
