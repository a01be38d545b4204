import numpy as np

from orguard.detection import Label
from orguard.detectors.classical.colour_filters import Feature
from orguard.learn.cascade import colour
from orguard.learn.cascade.colour import learn_colour_filters

PALE, DARK, BLUE = (160, 185, 230), (33, 40, 58), (235, 200, 150)


def windows(seed, upper_skin, lower_skin, count=40, tone=PALE):
    """Each pixel is skin with the chance given for its half of the window."""
    chance = np.repeat([upper_skin, lower_skin], 10)[:, None, None]
    return np.where(np.random.default_rng(seed).random((count, 20, 20, 1)) < chance, tone, BLUE).astype(np.uint8)


def grey(bgr):
    return bgr[..., 1:2].repeat(3, axis=-1)


def test_filters_learned_on_pale_faces_some_grey_pass_dark_ones_in_dim_light():
    bare, masked, background = windows(0, 0.9, 0.9), windows(1, 0.9, 0.1), windows(2, 0.1, 0.1)
    filters = learn_colour_filters(np.r_[bare, grey(bare)], np.r_[masked, grey(masked)], background)
    unseen = [(windows(3, *skin, tone=DARK) * 0.4).astype(np.uint8) for skin in ((0.9, 0.9), (0.9, 0.1), (0.1, 0.1))]
    assert [filters.passes(each, Label.NO_MASK).mean().round() for each in unseen[::2]] == [1, 0]
    assert [filters.passes(each, Label.MASK).mean().round() for each in unseen] == [0, 1, 0]


def test_each_stage_takes_the_best_unused_feature_on_the_survivors(monkeypatch):
    searches = []

    def recording_search(feature, positives, negatives, min_hit_rate):
        # The ratio's search is the slow one, and is tested by itself.
        found = None if feature is Feature.RATIO else search(feature, positives, negatives, min_hit_rate)
        searches.append((feature, positives, negatives, found))
        return found

    search = colour.best_stage
    monkeypatch.setattr(colour, "best_stage", recording_search)
    masked = windows(1, 0.6, 0.5, count=200)
    filters = learn_colour_filters(windows(0, 0.6, 0.57, count=300), masked, windows(2, 0.53, 0.5, count=150))
    del searches[0]  # the face filter's
    _, positives, negatives, _ = searches[0]
    assert (len(positives), len(negatives), len(filters.mask)) == (200, 200, 3)
    unused = set(Feature)
    for stage in filters.mask:
        rivals, searches = searches[: len(unused)], searches[len(unused) :]
        assert {feature for feature, *_ in rivals} == unused
        assert all(np.array_equal(each[1], positives) and np.array_equal(each[2], negatives) for each in rivals)
        assert stage == min((found for *_, found in rivals if found), key=lambda found: found.entropy).stage
        unused.remove(stage.feature)
        positives, negatives = positives[stage.passes(positives)], negatives[stage.passes(negatives)]


def test_grey_faces_give_no_filters():
    faces = windows(0, 0.9, 0.9)
    assert learn_colour_filters(grey(faces), faces, faces) is None
    assert learn_colour_filters(faces, grey(faces), faces) is None
