"""DINOv2-small (Oquab et al. 2023) in PyTorch, only so that it can be exported: it is never trained."""

import math
from pathlib import Path
from tempfile import TemporaryDirectory

import torch
from onnxruntime.quantization import quant_pre_process, quantize_dynamic
from torch import Tensor, nn
from torch.nn import functional

from orguard.detectors.context.classifier import GRAPH_OUTPUTS
from orguard.detectors.context.crops import SIZE
from orguard.detectors.deep.nets.export import traced
from orguard.errors import InputError
from orguard.learn.pretrained import read_pretrained, standardised

_WIDTH, _HEADS, _BLOCKS, _PATCH = 384, 6, 12, 14
_GRID = SIZE // _PATCH
_FACE, _NEAR = (slice(_GRID // 2 - reach, _GRID // 2 + reach) for reach in (1, 3))


class Describer(nn.Module):
    """From one crop of BGR bytes to its class token, and the means of the patches on the face and near it."""

    def __init__(self, tensors: dict[str, Tensor]) -> None:
        super().__init__()
        self._tensors = tensors
        places = tensors["embeddings.position_embeddings"][0]
        side = math.isqrt(len(places) - 1)
        grid = places[1:].T.reshape(1, _WIDTH, side, side)
        self._places = functional.interpolate(grid, _GRID, mode="bicubic").flatten(2)[0].T
        self._class_token = tensors["embeddings.cls_token"][0] + places[:1]

    def forward(self, bgr: Tensor) -> Tensor:
        kernel, bias = self._pair("embeddings.patch_embeddings.projection")
        patches = functional.conv2d(standardised(bgr), kernel.flip(1), bias, _PATCH).reshape(_WIDTH, -1).T
        tokens = torch.cat([self._class_token, patches + self._places])[None]
        for block in range(_BLOCKS):
            tokens = self._block(tokens, f"encoder.layer.{block}")
        tokens = self._normed(tokens, "layernorm")[0]
        grid = tokens[1:].reshape(_GRID, _GRID, _WIDTH)
        return torch.cat([tokens[0], grid[_FACE, _FACE].mean((0, 1)), grid[_NEAR, _NEAR].mean((0, 1))])[None]

    def _block(self, tokens: Tensor, name: str) -> Tensor:
        parts = [self._pair(f"{name}.attention.attention.{part}") for part in ("query", "key", "value")]
        joined = functional.linear(self._normed(tokens, f"{name}.norm1"), *map(torch.cat, zip(*parts, strict=True)))
        query, key, value = joined.reshape(-1, 3, _HEADS, _WIDTH // _HEADS).permute(1, 2, 0, 3)
        attention = (query @ key.transpose(1, 2) / math.sqrt(_WIDTH // _HEADS)).softmax(2)
        attended = (attention @ value).transpose(0, 1).reshape(1, -1, _WIDTH)
        attended = functional.linear(attended, *self._pair(f"{name}.attention.output.dense"))
        tokens = tokens + attended * self._tensors[f"{name}.layer_scale1.lambda1"]
        hidden = functional.linear(self._normed(tokens, f"{name}.norm2"), *self._pair(f"{name}.mlp.fc1"))
        mixed = functional.linear(functional.gelu(hidden), *self._pair(f"{name}.mlp.fc2"))
        return tokens + mixed * self._tensors[f"{name}.layer_scale2.lambda1"]

    def _normed(self, tokens: Tensor, name: str) -> Tensor:
        return functional.layer_norm(tokens, (_WIDTH,), *self._pair(name), eps=1e-6)

    def _pair(self, name: str) -> tuple[Tensor, Tensor]:
        return self._tensors[f"{name}.weight"], self._tensors[f"{name}.bias"]


def quantised_graph(weights: str) -> bytes:
    """With 7-bit weights: 8 would overflow on processors without VNNI, and give other answers there."""
    try:
        graph = traced(Describer(read_pretrained(weights)), (SIZE, SIZE), GRAPH_OUTPUTS, {})
    except (KeyError, RuntimeError) as error:
        raise InputError(f"{weights}: not the weights of DINOv2-small") from error
    with TemporaryDirectory() as folder:
        path = Path(folder, "graph.onnx")
        path.write_bytes(graph)
        quant_pre_process(path, path, skip_symbolic_shape=True)
        quantize_dynamic(path, path, op_types_to_quantize=["MatMul"], per_channel=True, reduce_range=True)
        return path.read_bytes()
