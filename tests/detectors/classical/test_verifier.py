from itertools import pairwise

import cv2
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from skimage.data import astronaut

from orguard.detectors.classical.descriptor import describe, descriptor_length
from orguard.detectors.classical.perceptron import Perceptron
from orguard.detectors.classical.proposals import merge_squares
from orguard.detectors.classical.squares import Cropper

BGR = astronaut()[..., ::-1].copy()


@given(st.floats(-30, 540), st.floats(-30, 540), st.floats(8, 38))
def test_crops_match_opencvs_warp_even_past_the_edge(x, y, side):
    pitch = side / 24
    matrix = np.array([[pitch, 0, x - 11.5 * pitch - 0.5], [0, pitch, y - 11.5 * pitch - 0.5]])
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    expected = cv2.warpAffine(BGR, matrix, (24, 24), flags=flags, borderMode=cv2.BORDER_REPLICATE)
    assert cv2.absdiff(Cropper(BGR).cut(np.array([[x, y, side]]), 24, 1)[0], expected).max() <= 5


def test_large_crops_are_averaged_and_not_aliased():
    crop = Cropper(BGR).cut(np.array([[256.0, 256, 512]]), 32, 1)[0]
    assert cv2.absdiff(crop, cv2.resize(BGR, (32, 32), interpolation=cv2.INTER_AREA)).max() <= 2


@given(st.integers(0, 9), st.lists(st.integers(1, 40), min_size=2, max_size=4))
def test_the_network_multiplies_as_numpy_does(count, widths):
    rng = np.random.default_rng(0)
    layers = [(rng.normal(size=(a, b)), rng.normal(size=b)) for a, b in pairwise(widths)]
    expected = inputs = rng.integers(0, 256, (count, widths[0]), np.uint8)
    for weights, biases in layers:
        expected = np.maximum(expected, 0) @ weights + biases
    np.testing.assert_allclose(Perceptron(layers)(inputs), expected, rtol=1e-3, atol=0.2)


def test_layers_that_do_not_fit_are_refused():
    with pytest.raises(ValueError, match="do not fit"):
        Perceptron([(np.ones((3, 4)), np.ones(4)), (np.ones((5, 1)), np.ones(1))])


def described(crop):
    return describe(crop[None], np.zeros((1, *crop.shape[:2]), np.uint8))[0].astype(int)


@pytest.mark.parametrize("direction", range(8))
def test_a_ramp_fills_the_bin_of_its_direction(direction):
    y, x = np.indices((24, 24)) - 12
    angle = direction * np.pi / 4
    ramp = 128 + 4 * (x * round(np.cos(angle)) + y * round(np.sin(angle)))
    inner_cells = described(np.dstack([ramp] * 3).astype(np.uint8))[: 36 * 12].reshape(6, 6, 12)[1:-1, 1:-1, :8]
    assert np.flatnonzero(inner_cells.sum((0, 1))).tolist() == [direction]


def test_dim_or_tinted_light_changes_a_descriptor_less_than_another_place_does():
    face, suit = Cropper(BGR).cut(np.array([[224.0, 120, 110], [150, 350, 110]]), 40, 1)
    assert len(described(face)) == descriptor_length(40)
    elsewhere = np.abs(described(face) - described(suit)).mean()
    for gains in ([0.4, 0.4, 0.4], [0.3, 1, 0.3]):
        assert np.abs(described(face) - described((face * gains).astype(np.uint8))).mean() < elsewhere / 4


def test_merging_forms_no_chains_and_keeps_sizes_apart():
    squares = np.array([[0.0, 0, 100], [15, 0, 100], [30, 0, 100], [0, 0, 50]])
    means, weights = merge_squares(squares, np.array([4, 1, 2, 3]), 0.2)
    assert means.tolist() == [[3, 0, 100], [0, 0, 50], [30, 0, 100]]
    assert weights.tolist() == [5, 3, 2]
