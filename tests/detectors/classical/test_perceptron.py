import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from orguard.detectors.classical.perceptron import Perceptron


def layers(scale=1.0):
    rng = np.random.default_rng(0)
    return [(rng.normal(size=shape) * scale, rng.normal(size=shape[1])) for shape in [(9, 5), (5, 20), (20, 3)]]


@given(st.integers(0, 60))
def test_weights_of_any_size_are_refused_or_give_finite_answers(exponent):
    try:
        network = Perceptron(layers(10.0**exponent))
    except ValueError as error:
        assert exponent > 6 and "too large" in str(error)
    else:
        assert np.isfinite(network(np.full((2, 9), 255, np.uint8))).all()


@pytest.mark.parametrize(
    ("name", "array", "cause"),
    [
        ("net_weights_1", np.zeros((6, 20)), "do not fit"),
        ("net_weights_1", np.zeros(5), "a matrix"),
        ("net_biases_1", np.zeros(19), "do not fit"),
        ("net_biases_1", np.zeros((20, 1)), "do not fit"),
        ("net_biases_2", np.full(3, np.nan), "not finite"),
    ],
)
def test_arrays_that_would_lead_the_kernel_astray_are_refused(name, array, cause):
    with pytest.raises(ValueError, match=cause):
        Perceptron.from_arrays(Perceptron(layers()).to_arrays("net") | {name: array}, "net")
