"""SE, CBAM, ECA and coordinate attention: gates that scale features by what surrounds them."""

from dataclasses import dataclass

import torch
from torch import Tensor, nn
from torch.nn import functional

from orguard.detectors.deep.architecture import CHANNEL_BLOCK, STRIDES, Attention, Pooling

Axes = tuple[bool, bool]
_BOTH, _ALONG_ROWS, _ALONG_COLUMNS = (True, True), (False, True), (True, False)


@dataclass(frozen=True)
class Surroundings:
    """What a gate pools over, on a map of this stride.

    The papers pool the whole map, which makes a face's score depend on the size of the frame and on everything else
    in it. `local` pools the 3x3 blocks of 32 px around each block, which a mosaic, a region and a frame have alike.
    """

    stride: int
    pooling: Pooling

    def mean(self, features: Tensor, axes: Axes = _BOTH) -> Tensor:
        if self.pooling == "global":
            return features.mean([2 + axis for axis in (0, 1) if axes[axis]], keepdim=True)
        blocks = functional.avg_pool2d(features, self._block(axes)) if self.stride < STRIDES[-1] else features
        return functional.avg_pool2d(blocks, [1 + 2 * on for on in axes], 1, [int(on) for on in axes], False, False)

    def peak(self, features: Tensor) -> Tensor:
        if self.pooling == "global":
            return features.amax((2, 3), keepdim=True)
        blocks = functional.max_pool2d(features, self._block(_BOTH)) if self.stride < STRIDES[-1] else features
        return functional.max_pool2d(blocks, 3, 1, 1)

    def spread(self, pooled: Tensor, axes: Axes = _BOTH) -> Tensor:
        """Back to a shape that broadcasts over the features."""
        if self.pooling == "global" or self.stride == STRIDES[-1]:
            return pooled
        return functional.interpolate(pooled, scale_factor=tuple(map(float, self._block(axes))))

    def _block(self, axes: Axes) -> list[int]:
        return [STRIDES[-1] // self.stride if on else 1 for on in axes]


def _hidden_width(channels: int, reduction: int) -> int:
    return CHANNEL_BLOCK * max(1, round(channels / reduction / CHANNEL_BLOCK))


def _excitation(channels: int, reduction: int) -> nn.Sequential:
    hidden = _hidden_width(channels, reduction)
    return nn.Sequential(nn.Conv2d(channels, hidden, 1), nn.ReLU(inplace=True), nn.Conv2d(hidden, channels, 1))


class SqueezeExcitation(nn.Module):
    def __init__(self, channels: int, around: Surroundings, reduction: int = 16) -> None:
        super().__init__()
        self.around, self.excite = around, _excitation(channels, reduction)

    def forward(self, features: Tensor) -> Tensor:
        return features * self.around.spread(self.excite(self.around.mean(features)).sigmoid())


class Cbam(nn.Module):
    def __init__(self, channels: int, around: Surroundings) -> None:
        super().__init__()
        self.around, self.excite = around, _excitation(channels, 16)
        self.where = nn.Conv2d(2, 1, 7, padding=3)

    def forward(self, features: Tensor) -> Tensor:
        what = self.excite(self.around.mean(features)) + self.excite(self.around.peak(features))
        features = features * self.around.spread(what.sigmoid())
        summary = torch.cat([features.mean(1, keepdim=True), features.amax(1, keepdim=True)], 1)
        return features * self.where(summary).sigmoid()


class EfficientChannelAttention(nn.Module):
    def __init__(self, channels: int, around: Surroundings) -> None:
        super().__init__()
        self.around = around
        self.across_channels = nn.Conv3d(1, 1, (3, 1, 1), padding=(1, 0, 0), bias=False)

    def forward(self, features: Tensor) -> Tensor:
        gate = self.across_channels(self.around.mean(features).unsqueeze(1))[:, 0]
        return features * self.around.spread(gate.sigmoid())


class CoordinateAttention(nn.Module):
    def __init__(self, channels: int, around: Surroundings) -> None:
        super().__init__()
        hidden = _hidden_width(channels, 32)
        self.around = around
        self.squeeze, self.norm = nn.Conv2d(channels, hidden, 1, bias=False), nn.BatchNorm2d(hidden, momentum=0.03)
        self.rows, self.columns = nn.Conv2d(hidden, channels, 1), nn.Conv2d(hidden, channels, 1)

    def forward(self, features: Tensor) -> Tensor:
        gated = features
        for axes, excite in ((_ALONG_ROWS, self.rows), (_ALONG_COLUMNS, self.columns)):
            hidden = functional.hardswish(self.norm(self.squeeze(self.around.mean(features, axes))))
            gated = gated * self.around.spread(excite(hidden).sigmoid(), axes)
        return gated


def attention(kind: Attention, channels: int, around: Surroundings) -> nn.Module:
    gates = {"se": SqueezeExcitation, "cbam": Cbam, "eca": EfficientChannelAttention, "ca": CoordinateAttention}
    return nn.Identity() if kind == "none" else gates[kind](channels, around)
