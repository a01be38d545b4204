"""Backbone, neck and head, put together as either paper has them."""

from torch import Tensor, nn

from orguard.detectors.deep.architecture import STRIDES, Architecture, IyoloNl
from orguard.detectors.deep.nets.attention import Surroundings
from orguard.detectors.deep.nets.ghost import GGhostStage, GhostBottleneck
from orguard.detectors.deep.nets.heads import AnchorFreeHead, AnchorHead, Prediction
from orguard.detectors.deep.nets.layers import PATCH, Bottleneck, Conv, CrossStage, SerialPyramidPooling, Stem
from orguard.detectors.deep.nets.neck import PathAggregation


def _blocks(architecture: Architecture, channels: int, depth: int, stride: int) -> nn.Module:
    around = Surroundings(stride, architecture.pooling)
    if not depth:
        return nn.Identity()
    if isinstance(architecture, IyoloNl):
        return CrossStage(channels, depth, lambda half: GhostBottleneck(half, around))
    if architecture.backbone == "c3":
        return CrossStage(channels, depth, Bottleneck)
    return GGhostStage(channels, depth, architecture.attention, around)


class Network(nn.Module):
    """Takes (n, height, width, 3) BGR bytes, with sides that are multiples of 32."""

    def __init__(self, architecture: Architecture) -> None:
        super().__init__()
        self.architecture, widths = architecture, architecture.widths
        entries = [Stem(widths[0]), *(Conv(widths[stage], widths[stage + 1], 3, 2) for stage in range(3))]
        self.stages = nn.ModuleList(
            nn.Sequential(entry, _blocks(architecture, width, depth, stride))
            for entry, width, depth, stride in zip(entries, widths, architecture.depths, (PATCH, *STRIDES), strict=True)
        )
        self.pyramid_pooling = SerialPyramidPooling(widths[-1])
        self.head: AnchorFreeHead | AnchorHead
        if isinstance(architecture, IyoloNl):
            self.neck = PathAggregation(architecture, architecture.neck_attention)
            self.head = AnchorFreeHead(architecture.neck_widths, architecture.head == "decoupled")
        else:
            self.neck = PathAggregation(architecture, gated=False)
            self.head = AnchorHead(architecture.neck_widths)

    def forward(self, bgr: Tensor) -> Prediction:
        levels = [bgr]
        for stage in self.stages:
            levels.append(stage(levels[-1]))
        return self.head(self.neck([*levels[2:4], self.pyramid_pooling(levels[4])]))
