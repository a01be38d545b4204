import math

import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st

from orguard.detection import box_iou
from orguard.detectors.deep.nets.heads import AnchorFreeHead, AnchorHead
from orguard.learn.deep.assignment import LabelledFaces, by_anchor, dynamic_k, fixed, settle
from orguard.learn.deep.loss import batch_loss
from orguard.learn.deep.overlap import complete_iou, generalised_iou, iou
from orguard.learn.deep.recipe import Loss
from orguard.learn.deep.tiles import IGNORED

LIMITS = (16, 32)
seeds = st.integers(0, 2**32 - 1)


def predicted(anchored=False, seed=0, noise=1.0):
    """For two pictures of 96x96."""
    torch.manual_seed(seed)
    head = AnchorHead([16] * 3) if anchored else AnchorFreeHead([16] * 3, decoupled=False)
    return head([8 * noise * torch.randn(2, 16, 96 // stride, 96 // stride) for stride in (8, 16, 32)])


def faces_at(*boxes, label=1):
    count = len(boxes)
    return LabelledFaces(
        torch.zeros(count, dtype=int), torch.tensor(boxes).float().view(-1, 4), torch.full((count,), label)
    )


def random_faces(seed, count=6):
    rng = np.random.default_rng(seed)
    centres, halves = (
        rng.uniform(10, 86, (count, 2)),
        rng.uniform(2, 40, (count, 1)) * rng.uniform(0.8, 1.2, (count, 2)),
    )
    boxes = torch.tensor(np.hstack([centres - halves, centres + halves]), dtype=torch.float32)
    return LabelledFaces(torch.tensor(rng.integers(2, size=count)), boxes, torch.tensor(rng.integers(3, size=count)))


def matched(cost, faces):
    return sorted(zip(*(indices.tolist() for indices in settle(cost, faces, 2)), strict=True))


def simota_by_loops(prediction, faces):
    """Table A1 with its errata corrected, one face and one point at a time."""
    boxes, objectness, classes, centres, strides = (part.detach().double().numpy() for part in prediction[:5])
    bids = {}
    for face, (picture, box, label) in enumerate(zip(*(part.numpy() for part in faces), strict=True)):
        reach, options = (box[2:] - box[:2]).max() / 2, []
        overlaps = box_iou(box[None], boxes[picture])[0]
        for point, (centre, stride) in enumerate(zip(centres, strides, strict=True)):
            inside = (box[:2] < centre).all() and (centre < box[2:]).all()
            near = np.abs(centre - (box[:2] + box[2:]) / 2).max() < 1.5 * stride
            if inside or near:
                low, high = {8: (0, 16), 16: (16, 32), 32: (32, math.inf)}[stride]
                inner = inside and near and low / 1.3 < reach <= high * 1.3
                chances = ((1 + np.exp(-classes[picture, point])) * (1 + np.exp(-objectness[picture, point]))) ** -0.5
                class_cost = -np.log(np.where(np.arange(3) == label, chances, 1 - chances)).sum()
                options.append((not inner, class_cost - 3 * np.log(overlaps[point] + 1e-8), point))
        k = int(sum(sorted(overlaps[point] for _, _, point in options)[-10:]))
        for outer, cost, point in sorted(options)[: max(1, min(k, sum(not outer for outer, _, _ in options)))]:
            bids.setdefault((picture, point), []).append((outer, cost, face))
    return sorted((min(rivals)[2], point) for (_, point), rivals in bids.items())


@pytest.mark.parametrize("seed", range(12))
def test_dynamic_k_agrees_with_plain_loops(seed):
    prediction, faces = predicted(seed=seed), random_faces(seed)
    cost = dynamic_k(prediction, faces, iou(prediction.boxes[faces.pictures], faces.boxes[:, None]), LIMITS)
    assert matched(cost, faces) == simota_by_loops(prediction, faces)


def test_a_face_between_points_still_gets_one():
    prediction, faces = predicted(), faces_at([5, 5, 11, 11])
    assert len(matched(dynamic_k(prediction, faces, iou(prediction.boxes[:1], faces.boxes), LIMITS), faces)) == 1


def test_fixed_assignment_gives_a_shared_point_to_the_smaller_face():
    faces = faces_at([0, 0, 23, 23], [9, 9, 15, 15])
    assert matched(fixed(predicted(), faces, LIMITS), faces) == [(0, at) for at in (0, 1, 2, 12, 14, 24, 25, 26)] + [
        (1, 13)
    ]


def test_anchors_match_in_three_cells_and_only_at_their_own_size():
    prediction, faces = predicted(anchored=True), faces_at([12, 17, 24, 29])
    points = [point for _, point in matched(by_anchor(prediction, faces, prediction.anchors), faces)]
    assert {tuple(centre) for centre in prediction.centres[points].tolist()} == {(20, 20), (12, 20), (20, 28)}
    assert set(prediction.anchors[points, 0].tolist()) == {16, 20}


@given(seeds)
def test_overlaps_agree_with_numpy_and_lie_below_it(seed):
    first, second = random_faces(seed).boxes, random_faces(seed + 1).boxes
    plain = iou(first[:, None], second)
    np.testing.assert_allclose(plain, box_iou(first.numpy(), second.numpy()), atol=1e-5)
    for overlap in (generalised_iou, complete_iou):
        assert (overlap(first[:, None], second) <= plain + 1e-5).all()
        np.testing.assert_allclose(overlap(first, first), 1, atol=1e-5)


def test_giou_and_ciou_of_boxes_apart():
    first, second = torch.tensor([0.0, 0, 1, 1]), torch.tensor([2.0, 0, 3, 1])
    assert generalised_iou(first, second) == pytest.approx(-1 / 3)
    assert complete_iou(first, second) == pytest.approx(-4 / 10)


@pytest.mark.parametrize("anchored", [False, True])
def test_a_batch_without_faces_teaches_only_objectness(anchored):
    box, objectness, classes = batch_loss(predicted(anchored), faces_at(), Loss()).terms.tolist()
    assert (box, classes) == (0, 0)
    assert 0 < objectness < math.inf


@pytest.mark.parametrize(("label", "sign"), [(1, -1), (IGNORED, 0)])
def test_a_face_raises_objectness_and_an_ignored_one_leaves_it(label, sign):
    prediction, on_it = predicted(noise=0), 13
    losses = batch_loss(prediction, faces_at([4, 4, 20, 20], label=label), Loss())
    (gradient,) = torch.autograd.grad(losses.loss, prediction.objectness)
    assert (gradient[0, on_it].sign(), losses.strays[0, on_it]) == (sign, 0)
    assert (gradient[1] > 0).all()
    assert (losses.strays[1] > 0).all()
