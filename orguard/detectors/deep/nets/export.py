"""A network as an ONNX graph that goes from bytes to boxes and scores, and as arrays to train on from."""

import warnings
import zipfile
import zlib
from collections.abc import Sequence
from copy import deepcopy
from io import BytesIO
from pathlib import Path

import numpy as np
import onnx
import torch
from torch import Tensor, nn

from orguard.detectors.deep.architecture import STRIDES
from orguard.detectors.deep.model import GRAPH_INPUT, GRAPH_OUTPUTS, WEIGHTS_FILE, DeepModel, Manifest, Search
from orguard.detectors.deep.nets.network import Network
from orguard.errors import InputError
from orguard.files.documents import MODEL_FILE

# Different primes, so that a length in the probe shows which of the input's axes it comes from.
_PICTURES, _ROWS, _COLUMNS = 3, 7, 11
_PROBE = {"n": _PICTURES, "height": _ROWS * STRIDES[-1], "width": _COLUMNS * STRIDES[-1]}


class Scorer(nn.Module):
    """What ships. A score is the chance of a face times that of its class, so scores compare across classes."""

    def __init__(self, network: Network) -> None:
        super().__init__()
        self.network = network

    def forward(self, bgr: Tensor) -> tuple[Tensor, Tensor]:
        prediction = self.network(bgr)
        scores = prediction.objectness.sigmoid().unsqueeze(1) * prediction.classes.transpose(1, 2).sigmoid()
        return prediction.boxes, scores.transpose(1, 2)


def traced(network: nn.Module, size: tuple[int, int], outputs: Sequence[str], axes: dict[str, dict[int, str]]) -> bytes:
    """The ONNX graph of a network that takes a batch of BGR bytes. `axes` names those whose length may vary."""
    graph = BytesIO()
    with warnings.catch_warnings(action="ignore"):
        torch.onnx.export(
            network.eval(),
            (torch.zeros(1, *size, 3, dtype=torch.uint8),),
            graph,  # type: ignore[arg-type]
            input_names=[GRAPH_INPUT],
            output_names=list(outputs),
            dynamic_axes=axes,
            opset_version=17,
            dynamo=False,  # tracing takes a second, and leaves no paths of this machine in the graph
        )
    return graph.getvalue()


def to_onnx(network: Network) -> bytes:
    axes = {GRAPH_INPUT: {0: "n", 1: "height", 2: "width"}} | {name: {0: "n", 1: "points"} for name in GRAPH_OUTPUTS}
    return _with_named_shapes(traced(Scorer(network), (64, 96), GRAPH_OUTPUTS, axes))


def _is_feature_map(shape: list[int]) -> bool:
    """A length of 0 is unknown."""
    return len(shape) == 4 and all(shape) and shape[0] == _PICTURES and shape[2] % _ROWS == shape[3] % _COLUMNS == 0


def _with_named_shapes(graph: bytes) -> bytes:
    """Where it cannot prove two maps equal in size, onnxruntime leaves its fast layout to add or multiply them."""
    model, probe = onnx.load_from_string(graph), onnx.load_from_string(graph)
    for axis, length in zip(probe.graph.input[0].type.tensor_type.shape.dim, _PROBE.values(), strict=False):
        axis.dim_value = length
    for value in onnx.shape_inference.infer_shapes(probe, data_prop=True).graph.value_info:
        axes = value.type.tensor_type.shape.dim
        if _is_feature_map([axis.dim_value for axis in axes]):
            axes[0].dim_param = "n"
            for axis, name in zip(axes[2:], ("height", "width"), strict=True):
                axis.dim_param = f"{name} * {axis.dim_value / _PROBE[name]}"
            model.graph.value_info.append(value)
    return model.SerializeToString()


def to_model(network: Network, search: Search) -> DeepModel:
    """The graph has its batch norms folded in, so the weights are also kept as they were, with kernels in 16 bits."""
    network = deepcopy(network).to("cpu", memory_format=torch.contiguous_format)  # type: ignore[call-overload]
    arrays = {
        name: (tensor.half() if tensor.ndim > 3 else tensor).numpy() for name, tensor in network.state_dict().items()
    }
    weights = BytesIO()
    np.savez_compressed(weights, **arrays)
    return DeepModel(
        Manifest(network=network.architecture, search=search, flags_in_grey=1),
        to_onnx(network),
        weights=weights.getvalue(),
    )


def load_network(folder: Path) -> Network:
    network, path = Network(Manifest.read(folder / MODEL_FILE).network), folder / WEIGHTS_FILE
    try:
        with path.open("rb") as file, np.load(file, allow_pickle=False) as arrays:
            network.load_state_dict({name: torch.from_numpy(arrays[name]) for name in arrays.files})
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from error
    except (ValueError, TypeError, EOFError, RuntimeError, zipfile.BadZipFile, zlib.error) as error:
        raise InputError(f"{path}: damaged, or not the weights of the network in {MODEL_FILE}") from error
    return network
