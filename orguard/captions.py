"""Boxes and words drawn on a picture, at a size that suits it."""

from collections.abc import Sequence

import cv2
import numpy as np

Colour = tuple[int, int, int]

FONT = cv2.FONT_HERSHEY_SIMPLEX
WHITE = (255, 255, 255)


def scale_for(canvas: np.ndarray) -> float:
    return max(0.7, max(canvas.shape[:2]) / 800)


def outline_box(canvas: np.ndarray, box: Sequence[float], text: str, colour: Colour) -> None:
    x0, y0, x1, y1 = map(round, box)
    cv2.rectangle(canvas, (x0, y0), (x1, y1), colour, round(2 * scale_for(canvas)))
    caption(canvas, text, (x0, y0), colour, above=True)


def caption(canvas: np.ndarray, text: str, corner: tuple[int, int], colour: Colour, above: bool) -> None:
    scale = scale_for(canvas)
    pad, thickness = round(4 * scale), round(scale)
    (width, height), _ = cv2.getTextSize(text, FONT, 0.55 * scale, thickness)
    width, height = width + 2 * pad, height + 2 * pad
    x = max(0, min(corner[0], canvas.shape[1] - width))
    y = max(0, min(corner[1] - height * above, canvas.shape[0] - height))
    cv2.rectangle(canvas, (x, y), (x + width, y + height), colour, cv2.FILLED)
    cv2.putText(canvas, text, (x + pad, y + height - pad), FONT, 0.55 * scale, WHITE, thickness, cv2.LINE_AA)
