import cv2
import numpy as np
from skimage import data

from orguard import Cascade
from orguard.detectors.classical.stages import Feature, Node, Rect, Stage, Tree

PHOTO = cv2.cvtColor(data.astronaut(), cv2.COLOR_RGB2GRAY)


def stock(name):
    return f"{cv2.data.haarcascades}haarcascade_{name}.xml"


def answers(boxes, counts):
    """In an order that does not depend on threads."""
    return sorted(zip(map(tuple, np.reshape(boxes, (-1, 4)).tolist()), np.ravel(counts).tolist(), strict=True))


def random_feature(rng, window):
    tilted = rng.random() < 0.3
    while True:
        sizes = rng.integers(1, min(window) // 2 + 1, 2).tolist()
        rects = tuple(
            Rect(*rng.integers(0, window).tolist(), *sizes, weight)
            for weight in ([-1.0, 1.0], [-1.5, 0.75, 0.75])[rng.integers(2)]
        )
        feature = Feature(rects, tilted)
        if (np.min(feature.corners()) >= 0) and (np.array(feature.corners()) <= window).all():
            return feature


def random_tree(rng, window):
    shapes = [[(0, -1)], [(0, 1), (-1, -2)], [(1, 2), (0, -1), (-2, -3)], [(1, -3), (-1, 2), (0, -2)]]
    children = shapes[rng.integers(len(shapes))]
    nodes = tuple(Node(random_feature(rng, window), float(np.float32(rng.normal(0, 0.01))), *two) for two in children)
    return Tree(nodes, tuple(rng.normal(size=len(nodes) + 1).astype(np.float32).tolist()))


def random_cascade(seed, window):
    """Stumps and trees, upright and tilted features, and stages that do and do not repeat the one before."""
    rng = np.random.default_rng(seed)
    stages = []
    for _ in range(5):
        inherited = stages[-1].trees if stages and rng.random() < 0.5 else ()
        trees = inherited + tuple(random_tree(rng, window) for _ in range(3))
        stages.append(Stage(trees, float(np.float32(sum(np.mean(tree.leaves) for tree in trees)))))
    return Cascade(window, stages)
