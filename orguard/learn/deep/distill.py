"""Distillation: a trained network lends a new one the layers that they share, and shows it the maps to make."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn

from orguard.detectors.deep.architecture import Architecture
from orguard.detectors.deep.nets.network import Network
from orguard.errors import InputError


class Teacher:
    def __init__(self, network: Network, student: Network) -> None:
        self._network = network.eval().requires_grad_(False)
        self._taught, self._learnt = _watch(network), _watch(student)

    def gap(self, bgr: Tensor) -> Tensor:
        """How far the student's maps lie from the teacher's, on the batch that the student has just seen."""
        self._network(bgr)
        gaps = [
            nn.functional.mse_loss(self._learnt[place].float(), taught.float()) / taught.float().square().mean()
            for place, taught in self._taught.items()
        ]
        return torch.stack(gaps).sum()


def check_fit(theirs: Architecture, ours: Architecture) -> None:
    if (theirs.widths, theirs.neck_widths) != (ours.widths, ours.neck_widths):
        raise InputError(
            f"the teacher's widths are {theirs.widths} and {theirs.neck_widths}: use those, or take `teacher` out"
        )


def lend_weights(teacher: Network, student: Network) -> None:
    shapes = {name: tensor.shape for name, tensor in student.state_dict().items()}
    shared = {name: tensor for name, tensor in teacher.state_dict().items() if shapes.get(name) == tensor.shape}
    student.load_state_dict(shared, strict=False)


def _watch(network: Network) -> dict[int, Tensor]:
    """The maps that go into and come out of the neck, renewed by each pass."""
    maps: dict[int, Tensor] = {}

    def keep(_: nn.Module, inputs: tuple[Sequence[Tensor]], outputs: Sequence[Tensor]) -> None:
        maps.update(enumerate([*inputs[0], *outputs]))

    network.neck.register_forward_hook(keep)
    return maps
