from itertools import combinations

import numpy as np
import pytest
from scipy.special import entr

from orguard.detectors.classical.colour_filters import Feature
from orguard.learn.cascade.colour_search import best_stage

SIDE = 6  # small enough for brute force


def integrals(masks):
    return np.pad(masks.cumsum(1).cumsum(2), ((0, 0), (1, 0), (1, 0))).astype(np.int16)


def average_class_entropy(passed, positive):
    return sum(
        side.mean() * (entr(positive[side].mean()) + entr(1 - positive[side].mean())) / np.log(2)
        for side in (passed, ~passed)
    )


def every_attribute(feature, masks):
    first, last = {Feature.UPPER: (0, SIDE // 2), Feature.LOWER: (SIDE // 2, SIDE)}.get(feature, (0, SIDE))
    for left, right in combinations(range(SIDE + 1), 2):
        rows = masks[:, :, left:right].sum(2)
        if feature is Feature.RATIO:
            for top, split, bottom in combinations(range(SIDE + 1), 3):
                yield rows[:, top:split].sum(1) / np.maximum(rows[:, split:bottom].sum(1), 1)
        else:
            for top, bottom in combinations(range(first, last + 1), 2):
                yield rows[:, top:bottom].sum(1)


@pytest.mark.parametrize(("seed", "min_hit_rate"), [(0, 0.5), (1, 0.95)])
@pytest.mark.parametrize("feature", Feature)
def test_search_matches_brute_force(feature, seed, min_hit_rate):
    rng = np.random.default_rng(seed)
    positive = np.arange(50) < 22
    chance_of_skin = np.where(positive[:, None, None], np.linspace(0.7, 0.3, SIDE)[:, None], 0.5)
    masks = rng.random((50, SIDE, SIDE)) < chance_of_skin
    least = min(
        average_class_entropy(passed, positive)
        for values in every_attribute(feature, masks)
        for threshold in np.unique(values)[:-1]
        for passed in (values > threshold, values <= threshold)
        if passed[positive].mean() >= min_hit_rate and positive[~passed].mean() < min(0.5, positive[passed].mean())
    )
    found = best_stage(feature, integrals(masks[positive]), integrals(masks[~positive]), min_hit_rate)
    passed = found.stage.passes(integrals(masks))
    assert found.entropy == pytest.approx(least)
    assert average_class_entropy(passed, positive) == pytest.approx(least)
    assert passed[positive].mean() >= min_hit_rate


def test_a_tie_goes_to_the_largest_rectangle_and_the_middle_of_the_gap():
    skin = np.ones((5, SIDE, SIDE), int)
    stage = best_stage(Feature.OVERALL, integrals(0 * skin), integrals(skin), 0.5).stage
    assert (stage.left, stage.top, stage.right, stage.bottom) == (0, 0, SIDE, SIDE)
    assert (stage.passing, stage.threshold) == ("at most", 0.5)


def test_identical_classes_have_no_stage():
    same = integrals(np.random.default_rng(0).integers(0, 2, (9, SIDE, SIDE)))
    assert best_stage(Feature.RATIO, same, same, 0.5) is None
