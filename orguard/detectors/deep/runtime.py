"""An ONNX graph in onnxruntime: on a CUDA GPU where there is one, or on as many threads as OpenCV has."""

import os
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from importlib import import_module
from typing import Any

import numpy as np

from orguard.detection import Label
from orguard.detectors.deep.model import GRAPH_INPUT, GRAPH_OUTPUTS, DeepModel
from orguard.detectors.deep.views import padded
from orguard.errors import InputError
from orguard.threads import thread_count

_FATAL_ONLY = 4
# In a smaller picture each layer is so brief that threads lose more in handing it over than they gain.
THREADED_FROM_PIXELS = 250_000
# The sizes of regions keep changing, and cuDNN's default is to time every algorithm for each new one.
_CUDA = ("CUDAExecutionProvider", {"cudnn_conv_algo_search": "HEURISTIC"})


def load_onnxruntime() -> Any:
    """Imported late, since cascades without a confirmer have no use for it."""
    os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")  # it is read on import
    return import_module("onnxruntime")


def providers() -> list[Any]:
    return [_CUDA] * (_CUDA[0] in load_onnxruntime().get_available_providers()) + ["CPUExecutionProvider"]


class Graph:
    """A graph that takes a batch of 8-bit BGR pictures. Threads may share it."""

    def __init__(self, onnx: bytes, outputs: Sequence[str]) -> None:
        self.onnx, self._outputs, self._lock = onnx, outputs, threading.Lock()
        self._sessions: dict[tuple[int, int], Any] = {}

    def __call__(self, pictures: np.ndarray) -> list[np.ndarray]:
        threads = thread_count() if pictures[0, ..., 0].size >= THREADED_FROM_PIXELS else 1
        return self._session(threads).run(self._outputs, {GRAPH_INPUT: pictures})

    def _session(self, threads: int) -> Any:
        """A session's number of threads is fixed, and a forked child inherits none of them."""
        key = threads, os.getpid()
        with self._lock:
            if key not in self._sessions:
                onnxruntime = load_onnxruntime()
                options = onnxruntime.SessionOptions()
                options.intra_op_num_threads = threads
                options.log_severity_level = _FATAL_ONLY
                # Threads that slept between layers would gain nothing; between frames they must.
                options.add_session_config_entry("session.force_spinning_stop", "1")
                self._sessions[key] = onnxruntime.InferenceSession(self.onnx, options, providers(), enable_fallback=0)
            return self._sessions[key]


@contextmanager
def refusing_unusable(origin: str) -> Iterator[None]:
    """Turns the failure of a graph's first run into an error that names its file."""
    try:
        yield
    except Exception as error:  # onnxruntime's errors share no narrower class
        cause = " ".join(str(error).rpartition(" : ")[2].split())
        raise InputError(f"{origin}: not a usable network: {cause}") from error


class Runtime:
    """A detector network's graph."""

    def __init__(self, model: DeepModel) -> None:
        self._graph = Graph(model.graph, GRAPH_OUTPUTS)
        with refusing_unusable(model.origin):
            boxes, scores = self.run(np.zeros((1, 1, 3), np.uint8))
            if boxes.shape[1:] != (4,) or scores.shape != (len(boxes), len(Label)):
                raise ValueError(f"its outputs have shapes {boxes.shape} and {scores.shape}")

    def run(self, bgr: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Boxes (points, 4) and scores (points, labels) for a picture of any size."""
        boxes, scores = self._graph(padded(bgr)[None])
        return boxes[0], scores[0]
