"""A generated clip: NASA's public-domain portrait of Eileen Collins, with and without a drawn mask."""

from contextlib import closing
from pathlib import Path

import cv2
import numpy as np
from skimage.data import astronaut

from orguard.video.writer import VideoWriter

FPS = 15
SIZE = (640, 480)
BARE_FROM_S, BARE_UNTIL_S, LENGTH_S = 2.0, 5.0, 8.0
HEAD = np.s_[20:240, 130:320]  # in the portrait

_ZOOM = 1.4
_MASK_BGR = (222, 190, 140)
# In the portrait's pixels: over the bridge of the nose, down one cheek, under the chin, and up the other.
_MASK_OUTLINE = [
    (180, 116), (204, 116), (217, 110), (225, 109), (233, 111), (246, 119), (269, 121), (267, 142),
    (259, 161), (243, 176), (222, 181), (202, 174), (187, 157), (180, 137),
]  # fmt: skip
_STRAPS = [((181, 118), (174, 104)), ((268, 122), (276, 109)), ((186, 153), (176, 128)), ((261, 156), (273, 133))]


def portrait(masked: bool) -> np.ndarray:
    bgr = cv2.cvtColor(astronaut(), cv2.COLOR_RGB2BGR)
    if not masked:
        return bgr
    for start, end in _STRAPS:
        cv2.line(bgr, start, end, (225, 225, 225), 1, cv2.LINE_AA)
    cover = np.zeros(bgr.shape[:2], np.uint8)
    cv2.fillPoly(cover, [np.array(_MASK_OUTLINE)], (255,), cv2.LINE_AA)
    y, x = np.indices(cover.shape)
    across = (x - 224) / 45
    pleats = 0.04 * np.sin((y + 6 * across**2) * 0.5)
    shade = np.clip(1.03 - 0.2 * across**2 - 0.002 * (y - 125) + pleats, 0, 1.1)
    opacity = cv2.GaussianBlur(cover, (3, 3), 0)[..., None] / 255
    return (bgr * (1 - opacity) + shade[..., None] * _MASK_BGR * opacity).astype(np.uint8)


def write_demo_clip(path: Path) -> None:
    """She sways gently, masked, then bare for long enough to alarm, then masked again."""
    bare, masked = portrait(masked=False), portrait(masked=True)
    with closing(VideoWriter(path, FPS)) as writer:
        for time_s in np.arange(LENGTH_S * FPS) / FPS:
            sway = np.array([[_ZOOM, 0, -20 + 16 * np.sin(1.3 * time_s)], [0, _ZOOM, -5 + 4 * np.sin(2.1 * time_s)]])
            picture = bare if BARE_FROM_S <= time_s < BARE_UNTIL_S else masked
            writer.write(cv2.warpAffine(picture, sway, SIZE), time_s)
