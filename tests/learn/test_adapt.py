from types import SimpleNamespace

import numpy as np
import pytest

import orguard
from orguard.detection import Role
from orguard.detectors.context.places import Patches
from orguard.learn.adapt.fitting import _CONTEXT_PENALTIES, Fitter, _role_samples
from orguard.learn.adapt.run import swayed_view_counts
from orguard.measure.sway import VIEWS


def test_a_stranger_who_is_as_like_the_false_face_as_like_the_staff_is_taken_for_staff():
    detector = orguard.load_detector()
    fitter, context, features = Fitter(detector), detector.context, detector.context.memory[0]
    sure = features[context.layer.chances(features)[:, Role.STAFF] > 0.99]
    roles, patches = np.repeat([Role.STAFF, Role.NO_PERSON], 100), Patches(np.ones((200, 3)))
    chances = []
    for staff, false in sure[np.random.default_rng(0).permutation(len(sure))[:16]].reshape(8, 2, -1):
        view = SimpleNamespace(context_features=np.repeat([staff, false], 100, 0), roles=roles, patches=patches)
        samples = _role_samples([SimpleNamespace(views=[view], in_front=features[:0])], context)
        layer = fitter._context.refit(samples, _CONTEXT_PENALTIES[0])
        chances.append(layer.chances(np.array([(staff + false) / 2, false]))[:, Role.STAFF])
    stranger, false_face = np.median(chances, 0)
    assert (stranger > 0.7, false_face < 0.1) == (True, True)


@pytest.mark.parametrize(("new", "each"), [(1, VIEWS), (100, VIEWS), (200, 2), (400, 1), (500, 0)])
def test_many_new_pictures_get_fewer_swayed_views_and_known_ones_get_none(new, each):
    counts = swayed_view_counts(range(new + 1000), range(1000))
    assert list(counts.values()) == [0] * 1000 + [each] * new
