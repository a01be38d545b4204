import cv2
import numpy as np
import pytest

from orguard.detection import Label
from orguard.errors import InputError
from orguard.learn.augment.drawn_masks import draw_cap, draw_mask

FACE = np.full((96, 96, 3), (90, 130, 200), np.uint8)
KEYPOINTS = np.array([(38, 42), (58, 42), (48, 54), (40, 64), (56, 64)], float)
CHIN, FOREHEAD = (48, 75), (48, 18)


def covered(bgr, points):
    """Cloth, and not just its shadow, which leaves the skin's tint as it is."""
    pixels = np.array([bgr[y, x] for x, y in np.rint(points).astype(int)], float)
    return (pixels[:, 0] > 0.55 * pixels[:, 2]).tolist()


@pytest.mark.parametrize("roll", [0, -35, 90])
def test_what_each_garment_covers_follows_the_roll(roll):
    points = cv2.transform(np.r_[KEYPOINTS, [CHIN, FOREHEAD]][None], cv2.getRotationMatrix2D((48, 48), roll, 1))[0]
    rng = np.random.default_rng(0)
    mouths = set()
    for _ in range(20):
        assert covered(draw_mask(FACE, points[:5], rng, Label.MASK), points) == [0, 0, 1, 1, 1, 1, 0]
        assert covered(draw_cap(FACE, points[:5], rng), points) == [0, 0, 0, 0, 0, 0, 1]
        misworn = covered(draw_mask(FACE, points[:5], rng, Label.INCORRECT), points)
        assert (misworn[:3], misworn[5:]) == ([0, 0, 0], [1, 0])
        mouths.add(misworn[3])
    assert mouths == {True, False}


def test_a_turned_head_may_show_the_mask_on_its_near_cheek_but_never_beyond_the_far_one():
    looking_right = KEYPOINTS.copy()
    looking_right[2, 0] += 9
    drawn = [draw_mask(FACE, looking_right, np.random.default_rng(seed), Label.MASK) for seed in range(20)]
    assert {tuple(covered(each, [(22, 58), (68, 58)])) for each in drawn} == {(True, False), (False, False)}


def test_cloth_takes_the_pictures_light():
    side_lit = (FACE * np.linspace(0.3, 1, 96)[:, None]).astype(np.uint8)
    plain, dim, lit, grey = (
        draw_mask(face, KEYPOINTS, np.random.default_rng(0), Label.MASK)[56:66, 38:59].astype(float)
        for face in (FACE, FACE // 2, side_lit, np.full_like(FACE, 120))
    )
    assert dim.mean() == pytest.approx(plain.mean() / 2, rel=0.05)
    assert lit[:, -4:].mean() > 1.05 * lit[:, :4].mean()
    assert np.ptp(grey, axis=2).max() == 0


def test_drawing_is_seeded_leaves_its_input_and_may_run_off_the_picture():
    face = FACE[:60, :50]
    first, second = (draw_mask(face, KEYPOINTS, np.random.default_rng(1), Label.MASK) for _ in range(2))
    assert np.array_equal(first, second)
    assert covered(first, [(48, 58)]) == [True]
    assert (face == FACE[0, 0]).all()


@pytest.mark.parametrize(
    ("keypoints", "worn"),
    [(KEYPOINTS, Label.NO_MASK), (KEYPOINTS * np.nan, Label.MASK), (KEYPOINTS[[1, 0, 2, 4, 3]], Label.MASK)],
)
def test_impossible_requests_are_refused(keypoints, worn):
    with pytest.raises(InputError):
        draw_mask(FACE, keypoints, np.random.default_rng(0), worn)
