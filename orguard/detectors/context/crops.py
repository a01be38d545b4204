"""How a head and its surroundings are shown to the context classifier."""

import cv2
import numpy as np

from orguard.detectors.deep.views import cut, relit

SIZE = 140  # pixels a side
SPAN = 3.5  # face sides: enough for a pillow, a wrist or a monitor's frame
_TRIMMED = 1 / 12  # from each edge of the confirmer's crop, which leaves 1.4 face sides


def crop_of(bgr: np.ndarray, square: np.ndarray, gains: np.ndarray | None) -> np.ndarray:
    """Around a face's centre x, centre y and side. The picture is relit, but not the grey beyond its edges."""
    centre, reach = square[:2], SPAN * max(square[2], 1) / 2
    last = np.subtract(bgr.shape[1::-1], 1)
    (left, top), (right, bottom) = (np.clip(centre + way * (reach + 1), 0, last).astype(int) for way in (-1, 1))
    scale = SIZE / 2 / reach
    matrix = np.column_stack([np.eye(2) * scale, SIZE / 2 - scale * (centre - (left, top))])
    return cut(relit(bgr[top : bottom + 1, left : right + 1], gains), matrix, (SIZE, SIZE))


def close_up_of(confirmer_crop: np.ndarray) -> np.ndarray:
    edge = round(_TRIMMED * len(confirmer_crop))
    return cv2.resize(confirmer_crop[edge:-edge, edge:-edge], (SIZE, SIZE), interpolation=cv2.INTER_CUBIC)
