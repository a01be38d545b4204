"""Small detectors, frames and videos for testing everything around the real detector."""

import json
import threading
from contextlib import closing, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import cv2
import numpy as np

from orguard.detection import Detections, Detector, Label, OperatingPoint, Role, box_iou
from orguard.detectors.confirm.confirmer import Confirmer, Examination, Manifest
from orguard.detectors.confirm.detector import ConfirmedDetector
from orguard.detectors.last_layer import LastLayer
from orguard.video import VideoWriter

COLOURS = {Label.MASK: (255, 0, 0), Label.NO_MASK: (0, 0, 255), Label.INCORRECT: (0, 255, 0)}
# The ground on which a square lies tells whose face it is.
GROUNDS = {Role.PATIENT: (255, 255, 255), Role.NO_PERSON: (0, 0, 0)}
_NOISE = np.random.default_rng(0)


def scene(*faces, size=(320, 240), side=32):
    """A grey, tiled room with a panel on its wall, and a coloured square for each (label, x, y[, role])."""
    bgr = np.full((size[1], size[0], 3), 128, np.uint8)
    bgr[size[1] * 3 // 4 :, np.arange(size[0]) % 40 < 20] = 90
    bgr[size[1] * 9 // 20 : size[1] * 11 // 20, size[0] * 9 // 20 : size[0] * 11 // 20] = 100
    for label, x, y, *roles in faces:
        for role in roles:
            bgr[max(y - 8, 0) : y + side + 8, max(x - 8, 0) : x + side + 8] = GROUNDS[role]
        bgr[y : y + side, x : x + side] = COLOURS[label]
    return bgr


def with_noise(bgr, sigma=2, rng=_NOISE):
    """As a sensor would see it: no two frames are the same."""
    return cv2.add(bgr, rng.normal(0, sigma, bgr.shape[:2])[..., None].repeat(3, 2), dtype=cv2.CV_8U)


def write_video(path, pictures, fps=10):
    with closing(VideoWriter(path, fps)) as writer:
        for index, bgr in enumerate(pictures):
            writer.write(bgr, index / fps)
    return path


def _squares(bgr):
    """`incorrect` scores below the operating point."""
    found = []
    for label, colour in COLOURS.items():
        inside = cv2.inRange(bgr, np.subtract(colour, 60), np.add(colour, 60))
        for x, y, width, height, area in cv2.connectedComponentsWithStats(inside)[2][1:] if inside.any() else ():
            if area > 100:
                found.append(
                    Detections([x, y, x + width, y + height], [0.25 if label is Label.INCORRECT else 0.9], [label])
                )
    return Detections.concatenate(found)


class _SquareConfirmer(Confirmer):
    """Only the network is replaced: the features of a view are the logits of the square that it shows."""

    def view(self, bgr, boxes, mirrored=False):
        placed, chances = boxes.copy(), np.tile([1e-9, 1e-9, 1e-9, 1], (len(boxes), 1))
        squares = _squares(bgr) if len(boxes) else Detections.empty()
        for index, overlaps in enumerate(box_iou(boxes, squares.boxes)):
            if overlaps.max(initial=0) > 0.1:
                best = overlaps.argmax()
                placed[index] = squares.boxes[best]
                chances[index, [squares.labels[best], -1]] = squares.scores[best], 1 - squares.scores[best]
        return Examination(placed, np.log(chances))


class _SquareContext:
    def __init__(self):
        self.asked = 0

    def close_up_logits(self, crops):
        return np.zeros((len(list(crops)), 4))

    def chances(self, bgr, boxes):
        self.asked += len(boxes)
        grounds = [bgr[max(int(y0) - 4, 0), min(int(x0 + x1) // 2, bgr.shape[1] - 1)] for x0, y0, x1, _ in boxes]
        roles = [
            next((role for role, colour in GROUNDS.items() if np.abs(ground - np.array(colour)).max() < 30), Role.STAFF)
            for ground in grounds
        ]
        empty = box_iou(boxes, _squares(bgr).boxes).max(1, initial=0) == 0 if len(boxes) else []
        roles = np.where(empty, Role.NO_PERSON, roles)
        return np.eye(len(Role))[np.array(roles, int)]


class SquareDetector(ConfirmedDetector):
    """Finds the squares of `scene`. It has a confirmer and a context classifier, so `run` takes the default's path."""

    proposals = Detector.proposals

    def __init__(self, hold_s=None):
        layer = LastLayer(np.eye(4), np.zeros(4))
        super().__init__(self, _SquareConfirmer(Manifest(finder_weight=0), b"", layer, None), _SquareContext())
        self.operating_point = OperatingPoint(hold_s=hold_s)
        self.calls = []

    def candidates(self, bgr, regions=None, use_hue=None):
        """Those that lie wholly inside a region."""
        self.calls.append((regions, use_hue))
        found = _squares(bgr)
        if regions is None:
            return found
        inside = (regions[:, :2] <= found.boxes[:, None, :2]) & (regions[:, 2:] >= found.boxes[:, None, 2:])
        return found[inside.all(2).any(1)]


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
