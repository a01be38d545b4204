import cv2
import numpy as np
import pytest

from orguard.learn.cascade.skin_range import dominant_hues, learn_skin_range


def faces_of(hues):
    """One row of pixel hues a face."""
    hues = np.array(hues, np.float32) + 0.5
    hsv = np.stack([hues, np.ones_like(hues), np.full_like(hues, 255)], axis=-1)
    return np.rint(cv2.cvtColor(hsv, cv2.COLOR_HSV2BGR)).astype(np.uint8)


def test_a_broad_hump_through_zero_beats_an_isolated_peak():
    assert dominant_hues(faces_of([[200, 200, 200, 354, 357, 0, 3, 6]])).tolist() == [0]


@pytest.mark.parametrize(
    ("hues", "expected"),
    [
        ([345, 345, 15, 15, 15, 44, 44, 200], (340, 49)),
        ([2, 3, 55, 56], (0, 59)),
        ([355, 355], (330, 19)),
        ([355, 5], (335, 24)),
        ([15] * 300 + [200] * 4, (350, 39)),
    ],
)
def test_range_is_the_shortest_arc_over_the_common_hues_but_never_narrow(hues, expected):
    skin = learn_skin_range(faces_of([[hue] for hue in hues]))
    assert (skin.start_deg, skin.end_deg) == expected
