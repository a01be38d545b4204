"""The blocks of both papers, which get half of their features from cheap operations."""

import torch
from torch import Tensor, nn

from orguard.detectors.deep.architecture import Attention
from orguard.detectors.deep.nets.attention import SqueezeExcitation, Surroundings, attention
from orguard.detectors.deep.nets.layers import Bottleneck, Conv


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


class GGhostStage(nn.Module):
    """Half of the channels skip the blocks, and the mix step tells them what those found. The map comes halved."""

    def __init__(self, channels: int, depth: int, gate: Attention, around: Surroundings) -> None:
        super().__init__()
        half, gathered = channels // 2, channels + depth * channels // 2
        self.around = around
        self.blocks = nn.ModuleList(Bottleneck(half) for _ in range(depth))
        self.cheap = Conv(half, half, linear=True)
        self.attention = attention(gate, gathered, around)
        self.mix = nn.Sequential(Conv(gathered, half), Conv(half, half, linear=True))
        self.merge = Conv(channels, channels)

    def forward(self, first: Tensor) -> Tensor:
        complicated, ghost = first.chunk(2, 1)
        gathered = [first]
        for block in self.blocks:
            complicated = block(complicated)
            gathered.append(complicated)
        mixed = self.mix(self.around.mean(self.attention(torch.cat(gathered, 1))))
        ghost = (self.cheap(ghost) + self.around.spread(mixed)).relu_()
        return self.merge(torch.cat([complicated, ghost], 1))
