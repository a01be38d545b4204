"""The confirmer and its folder: an ONNX graph that describes a head, and a last layer that a site can refit."""

import math
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import ArrayLike
from pydantic import Field

from orguard.detection import Label, OperatingPoint, ScoredFaces
from orguard.detectors.confirm.crops import SIZE, crops_of, off_centre, shifted
from orguard.detectors.deep.runtime import Graph, refusing_unusable
from orguard.detectors.deep.views import gains_for, relit
from orguard.detectors.last_layer import LAYER_FILE, LastLayer, Memory, read_layer, softmax, write_layer
from orguard.files.documents import CARD_FILE, Document, read_bytes
from orguard.threads import in_shares

MANIFEST_FILE, GRAPH_FILE = "confirmer.json", "confirmer.onnx"
GRAPH_OUTPUTS = ("features", "shifts")
NO_FACE = len(Label)  # the class after the labels
_LARGEST_MIB = 256
_CROPS_A_BATCH = 16  # more would no longer fit the processor's cache
# The finder is never taken to be surer than this, so it cannot overrule the confirmer.
_FINDER_DOUBT = 0.03
# A second view hardly ever turns a crop that is this surely no face.
_SURELY_NO_FACE = 0.8


class Manifest(Document):
    format: Literal[1] = 1
    lowest_proposal: float = Field(default=0.05, ge=0, le=1)  # the finder's score from which a head is looked at
    finder_weight: float = Field(default=0.8, ge=0, le=4)  # of the finder's scores, beside 1 for the confirmer's
    operating_point: OperatingPoint = OperatingPoint(0.5, 0.8, 0.8)  # for a model that has not been calibrated


class Examination(NamedTuple):
    boxes: np.ndarray  # (n, 4), centred on each face
    features: np.ndarray  # (n, features)


@dataclass(frozen=True, eq=False)
class Confirmer:
    manifest: Manifest
    graph: bytes
    layer: LastLayer
    memory: Memory
    card: bytes = b""

    @cached_property
    def _network(self) -> Graph:
        return Graph(self.graph, GRAPH_OUTPUTS)

    def view(self, bgr: np.ndarray, boxes: np.ndarray, mirrored: ArrayLike = False) -> Examination:
        """One pass of the network over each box."""
        if not len(boxes):
            return Examination(boxes.copy(), np.empty((0, len(self.layer.weights)), np.float32))
        gains, mirrored = gains_for(bgr), np.broadcast_to(mirrored, len(boxes))

        def describe(share: np.ndarray) -> list[np.ndarray]:
            answers = []
            for batch in np.array_split(share, math.ceil(len(share) / _CROPS_A_BATCH)):
                crops = crops_of(bgr, boxes[batch], mirrored[batch])
                answers.append(self._network(relit(crops.reshape(-1, SIZE, 3), gains).reshape(crops.shape)))
            return [np.vstack(parts) for parts in zip(*answers, strict=True)]

        features, shifts = in_shares(describe, np.arange(len(boxes)), least=1)
        moved = shifted(boxes, shifts, mirrored).clip(0, bgr.shape[1::-1] * 2)
        # The network places only what is a face, and may move anything else out of the picture.
        placed = (moved[:, 2:] - moved[:, :2] >= 1).all(1) & self._may_be_faces(features)
        return Examination(np.where(placed[:, None], moved, boxes), features)

    def examine(self, bgr: np.ndarray, boxes: np.ndarray) -> Examination:
        """The mean of a view of each box and, if it may be a face, a mirrored view of where that one placed it."""
        return self.complete(bgr, boxes, self.view(bgr, boxes), np.zeros(len(boxes), bool))

    def complete(self, bgr: np.ndarray, boxes: np.ndarray, begun: Examination, mirrored: np.ndarray) -> Examination:
        """The rest of an examination, after a first view of each box. It changes the arrays of `begun`."""
        likely = np.flatnonzero(self._may_be_faces(begun.features))
        again = np.flatnonzero(off_centre(boxes, begun.boxes))
        # One batch holds the views the other way round, and new first ones of the faces that lay far off centre.
        later = self.view(bgr, begun.boxes[np.append(likely, again)], np.append(~mirrored[likely], mirrored[again]))
        for first, second in zip(begun, later, strict=True):
            first[again] = second[len(likely) :]
            first[likely] = (first[likely] + second[: len(likely)]) / 2
        return begun

    def judge(self, proposals: ScoredFaces, examination: Examination) -> ScoredFaces:
        """The chance of each label, from the confirmer's scores and the finder's as independent evidence."""
        logits = self.layer.logits(examination.features) + self.finder_logits(proposals)
        return ScoredFaces(examination.boxes, softmax(logits)[:, :NO_FACE])

    def finder_logits(self, proposals: ScoredFaces) -> np.ndarray:
        chances = np.column_stack([proposals.scores, 1 - proposals.presence]).clip(0, 1)
        return self.manifest.finder_weight * np.log(chances + _FINDER_DOUBT)

    def _may_be_faces(self, features: np.ndarray) -> np.ndarray:
        return self.layer.chances(features)[:, NO_FACE] < _SURELY_NO_FACE

    @classmethod
    def load(cls, folder: Path) -> "Confirmer":
        manifest, card = Manifest.read(folder / MANIFEST_FILE), folder / CARD_FILE
        graph = read_bytes(folder / GRAPH_FILE, _LARGEST_MIB)
        layer, memory = read_layer(folder / LAYER_FILE, NO_FACE + 1)
        confirmer = cls(manifest, graph, layer, memory, read_bytes(card, 1) if card.exists() else b"")
        with refusing_unusable(str(folder / GRAPH_FILE)):
            features, shifts = confirmer._network(np.zeros((1, SIZE, SIZE, 3), np.uint8))
            if (features.shape, shifts.shape) != ((1, len(layer.weights)), (1, 4)):
                raise ValueError(f"its outputs have shapes {features.shape} and {shifts.shape}")
        return confirmer

    def save(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        (folder / GRAPH_FILE).write_bytes(self.graph)
        (folder / CARD_FILE).write_bytes(self.card)
        write_layer(folder / LAYER_FILE, self.layer, self.memory)
        self.manifest.write(folder / MANIFEST_FILE)
