"""The confirmer in PyTorch: MobileNetV4-Conv-Small (Qin et al. 2024), with heads for the class and the box."""

from collections import OrderedDict
from pathlib import Path
from typing import Any

import onnx
import torch
from torch import Tensor, nn
from torch.nn import functional

from orguard.detectors.confirm.confirmer import MANIFEST_FILE, NO_FACE, Confirmer
from orguard.detectors.confirm.crops import SIZE
from orguard.errors import InputError
from orguard.learn.confirm.recipe import HUB_WEIGHTS
from orguard.learn.pretrained import read_pretrained, standardised

FEATURES = 256
# Each stage's width; for each block, the depthwise kernels before and after its expansion (0 for none), and its factor.
_STAGES = (
    (96, [(5, 5, 3), (0, 3, 2), (0, 3, 2), (0, 3, 2), (0, 3, 2), (3, 0, 4)]),
    (128, [(3, 3, 6), (5, 5, 4), (0, 5, 4), (0, 5, 3), (0, 3, 4), (0, 3, 4)]),
)
_LAST_WIDTH = 960
_KERNEL_NORM, _LEAST_NORM = 0.6, 1e-3  # about the norm of a pretrained kernel, and that of a dead one


class _FixedKernel(torch.autograd.Function):
    """A depthwise convolution whose kernel does not learn.

    On a CPU, PyTorch's own backward pass for these takes several times as long as the rest of the network.
    """

    @staticmethod
    def forward(context: Any, maps: Tensor, kernel: Tensor, stride: int) -> Tensor:
        context.kernel, context.stride, context.shape = kernel, stride, maps.shape
        return functional.conv2d(maps, kernel, None, stride, kernel.shape[-1] // 2, groups=len(kernel))

    @staticmethod
    def backward(context: Any, *gradients: Tensor) -> tuple[Tensor, None, None]:
        kernel, stride, spread = context.kernel, context.stride, gradients[0]
        if stride > 1:
            spread = spread.new_zeros([context.shape[axis] for axis in (0, 2, 3, 1)]).permute(0, 3, 1, 2)
            spread[:, :, ::stride, ::stride] = gradients[0]
        return (
            functional.conv2d(spread, kernel.flip(2, 3), None, 1, kernel.shape[-1] // 2, groups=len(kernel)),
            None,
            None,
        )


class Depthwise(nn.Conv2d):
    def __init__(self, width: int, kernel: int, stride: int) -> None:
        super().__init__(width, width, kernel, stride, kernel // 2, groups=width, bias=False)
        self.requires_grad_(False)

    def forward(self, maps: Tensor) -> Tensor:
        if not self.training:
            return super().forward(maps)
        return _FixedKernel.apply(maps, self.weight.to(maps.dtype), self.stride[0])


def _normed(convolution: nn.Conv2d, norm: str = "bn", active: bool = True) -> nn.Sequential:
    """The names are those of the pretrained weights."""
    layers = {"conv": convolution, norm: nn.BatchNorm2d(convolution.out_channels)}
    return nn.Sequential(OrderedDict(layers | ({"act": nn.ReLU(inplace=True)} if active else {})))


def _dense(inputs: int, outputs: int, kernel: int = 1, stride: int = 1) -> nn.Conv2d:
    return nn.Conv2d(inputs, outputs, kernel, stride, kernel // 2, bias=False)


class _InvertedBottleneck(nn.Module):
    def __init__(self, inputs: int, outputs: int, before: int, after: int, expansion: int) -> None:
        super().__init__()
        wide, self._residual = inputs * expansion, inputs == outputs
        self.dw_start = _normed(Depthwise(inputs, before, 1), active=False) if before else nn.Identity()
        self.pw_exp = _normed(_dense(inputs, wide))
        self.dw_mid = _normed(Depthwise(wide, after, 1 if self._residual else 2)) if after else nn.Identity()
        self.pw_proj = _normed(_dense(wide, outputs), active=False)

    def forward(self, maps: Tensor) -> Tensor:
        changed = self.pw_proj(self.dw_mid(self.pw_exp(self.dw_start(maps))))
        return maps + changed if self._residual else changed


class Backbone(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.conv_stem, self.bn1 = _dense(3, 32, 3, 2), nn.BatchNorm2d(32)
        stages: list[list[nn.Module]] = [
            [_normed(_dense(32, wide, 3, 2), "bn1"), _normed(_dense(wide, width), "bn1")]
            for wide, width in ((32, 32), (96, 64))
        ]
        inputs = 64
        for width, blocks in _STAGES:
            stages.append(
                [_InvertedBottleneck(width if at else inputs, width, *each) for at, each in enumerate(blocks)]
            )
            inputs = width
        stages.append([_normed(_dense(inputs, _LAST_WIDTH), "bn1")])
        self.blocks = nn.ModuleList(nn.Sequential(*blocks) for blocks in stages)

    def forward(self, rgb: Tensor) -> tuple[Tensor, Tensor]:
        """The last two maps, both at a stride of 32."""
        maps = self.bn1(self.conv_stem(rgb)).relu_()
        for stage in self.blocks[:-1]:
            maps = stage(maps)
        return maps, self.blocks[-1](maps)


class ConfirmerNetwork(nn.Module):
    """From crops (n, SIZE, SIZE, 3) of BGR bytes to their features and shifts. `last_layer` gives the classes."""

    def __init__(self, backbone: Backbone) -> None:
        super().__init__()
        self.backbone = backbone
        self.folded = False  # whether it needs `unfold` before it is trained
        # Pooling tells what is in the crop; the unpooled map tells whether it is in the middle.
        placed = _STAGES[-1][0] * (SIZE // 32) ** 2
        self.hidden = nn.Sequential(
            nn.Linear(_LAST_WIDTH + placed, FEATURES, bias=False), nn.BatchNorm1d(FEATURES), nn.ReLU()
        )
        self.shifts = nn.Linear(FEATURES, 4)
        nn.init.zeros_(self.shifts.weight)
        self.last_layer = nn.Linear(FEATURES, NO_FACE + 1)

    def forward(self, bgr: Tensor) -> tuple[Tensor, Tensor]:
        narrow, wide = self.backbone(standardised(bgr))
        features = self.hidden(torch.cat([wide.mean((2, 3)), narrow.flatten(1)], 1))
        return features, self.shifts(features)


def starting_network(weights: str) -> ConfirmerNetwork:
    """A confirmer from its folder, or a new one on a pretrained backbone."""
    if Path(weights, MANIFEST_FILE).exists():
        return _network_of(Confirmer.load(Path(weights)), weights)
    return ConfirmerNetwork(_pretrained_backbone(weights))


@torch.no_grad()
def _network_of(confirmer: Confirmer, origin: str) -> ConfirmerNetwork:
    """Its graph has the batch norms folded into the convolutions, so those start as the identity: see `unfold`."""
    network, graph = ConfirmerNetwork(Backbone()), onnx.load_from_string(confirmer.graph).graph
    arrays = {each.name: torch.tensor(onnx.numpy_helper.to_array(each)) for each in graph.initializer}
    folded = [node.input[1:] for node in graph.node if node.op_type == "Conv"]
    try:
        for (convolution, norm), (kernel, bias) in zip(_normed_pairs(network), folded, strict=True):
            convolution.weight.copy_(arrays[kernel])
            norm.bias.copy_(arrays[bias])
        (hidden,) = (node.input[1] for node in graph.node if node.op_type == "MatMul")
        arrays |= {"hidden.0.weight": arrays[hidden].T, "last_layer.weight": torch.tensor(confirmer.layer.weights.T)}
        network.load_state_dict(arrays | {"last_layer.bias": torch.tensor(confirmer.layer.bias)}, strict=False)
    except (KeyError, ValueError, RuntimeError) as error:
        raise InputError(f"{origin}: not a confirmer that `orguard train confirmer` made") from error
    network.folded = True
    return network


@torch.no_grad()
def unfold(network: ConfirmerNetwork, crops: Tensor) -> None:
    """Give the batch norms the statistics of these crops, without changing what the network computes."""

    def measure(norm: nn.BatchNorm2d, inputs: tuple[Tensor]) -> None:
        variance, mean = torch.var_mean(inputs[0], (0, 2, 3))
        norm.running_mean, norm.running_var = mean, variance
        norm.weight.copy_((variance + norm.eps).sqrt())
        norm.bias.add_(mean)

    hooks = [norm.register_forward_pre_hook(measure) for _, norm in _normed_pairs(network)]
    network.eval()(crops)
    for hook, (convolution, norm) in zip(hooks, _normed_pairs(network), strict=True):
        hook.remove()
        # Folding scaled each kernel, and with it the effect of a step.
        scales = _KERNEL_NORM / convolution.weight.flatten(1).norm(dim=1).clamp(min=_LEAST_NORM)
        convolution.weight.mul_(scales[:, None, None, None])
        norm.running_mean, norm.running_var = norm.running_mean * scales, norm.running_var * scales**2
        norm.weight.mul_((norm.running_var + norm.eps).sqrt() / (norm.running_var + norm.eps * scales**2).sqrt())


def _normed_pairs(network: ConfirmerNetwork) -> list[tuple[Any, Any]]:
    layers = [layer for layer in network.backbone.modules() if isinstance(layer, nn.Conv2d | nn.BatchNorm2d)]
    return list(zip(layers[::2], layers[1::2], strict=True))


def _pretrained_backbone(weights: str) -> Backbone:
    """It is turned to take BGR."""
    backbone, tensors = Backbone(), read_pretrained(weights)
    try:
        backbone.load_state_dict({name: tensors[name] for name in backbone.state_dict()})
    except (KeyError, RuntimeError) as error:
        raise InputError(f"{weights}: not the weights of timm's mobilenetv4_conv_small") from error
    backbone.conv_stem.weight.data = backbone.conv_stem.weight.data.flip(1)
    return backbone


def describe_weights(weights: str) -> str:
    """The starting weights and their licence, for a card."""
    if weights == HUB_WEIGHTS:
        return f"{weights} (Apache-2.0), which was pretrained on ImageNet-1k"
    return f"{weights} (see its publisher for the licence)"
