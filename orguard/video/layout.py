"""A coarse summary of where a picture's edges lie, which is quick to compare with another."""

import cv2
import numpy as np

SHAPE = (12, 20, 3)
_NEIGHBOURS = 7


def layout_of(grey: np.ndarray) -> np.ndarray:
    """How strong the edges of each cell are, and which way they run, against its neighbours: (12, 20, 3).

    It holds no brightness and no colour, nor which side of an edge is the lighter, so it hardly changes with the light
    and cannot be turned back into a picture.
    """
    levels = cv2.log(grey[5:-5].astype(np.float32) + (8 + cv2.mean(grey)[0] / 5))
    across, down = cv2.Sobel(levels, cv2.CV_32F, 1, 0), cv2.Sobel(levels, cv2.CV_32F, 0, 1)
    strength = cv2.magnitude(across, down) + 1e-6
    # With its angle doubled, an edge has the same direction from either side.
    edges = cv2.merge([strength, (across * across - down * down) / strength, 2 * across * down / strength])
    cells: np.ndarray = cv2.resize(edges, SHAPE[1::-1], interpolation=cv2.INTER_AREA)
    cells /= np.sqrt(cells[..., :1] + 0.1)
    # This takes out long straight lines, which look the same after the camera has turned along them.
    cells -= cv2.blur(cells, (_NEIGHBOURS, 1))
    cells -= cv2.blur(cells, (1, _NEIGHBOURS))
    # Each cell has about one vote, so that a body with strong edges does not outweigh a pale room.
    return cells / np.sqrt(np.einsum("ijk,ijk->ij", cells, cells) + 1e-3)[..., None]


def rough_layout(bgr: np.ndarray) -> np.ndarray:
    """From a few of a picture's pixels, at a fraction of the cost of averaging them."""
    sampled = cv2.cvtColor(cv2.resize(bgr, (160, 120), interpolation=cv2.INTER_NEAREST_EXACT), cv2.COLOR_BGR2GRAY)
    return layout_of(cv2.resize(sampled, (80, 60), interpolation=cv2.INTER_AREA))


def similarity(first: np.ndarray, second: np.ndarray) -> float:
    """The cosine between two layouts: 1 for the same view, and about 0 for unrelated ones."""
    return float(np.vdot(first, second) / np.sqrt(np.vdot(first, first) * np.vdot(second, second) + 1e-6))
