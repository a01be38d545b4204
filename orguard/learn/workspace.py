"""The output folder of a training run: it protects a finished model, and knows whether a run can be resumed."""

import hashlib
import shutil
from collections.abc import Sequence
from pathlib import Path
from typing import Any, Literal

from orguard.classical.model import FACE_FILE, MASK_FILE, VERIFIER_FILE, ClassicalModel
from orguard.deep.model import GRAPH_FILE, WEIGHTS_FILE, DeepModel
from orguard.detectors import CALIBRATION_FILE
from orguard.errors import InputError
from orguard.files.documents import MODEL_FILE, Document
from orguard.learn.data import Scene

CARD_FILE = "card.md"
_MODEL_FILES = (MODEL_FILE, FACE_FILE, MASK_FILE, VERIFIER_FILE, GRAPH_FILE, WEIGHTS_FILE, CARD_FILE)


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
    def __init__(self, folder: Path, overwrite: bool) -> None:
        self.folder = folder
        # Apart from the model, since the contact sheet shows people and the model may be passed on.
        self.notes = folder / "training-run"
        self.checkpoints = self.notes / "checkpoints"
        if folder.exists() and not folder.is_dir():
            raise InputError(f"{folder} is a file; --out needs a folder")
        if (folder / CALIBRATION_FILE).exists():
            raise InputError(f"{folder} holds a calibration, which would not fit a new model: choose another --out")
        # Without its manifest, what a run was killed in the middle of saving is that run's own to replace.
        guarded = [MODEL_FILE] if self.checkpoints.exists() else _MODEL_FILES
        if not overwrite and (taken := [name for name in guarded if (folder / name).exists()]):
            raise InputError(f"{folder / taken[0]} exists: choose another --out, or replace the model with --overwrite")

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
            return
        shutil.rmtree(self.checkpoints, ignore_errors=True)
        self.checkpoints.mkdir(parents=True)
        run.write(record)

    def finish(self, model: ClassicalModel | DeepModel, card: str) -> None:
        for name in _MODEL_FILES:
            (self.folder / name).unlink(missing_ok=True)
        (self.folder / CARD_FILE).write_text(card, encoding="utf-8")
        model.save(self.folder)
        shutil.rmtree(self.checkpoints)
