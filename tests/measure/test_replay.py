import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from orguard.detection import OperatingPoint
from orguard.measure.evaluation import detection_count
from orguard.measure.matching import Rules
from orguard.measure.metrics import count_by_picture, match
from orguard.measure.replay import Replay, class_sweeps, joint_sweep
from tests.measure.builders import MASK, NO_MASK, SquareDetector, box, crowded_scenes, scene

THRESHOLD = st.integers(0, 10).map(lambda tenths: tenths / 10)


@settings(max_examples=20)
@given(st.integers(0, 1000), st.lists(st.tuples(THRESHOLD, THRESHOLD, THRESHOLD), min_size=1, max_size=10))
def test_a_replay_counts_what_decide_gives(seed, points):
    scenes = crowded_scenes(seed, views=seed % 5)
    replayed = Replay(scenes, Rules()).count(np.array(points)).fractions()
    for index, point in enumerate(points):
        decided = count_by_picture(match(scenes, SquareDetector(), OperatingPoint(*point), Rules())).fractions()
        assert {rate: [part[index] for part in parts] for rate, parts in replayed.items()} == {
            rate: [part.sum() for part in parts] for rate, parts in decided.items()
        }


def test_a_rival_below_its_threshold_no_longer_suppresses():
    replay = Replay([scene([(box(0), NO_MASK)], [(box(0), MASK, 0.7), (box(0), NO_MASK, 0.6)])], Rules())
    assert replay.count(np.array([[0.7, 0.5, 0.5], [0.8, 0.5, 0.5]]))["found_no_mask"].tolist() == [0, 1]


def test_each_class_curve_passes_through_the_operating_point():
    point = OperatingPoint(0.31, 0.52, 0.73)
    sweeps = class_sweeps(Replay(crowded_scenes(0, 80, decimals=6), Rules()), point)
    for label in ("mask", "no_mask", "incorrect"):
        assert point.thresholds.tolist() in sweeps[label].points.tolist()
        assert sweeps[label].counts[f"found_{label}"][-1] == 0


def test_the_joint_sweep_tries_every_pair_of_detection_counts():
    class Counting(SquareDetector):
        def count_of(self, score):
            return 5 * score / (1 - score)

    counts = range(1, 13)
    candidates = [(box(2 * n + label), label, n / (n + 5)) for n in counts for label in (MASK, NO_MASK)]
    joint = joint_sweep(Replay([scene([], candidates)], Rules()), OperatingPoint())
    hits = [tuple(detection_count(Counting(), threshold) for threshold in point[:2]) for point in joint.points]
    assert hits == [(mask, face) for mask in counts for face in counts]
    assert joint.counts["false_all"].tolist() == [26 - mask - face for mask, face in hits]
