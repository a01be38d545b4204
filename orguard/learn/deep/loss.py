"""The loss of both networks: box overlap, objectness and class."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits, one_hot

from orguard.detection import Label
from orguard.detectors.deep.nets.heads import Prediction
from orguard.learn.deep.assignment import LabelledFaces, by_anchor, dynamic_k, fixed, settle
from orguard.learn.deep.mosaic import Sample
from orguard.learn.deep.overlap import complete_iou, generalised_iou, iou
from orguard.learn.deep.recipe import Loss
from orguard.learn.deep.tiles import IGNORED

_ON_A_FACE_IOU = 0.2
# Labellers disagree on some faces, so certainty is not rewarded.
_SMOOTHING = 0.02


class BatchLoss(NamedTuple):
    loss: Tensor
    terms: Tensor  # box, objectness and class, unweighted
    strays: Tensor  # (n, points): the objectness of boxes that lie on no face; 0 elsewhere


def faces_in(samples: Sequence[Sample], device: torch.device) -> LabelledFaces:
    pictures = np.repeat(np.arange(len(samples)), [len(sample.labels) for sample in samples])
    boxes = np.vstack([sample.boxes for sample in samples]).astype(np.float32)
    labels = np.concatenate([sample.labels for sample in samples])
    return LabelledFaces(*(torch.from_numpy(array).to(device) for array in (pictures, boxes, labels)))


def batch_loss(prediction: Prediction, labelled: LabelledFaces, settings: Loss) -> BatchLoss:
    with torch.no_grad():
        # Gathered with the four coordinates apart, so that each is contiguous.
        rivals = prediction.boxes.transpose(1, 2).contiguous()[labelled.pictures].transpose(1, 2)
        ious, counted = iou(rivals, labelled.boxes[:, None]), labelled.labels != IGNORED
        faces = LabelledFaces(*(field[counted] for field in labelled))
        face, point = settle(_cost(prediction, faces, ious[counted], settings), faces, len(prediction.boxes))
        positive = faces.pictures[face], point
        present = torch.zeros_like(prediction.objectness)
        present[positive] = 1
        touching = (ious > _ON_A_FACE_IOU).float()
        on_any, on_counted = (
            torch.zeros_like(present).index_add_(0, labelled.pictures[chosen], touching[chosen]) > 0
            for chosen in (slice(None), counted)
        )
        weights = (~on_any | on_counted).float().maximum(present)
        strays = prediction.objectness.sigmoid() * ~on_any * (1 - present)
    overlap = generalised_iou if prediction.anchors is None else complete_iou
    classes = one_hot(faces.labels[face], len(Label)) * (1 - _SMOOTHING) + _SMOOTHING / len(Label)
    terms = torch.stack(
        [
            (1 - overlap(prediction.boxes[positive], faces.boxes[face])).sum(),
            binary_cross_entropy_with_logits(prediction.objectness, present, weights, reduction="sum"),
            binary_cross_entropy_with_logits(prediction.classes[positive], classes, reduction="sum"),
        ]
    ) / max(len(face), 1)
    return BatchLoss(terms @ terms.new_tensor([settings.box, 1, settings.classes]), terms.detach(), strays)


def _cost(prediction: Prediction, faces: LabelledFaces, ious: Tensor, settings: Loss) -> Tensor:
    if prediction.anchors is not None:
        return by_anchor(prediction, faces, prediction.anchors)
    if settings.assignment == "fixed":
        return fixed(prediction, faces, settings.level_limits)
    return dynamic_k(prediction, faces, ious, settings.level_limits)
