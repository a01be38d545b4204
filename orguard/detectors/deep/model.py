"""A deep model's folder: an ONNX graph to run, and the weights that fine-tuning starts from."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from pydantic import Field

from orguard.detectors.deep.architecture import Architecture
from orguard.errors import InputError
from orguard.files.documents import MODEL_FILE, Document

GRAPH_FILE, WEIGHTS_FILE = "network.onnx", "weights.npz"
GRAPH_INPUT, GRAPH_OUTPUTS = "bgr", ("boxes", "scores")


class Search(Document):
    """How a frame is shown to the network. Sizes are in pixels, as the network sees them."""

    scale: float = Field(default=0.65, ge=0.1, le=4)  # of the first look
    largest_face: int = Field(default=60, ge=32, le=2048)  # for larger ones the frame is looked at again, ever smaller
    second_look: int = Field(default=36, ge=0, le=512)  # each likely face is looked at again at this size; 0 for never
    mirror: bool = False  # and once more, mirrored


class Manifest(Document):
    format: Literal[1] = 1
    kind: Literal["deep"] = "deep"
    classes: tuple[Literal["mask"], Literal["no_mask"], Literal["incorrect"]] = ("mask", "no_mask", "incorrect")
    network: Architecture
    search: Search
    # What a flag's score is multiplied by in a grey picture. Folders without this key were calibrated at 0.9.
    flags_in_grey: float = Field(default=0.9, gt=0, le=1)


@dataclass(frozen=True)
class DeepModel:
    manifest: Manifest
    graph: bytes
    origin: str = "the new model"  # for messages
    weights: bytes | None = None  # not loaded to run

    @classmethod
    def load(cls, folder: Path) -> "DeepModel":
        manifest, path = Manifest.read(folder / MODEL_FILE), folder / GRAPH_FILE
        try:
            return cls(manifest, path.read_bytes(), str(path))
        except OSError as error:
            raise InputError(f"{path}: {error.strerror}") from error

    def save(self, folder: Path) -> None:
        """The manifest goes last: a folder without one is not a model."""
        (folder / GRAPH_FILE).write_bytes(self.graph)
        if self.weights:
            (folder / WEIGHTS_FILE).write_bytes(self.weights)
        self.manifest.write(folder / MODEL_FILE)
