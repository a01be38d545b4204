"""Small detectors, frames and videos for testing everything around the real detector."""

import json
import threading
from contextlib import closing, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import cv2
import numpy as np

from orguard.detection import Detections, Detector, Label, OperatingPoint
from orguard.video import VideoWriter

COLOURS = {Label.MASK: (255, 0, 0), Label.NO_MASK: (0, 0, 255), Label.INCORRECT: (0, 255, 0)}
_NOISE = np.random.default_rng(0)


def scene(*faces, size=(320, 240), side=32):
    """A grey, tiled room with a panel on its wall, and a coloured square for each (label, x, y)."""
    bgr = np.full((size[1], size[0], 3), 128, np.uint8)
    bgr[size[1] * 3 // 4 :, np.arange(size[0]) % 40 < 20] = 90
    bgr[size[1] * 9 // 20 : size[1] * 11 // 20, size[0] * 9 // 20 : size[0] * 11 // 20] = 100
    for label, x, y in faces:
        bgr[y : y + side, x : x + side] = COLOURS[label]
    return bgr


def with_noise(bgr, sigma=2):
    """As a sensor would see it: no two frames are the same."""
    return cv2.add(bgr, _NOISE.normal(0, sigma, bgr.shape[:2])[..., None].repeat(3, 2), dtype=cv2.CV_8U)


def write_video(path, pictures, fps=10):
    with closing(VideoWriter(path, fps)) as writer:
        for index, bgr in enumerate(pictures):
            writer.write(bgr, index / fps)
    return path


class SquareDetector(Detector):
    """Finds the squares of `scene` that lie wholly inside a region. `incorrect` scores below the operating point."""

    def __init__(self, hold_s=None):
        self.operating_point = OperatingPoint(hold_s=hold_s)
        self.calls = []

    def candidates(self, bgr, regions=None, use_hue=None):
        self.calls.append((regions, use_hue))
        found = []
        for label, colour in COLOURS.items():
            inside = cv2.inRange(bgr, np.subtract(colour, 60), np.add(colour, 60))
            for x, y, width, height, area in cv2.connectedComponentsWithStats(inside)[2][1:]:
                box = np.array([x, y, x + width, y + height])
                searched = regions is None or ((regions[:, :2] <= box[:2]) & (regions[:, 2:] >= box[2:])).all(1).any()
                if area > 100 and searched:
                    found.append(Detections([box], [0.2 if label is Label.INCORRECT else 0.9], [label]))
        return Detections.concatenate(found)


class MjpegCamera:
    """A network camera on loopback. While `state` is "down" it refuses requests; while "hung" it sends nothing.

    It shows `bgr`, with a sensor's noise unless it is "frozen".
    """

    def __init__(self, bgr):
        self.state, self.bgr = "up", bgr
        self._closed = threading.Event()
        camera = self

        class Handler(BaseHTTPRequestHandler):
            def do_GET(self):
                if camera.state == "down":
                    self.send_error(503)
                    return
                self.send_response(200)
                self.send_header("Content-Type", "multipart/x-mixed-replace; boundary=frame")
                self.end_headers()
                with suppress(OSError):
                    while camera.state != "down" and not camera._closed.wait(0.07):
                        if camera.state != "hung":
                            self.wfile.write(camera._part())

            def log_message(self, *_):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.url = f"http://nurse:hunter2@127.0.0.1:{self._server.server_port}/video.mjpg"
        threading.Thread(target=self._server.serve_forever, args=(0.05,), daemon=True).start()

    def table(self, name="OR 1"):
        return f'[[cameras]]\nname = {json.dumps(name)}\nsource = "{self.url}"\n'

    def _part(self):
        jpeg = cv2.imencode(".jpg", self.bgr if self.state == "frozen" else with_noise(self.bgr))[1].tobytes()
        return b"--frame\r\nContent-Type: image/jpeg\r\nContent-Length: %d\r\n\r\n%b\r\n" % (len(jpeg), jpeg)

    def close(self):
        self._closed.set()
        self._server.shutdown()
        self._server.server_close()
