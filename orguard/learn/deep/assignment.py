"""Which points learn which face.

Each method takes all the faces of a batch at once, and returns a (faces, points) cost that is infinite where a face
does not want a point. `settle` then gives each point to one face.
"""

from typing import NamedTuple

import torch
from torch import Tensor

from orguard.detectors.deep.architecture import STRIDES
from orguard.detectors.deep.nets.heads import Prediction
from orguard.learn.deep.overlap import centres_of, sizes_of

CENTRE_RADIUS = 1.5  # strides
MOST_POINTS = 10
BOX_COST = 3
OUTER_COST = 100_000
# A face near the limit between two levels may go to either, since nothing in its looks tells which side it is on.
LEVEL_OVERLAP = 1.3
ANCHOR_RATIO = 1.7


class LabelledFaces(NamedTuple):
    pictures: Tensor  # (faces,): the index of each one's picture
    boxes: Tensor
    labels: Tensor


def _offsets(prediction: Prediction, faces: LabelledFaces) -> tuple[Tensor, Tensor]:
    """How far each point lies from each face's centre, in x and in y."""
    middle = centres_of(faces.boxes)
    x, y = ((prediction.centres[:, axis] - middle[:, axis, None]).abs() for axis in (0, 1))
    return x, y


def big_sieve(prediction: Prediction, faces: LabelledFaces, limits: tuple[float, float]) -> tuple[Tensor, Tensor]:
    """The points in a face's box or near its centre; and those in both, on a level that suits its size."""
    (x, y), half = _offsets(prediction, faces), sizes_of(faces.boxes) / 2
    in_box = (x < half[:, :1]) & (y < half[:, 1:])
    near = torch.maximum(x, y) < CENTRE_RADIUS * prediction.strides
    levels = (prediction.strides / STRIDES[0]).log2().round().long()
    bounds, reach = half.new_tensor([0, *limits, torch.inf]), half.amax(1, keepdim=True)
    suits = (reach > bounds[levels] / LEVEL_OVERLAP) & (reach <= bounds[levels + 1] * LEVEL_OVERLAP)
    return in_box | near, in_box & near & suits


def dynamic_k(prediction: Prediction, faces: LabelledFaces, ious: Tensor, limits: tuple[float, float]) -> Tensor:
    """The Small Sieve: a face wants its k cheapest points, where k grows with how well its best ones fit it."""
    full, inner = big_sieve(prediction, faces, limits)
    scores = (prediction.classes.sigmoid() * prediction.objectness.sigmoid()[..., None]).sqrt().clamp(1e-6, 1 - 1e-6)
    if_absent = -(-scores).log1p()
    class_costs = (if_absent.sum(-1, keepdim=True) - if_absent - scores.log()).transpose(1, 2)
    cost = class_costs[faces.pictures, faces.labels] - BOX_COST * (ious + 1e-8).log() + OUTER_COST * ~inner
    wanted = (ious * full).topk(MOST_POINTS).values.sum(1).floor().minimum(inner.sum(1)).clamp(min=1)
    cheapest, points = cost.masked_fill(~full, torch.inf).topk(MOST_POINTS, largest=False)
    beyond_k = torch.arange(MOST_POINTS, device=cost.device) >= wanted[:, None]
    return torch.full_like(cost, torch.inf).scatter(1, points, cheapest.masked_fill(beyond_k, torch.inf))


def fixed(prediction: Prediction, faces: LabelledFaces, limits: tuple[float, float]) -> Tensor:
    """FCOS's rule: every inner point, and the smaller face where two want one."""
    return sizes_of(faces.boxes).prod(1, keepdim=True).where(big_sieve(prediction, faces, limits)[1], torch.inf)


def by_anchor(prediction: Prediction, faces: LabelledFaces, anchors: Tensor) -> Tensor:
    """YOLOv5's rule: anchors of about the face's size, in its cell and the two nearest beside that."""
    x, y = _offsets(prediction, faces)
    close = (torch.maximum(x, y) < prediction.strides) & (torch.minimum(x, y) <= prediction.strides / 2)
    sizes, anchors = sizes_of(faces.boxes).log(), anchors.log()
    misfit = torch.maximum(*((sizes[:, axis, None] - anchors[:, axis]).abs() for axis in (0, 1))).exp()
    # A face that fits no anchor still gets the nearest.
    fits = misfit <= misfit.amin(1, keepdim=True).clamp(min=ANCHOR_RATIO)
    return (x + y).where(close & fits, torch.inf)


def settle(cost: Tensor, faces: LabelledFaces, pictures: int) -> tuple[Tensor, Tensor]:
    """Matched faces and points, as two index arrays. A contested point goes to the face that it costs least."""
    face, point = (cost < torch.inf).nonzero(as_tuple=True)
    slot, bid = faces.pictures[face] * cost.shape[1] + point, cost[face, point]
    lowest = bid.new_full((pictures * cost.shape[1],), torch.inf).scatter_reduce(0, slot, bid, "amin")
    claim = face.where(bid == lowest[slot], len(cost))
    winner = torch.full_like(lowest, len(cost), dtype=torch.long).scatter_reduce(0, slot, claim, "amin")
    won = face == winner[slot]
    return face[won], point[won]
