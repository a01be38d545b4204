"""Whether a face could be seen in one picture at all."""

import cv2
import numpy as np

DARK = "the picture is dark"
BLOWN_OUT = "the picture is blown out"
COVERED = "the lens is covered or out of focus"

_WORKING_SIZE = (640, 480)
# Cameras write their name and clock along the top or bottom, and go on writing them when the lens is covered.
_BETWEEN_CAPTIONS = slice(7, 53)
# One small face fills the rest.
_NEARLY_ALL = 0.995
_DARK_LEVEL = 32
_CLIPPED_LEVEL = 240
_MOST_CLIPPED = 0.8
# Of the brightest level. The flattest of the research clips has three times this.
_LEAST_DETAIL = 0.1
# The strongest edges in pure noise are about four times the median edge. A median above the limit is not noise.
_NOISE_PEAK = 4.2
_LOUDEST_NOISE = 5


def picture_problem(bgr: np.ndarray) -> str | None:
    # Down to 80 x 60, by halves, which is the fast path. The averaging takes the noise out.
    small = bgr if bgr.shape[1::-1] == _WORKING_SIZE else cv2.resize(bgr, _WORKING_SIZE)
    for _ in range(3):
        small = cv2.resize(small, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
    small = small[_BETWEEN_CAPTIONS]
    # The strongest channel, so that green light is not taken for darkness.
    level = np.maximum.reduce(cv2.split(small))
    (brightest,) = _quantiles(level, _NEARLY_ALL)
    if brightest < _DARK_LEVEL:
        return DARK
    if np.count_nonzero(cv2.cvtColor(small, cv2.COLOR_BGR2GRAY) >= _CLIPPED_LEVEL) > _MOST_CLIPPED * level.size:
        return BLOWN_OUT
    usual, strongest = _quantiles(np.abs(cv2.Laplacian(level, cv2.CV_16S)[1:-1, 1:-1]), 0.5, _NEARLY_ALL)
    detail = strongest - _NOISE_PEAK * min(usual + 0.5, _LOUDEST_NOISE)
    return COVERED if detail < _LEAST_DETAIL * brightest else None


def _quantiles(values: np.ndarray, *shares: float) -> list[int]:
    return np.bincount(values.ravel()).cumsum().searchsorted(np.multiply(shares, values.size)).tolist()
