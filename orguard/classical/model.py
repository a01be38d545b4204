"""A classical model's folder: two cascades, colour filters and, if it has one, a verifier."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from pydantic import Field

from orguard.classical.cascade import Cascade
from orguard.classical.colour_filters import ColourFilters
from orguard.classical.squares import WINDOW
from orguard.classical.verifier import Verifier
from orguard.errors import InputError
from orguard.files.documents import MODEL_FILE, Document

FACE_FILE, MASK_FILE, VERIFIER_FILE = "face.xml", "mask.xml", "verifier.npz"


class Manifest(Document):
    format: Literal[1] = 1
    kind: Literal["classical"] = "classical"
    colour_filters: ColourFilters | None  # None for a model trained on grey pictures
    # With a verifier: how many stages of a cascade a window must pass to be looked at.
    proposal_stages: int | None = Field(default=None, ge=1, le=1000)


@dataclass(frozen=True)
class ClassicalModel:
    manifest: Manifest
    face: Cascade
    mask: Cascade
    verifier: Verifier | None = None

    @classmethod
    def load(cls, folder: Path) -> "ClassicalModel":
        manifest = Manifest.read(folder / MODEL_FILE)
        face, mask = Cascade.load(folder / FACE_FILE), Cascade.load(folder / MASK_FILE)
        if not face.window == mask.window == (WINDOW, WINDOW):
            raise InputError(f"{folder}: both cascades must have a {WINDOW}x{WINDOW} window")
        return cls(manifest, face, mask, Verifier.load(folder / VERIFIER_FILE) if manifest.proposal_stages else None)

    def save(self, folder: Path) -> None:
        """The manifest goes last: a folder without one is not a model."""
        self.face.save(folder / FACE_FILE)
        self.mask.save(folder / MASK_FILE)
        if self.verifier:
            self.verifier.save(folder / VERIFIER_FILE)
        self.manifest.write(folder / MODEL_FILE)
