"""Whether the light in a picture lets hue tell skin from anything else."""

from enum import StrEnum

import numpy as np

_SAMPLES_A_SIDE = 48
# Compression and sensor noise leave a grey camera's channels a few levels apart.
_GREY_CHROMA = 3
# Below this ratio of the light's weakest channel to its strongest, pale skin starts to leave its hue range.
_CAST_RATIO = 0.8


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
