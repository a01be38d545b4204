"""IYOLO-NL's blocks, which get half of their features from cheap depthwise convolutions."""

import torch
from torch import Tensor, nn

from orguard.detectors.deep.nets.attention import SqueezeExcitation, Surroundings
from orguard.detectors.deep.nets.layers import Conv


class GhostModule(nn.Module):
    def __init__(self, inputs: int, outputs: int, kernel: int = 1, linear: bool = False) -> None:
        super().__init__()
        half = outputs // 2
        self.primary = Conv(inputs, half, kernel, linear=linear)
        self.cheap = Conv(half, half, 3, groups=half, linear=linear)

    def forward(self, features: Tensor) -> Tensor:
        primary = self.primary(features)
        return torch.cat([primary, self.cheap(primary)], 1)


class GhostBottleneck(nn.Module):
    def __init__(self, channels: int, around: Surroundings) -> None:
        super().__init__()
        self.branch = nn.Sequential(
            GhostModule(channels, 2 * channels, 3),
            SqueezeExcitation(2 * channels, around, reduction=4),
            GhostModule(2 * channels, channels, linear=True),
        )

    def forward(self, features: Tensor) -> Tensor:
        return features + self.branch(features)
