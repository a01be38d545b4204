import numpy as np
import pytest
import torch

from orguard.learn.deep.anchors import average_iou, cluster, spread_seeds
from orguard.learn.deep.optimiser import learning_rate, orthogonalise
from orguard.learn.deep.recipe import Schedule


def test_orthogonalising_agrees_with_the_polynomial_on_singular_values():
    torch.manual_seed(0)
    matrices = [
        torch.randn(shape) * scale for shape, scale in [((8, 40), 1), ((40, 8), 1e-5), ((8, 8), 1), ((1, 9), 50)]
    ]
    for matrix, done in zip(matrices, orthogonalise(matrices), strict=True):
        left, values, right = np.linalg.svd(matrix.double().numpy(), full_matrices=False)
        values /= np.linalg.norm(values)
        for _ in range(5):
            values = 3.4445 * values - 4.775 * values**3 + 2.0315 * values**5
        np.testing.assert_allclose(done, left * values @ right, atol=5e-3)


def test_degenerate_gradients_give_bounded_steps():
    torch.manual_seed(0)
    nothing, one_direction = orthogonalise([torch.zeros(8, 20), torch.randn(128, 1) * torch.randn(900)])
    assert not nothing.any()
    assert torch.linalg.matrix_norm(one_direction, 2) < 1.3


def test_the_rate_warms_up_and_then_falls_along_a_cosine():
    rates = np.array([learning_rate(step, Schedule(steps=1000, learning_rate=1, warm_up=0.05)) for step in range(1000)])
    assert rates.argmax() == 49
    assert rates[[0, 500, 999]] == pytest.approx([0.02, 0.505, 0.01], abs=1e-3)


def test_anchors_find_clusters_of_very_unequal_counts():
    rng, true = np.random.default_rng(0), np.array([[10.0, 12], [30, 20], [90, 120]])
    sizes = np.repeat(true, [900, 50, 10], 0) * rng.uniform(0.98, 1.02, (960, 2))
    anchors = cluster(sizes, spread_seeds(sizes, 3, rng))
    np.testing.assert_allclose(anchors, true, rtol=0.02)
    assert average_iou(sizes, anchors) > 0.97


def test_faces_of_one_size_still_give_every_anchor():
    sizes = np.full((20, 2), 30.0)
    assert cluster(sizes, spread_seeds(sizes, 9, np.random.default_rng(0))).tolist() == [[30, 30]] * 9
