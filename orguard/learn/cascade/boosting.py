"""The native engine: LogitBoost and Gentle AdaBoost (Friedman, Hastie and Tibshirani 2000) over small trees."""

from collections.abc import Callable, Sequence
from typing import Protocol

import numpy as np
from scipy.special import expit

from orguard.detectors.classical.stages import Node, Stage, Tree, lowest_passing
from orguard.learn.cascade.haar_search import best_feature
from orguard.learn.cascade.recipe import BoostingRecipe
from orguard.learn.cascade.windows import Windows

_MIN_NODE_SAMPLES = 10
# LogitBoost's working response grows without bound on a badly wrong sample; the authors advise a limit of 2 to 4.
_MAX_RESPONSE = 4.0
_PRIOR_STEPS = 8


class StageEngine(Protocol):
    def __call__(
        self,
        positives: np.ndarray,
        negatives: np.ndarray,
        earlier: Sequence[Stage],
        recipe: BoostingRecipe,
        rng: np.random.Generator,
        on_tree: Callable[[float], None],
    ) -> Stage:
        """Train the stage after `earlier` on grey (n, side, side) windows. `on_tree` gets each new false-alarm rate."""


def best_threshold(values: np.ndarray, weights: np.ndarray, targets: np.ndarray) -> float | None:
    """The least-squares split of the samples by their float32 values; None if all are equal."""
    order = np.argsort(values)
    values = values[order]
    weight, moment = np.cumsum(weights[order]), np.cumsum((weights * targets)[order])
    gaps = np.flatnonzero(values[1:] > values[:-1])
    if not len(gaps):
        return None
    gains = moment[gaps] ** 2 / weight[gaps] + (moment[-1] - moment[gaps]) ** 2 / (weight[-1] - weight[gaps] + 1e-12)
    gap = gaps[gains.argmax()]
    middle = (values[gap] + values[gap + 1]) / 2
    return float(middle if middle > values[gap] else values[gap + 1])


def fit_tree(
    windows: Windows, weights: np.ndarray, targets: np.ndarray, depth: int, rng: np.random.Generator
) -> Tree | None:
    """A regression tree, or None if no feature tells the samples apart."""
    nodes: list[Node] = []
    leaves: list[float] = []

    def grow(inside: np.ndarray, levels: int) -> int:
        if levels and inside.sum() > _MIN_NODE_SAMPLES and targets[inside].min() < 0 < targets[inside].max():
            feature = best_feature(windows, weights * inside, targets, rng)
            values = windows.values(feature)
            threshold = best_threshold(values[inside], weights[inside], targets[inside])
            if threshold is not None:
                index, left = len(nodes), values < np.float32(threshold)
                nodes.append(Node(feature, threshold, 0, 0))
                children = grow(inside & left, levels - 1), grow(inside & ~left, levels - 1)
                nodes[index] = Node(feature, threshold, *children)
                return index
        leaves.append(float(np.float32(np.average(targets[inside], weights=weights[inside]))))
        return 1 - len(leaves)

    grow(np.ones(len(windows), bool), depth)
    return Tree(tuple(nodes), tuple(leaves)) if nodes else None


def _working_set(boost: str, signs: np.ndarray, totals: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The weight and target of each sample for the next tree."""
    margins = signs * totals
    if boost == "gentle":
        weights, targets = np.exp(margins.min() - margins), signs
    else:
        right = expit(margins)
        weights, targets = right * (1 - right), signs / np.maximum(right, 1 / _MAX_RESPONSE)
    return np.maximum(weights / max(weights.sum(), 1e-30), 1e-12), targets


def train_stage(
    positives: np.ndarray,
    negatives: np.ndarray,
    earlier: Sequence[Stage],
    recipe: BoostingRecipe,
    rng: np.random.Generator,
    on_tree: Callable[[float], None],
) -> Stage:
    """Add trees until the threshold that keeps `hit_rate` of the positives passes few enough negatives."""
    windows = Windows(np.concatenate([positives, negatives]))
    signs = np.repeat([1.0, -1.0], [len(positives), len(negatives)])
    trees = list(earlier[-1].trees) if recipe.chain and earlier else []
    totals, threshold, prior = windows.add_trees(trees), -1e9, 0.0
    # Fresh negatives have changed the odds that the inherited sums stand for. No tree should be spent on that.
    for _ in range(_PRIOR_STEPS if trees else 0):
        weights, targets = _working_set(recipe.boost, signs, totals + prior)
        prior += (weights * targets).sum()
    may_miss = int((1 - recipe.hit_rate_of(len(earlier))) * len(positives))
    for _ in range(recipe.max_trees):
        tree = fit_tree(windows, *_working_set(recipe.boost, signs, totals + prior), recipe.depth, rng)
        if tree is None:
            break
        trees.append(tree)
        totals += windows.leaves(tree)
        threshold = float(np.float32(np.partition(totals[: len(positives)], may_miss)[may_miss]))
        false_alarms = float((totals[len(positives) :] >= lowest_passing(threshold)).mean())
        on_tree(false_alarms)
        if false_alarms <= recipe.false_alarms:
            break
    return Stage(tuple(trees), threshold)
