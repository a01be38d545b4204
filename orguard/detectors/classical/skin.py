"""Skin tone as a range of HSV hue."""

from typing import Annotated

import numpy as np
from numba import njit
from pydantic import Field

from orguard.files.documents import Document

NO_HUE = -1
# Channels closer together than this differ by noise alone. There is no floor on brightness: it would reject dark skin.
MIN_CHROMA = 4
# Paler than this, a pixel shows the lamp's tint and not its own: a white mask in warm light would count as skin.
MIN_SATURATION = 0.1

Degrees = Annotated[int, Field(ge=0, lt=360)]


class SkinRange(Document):
    """The whole degrees of hue from `start_deg` up to and including `end_deg`, through 0 if the end is the lower."""

    start_deg: Degrees
    end_deg: Degrees

    def mask(self, bgr: np.ndarray) -> np.ndarray:
        """1 for each pixel of (..., 3) uint8 that has a skin tone, else 0."""
        hue = hue_degrees(bgr)
        if self.start_deg <= self.end_deg:
            skin = (hue >= self.start_deg) & (hue <= self.end_deg)
        else:
            skin = (hue >= self.start_deg) | ((hue <= self.end_deg) & (hue != NO_HUE))
        return skin.view(np.uint8)


def hue_degrees(bgr: np.ndarray) -> np.ndarray:
    """The hue of each pixel of (..., 3) uint8, rounded down to 0..359, or `NO_HUE` where it means nothing."""
    if bgr.dtype != np.uint8 or bgr.shape[-1:] != (3,):
        raise ValueError(f"expected (..., 3) uint8 pixels, not {bgr.shape} {bgr.dtype}")
    return _hue_degrees(bgr.ravel()).reshape(bgr.shape[:-1])


@njit(cache=True, nogil=True, error_model="numpy")
def _hue_degrees(channels: np.ndarray) -> np.ndarray:
    # Unsigned indices, float32 and no branches, so that the loop is vectorised.
    hues = np.empty(len(channels) // 3, np.int16)
    for pixel in range(len(hues)):
        blue = np.float32(channels[np.uint64(3 * pixel)])
        green = np.float32(channels[np.uint64(3 * pixel + 1)])
        red = np.float32(channels[np.uint64(3 * pixel + 2)])
        value = max(blue, green, red)
        chroma = value - min(blue, green, red)
        sextants = (red - green) + np.float32(4) * chroma
        sextants = (blue - red) + np.float32(2) * chroma if value == green else sextants
        sextants = green - blue if value == red else sextants
        sextants = sextants + np.float32(6) * chroma if sextants < 0 else sextants
        has_hue = (chroma >= np.float32(MIN_CHROMA)) & (chroma >= np.float32(MIN_SATURATION) * value)
        hues[pixel] = np.float32(60) * sextants / chroma if has_hue else np.float32(NO_HUE)
    return hues
