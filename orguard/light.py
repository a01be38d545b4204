"""Whether the light lets hue tell skin from anything else: in one picture, and in one camera over time."""

import logging
import math
from enum import StrEnum

import numpy as np

log = logging.getLogger(__name__)

_SAMPLES_A_SIDE = 48
# Compression and sensor noise leave a grey camera's channels a few levels apart.
_GREY_CHROMA = 3
# Below this ratio of the light's weakest channel to its strongest, pale skin starts to leave its hue range.
_CAST_RATIO = 0.8
# Hue is dropped at once, since under a cast it hides every face, and trusted again only after this much white light.
TRUST_AFTER_S = 3.0
# A camera's first frames are often black or off colour, which is not worth a message.
MENTION_AFTER_S = 1.0


class Light(StrEnum):
    WHITE = "white"
    CAST = "cast"
    GREY = "grey"


def _sample_channels(bgr: np.ndarray) -> np.ndarray:
    step = max(1, max(bgr.shape[:2]) // _SAMPLES_A_SIDE)
    return bgr[::step, ::step].reshape(-1, 3).T.copy()


def lamp_colour(bgr: np.ndarray) -> np.ndarray:
    """The brightest values of each channel stand for the lamp, so green drapes under white light are no cast."""
    channels = _sample_channels(bgr)
    rank = int(0.98 * (channels.shape[1] - 1))
    return np.partition(channels, rank)[:, rank]


def is_grey(bgr: np.ndarray) -> bool:
    channels = _sample_channels(bgr)
    return bool((channels.max(0) - channels.min(0) > _GREY_CHROMA).mean() < 0.05)


def judge_light(bgr: np.ndarray) -> Light:
    if is_grey(bgr):
        return Light.GREY
    lamp = lamp_colour(bgr)
    return Light.CAST if lamp.min() < _CAST_RATIO * lamp.max() else Light.WHITE


_CAUSES = {Light.CAST: "the light has a strong colour", Light.GREY: "the picture has no colour"}


class Lighting:
    def __init__(self, camera: str) -> None:
        self._camera = camera
        self._last_odd_s = -math.inf
        self._odd_since_s = 0.0
        self._mentioned = False

    def use_hue(self, bgr: np.ndarray, time_s: float) -> bool:
        light = judge_light(bgr)
        trusted = time_s - self._last_odd_s >= TRUST_AFTER_S
        if light is Light.WHITE:
            return trusted
        if trusted:
            self._odd_since_s = time_s
        self._last_odd_s = time_s
        if not self._mentioned and time_s - self._odd_since_s >= MENTION_AFTER_S:
            self._mentioned = True
            log.warning("%s: %s, so faces are found without skin hue while that lasts", self._camera, _CAUSES[light])
        return False
