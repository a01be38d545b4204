"""Real rooms that cost nothing while idle: a test hands them their frames, on a clock of its own."""

import json

import cv2
import numpy as np

from orguard.detection import Label
from orguard.video import Frame, Outage
from tests.stand_ins import scene, with_noise

FPS = 5
EMPTY, BARE = scene(), scene((Label.NO_MASK, 100, 100))
TOKEN, VIEW_TOKEN, METRICS_TOKEN = "0123456789abcdef", "1111222233334444", "fedcba9876543210"
TOKENS = f'token = "{TOKEN}"\nview_token = "{VIEW_TOKEN}"\nmetrics_token = "{METRICS_TOKEN}"\n'


def bearing(token):
    return {"Authorization": f"Bearer {token}"}


def tables(*names, keys=""):
    return "".join(f'[[cameras]]\nname = {json.dumps(name)}\nsource = "idle"\n{keys}\n' for name in names)


def furnished(seed, bare=False):
    """A grey room full of edges, as a camera's usual view needs. Each seed gives another view."""
    blocks = np.random.default_rng(seed).integers(60, 200, (12, 16, 1), np.uint8).repeat(3, 2)
    bgr = cv2.resize(blocks, (320, 240), interpolation=cv2.INTER_NEAREST)
    return np.where((BARE != EMPTY).any(2, keepdims=True) & bare, BARE, bgr)


class IdleSource:
    live = True

    def play(self, stop):
        stop.wait()
        yield from ()


class Feed:
    def __init__(self, room):
        self._room, self._index = room, 0

    def show(self, bgr, seconds=1.0):
        for _ in range(round(FPS * seconds)):
            self._give(Frame(with_noise(bgr), self._index / FPS, self._index))

    def cut(self, reason="the camera does not answer"):
        self._give(Outage(self._index / FPS, reason))

    def _give(self, news):
        camera = self._room.camera(None)
        self._room.conclude(camera, camera.examine(news))
        self._index += 1
