import colorsys

import cv2
import numpy as np
import pytest

from orguard.detectors.classical.skin import NO_HUE, SkinRange, hue_degrees

PAPER = SkinRange(start_deg=340, end_deg=50)
SKIN_TONES_BGR = [(205, 220, 250), (150, 180, 225), (86, 126, 160), (52, 65, 96), (33, 40, 58), (30, 34, 45)]


def test_hue_is_opencvs_rounded_down():
    bgr = np.random.default_rng(0).integers(0, 256, (200, 300, 3), np.uint8)[:, ::2]
    expected, saturation, value = cv2.split(cv2.cvtColor(bgr.astype(np.float32), cv2.COLOR_BGR2HSV))
    hue = hue_degrees(bgr)
    assert np.array_equal(hue == NO_HUE, (saturation < 0.0999) | (saturation * value < 3.5))
    assert np.array_equal(hue[hue != NO_HUE], np.floor(expected + 1e-3)[hue != NO_HUE])


@pytest.mark.parametrize(
    ("start", "end", "inside"), [(340, 50, [340, 359, 0, 50]), (0, 50, [0, 50]), (51, 339, [51, 180, 339])]
)
def test_range_includes_both_ends_and_wraps(start, end, inside):
    degrees = [340, 359, 0, 50, 51, 180, 339]
    bgr = np.rint([np.multiply(colorsys.hsv_to_rgb((hue + 0.5) / 360, 1, 1)[::-1], 255) for hue in degrees])
    mask = SkinRange(start_deg=start, end_deg=end).mask(bgr.astype(np.uint8))
    assert mask.dtype == np.uint8
    assert mask.tolist() == [hue in inside for hue in degrees]


@pytest.mark.parametrize("light", [1, 0.4])
def test_pale_to_very_dark_skin_passes(light):
    assert PAPER.mask((np.array(SKIN_TONES_BGR) * light).astype(np.uint8)).all()


def test_grey_noise_warm_white_and_surgical_blue_are_not_skin():
    pixels = [(0, 0, 0), (128, 128, 128), (10, 11, 13), (228, 234, 242), (235, 200, 150)]
    assert not PAPER.mask(np.array(pixels, np.uint8)).any()


def test_other_pixel_types_are_refused():
    with pytest.raises(ValueError, match="uint8"):
        PAPER.mask(np.zeros((4, 4), np.uint8))
