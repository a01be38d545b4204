"""One step of training, and all that must be saved to take the next one later."""

from collections.abc import Sequence
from copy import deepcopy
from dataclasses import astuple
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from orguard.deep.nets.network import Network
from orguard.errors import OrguardError
from orguard.learn.deep.distill import Teacher
from orguard.learn.deep.distributed import ProcessGroup
from orguard.learn.deep.loss import batch_loss, faces_in
from orguard.learn.deep.mosaic import Composer, Sample
from orguard.learn.deep.optimiser import learning_rate, optimisers_for
from orguard.learn.deep.recipe import DeepRecipe, Precision
from orguard.learn.deep.tiles import SMALLEST_SOURCE, Spot

_AVERAGED_SHARE = 0.03  # the moving average remembers about this share of the steps so far
_HARD_SCORE = 0.15
_MINED_A_PICTURE = 4


def arithmetic(precision: Precision, device: torch.device) -> torch.dtype:
    """`auto` takes half precision only where the hardware has it: emulated, it is slower than full."""
    if precision != "auto":
        return getattr(torch, precision)
    if device.type == "cuda":
        return torch.bfloat16 if torch.cuda.is_bf16_supported(including_emulation=False) else torch.float16
    return torch.bfloat16 if torch.cpu.get_capabilities().get("avx512_bf16") else torch.float32


def _placed(network: Network, device: torch.device) -> Network:
    return nn.utils.convert_conv2d_weight_memory_format(network.to(device), torch.channels_last)


def _floats(network: nn.Module) -> list[Tensor]:
    return [tensor for tensor in network.state_dict().values() if tensor.is_floating_point()]


class Trainer:
    """`average` is the exponential moving average of the weights, which is what ships."""

    def __init__(
        self,
        network: Network,
        composer: Composer,
        recipe: DeepRecipe,
        group: ProcessGroup,
        teacher: Network | None = None,
    ) -> None:
        self.network = _placed(network, group.device)
        self.average: Network = deepcopy(self.network).eval()
        self._teacher = Teacher(_placed(teacher, group.device), self.network) if teacher else None
        self.steps_done = 0
        self.dtype = arithmetic(recipe.precision, group.device)
        self._composer, self._recipe, self._group = composer, recipe, group
        self._shared = group.data_parallel(self.network.train())
        self._optimisers = optimisers_for(self.network, recipe.schedule)
        self._scaler = torch.GradScaler(group.device.type, enabled=self.dtype == torch.float16)
        self._averaged_pairs = _floats(self.average), _floats(self.network)

    def step(self) -> np.ndarray:
        """Learn from one batch. Returns its box, objectness and class losses."""
        schedule, device = self._recipe.schedule, self._group.device
        varied = self.steps_done < schedule.steps * (1 - schedule.plain_ending)
        # The few plain pictures at the end would otherwise replace the batch norms' statistics.
        if self.network.training != varied:
            self.network.train(varied)
        samples = self._composer.batch([self._recipe.seed, self._group.rank, self.steps_done], varied)
        bgr = torch.from_numpy(np.stack([sample.bgr for sample in samples])).to(device)
        with torch.autocast(device.type, self.dtype, enabled=self.dtype != torch.float32):
            prediction = self._shared(bgr)
            gap = self._teacher.gap(bgr) if self._teacher else 0
        losses = batch_loss(prediction, faces_in(samples, device), self._recipe.loss)
        if not losses.loss.isfinite():
            raise OrguardError(f"the loss is not finite at step {self.steps_done}: lower the recipe's learning_rate")
        self._descend(losses.loss + self._recipe.loss.teacher * (1 - self.steps_done / schedule.steps) * gap)
        self.steps_done += 1
        torch._foreach_lerp_(*self._averaged_pairs, 1 / (1 + _AVERAGED_SHARE * self.steps_done))
        self._mine(samples, prediction.boxes.detach(), losses.strays)
        return losses.terms.cpu().numpy()

    def _descend(self, loss: Tensor) -> None:
        self._scaler.scale(loss).backward()
        for optimiser in self._optimisers:
            optimiser.param_groups[0]["lr"] = learning_rate(self.steps_done, self._recipe.schedule)
            self._scaler.step(optimiser)
            optimiser.zero_grad()
        self._scaler.update()

    def _mine(self, samples: Sequence[Sample], boxes: Tensor, strays: Tensor) -> None:
        """The worst false detection in each of a few slices of each picture's points."""
        scores, points = functional.adaptive_max_pool1d(strays, _MINED_A_PICTURE, return_indices=True)
        worst = boxes.gather(1, points[..., None].expand(-1, -1, 4)).cpu().numpy()
        for picture, part in (scores > _HARD_SCORE).nonzero().tolist():
            if (spot := samples[picture].source_of(worst[picture, part])) and spot.side > SMALLEST_SOURCE:
                self._composer.hard_negatives.append(spot)

    def _parts(self) -> list[Any]:
        return [self.network, self.average, self._scaler, *self._optimisers]

    def state(self) -> dict[str, Any]:
        """Only tensors and plain values, which `torch.load` reads without running any code."""
        return {
            "steps_done": self.steps_done,
            "parts": [part.state_dict() for part in self._parts()],
            "hard_negatives": [astuple(spot) for spot in self._composer.hard_negatives],
        }

    def restore(self, state: dict[str, Any]) -> None:
        self.steps_done = state["steps_done"]
        for part, saved in zip(self._parts(), state["parts"], strict=True):
            part.load_state_dict(saved)
        self._composer.hard_negatives.extend(Spot(*values) for values in state["hard_negatives"])
