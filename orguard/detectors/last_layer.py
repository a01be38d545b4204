"""A network's last layer, which a site can refit, and the memory of samples that is stored with it."""

import zipfile
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

import numpy as np

from orguard.errors import InputError
from orguard.files.documents import read_bytes

LAYER_FILE = "last-layer.npz"
_LARGEST_MIB = 256

# The features and classes of some training crops, so that a refit can keep what they taught.
Memory = tuple[np.ndarray, np.ndarray]


def softmax(logits: np.ndarray) -> np.ndarray:
    odds = np.exp(logits - logits.max(1, keepdims=True))
    return odds / odds.sum(1, keepdims=True)


class LastLayer(NamedTuple):
    weights: np.ndarray  # (features, classes)
    bias: np.ndarray

    def logits(self, features: np.ndarray) -> np.ndarray:
        return features @ self.weights + self.bias

    def chances(self, features: np.ndarray) -> np.ndarray:
        return softmax(self.logits(features))


def write_layer(path: Path, layer: LastLayer, memory: Memory) -> None:
    np.savez(path, weights=layer.weights, bias=layer.bias, features=memory[0].astype(np.float16), classes=memory[1])


@contextmanager
def reading_arrays(path: Path, limit_mib: int, what: str) -> Iterator[Mapping[str, np.ndarray]]:
    """The arrays of an .npz file. A `ValueError` in the block refuses the file too."""
    content = BytesIO(read_bytes(path, limit_mib))
    try:
        with np.load(content, allow_pickle=False) as arrays:
            yield arrays
    except (OSError, ValueError, LookupError, TypeError, EOFError, zipfile.BadZipFile, zlib.error) as error:
        raise InputError(f"{path}: not a usable {what}: {error}") from error


def read_layer(path: Path, class_count: int) -> tuple[LastLayer, Memory]:
    with reading_arrays(path, _LARGEST_MIB, "last layer") as arrays:
        weights, bias, features = (arrays[name].astype(np.float32) for name in ("weights", "bias", "features"))
        if (weights.shape, bias.shape) != ((features.shape[1], class_count), (class_count,)):
            raise ValueError("its arrays do not fit together")
        if not all(np.isfinite(array).all() for array in (weights, bias, features)):
            raise ValueError("it holds numbers that are not finite")
        return LastLayer(weights, bias), (features, arrays["classes"].astype(np.int64))
