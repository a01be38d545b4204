"""IoU and its variants, between xyxy boxes whose shapes broadcast."""

import math

import torch
from torch import Tensor

_TINY = 1e-7


def _area(boxes: Tensor) -> Tensor:
    return (boxes[..., 2] - boxes[..., 0]) * (boxes[..., 3] - boxes[..., 1])


def _shared_and_union(first: Tensor, second: Tensor) -> tuple[Tensor, Tensor]:
    width, height = (
        (torch.minimum(first[..., end], second[..., end]) - torch.maximum(first[..., start], second[..., start])).relu()
        for start, end in ((0, 2), (1, 3))
    )
    shared = width * height
    return shared, _area(first) + _area(second) - shared + _TINY


def _hull(first: Tensor, second: Tensor) -> Tensor:
    """The width and height of the box around both."""
    return torch.maximum(first[..., 2:], second[..., 2:]) - torch.minimum(first[..., :2], second[..., :2])


def centres_of(boxes: Tensor) -> Tensor:
    return (boxes[..., :2] + boxes[..., 2:]) / 2


def sizes_of(boxes: Tensor) -> Tensor:
    return boxes[..., 2:] - boxes[..., :2]


def iou(first: Tensor, second: Tensor) -> Tensor:
    shared, union = _shared_and_union(first, second)
    return shared / union


def generalised_iou(first: Tensor, second: Tensor) -> Tensor:
    shared, union = _shared_and_union(first, second)
    hull = _hull(first, second).prod(-1) + _TINY
    return shared / union - (hull - union) / hull


def complete_iou(first: Tensor, second: Tensor) -> Tensor:
    plain = iou(first, second)
    apart = (centres_of(first) - centres_of(second)).square().sum(-1) / (_hull(first, second).square().sum(-1) + _TINY)
    first_angle, second_angle = (torch.atan2(*(sizes_of(boxes) + _TINY).unbind(-1)) for boxes in (first, second))
    misshapen = (2 / math.pi * (first_angle - second_angle)).square()
    return plain - apart - misshapen * (misshapen / (1 - plain + misshapen + _TINY)).detach()
