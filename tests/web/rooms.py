"""Real rooms that cost nothing while idle: a test hands them their frames, on a clock of its own."""

import json

import cv2
import numpy as np

from orguard.detection import Label
from orguard.monitor.faults import BLIP_S
from orguard.video import Frame, Outage
from tests.stand_ins import scene, with_noise

FPS = 5
EMPTY, BARE = scene(), scene((Label.NO_MASK, 100, 100))
TWO_BARE = scene((Label.NO_MASK, 100, 100), (Label.NO_MASK, 240, 40))
TOKEN, VIEW_TOKEN, METRICS_TOKEN = "0123456789abcdef", "1111222233334444", "fedcba9876543210"
ROOM_TOKEN = "aaaabbbbccccdddd"
TOKENS = f'token = "{TOKEN}"\nview_token = "{VIEW_TOKEN}"\nmetrics_token = "{METRICS_TOKEN}"\n'


def bearing(token):
    return {"Authorization": f"Bearer {token}"}


def tables(*names, keys=""):
    return "".join(f'[[cameras]]\nname = {json.dumps(name)}\nsource = "idle"\n{keys}\n' for name in names)


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def kinds(site):
    return [event.event for event in site.events]


def furnished(seed, bare=False):
    """A grey room full of edges, as a camera's usual view needs. Each seed gives another view."""
    blocks = np.random.default_rng(seed).integers(60, 200, (12, 16, 1), np.uint8).repeat(3, 2)
    # With its edges in the same places, it would be the same view repainted.
    bgr = np.roll(cv2.resize(blocks, (320, 240), interpolation=cv2.INTER_NEAREST), 10 * seed, (0, 1))
    return np.where((BARE != EMPTY).any(2, keepdims=True) & bare, BARE, bgr)


class IdleSource:
    live = True

    def play(self, stop, demand):
        stop.wait()
        yield from ()


class Feed:
    def __init__(self, room, camera):
        self._room, self._camera, self._index = room, room.camera(camera), 0

    def show(self, bgr, seconds=1.0, noisy=True):
        for _ in range(round(FPS * seconds)):
            self._give(Frame(with_noise(bgr) if noisy else bgr, self._index / FPS, self._index))

    def cut(self, reason="the camera does not answer"):
        for _ in range(round(FPS * BLIP_S) + 2):
            self._give(Outage(self._index / FPS, reason))

    def _give(self, news):
        self._room.conclude(self._camera, self._camera.examine(news))
        self._index += 1
