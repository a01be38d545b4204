import numpy as np
import pytest
from scipy.stats import binomtest, poisson

from orguard.measure.intervals import paired_difference, poisson_bounds, rate


@pytest.mark.parametrize(("hits", "of"), [(3, 4), (120, 400), (0, 10), (10, 10)])
def test_independent_faces_get_the_exact_binomial_interval(hits, of):
    found = rate(np.arange(of) < hits, np.ones(of))
    assert (found.low, found.high) == pytest.approx(tuple(binomtest(hits, of).proportion_ci()))


@pytest.mark.parametrize("count", [0, 1, 7])
def test_poisson_bounds_leave_the_stated_tails(count):
    low, high = poisson_bounds(count)
    assert poisson.cdf(count, high) == pytest.approx(0.025)
    assert poisson.sf(count - 1, low) == pytest.approx(0.025) if count else low == 0


def test_a_count_a_picture_gets_poisson_bounds():
    found = rate(np.arange(50) < 2, np.ones(50), is_share=False)
    assert (50 * found.low, 50 * found.high) == pytest.approx((0.2422, 7.2247), abs=1e-3)


def test_faces_that_share_a_picture_count_as_one():
    found = rate(np.array([40, 0] * 5), np.full(10, 40))
    assert (found.low, found.high) == pytest.approx(tuple(binomtest(5, 10).proportion_ci()))


def test_no_faces_give_no_rate():
    assert rate(np.zeros(3), np.zeros(3)) is None


def test_faces_that_share_one_picture_do_not_give_a_certain_rate():
    found, exact = rate(np.array([1, 0, 0]), np.array([3, 0, 0])), binomtest(1, 3).proportion_ci()
    assert (found.low, found.high) == pytest.approx(tuple(exact))


@pytest.mark.parametrize(("rises", "falls", "size"), [(0.1, 0.1, 1), (0.3, 0.02, 1), (0.1, 0.1, 4), (0.02, 0, 2)])
def test_a_paired_difference_covers_the_truth(rises, falls, size):
    draws = np.random.default_rng(0).choice([size, -size, 0], (300, 60), p=[rises, falls, 1 - rises - falls])
    truth = 60 * size * (rises - falls)
    assert np.mean([each.low <= truth <= each.high for each in map(paired_difference, draws)]) >= 0.95
