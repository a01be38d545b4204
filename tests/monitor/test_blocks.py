"""Block matching, against OpenCV's."""

import cv2
import numpy as np
import pytest

from orguard.alarm.heads import centre, moved
from orguard.monitor.blocks import FOUND, block_of, match, unchanged
from orguard.video.demo import portrait

FACE = (175, 65, 275, 175)


@pytest.mark.parametrize("scale", [0.23, 1, 3])
@pytest.mark.parametrize("shift", [0, 0.4 - 0.3j, -1.7 + 0.5j])
def test_a_face_is_found_where_opencv_finds_it_at_any_size(scale, shift):
    bgr, box = cv2.resize(portrait(False), None, fx=scale, fy=scale), tuple(np.multiply(FACE, scale))
    block, near = block_of(bgr, box), moved(box, shift * 105 * scale)
    found, likeness = match(block, bgr, near, 2)
    window, template = (cv2.merge(list(cells)) for cells in (block_of(bgr, near, 24), block))
    assert abs(centre(found) - centre(box)) < 105 * scale / 12
    assert likeness == pytest.approx(cv2.matchTemplate(window, template, cv2.TM_CCOEFF_NORMED).max(), abs=0.02)


def test_noise_is_no_change_and_a_mask_that_comes_off_loses_the_block():
    masked = portrait(True)
    block, noise = block_of(masked, FACE), np.random.default_rng(0).normal(0, 8, masked.shape)
    assert unchanged(block, (masked + noise).clip(0, 255).astype(np.uint8), FACE)
    assert match(block, portrait(False), FACE, 1)[1] < FOUND


def test_a_plain_block_matches_only_the_same_plain_colour():
    grey, blue = (np.full((300, 300, 3), colour, np.uint8) for colour in ((90, 90, 90), (200, 90, 20)))
    block = block_of(grey, FACE)
    assert [unchanged(block, bgr, FACE) for bgr in (grey, blue, portrait(False))] == [True, False, False]


def test_a_box_beyond_the_picture_finds_nothing():
    bgr = portrait(False)
    assert match(block_of(bgr, FACE), bgr, moved(FACE, -5000 + 9000j), 1)[1] < FOUND
