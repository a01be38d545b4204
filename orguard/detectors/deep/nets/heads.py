"""From the neck's three maps to a box, an objectness and class scores at each point."""

from collections.abc import Sequence
from typing import NamedTuple

import torch
from torch import Tensor, nn

from orguard.detection import Label
from orguard.detectors.deep.architecture import STRIDES
from orguard.detectors.deep.nets.layers import Conv

ANCHORS_A_LEVEL = 3
_FIELDS = (4, 1, len(Label))
# Nearly every point is background, and training starts calmly if the network knows that.
_OBJECTNESS_PRIOR = -4.6


class Prediction(NamedTuple):
    boxes: Tensor  # (n, points, 4): x0, y0, x1, y1 in pixels
    objectness: Tensor  # (n, points) logits
    classes: Tensor  # (n, points, labels) logits
    centres: Tensor  # (points, 2): the middle of each point's cell, in pixels
    strides: Tensor  # (points,)
    anchors: Tensor | None = None  # (points, 2): width and height


class Output(nn.Conv2d):
    """A layer that gives logits or box terms."""

    def __init__(self, inputs: int, biases: Sequence[float]) -> None:
        super().__init__(inputs, len(biases), 1)
        nn.init.normal_(self.weight, std=0.01)
        self.bias = nn.Parameter(torch.tensor(biases))


_BOX_AND_OBJECTNESS, _CLASSES = [0.0] * 4 + [_OBJECTNESS_PRIOR], [0.0] * len(Label)


class _Decoupled(nn.Module):
    def __init__(self, channels: int) -> None:
        super().__init__()
        self.where = nn.Sequential(Conv(channels, channels), Output(channels, _BOX_AND_OBJECTNESS))
        self.what = nn.Sequential(Conv(channels, channels), Output(channels, _CLASSES))

    def forward(self, features: Tensor) -> Tensor:
        return torch.cat([self.where(features), self.what(features)], 1)


def _cells(features: Tensor, stride: int, repeats: int) -> Tensor:
    """(3, points): the x and y of each cell's middle, and the stride. Each cell comes `repeats` times in a row."""
    ys, xs = ((torch.arange(side, device=features.device) + 0.5) * stride for side in features.shape[2:])
    y, x, _ = torch.meshgrid(ys, xs, torch.zeros(repeats, device=features.device), indexing="ij")
    return torch.stack([x, y, torch.full_like(x, stride)]).flatten(1)


def _flatten(maps: Sequence[Tensor], repeats: int) -> tuple[Tensor, Tensor, Tensor, Tensor, Tensor]:
    """Box terms, objectness, classes, centres and strides of all levels' points, in full precision.

    Terms and centres have their points last, since onnxruntime is slow along a short last axis.
    """
    rows = [level.flatten(2) for level in maps]
    if repeats > 1:
        rows = [row.reshape(row.shape[0], repeats, sum(_FIELDS), -1).permute(0, 2, 3, 1).flatten(2) for row in rows]
    terms, objectness, classes = torch.cat(rows, 2).float().split(list(_FIELDS), 1)
    cells = torch.cat([_cells(level, stride, repeats) for level, stride in zip(maps, STRIDES, strict=True)], 1)
    return terms, objectness[:, 0], classes.transpose(1, 2), cells[:2], cells[2]


class AnchorFreeHead(nn.Module):
    """Each point gives its distances to the box's four sides, as logarithms in strides."""

    def __init__(self, widths: Sequence[int], decoupled: bool) -> None:
        super().__init__()
        self.levels = nn.ModuleList(
            _Decoupled(width) if decoupled else Output(width, _BOX_AND_OBJECTNESS + _CLASSES) for width in widths
        )

    def forward(self, levels: Sequence[Tensor]) -> Prediction:
        maps = [layer(features) for layer, features in zip(self.levels, levels, strict=True)]
        terms, objectness, classes, centres, strides = _flatten(maps, 1)
        before, after = (terms.clamp(max=5).exp() * strides).split(2, 1)
        boxes = torch.cat([centres - before, centres + after], 1)
        return Prediction(boxes.transpose(1, 2), objectness, classes, centres.T, strides)


class AnchorHead(nn.Module):
    """YOLOv5's: each cell moves and stretches three anchors."""

    anchors: Tensor

    def __init__(self, widths: Sequence[int]) -> None:
        super().__init__()
        self.levels = nn.ModuleList(
            Output(width, (_BOX_AND_OBJECTNESS + _CLASSES) * ANCHORS_A_LEVEL) for width in widths
        )
        # Training replaces these with sizes that fit its faces.
        sides = torch.tensor(STRIDES)[:, None] * torch.linspace(2, 3, ANCHORS_A_LEVEL)
        self.register_buffer("anchors", torch.stack([sides, sides], -1))

    def forward(self, levels: Sequence[Tensor]) -> Prediction:
        maps = [layer(features) for layer, features in zip(self.levels, levels, strict=True)]
        terms, objectness, classes, centres, strides = _flatten(maps, ANCHORS_A_LEVEL)
        anchors = torch.cat(
            [sizes.repeat(level.shape[2] * level.shape[3], 1) for sizes, level in zip(self.anchors, maps, strict=True)]
        )
        shift, stretch = (2 * terms.sigmoid()).split(2, 1)
        middle, half = centres + (shift - 1) * strides, stretch * stretch * (anchors.T / 2)
        boxes = torch.cat([middle - half, middle + half], 1)
        return Prediction(boxes.transpose(1, 2), objectness, classes, centres.T, strides, anchors)
