"""The child process behind `Preview`: it shows the frames on its standard input until that ends.

The window is on this process's main thread, as macOS demands. It is run as a script and imports nothing of orguard,
because PyAV brings its own copy of the X11 library, with which OpenCV's window can hang.
"""

import struct
import sys

import cv2
import numpy as np

# Each frame is its height and width, then its BGR bytes.
HEADER = struct.Struct("II")
QUIT_STATUS = 3
QUIT_KEYS = (ord("q"), ord("Q"), 27)
FRAME_PAUSE_MS = 30


def show_frames(title: str) -> int:
    cv2.namedWindow(title, cv2.WINDOW_NORMAL | cv2.WINDOW_GUI_NORMAL)
    sized = False
    while header := sys.stdin.buffer.read(HEADER.size):
        height, width = HEADER.unpack(header)
        cv2.imshow(title, np.frombuffer(sys.stdin.buffer.read(height * width * 3), np.uint8).reshape(height, width, 3))
        if not sized:
            cv2.resizeWindow(title, 640 * width // height, 640)
            sized = True
        if cv2.waitKey(FRAME_PAUSE_MS) in QUIT_KEYS:
            return QUIT_STATUS
        if cv2.getWindowProperty(title, cv2.WND_PROP_VISIBLE) < 1:
            break
    return 0


if __name__ == "__main__":
    sys.exit(show_frames(sys.argv[1]))
