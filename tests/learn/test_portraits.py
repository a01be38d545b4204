import cv2
import numpy as np
import pytest

from orguard.learn.augment.cartoons import draw_cartoon
from orguard.learn.augment.drawn_masks import draw_back_of_head
from orguard.learn.augment.portraits import darken_skin, dye_scrubs, overlay
from tests.learn.test_drawn_masks import FACE, KEYPOINTS

MASK_BLUE = (220, 190, 130)
SEEDS = range(20)


def masked_face():
    bgr = FACE.copy()
    bgr[48:] = MASK_BLUE
    return bgr


@pytest.mark.parametrize("seed", SEEDS)
def test_darker_skin_leaves_the_mask_as_it_is(seed):
    bgr = darken_skin(masked_face(), np.random.default_rng(seed))
    assert (bgr[:44] < 0.75 * FACE[:44]).all()
    assert (bgr[52:] == MASK_BLUE).all()


@pytest.mark.parametrize("seed", SEEDS)
def test_dye_reaches_the_clothes_and_spares_the_mask(seed):
    bgr = dye_scrubs(masked_face(), np.array([24, 24, 72, 72]), np.random.default_rng(seed))
    assert bgr[58, 48].tolist() == list(MASK_BLUE)
    assert bgr[90, 5].tolist() != list(MASK_BLUE)


def test_a_caption_or_glare_never_hides_what_is_under_it():
    black = np.zeros_like(FACE)
    brightest = [overlay(black, np.random.default_rng(seed)).max() for seed in SEEDS]
    assert np.median(brightest) > 10
    assert max(brightest) <= 0.4 * 255


@pytest.mark.parametrize("seed", SEEDS)
def test_the_back_of_a_head_shows_no_eyes(seed):
    blind, eyed = FACE, FACE.copy()
    for eye in KEYPOINTS[:2].astype(int).tolist():
        cv2.circle(eyed, eye, 2, (0, 0, 0), cv2.FILLED)
    backs = [draw_back_of_head(bgr, KEYPOINTS, np.random.default_rng(seed)) for bgr in (blind, eyed)]
    assert cv2.absdiff(*backs).max() < 0.15 * FACE.max()


@pytest.mark.parametrize("seed", SEEDS)
def test_a_cartoon_is_drawn_in_the_middle_of_a_copy(seed):
    wall = FACE.copy()
    drawn = draw_cartoon(wall, np.random.default_rng(seed))
    assert (wall == FACE).all()
    assert drawn[32:64, 32:64].std((0, 1)).max() > 10
    assert (drawn[-1, [0, -1]] == FACE[0, 0]).all()
