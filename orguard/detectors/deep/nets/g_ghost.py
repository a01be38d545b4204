"""A G-Ghost stage: half of the channels skip its blocks, and are told by the mix step what those found."""

import torch
from torch import Tensor, nn

from orguard.detectors.deep.architecture import Attention
from orguard.detectors.deep.nets.attention import Surroundings, attention
from orguard.detectors.deep.nets.layers import Bottleneck, Conv


class GGhostStage(nn.Module):
    """It takes the output of the stage's first block, which is the convolution that halves the map."""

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
