"""Shaded cloth laid over a head, in the picture's own light."""

import cv2
import numpy as np
from numba import njit

from orguard.learn.augment.head_frame import Head

_SUBPIXEL_BITS = 4
_SHADOW_DEPTH = 0.35
_GRAIN = 0.05


def lay_cloth(
    bgr: np.ndarray,
    head: Head,
    outline: np.ndarray,
    strings: np.ndarray,
    colour: np.ndarray,
    shade: np.ndarray,
    rng: np.random.Generator,
) -> np.ndarray:
    """`outline` (n, 2) and `strings` (m, 2, 2) are in the head's frame; `shade` scales `colour` at each pixel."""
    outline, strings = ((head.to_pixels(each) * 2**_SUBPIXEL_BITS).astype(np.int32) for each in (outline, strings))
    string_px = 0.035 * head.unit_px
    opacity = 255 * min(string_px, 1) * rng.uniform(0.5, 0.9)
    alpha = np.zeros(bgr.shape[:2], np.uint8)
    cv2.polylines(alpha, list(strings), False, (opacity,), max(1, round(string_px)), cv2.LINE_AA, _SUBPIXEL_BITS)
    cv2.fillPoly(alpha, [outline], (255,), cv2.LINE_AA, _SUBPIXEL_BITS)
    shadow_px = 2 * round(0.08 * head.unit_px) + 1
    shadow = cv2.blur(alpha, (shadow_px, shadow_px))
    cv2.GaussianBlur(alpha, (3, 3), rng.uniform(0.45, 0.8), dst=alpha)
    bgr = np.ascontiguousarray(bgr)
    cheeks = head.to_pixels(np.array([(0.55 * head.left, 0.45), (0.55 * head.right, 0.45)]))
    return _blend(bgr, alpha, shadow, shade, colour * rng.uniform(0.8, 1.02), cheeks, int(rng.integers(2**31)))


@njit(cache=True, nogil=True)
def _under_lamp(colour: np.ndarray, bgr: np.ndarray) -> np.ndarray:
    """The lamp is read from the whole picture's highlights: read from the face, it would give dark skin dark cloth."""
    step = max(1, max(bgr.shape[:2]) // 16)
    samples = bgr[::step, ::step]
    lamp = np.empty(3)
    for channel in range(3):
        counts = np.bincount(samples[:, :, channel].flatten()).cumsum()
        lamp[channel] = np.searchsorted(counts, 0.96 * counts[-1]) / 255
    if (samples[:, :, 0] == samples[:, :, 2]).all():  # a grey camera sees grey cloth
        return np.full(3, colour.mean() * lamp.max())
    # Highlights are often skin, so only part of their tint is the lamp's.
    return colour * (0.3 * lamp + 0.7 * lamp.max())


@njit(cache=True, nogil=True)
def _brightness_near(bgr: np.ndarray, point: np.ndarray, radius: int) -> float:
    column = min(max(int(point[0]), 0), bgr.shape[1] - 1)
    row = min(max(int(point[1]), 0), bgr.shape[0] - 1)
    return bgr[max(row - radius, 0) : row + radius + 1, max(column - radius, 0) : column + radius + 1].mean()


@njit(cache=True, nogil=True, fastmath=True)
def _blend(
    bgr: np.ndarray,
    alpha: np.ndarray,
    shadow: np.ndarray,
    shade: np.ndarray,
    colour: np.ndarray,
    cheeks: np.ndarray,
    noise: int,
) -> np.ndarray:
    colour = _under_lamp(colour, bgr)
    # The cloth is brighter on the side of the brighter cheek.
    apart = max(np.abs(cheeks[1] - cheeks[0]).max(), 1)
    left, right = _brightness_near(bgr, cheeks[0], int(apart / 8)), _brightness_near(bgr, cheeks[1], int(apart / 8))
    contrast = 0.8 * (right - left) / (right + left + 20)
    middle = cheeks[:, 0].mean()
    dressed = bgr.copy()
    for row in range(bgr.shape[0]):
        for column in range(bgr.shape[1]):
            if shadow[row, column] == 0 and alpha[row, column] == 0:
                continue
            noise = (noise * 1103515245 + 12345) & (2**31 - 1)  # a generator's call for each pixel is too slow
            side = min(max((column - middle) / apart, -1), 1)
            cover = alpha[row, column] / 255
            cloth = cover * (shade[row, column] * (1 + contrast * side) + _GRAIN * (noise / 2**31 - 0.5))
            behind = (1 - cover) * (1 - _SHADOW_DEPTH / 255 * shadow[row, column])
            for channel in range(3):
                mixed = cloth * colour[channel] + behind * bgr[row, column, channel]
                dressed[row, column, channel] = min(max(int(mixed + 0.5), 0), 255)
    return dressed
