"""The context classifier and its folder: a frozen network, and a last layer that a site can refit."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Literal

import numpy as np

from orguard.detection import Label, Role
from orguard.detectors.classical.squares import squares_of
from orguard.detectors.context.crops import SIZE, close_up_of, crop_of
from orguard.detectors.context.places import PLACES_FILE, Patches
from orguard.detectors.deep.runtime import Graph, refusing_unusable
from orguard.detectors.deep.views import gains_for
from orguard.detectors.last_layer import LAYER_FILE, LastLayer, Memory, read_layer, write_layer
from orguard.errors import InputError
from orguard.files.documents import CARD_FILE, Document, read_bytes
from orguard.threads import in_shares

MANIFEST_FILE, GRAPH_FILE, CLOSE_UP_FILE = "context.json", "context.onnx", "close-up-layer.npz"
GRAPH_OUTPUTS = ("features",)
SHIPPED_FOLDER = Path(__file__).with_name("weights")
# A silenced surgeon is worse than a chime. So staff weigh most in training, and from this chance up, someone is staff.
STAFF_FROM = 0.5
_LARGEST_MIB = 256


class Manifest(Document):
    format: Literal[1] = 1


def role_of(chances: np.ndarray) -> Role:
    """From one head's chances by `Role`, or their mean over several views."""
    return Role.STAFF if chances[Role.STAFF] >= STAFF_FROM else Role(1 + int(chances[1:].argmax()))


def describe(network: Graph, crop: np.ndarray) -> np.ndarray:
    """One crop's features. A batch is quantised as a whole, so its crops would change each other's."""
    return network(crop[None])[0][0]


@dataclass(frozen=True, eq=False)
class ContextClassifier:
    """`layer` tells the roles, and `memory` is of its training crops."""

    network: Graph
    layer: LastLayer
    memory: Memory
    close_up_layer: LastLayer  # from a face alone to the confirmer's classes
    card: bytes = b""
    places: Patches = field(default_factory=Patches)  # of things that `adapt` has found to pass for a face

    def features(self, bgr: np.ndarray, boxes: np.ndarray) -> np.ndarray:
        """(n, features) for the faces in these xyxy boxes of a whole picture."""
        gains = gains_for(bgr) if len(boxes) else None
        return self._described([crop_of(bgr, square, gains) for square in squares_of(boxes)])

    def close_up_logits(self, confirmer_crops: Iterable[np.ndarray]) -> np.ndarray:
        return self.close_up_layer.logits(self._described([close_up_of(crop) for crop in confirmer_crops]))

    def _described(self, crops: list[np.ndarray]) -> np.ndarray:
        def describe_share(share: np.ndarray) -> list[np.ndarray]:
            return [np.reshape([describe(self.network, crops[at]) for at in share], (-1, len(self.layer.weights)))]

        return in_shares(describe_share, np.arange(len(crops)), least=1)[0]

    def chances(self, bgr: np.ndarray, boxes: np.ndarray) -> np.ndarray:
        """(n, len(Role))"""
        return self.judge(self.features(bgr, boxes), Patches.of(bgr, boxes))

    def judge(self, features: np.ndarray, patches: Patches) -> np.ndarray:
        chances = self.layer.chances(features)
        chances[self.places.recognise(patches)] = np.eye(len(Role))[Role.NO_PERSON]
        return chances

    @staticmethod
    @cache
    def shipped() -> "ContextClassifier":
        """One for the whole process. Its network starts when the first face comes."""
        return ContextClassifier._read(SHIPPED_FOLDER)

    @classmethod
    def load(cls, folder: Path) -> "ContextClassifier":
        """It is tried at once: a damaged network must not wait for the first bare face to show."""
        classifier = cls._read(folder)
        with refusing_unusable(str(folder / GRAPH_FILE)):
            features = describe(classifier.network, np.zeros((SIZE, SIZE, 3), np.uint8))
            if features.shape != (len(classifier.layer.weights),):
                raise ValueError(f"its output has the shape {features.shape}")
        return classifier

    @classmethod
    def _read(cls, folder: Path) -> "ContextClassifier":
        Manifest.read(folder / MANIFEST_FILE)
        network, card = Graph(read_bytes(folder / GRAPH_FILE, _LARGEST_MIB), GRAPH_OUTPUTS), folder / CARD_FILE
        layer, memory = read_layer(folder / LAYER_FILE, len(Role))
        close_up_layer = read_layer(folder / CLOSE_UP_FILE, len(Label) + 1)[0]
        if len(close_up_layer.weights) != len(layer.weights):
            raise InputError(f"{folder / CLOSE_UP_FILE}: not made for the same network as {LAYER_FILE}")
        places = Patches.read(folder / PLACES_FILE) if (folder / PLACES_FILE).exists() else Patches()
        return cls(network, layer, memory, close_up_layer, read_bytes(card, 1) if card.exists() else b"", places)

    def save(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        (folder / GRAPH_FILE).write_bytes(self.network.onnx)
        (folder / CARD_FILE).write_bytes(self.card)
        write_layer(folder / LAYER_FILE, self.layer, self.memory)
        write_layer(folder / CLOSE_UP_FILE, self.close_up_layer, (self.memory[0][:0], self.memory[1][:0]))
        self.places.write(folder / PLACES_FILE)
        Manifest().write(folder / MANIFEST_FILE)
