import math

import cv2
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from orguard.detectors.deep.views import PADDING, cut, gains_for, padded, relit
from orguard.video.demo import portrait


@given(scale=st.floats(0.08, 3), angle=st.floats(-0.5, 0.5), mirror=st.sampled_from([-1, 1]))
def test_a_point_lands_where_the_matrix_says(scale, angle, mirror):
    bgr = np.zeros((901, 1003, 3), np.uint8)
    reach = math.ceil(6 / scale)
    bgr[450 - reach : 450 + reach, 500 - reach : 500 + reach] = 255
    linear = scale * np.array(
        [[mirror * math.cos(angle), -mirror * math.sin(angle)], [math.sin(angle), math.cos(angle)]]
    )
    moments = cv2.moments(cut(bgr, np.column_stack([linear, (21, 17) - linear @ (500, 450)]), (48, 40))[..., 0])
    assert np.array([moments["m10"], moments["m01"]]) / moments["m00"] + 0.5 == pytest.approx((21, 17), abs=0.15)


def test_fine_stripes_shrink_to_grey():
    stripes = np.zeros((400, 400, 3), np.uint8)
    stripes[:, ::2] = 200
    assert np.ptp(cut(stripes, np.array([[0.13, 0, -5], [0, 0.13, -5]]), (32, 32))) <= 1


@pytest.mark.parametrize("scale", [0.01, 0.3, 2])
def test_beyond_the_picture_is_padding(scale):
    assert (cut(portrait(masked=False), np.array([[scale, 0, 900], [0, scale, 0]]), (8, 8)) == PADDING).all()


def test_padding_keeps_coordinates():
    bgr = portrait(masked=False)[:33, :64]
    assert padded(bgr).shape == (64, 64, 3)
    assert (padded(bgr)[:33] == bgr).all()


def test_good_light_is_left_alone_and_a_cast_is_undone():
    bgr = portrait(masked=False)
    green = cv2.transform(bgr, np.diag([0.3, 1, 0.3]))
    assert gains_for(bgr) is None
    assert relit(green, gains_for(green)).mean((0, 1)) == pytest.approx(bgr.mean((0, 1)), rel=0.25)
