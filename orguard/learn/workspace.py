"""The output folder of a training run: it protects a finished model, and knows whether a run can be resumed."""

import hashlib
import shutil
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, Literal

from orguard.datasets import Picture
from orguard.datasets.fitted import were_fitted
from orguard.detection import Detector
from orguard.detectors.folders import (
    CALIBRATION_FILE,
    DEFAULT,
    PARTS,
    folder_of,
    install,
    load_detector,
    model_files,
    title_of,
)
from orguard.errors import InputError
from orguard.files.documents import MODEL_FILE, Document
from orguard.learn.data import Scene


class _Run(Document):
    format: Literal[1] = 1
    recipe: dict[str, Any]
    data: str


def _fingerprint(scenes: Sequence[Scene]) -> str:
    digest = hashlib.sha256()
    for scene in scenes:
        digest.update(scene.digest + bytes([scene.source, *(face.label for face in scene.faces)]))
        digest.update(scene.face_areas.round(2).tobytes())
    return digest.hexdigest()


class Workspace:
    """`rival` is the detector that the new model would replace: `against`, the model in the folder, or the default."""

    def __init__(self, folder: Path, overwrite: bool, against: str | None = None) -> None:
        self.folder = folder
        # Apart from the model, since the contact sheet shows people and the model may be passed on.
        self.notes = folder / "training-run"
        self.checkpoints = self.notes / "checkpoints"
        self.draft = self.checkpoints / "model"
        if folder.exists() and not folder.is_dir():
            raise InputError(f"{folder} is a file; --out needs a folder")
        if (folder / CALIBRATION_FILE).exists():
            raise InputError(f"{folder} holds a calibration, which would not fit a new model: choose another --out")
        # Without its manifest, what a run was killed in the middle of saving is that run's own to replace.
        taken = [file for part in PARTS for file in model_files(folder / part)]
        taken = [*folder.glob(MODEL_FILE)] if self.checkpoints.exists() else taken
        if taken and not overwrite:
            raise InputError(f"{taken[0]} exists: choose another --out, or replace the model with --overwrite")
        self.rival_name, self.rival, self._rival_folder = _rival(against, folder)

    def new_to_rival(self, pictures: Sequence[Picture]) -> list[Picture]:
        """Those that it has learnt from would flatter it."""
        learnt = were_fitted(self._rival_folder, pictures)
        return [picture for picture, was_learnt in zip(pictures, learnt, strict=True) if not was_learnt]

    def begin(self, recipe: Document, scenes: Sequence[Scene], restart: bool) -> None:
        run = _Run(recipe=recipe.model_dump(mode="json"), data=_fingerprint(scenes))
        record = self.checkpoints / "run.json"
        if record.exists() and not restart:
            earlier = _Run.read(record)
            if earlier != run:
                changed = "pictures or labels" if earlier.data != run.data else "settings"
                raise InputError(
                    f"{self.folder} holds an unfinished run with other {changed}: put them back to resume it, "
                    "or drop it with --restart"
                )
        else:
            shutil.rmtree(self.checkpoints, ignore_errors=True)
            self.checkpoints.mkdir(parents=True)
            run.write(record)
        shutil.rmtree(self.draft, ignore_errors=True)
        self.draft.mkdir()

    def finish(self) -> Path | None:
        """Replace the folder's model with the draft. Returns where the old one is kept."""
        kept = install(self.draft, self.folder)
        shutil.rmtree(self.checkpoints)
        return kept


def _rival(against: str | None, folder: Path) -> tuple[str, Detector, Path | None]:
    if against:
        return title_of(against), load_detector(against), folder_of(against)
    with suppress(InputError):  # there is no model, or a damaged one that is being replaced
        return "the model that it replaces", load_detector(folder), folder
    return DEFAULT, load_detector(), None
