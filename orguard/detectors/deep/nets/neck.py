"""PANet, and with its gates PANet-SC."""

from collections.abc import Sequence

from torch import Tensor, nn

from orguard.detectors.deep.architecture import STRIDES, Architecture
from orguard.detectors.deep.nets.attention import Surroundings, attention
from orguard.detectors.deep.nets.ghost import GhostModule
from orguard.detectors.deep.nets.layers import Conv


def _fusion(channels: int, depth: int) -> nn.Sequential:
    return nn.Sequential(*(GhostModule(channels, channels, 3) for _ in range(depth)))


class PathAggregation(nn.Module):
    """Coarse levels inform fine ones, and then fine ones coarse. `gated` adds SE to its inputs, CBAM to its outputs."""

    def __init__(self, architecture: Architecture, gated: bool) -> None:
        super().__init__()
        widths, depth = architecture.neck_widths, architecture.neck_depth
        arounds = [Surroundings(stride, architecture.pooling) for stride in STRIDES]
        self.laterals = nn.ModuleList(
            nn.Sequential(Conv(inputs, width), attention("se" if gated else "none", width, around))
            for inputs, width, around in zip(architecture.widths[1:], widths, arounds, strict=True)
        )
        self.to_finer = nn.ModuleList(
            nn.Sequential(Conv(widths[level + 1], widths[level]), nn.Upsample(scale_factor=2)) for level in (0, 1)
        )
        self.to_coarser = nn.ModuleList(Conv(widths[level], widths[level + 1], 3, 2) for level in (0, 1))
        self.fusions = nn.ModuleList(_fusion(width, depth) for width in widths)
        self.gates = nn.ModuleList(
            attention("cbam" if gated else "none", width, around) for width, around in zip(widths, arounds, strict=True)
        )

    def forward(self, levels: Sequence[Tensor]) -> list[Tensor]:
        merged = [lateral(features) for lateral, features in zip(self.laterals, levels, strict=True)]
        for level in (1, 0):
            merged[level] = merged[level] + self.to_finer[level](merged[level + 1])
        outputs: list[Tensor] = []
        for level, features in enumerate(merged):
            if level:
                features = features + self.to_coarser[level - 1](outputs[-1])
            outputs.append(self.gates[level](self.fusions[level](features)))
        return outputs
