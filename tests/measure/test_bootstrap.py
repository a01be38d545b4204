import numpy as np
import pytest
from scipy.stats import binomtest

from orguard.measure.bootstrap import Bootstrap


@pytest.mark.parametrize(("hits", "of", "tolerance"), [(120, 400, 0.012), (0, 10, 1e-6), (10, 10, 1e-6)])
def test_independent_faces_get_the_binomial_interval(hits, of, tolerance):
    rate = Bootstrap(of).rate(np.arange(of) < hits, np.ones(of))
    assert (rate.low, rate.high) == pytest.approx(tuple(binomtest(hits, of).proportion_ci()), abs=tolerance)


def test_faces_that_share_a_picture_widen_the_interval():
    rate = Bootstrap(10).rate(np.array([40, 0] * 5), np.full(10, 40))
    assert rate.high - rate.low > 0.4


def test_no_faces_give_no_rate():
    assert Bootstrap(3).rate(np.zeros(3), np.zeros(3)) is None


def test_faces_that_share_one_picture_do_not_give_a_certain_rate():
    rate, exact = Bootstrap(3).rate(np.array([1, 0, 0]), np.array([3, 0, 0])), binomtest(1, 3).proportion_ci()
    assert (rate.low, rate.high) == pytest.approx(tuple(exact))
