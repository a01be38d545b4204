"""Gradient descent as every network here is trained: mixed precision, averaged weights, and checkpoints."""

import pickle
import time
from abc import ABC, abstractmethod
from collections import defaultdict
from copy import deepcopy
from pathlib import Path
from typing import Any, Generic, TypeVar

import torch
from torch import Tensor, nn

from orguard.errors import InputError, OrguardError
from orguard.files.documents import replacing
from orguard.learn.deep.optimiser import learning_rate
from orguard.learn.deep.recipe import Precision, Schedule
from orguard.learn.progress import Reporter

Net = TypeVar("Net", bound=nn.Module)

CHECKPOINT_FILE = "trainer.pt"
_CHECKPOINT_EVERY_S = 60
_AVERAGED_SHARE = 0.03  # the moving average remembers about this share of the steps so far


def arithmetic(precision: Precision, device: torch.device) -> torch.dtype:
    """`auto` takes half precision only where the hardware has it: emulated, it is slower than full."""
    if precision != "auto":
        return getattr(torch, precision)
    if device.type == "cuda":
        return torch.bfloat16 if torch.cuda.is_bf16_supported(including_emulation=False) else torch.float16
    return torch.bfloat16 if torch.cpu.get_capabilities().get("avx512_bf16") else torch.float32


def placed(network: Net, device: torch.device) -> Net:
    return nn.utils.convert_conv2d_weight_memory_format(network.to(device), torch.channels_last)


def _floats(network: nn.Module) -> list[Tensor]:
    return [tensor for tensor in network.state_dict().values() if tensor.is_floating_point()]


def read_checkpoint(path: Path) -> dict[str, Any] | None:
    try:
        return torch.load(path, "cpu", weights_only=True) if path.exists() else None
    except (pickle.UnpicklingError, RuntimeError, EOFError, LookupError, ValueError, OSError) as error:
        raise InputError(f"{path} is damaged: drop the unfinished run with --restart") from error


class Learner(ABC, Generic[Net]):
    """`average` is the exponential moving average of the weights, which is what ships."""

    def __init__(self, network: Net, schedule: Schedule, precision: Precision, device: torch.device) -> None:
        self.network = placed(network, device).train()
        self.average = deepcopy(self.network).eval()
        self.steps_done = 0
        self.dtype = arithmetic(precision, device)
        self._schedule, self._device = schedule, device
        self._optimisers: list[torch.optim.Optimizer] = []
        self._scaler = torch.GradScaler(device.type, enabled=self.dtype == torch.float16)
        self._averaged_pairs = _floats(self.average), _floats(self.network)

    @abstractmethod
    def step(self) -> dict[str, float]:
        """Learn from one batch, and return the terms of its loss by name."""

    def train(self, resumed: dict[str, Any] | None, checkpoint: Path | None, reporter: Reporter) -> None:
        """Take the rest of the schedule's steps."""
        if resumed:
            self.restore(resumed)
            reporter.say(f"Resuming after step {self.steps_done:,}")
        first, steps, losses = self.steps_done, self._schedule.steps, defaultdict[str, float](float)
        saved = time.monotonic()
        with reporter.task("training", steps - first) as task:
            while self.steps_done < steps:
                terms = self.step()
                done, now = self.steps_done, time.monotonic()
                for name, term in terms.items():
                    losses[name] += (term - losses[name]) / min(done - first, 100)
                listed = ", ".join(f"{name} {loss:.3f}" for name, loss in losses.items())
                task.advance(detail=f"step {done:,} of {steps:,}; {listed}; ")
                if checkpoint and (done in (1, steps) or now - saved > _CHECKPOINT_EVERY_S):
                    with replacing(checkpoint) as draft, draft.open("wb") as file:
                        torch.save(self.state(), file)
                    saved = now

    def state(self) -> dict[str, Any]:
        """Only tensors and plain values, which `torch.load` reads without running any code."""
        return {"steps_done": self.steps_done, "parts": [part.state_dict() for part in self._parts()]}

    def restore(self, state: dict[str, Any]) -> None:
        self.steps_done = state["steps_done"]
        for part, saved in zip(self._parts(), state["parts"], strict=True):
            part.load_state_dict(saved)

    def _parts(self) -> list[Any]:
        return [self.network, self.average, self._scaler, *self._optimisers]

    def _autocast(self) -> torch.autocast:
        return torch.autocast(self._device.type, self.dtype, enabled=self.dtype != torch.float32)

    def _descend(self, loss: Tensor) -> None:
        if not loss.isfinite():
            raise OrguardError(f"the loss is not finite at step {self.steps_done}: lower the recipe's learning_rate")
        self._scaler.scale(loss).backward()
        for optimiser in self._optimisers:
            optimiser.param_groups[0]["lr"] = learning_rate(self.steps_done, self._schedule)
            self._scaler.step(optimiser)
            optimiser.zero_grad()
        self._scaler.update()
        self.steps_done += 1
        torch._foreach_lerp_(*self._averaged_pairs, 1 / (1 + _AVERAGED_SHARE * self.steps_done))
