from pathlib import Path

import numpy as np
import pytest
from skimage.color import rgb2lab

from orguard.datasets import Picture
from orguard.measure.conditions import (
    LIGHTINGS,
    POSES,
    SKIN_TONES,
    lighting_group,
    pose_groups,
    sample_skin,
    skin_tone_groups,
    typology_angles,
)

FACE = np.array([[0.0, 0, 100, 100]])


def masked_face(skin_rgb):
    bgr = np.full((100, 100, 3), skin_rgb[::-1], np.uint8)
    bgr[20:26] = 15  # eyes
    bgr[32:] = 250, 225, 190  # a blue mask, worn high
    return bgr


@pytest.mark.parametrize(
    ("rgb", "tone"), [((240, 205, 185), "light"), ((190, 140, 105), "medium"), ((90, 55, 40), "dark")]
)
def test_skin_tone_is_the_typology_angle_of_the_visible_skin(rgb, tone):
    lightness, _, yellowness = rgb2lab(np.array(rgb, np.uint8))
    skin = sample_skin(masked_face(rgb), FACE)
    assert typology_angles(skin)[0] == pytest.approx(np.degrees(np.arctan((lightness - 50) / yellowness)), abs=0.2)
    assert SKIN_TONES[skin_tone_groups(skin, np.array([LIGHTINGS.index("normal")]))[0]] == tone


@pytest.mark.parametrize(("rgb", "lighting"), [((128, 128, 128), "normal"), ((240, 205, 185), "colour cast")])
def test_skin_tone_is_unknown_without_true_colour(rgb, lighting):
    groups = skin_tone_groups(sample_skin(masked_face(rgb), FACE + 10), np.array([LIGHTINGS.index(lighting)]))
    assert SKIN_TONES[groups[0]] == "unknown"


@pytest.mark.parametrize(
    ("change", "lighting"),
    [
        (lambda bgr: bgr, "normal"),
        (lambda bgr: bgr * 0.4, "dim"),
        (lambda bgr: 255 - bgr * 0.4, "bright"),
        (lambda bgr: bgr * [0.3, 1, 0.3], "colour cast"),
        (lambda bgr: bgr[..., [0, 0, 0]], "no colour"),
    ],
)
def test_lighting(change, lighting):
    room = np.random.default_rng(0).integers(256, size=(96, 96, 3))
    assert LIGHTINGS[lighting_group(change(room).astype(np.uint8))] == lighting


def test_pose_is_as_the_set_says_or_else_as_the_keypoints_show():
    frontal = np.array([[30.0, 40], [70, 42], [55, 60], [35, 80], [65, 80]])
    turned, tilted = frontal + np.array([0, 0, 20, 0, 0])[:, None] * [1, 0], frontal @ [[0.9, 0.4], [-0.4, 0.9]]
    keypoints = np.array([frontal, turned, tilted, frontal * np.nan, frontal])
    picture = Picture(Path("a.png"), keypoints=keypoints, frontal=np.array([*[np.nan] * 4, 0]))
    assert [POSES[group][:7] for group in pose_groups(picture, 5)] == [
        "frontal",
        "turned ",
        "turned ",
        "unknown",
        "turned ",
    ]
