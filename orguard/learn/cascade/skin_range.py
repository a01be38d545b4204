"""The range of skin hues, from the dominant hue of each face (section 2.2 of the paper)."""

import numpy as np

from orguard.detectors.classical.skin import NO_HUE, SkinRange, hue_degrees

# The paper gives none of these three.
SLIDING_WINDOW_DEG = 21
BIN_DEG = 10
MIN_SHARE_OF_FACES = 0.005
# A few people under one lamp span a bin or two, which would reject every other complexion.
MIN_RANGE_DEG = 50


def dominant_hues(faces: np.ndarray) -> np.ndarray:
    """For each BGR face, the centre of the window of hues that holds the most pixels."""
    hues = hue_degrees(faces).reshape(len(faces), -1)
    histograms = np.array([np.bincount(face[face != NO_HUE], minlength=360) for face in hues])
    distance = np.abs((np.arange(360)[:, None] - np.arange(360) + 180) % 360 - 180)
    # Among windows that hold as many pixels, the slight taper picks the one that is centred on them.
    sliding_window = (distance <= SLIDING_WINDOW_DEG // 2) * (1 - 1e-9 * distance**2)
    return (histograms @ sliding_window).argmax(axis=1)


def learn_skin_range(faces: np.ndarray) -> SkinRange:
    """The shortest arc that holds every common dominant hue of bare faces in colour."""
    histogram = np.bincount(dominant_hues(faces) // BIN_DEG, minlength=360 // BIN_DEG)
    # A few faces under an odd lamp must not widen the range, and in a small set chance makes them a larger share.
    threshold = min(max(1, np.sqrt(len(faces)) / 4, MIN_SHARE_OF_FACES * len(faces)), histogram.max() - 1)
    common = np.flatnonzero(histogram > threshold) * BIN_DEG
    after_widest_gap = np.diff(common, prepend=common[-1] - 360).argmax()
    first, last = int(common[after_widest_gap]), int(common[after_widest_gap - 1])
    margin = max(0, MIN_RANGE_DEG - (last - first) % 360 - BIN_DEG) // 2
    return SkinRange(start_deg=(first - margin) % 360, end_deg=(last + BIN_DEG - 1 + margin) % 360)
