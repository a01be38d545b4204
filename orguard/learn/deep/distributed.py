"""The processes that train together under `torchrun`; without it, a group of one."""

import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from typing import TypeVar

import torch
from torch import distributed, nn

Value = TypeVar("Value")


@dataclass(frozen=True)
class ProcessGroup:
    device: torch.device
    rank: int = 0
    size: int = 1

    @property
    def is_main(self) -> bool:
        """Only the main process speaks and writes, so the machines need no shared disk."""
        return self.rank == 0

    def broadcast(self, value: Value) -> Value:
        parcel = [value]
        if self.size > 1:
            distributed.broadcast_object_list(parcel)
        return parcel[0]

    def data_parallel(self, network: nn.Module) -> nn.Module:
        return nn.parallel.DistributedDataParallel(network) if self.size > 1 else network


@contextmanager
def join_group() -> Iterator[ProcessGroup]:
    device = torch.device("cpu")
    if torch.cuda.is_available():
        device = torch.device("cuda", int(os.environ.get("LOCAL_RANK", 0)))
        torch.cuda.set_device(device)
    with ExitStack() as stack:
        group = ProcessGroup(device)
        if distributed.is_available() and distributed.is_torchelastic_launched():
            distributed.init_process_group("nccl" if device.type == "cuda" else "gloo")
            stack.callback(distributed.destroy_process_group)
            group = ProcessGroup(device, distributed.get_rank(), distributed.get_world_size())
        # Denormals are many times slower on a CPU, and the gradients of sure answers reach them.
        torch.set_flush_denormal(True)
        stack.callback(torch.set_flush_denormal, False)
        yield group
