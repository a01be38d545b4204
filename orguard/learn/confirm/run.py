"""From data sets to a finder with a new confirmer."""

from collections.abc import Sequence
from copy import deepcopy

import numpy as np
import torch

from orguard.confirm.confirmer import GRAPH_OUTPUTS, Confirmer, LastLayer, Manifest
from orguard.confirm.crops import SIZE
from orguard.deep.model import GRAPH_INPUT
from orguard.deep.nets.export import traced
from orguard.learn.confirm.trainer import ConfirmerTrainer


def to_confirmer(trainer: ConfirmerTrainer, manifest: Manifest) -> Confirmer:
    network = deepcopy(trainer.average).to("cpu", memory_format=torch.contiguous_format)  # type: ignore[call-overload]
    graph = traced(network, (SIZE, SIZE), GRAPH_OUTPUTS, {name: {0: "n"} for name in (GRAPH_INPUT, *GRAPH_OUTPUTS)})
    layer = LastLayer(network.last_layer.weight.detach().numpy().T.copy(), network.last_layer.bias.detach().numpy())
    return Confirmer(manifest, graph, layer, trainer.memory())
