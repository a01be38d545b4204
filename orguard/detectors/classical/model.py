"""A classical model's folder: two frontal cascades, colour filters and, if it has them, a verifier and more views."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from orguard.detectors.classical.cascade import Cascade
from orguard.detectors.classical.colour_filters import ColourFilters
from orguard.detectors.classical.search import CascadeSearch, Context, FramedCascade, Framing
from orguard.detectors.classical.squares import WINDOW, WINDOW_CONTEXT
from orguard.detectors.classical.verifier import Scoring, Verifier
from orguard.errors import InputError
from orguard.files.documents import MODEL_FILE, Document

FACE_FILE, MASK_FILE, VERIFIER_FILE, VIEW_FILES = "face.xml", "mask.xml", "verifier.npz", "view-*.xml"
MAX_VIEWS = 16
MIN_WINDOW = 10
ViewName = Annotated[str, Field(pattern=r"^[a-z0-9][a-z0-9_-]{0,31}$")]  # it is part of a file's name


class Manifest(Document):
    format: Literal[1] = 1
    kind: Literal["classical"] = "classical"
    colour_filters: ColourFilters | None  # None for a model trained on grey pictures
    face_context: Context = WINDOW_CONTEXT
    mask_context: Context = WINDOW_CONTEXT
    # The rest needs a verifier. How many stages of a cascade a window must pass to be looked at:
    proposal_stages: int | None = Field(default=None, ge=1, le=1000)
    octave_bonus: float = Field(default=0, ge=0, le=4)  # see `CascadeSearch`
    views: dict[ViewName, Framing] = Field(default={}, max_length=MAX_VIEWS)
    scoring: Scoring = Scoring()

    @model_validator(mode="after")
    def _check_views(self) -> Self:
        if self.views and not self.proposal_stages:
            raise ValueError("views need proposal_stages and a verifier, which names what they find")
        return self


@dataclass(frozen=True)
class ClassicalModel:
    manifest: Manifest
    face: Cascade
    mask: Cascade
    verifier: Verifier | None = None
    views: Mapping[str, Cascade] = field(default_factory=dict)  # by their names in the manifest

    @classmethod
    def load(cls, folder: Path) -> "ClassicalModel":
        manifest = Manifest.read(folder / MODEL_FILE)
        face, mask = Cascade.load(folder / FACE_FILE), Cascade.load(folder / MASK_FILE)
        views = {name: Cascade.load(_view_file(folder, name)) for name in manifest.views}
        sides = {side for cascade in (face, mask, *views.values()) for side in cascade.window}
        if len(sides) > 1 or not MIN_WINDOW <= min(sides) <= WINDOW:
            raise InputError(
                f"{folder}: a model's cascades must share one square window, "
                f"from {MIN_WINDOW}x{MIN_WINDOW} to {WINDOW}x{WINDOW}"
            )
        verifier = Verifier.load(folder / VERIFIER_FILE) if manifest.proposal_stages else None
        return cls(manifest, face, mask, verifier, views)

    def save(self, folder: Path) -> None:
        """The manifest goes last: a folder without one is not a model."""
        self.face.save(folder / FACE_FILE)
        self.mask.save(folder / MASK_FILE)
        for name, cascade in self.views.items():
            cascade.save(_view_file(folder, name))
        if self.verifier:
            self.verifier.save(folder / VERIFIER_FILE)
        self.manifest.write(folder / MODEL_FILE)

    def search(self) -> CascadeSearch:
        manifest = self.manifest
        views = [FramedCascade(self.views[name], framing) for name, framing in manifest.views.items()]
        face = FramedCascade(self.face, Framing(context=manifest.face_context))
        mask = FramedCascade(self.mask, Framing(context=manifest.mask_context))
        return CascadeSearch(face, mask, manifest.proposal_stages, views, manifest.octave_bonus)


def _view_file(folder: Path, name: str) -> Path:
    return folder / VIEW_FILES.replace("*", name)
