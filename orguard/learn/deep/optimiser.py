"""Muon for the convolutions and AdamW for the rest, on a warm-up and cosine schedule."""

import math
from collections.abc import Sequence
from functools import reduce
from typing import Any

import torch
from torch import Tensor, nn

from orguard.detectors.deep.nets.heads import Output
from orguard.learn.deep.recipe import Schedule

_MOMENTUM = 0.9
_FINAL_RATE = 0.01
# A polynomial that, applied five times, drives each singular value to about 1 (Jordan et al. 2024).
_QUINTIC = (3.4445, -4.775, 2.0315)


def orthogonalise(matrices: Sequence[Tensor]) -> list[Tensor]:
    """Newton-Schulz on small Gram matrices, those of one size together.

    PyTorch's own Muon works in bfloat16, which most CPUs only emulate.
    """
    wide = [matrix if matrix.shape[0] <= matrix.shape[1] else matrix.T for matrix in matrices]
    for rows in {len(matrix) for matrix in wide}:
        members = [index for index, matrix in enumerate(wide) if len(matrix) == rows]
        whiteners = _inverse_roots(torch.stack([wide[index] @ wide[index].T for index in members]))
        for index, whitener in zip(members, whiteners, strict=True):
            wide[index] = whitener @ wide[index]
    return [done if done.shape == matrix.shape else done.T for done, matrix in zip(wide, matrices, strict=True)]


def _inverse_roots(grams: Tensor) -> Tensor:
    traces = grams.diagonal(dim1=1, dim2=2).sum(1)[:, None, None] + 1e-24
    grams = grams / traces
    factors: list[Tensor] = []
    for _ in range(5):
        if factors:
            grams = factors[-1] @ grams @ factors[-1]
        factors.append(torch.baddbmm(grams, grams, grams, beta=_QUINTIC[1], alpha=_QUINTIC[2]))
        factors[-1].diagonal(dim1=1, dim2=2).add_(_QUINTIC[0])
    return reduce(torch.bmm, factors) * traces.rsqrt()


class Muon(torch.optim.Optimizer):
    def __init__(self, weights: list[Tensor], lr: float, weight_decay: float) -> None:
        super().__init__(weights, {"lr": lr, "weight_decay": weight_decay})

    @torch.no_grad()
    def step(self, closure: Any = None) -> Any:
        for group in self.param_groups:
            aheads = []
            for weight in group["params"]:
                if not self.state[weight]:
                    self.state[weight]["momentum"] = torch.zeros_like(weight)
                momentum = self.state[weight]["momentum"].lerp_(weight.grad, 1 - _MOMENTUM)
                aheads.append(weight.grad.lerp(momentum, _MOMENTUM).permute(0, 2, 3, 1).flatten(1))
            torch._foreach_mul_(group["params"], 1 - group["lr"] * group["weight_decay"])
            for weight, update in zip(group["params"], orthogonalise(aheads), strict=True):
                kernels = weight.permute(0, 2, 3, 1)
                # Scaled to the size of AdamW's steps, so that one learning rate serves both.
                kernels.sub_(update.reshape(kernels.shape), alpha=group["lr"] * 0.2 * math.sqrt(max(update.shape)))


def optimisers_for(network: nn.Module, schedule: Schedule) -> list[torch.optim.Optimizer]:
    dense: list[Tensor] = [
        layer.weight
        for layer in network.modules()
        if isinstance(layer, nn.Conv2d) and not isinstance(layer, Output) and layer.groups == 1
    ]
    taken = set(dense)
    rest = [parameter for parameter in network.parameters() if parameter not in taken]
    return [
        Muon(dense, schedule.learning_rate, schedule.weight_decay),
        torch.optim.AdamW(rest, schedule.learning_rate, betas=(0.9, 0.99), weight_decay=0, fused=True),
    ]


def learning_rate(step: int, schedule: Schedule) -> float:
    warming = min(1, (step + 1) / max(schedule.warm_up * schedule.steps, 1))
    cosine = (1 + math.cos(math.pi * step / schedule.steps)) / 2
    return schedule.learning_rate * warming * (_FINAL_RATE + (1 - _FINAL_RATE) * cosine)
