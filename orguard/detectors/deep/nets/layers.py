"""The YOLOv5 parts that both networks start from."""

from collections.abc import Callable

import torch
from torch import Tensor, nn

from orguard.detectors.deep.architecture import CHANNEL_BLOCK

PATCH = 4


def half_of(channels: int) -> int:
    """Rounded up, where that leaves any, so that a Ghost module can halve it again into whole blocks."""
    return min(-(-channels // (4 * CHANNEL_BLOCK)) * 2 * CHANNEL_BLOCK, channels - CHANNEL_BLOCK)


class Conv(nn.Sequential):
    """Convolution, batch norm and ReLU, which onnxruntime runs as one kernel. It cannot fuse SiLU."""

    def __init__(
        self, inputs: int, outputs: int, kernel: int = 1, stride: int = 1, groups: int = 1, linear: bool = False
    ) -> None:
        super().__init__(
            nn.Conv2d(inputs, outputs, kernel, stride, kernel // 2, groups=groups, bias=False),
            nn.BatchNorm2d(outputs, momentum=0.03),
            *([] if linear else [nn.ReLU(inplace=True)]),
        )


class Stem(nn.Module):
    """Focus over 4x4 patches, from (n, height, width, 3) bytes."""

    def __init__(self, outputs: int) -> None:
        super().__init__()
        self.patches = nn.Conv2d(1, outputs, (PATCH, 3 * PATCH), (PATCH, 3 * PATCH), bias=False)
        self.norm = nn.BatchNorm2d(outputs, momentum=0.03)

    def forward(self, bgr: Tensor) -> Tensor:
        # Read as one channel three times as wide, a frame needs no transposing.
        patches = self.patches(bgr.flatten(2).unsqueeze(1).float())
        return self.norm(patches.contiguous(memory_format=torch.channels_last)).relu_()


class Bottleneck(nn.Module):
    def __init__(self, channels: int) -> None:
        super().__init__()
        self.branch = nn.Sequential(Conv(channels, channels), Conv(channels, channels, 3))

    def forward(self, features: Tensor) -> Tensor:
        return features + self.branch(features)


class CrossStage(nn.Module):
    """A CSP layer: half of the channels go through `depth` blocks, and the rest go round them."""

    def __init__(self, channels: int, depth: int, block: Callable[[int], nn.Module]) -> None:
        super().__init__()
        half = half_of(channels)
        self.through = nn.Sequential(Conv(channels, half), *(block(half) for _ in range(depth)))
        self.round = Conv(channels, channels - half)
        self.merge = Conv(channels, channels)

    def forward(self, features: Tensor) -> Tensor:
        return self.merge(torch.cat([self.through(features), self.round(features)], 1))


class SerialPyramidPooling(nn.Module):
    """SSPP: three 5x5 max-pools in a row see what SPP's 5x5, 9x9 and 13x13 see side by side."""

    def __init__(self, channels: int) -> None:
        super().__init__()
        self.narrow = Conv(channels, channels // 4)
        self.merge = Conv(2 * channels, channels)

    @staticmethod
    def pools(features: Tensor) -> list[Tensor]:
        pooled = [features]
        for _ in range(3):
            pooled.append(nn.functional.max_pool2d(pooled[-1], 5, 1, 2))
        return pooled

    def forward(self, features: Tensor) -> Tensor:
        return self.merge(torch.cat([features, *self.pools(self.narrow(features))], 1))
