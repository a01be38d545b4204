import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from numpy.lib.stride_tricks import sliding_window_view
from skimage.data import lfw_subset
from sklearn.tree import DecisionTreeRegressor

from orguard.detectors.classical.scanner import Level, Scanner
from orguard.detectors.classical.stages import Feature, Rect, inherited_trees
from orguard.learn.cascade.boosting import best_threshold, train_stage
from orguard.learn.cascade.haar_search import best_feature
from orguard.learn.cascade.recipe import CascadeRecipe
from orguard.learn.cascade.windows import Windows, survivors
from tests.detectors.classical.builders import PHOTO

EVERY_WINDOW = sliding_window_view(PHOTO, (20, 20))
FACES = (sliding_window_view(lfw_subset()[:100], (20, 20), (1, 2))[:, 1:4, 1:4] * 255).astype(np.uint8)
OTHERS = EVERY_WINDOW[::7, ::7].reshape(-1, 20, 20)


@given(st.lists(st.tuples(st.integers(0, 30), st.floats(0.01, 1), st.floats(-2, 2)), min_size=2, max_size=40))
def test_the_threshold_is_as_good_as_scikit_learns(samples):
    values, weights, targets = np.array(samples).T
    threshold = best_threshold(values.astype(np.float32), weights, targets)
    if threshold is None:
        assert len(set(values)) == 1
        return
    ours = np.empty_like(targets)
    for side in (values < threshold, values >= threshold):
        ours[side] = np.average(targets[side], weights=weights[side])
    theirs = DecisionTreeRegressor(max_depth=1).fit(values[:, None], targets, weights).predict(values[:, None])
    assert weights @ (ours - targets) ** 2 <= weights @ (theirs - targets) ** 2 + 1e-9


def test_the_search_finds_a_planted_edge():
    rng = np.random.default_rng(0)
    pixels, signs = rng.integers(60, 180, (4000, 20, 20), np.uint8), np.resize([1.0, -1.0], 4000)
    pixels[signs > 0, 5:11, 4:8] -= 8
    pixels[signs > 0, 5:11, 8:12] += 8
    planted = Feature((Rect(4, 5, 8, 6, -1), Rect(8, 5, 4, 6, 2)))
    found = best_feature(Windows(pixels), np.ones(4000), signs, rng)
    # The search is a random one, and may end a pixel away.
    np.testing.assert_allclose(found.corners(), planted.corners(), atol=1)


def grow(count, **settings):
    recipe, stages = CascadeRecipe(hit_rate=0.99, **settings), []
    faces, others = FACES[:80].reshape(-1, 20, 20), OTHERS
    for seed in range(count):
        stages.append(train_stage(faces, others, stages, recipe, np.random.default_rng(seed), lambda _: None))
        kept = survivors(faces, stages), survivors(others, stages)
        assert len(kept[0]) >= 0.99 * len(faces)
        assert len(kept[1]) <= 0.5 * len(others)
        faces, others = kept
    return stages


@pytest.mark.parametrize("boost", ["logit", "gentle"])
@pytest.mark.parametrize("chain", [False, True])
def test_stages_meet_their_rates_and_pass_new_faces(boost, chain):
    stages = grow(3, boost=boost, chain=chain)
    assert len(survivors(FACES[80:].reshape(-1, 20, 20), stages)) > 0.8 * FACES[80:, ..., 0, 0].size
    assert all(inherited_trees(stages)[1:]) == chain
    assert max(len(tree.nodes) for stage in stages for tree in stage.trees) == 3


def test_training_and_the_scanner_pass_the_same_windows():
    stages, part = grow(3, chain=True), PHOTO[60:190, 150:300]
    hits, _ = Scanner((20, 20), [stages]).scan([Level(part, part.shape[::-1], 1, len(part))])
    windows = sliding_window_view(part, (20, 20))
    scanned = {window.tobytes() for window in windows[hits[:, 1], hits[:, 0]]}
    trained = survivors(windows.reshape(-1, 20, 20), stages)
    assert scanned <= {window.tobytes() for window in trained}
    assert scanned >= {window.tobytes() for window in trained if window[1:-1, 1:-1].std() > 10} != set()
