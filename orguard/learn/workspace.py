"""The output folder of a training run: it protects a finished model, resumes a run, and judges the new model."""

import hashlib
import shutil
from collections.abc import Sequence
from contextlib import suppress
from itertools import compress
from pathlib import Path
from typing import Any, Literal

import numpy as np

from orguard.datasets.fitted import note_fitted, were_fitted
from orguard.detection import Detector
from orguard.detectors import DEFAULT, folders
from orguard.errors import InputError
from orguard.files.documents import CARD_FILE, MODEL_FILE, Document
from orguard.learn.data import Scene
from orguard.learn.intake import SKIPPED_SHOWN, Intake, Request
from orguard.learn.inventory import describe_scenes, write_contact_sheet
from orguard.learn.progress import Reporter
from orguard.learn.recipe import BaseRecipe, FinderRecipe
from orguard.measure.advice import advise
from orguard.measure.comparison import compare


class _Run(Document):
    format: Literal[1] = 1
    recipe: dict[str, Any]
    data: str


class Workspace:
    """`start` names the detector from which the new model takes weights or parts, if the user gave one."""

    def __init__(self, request: Request, reporter: Reporter, start: str | None = None) -> None:
        self.folder = folder = request.out
        # Apart from the model, since the contact sheet shows people and the model may be passed on.
        self.notes = folder / "training-run"
        self.checkpoints = self.notes / "checkpoints"
        self.draft = self.checkpoints / "model"
        if folder.exists() and not folder.is_dir():
            raise InputError(f"{folder} is a file; --out needs a folder")
        if (folder / folders.CALIBRATION_FILE).exists():
            raise InputError(f"{folder} holds a calibration, which would not fit a new model: choose another --out")
        # A run that was killed while saving leaves files without a manifest, and may replace them when it resumes.
        taken = [file for part in folders.PARTS for file in folders.model_files(folder / part)]
        taken = [*folder.glob(MODEL_FILE)] if self.checkpoints.exists() else taken
        if taken and not request.overwrite:
            raise InputError(f"{taken[0]} exists: choose another --out, or replace the model with --overwrite")
        self._restart, self._reporter, self._start = request.restart, reporter, folders.folder_of(start or DEFAULT)
        self._rival_name, self._rival, self._rival_folder = _rival(request.against or start, folder)

    def begin(self, recipe: BaseRecipe, intake: Intake, **settings: str | None) -> None:
        """Begin a run, or resume one with the same recipe, pictures and further `settings`."""
        run = _Run(recipe=recipe.model_dump(mode="json") | settings, data=_digest(intake.scenes + intake.held_out))
        record = self.checkpoints / "run.json"
        # A run that ended before it saved anything has nothing to resume or to lose.
        shutil.rmtree(self.draft, ignore_errors=True)
        saved = [path for path in self.checkpoints.rglob("*") if path.is_file()]
        if record in saved and len(saved) > 1 and not self._restart:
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
        self.draft.mkdir()
        left_out, samples = self.notes / "left-out.txt", self.notes / "samples.jpg"
        left_out.write_text("\n".join(intake.skipped), encoding="utf-8", errors="backslashreplace")
        if len(intake.skipped) > SKIPPED_SHOWN:
            self._reporter.say(f"All {len(intake.skipped):,} files that were left out are listed in {left_out}")
        write_contact_sheet(samples, intake.scenes)
        self._reporter.say(f"Check that each face fills its tile in {samples}")

    def conclude(
        self, part: str, description: Sequence[str], recipe: BaseRecipe, intake: Intake, *lenders: Path | None
    ) -> None:
        """Judge the draft, write the card of the `part` that was trained, and put the draft in place.

        `lenders` are the folders of models that it learnt from, other than its start.
        """
        if isinstance(recipe, FinderRecipe) and recipe.confirm:
            folders.shipped_confirmer().save(self.draft / folders.CONFIRMER)
        note_fitted(self.draft, [scene.picture for scene in intake.scenes], self._start, *lenders)
        with self._reporter.task("measuring", 1):
            held_out = [scene.picture for scene in intake.held_out]
            unseen = ~np.any([were_fitted(each, held_out) for each in (self._rival_folder, self.draft)], axis=0)
            new, names = folders.load_detector(self.draft), (self._rival_name, "the new model")
            comparison = compare(self._rival, new, list(compress(held_out, unseen)), names)
        sections = {
            "Data": f"- {describe_scenes(intake.scenes)}",
            "Model": "\n".join(f"- {line}" for line in description),
            "On the held-out pictures": f"```\n{comparison}\n```",
            "Recipe": f"```json\n{recipe.without_paths().model_dump_json(indent=2)}\n```",
        }
        card = "# Model card\n" + "".join(f"\n## {title}\n\n{body}\n" for title, body in sections.items())
        (self.draft / part / CARD_FILE).write_text(card, encoding="utf-8")
        kept = folders.install(self.draft, self.folder)
        shutil.rmtree(self.checkpoints)
        untuned = "The new model's thresholds are untuned: choose them with `orguard calibrate`, on other pictures."
        self._reporter.say(f"{comparison}\n{untuned}\n{advise(comparison, self.folder, kept)}")


def _digest(scenes: Sequence[Scene]) -> str:
    digest = hashlib.sha256()
    for scene in scenes:
        digest.update(scene.digest + bytes([scene.source, *(face.label for face in scene.faces)]))
        digest.update(scene.face_areas.round(2).tobytes())
    return digest.hexdigest()


def _rival(name: str | None, folder: Path) -> tuple[str, Detector, Path | None]:
    """The detector that the new model would replace: the named one, the model in the folder, or the default."""
    if name:
        return folders.title_of(name), folders.load_detector(name), folders.folder_of(name)
    with suppress(InputError):  # there is no model, or a damaged one that is being replaced
        return "the model that it replaces", folders.load_detector(folder), folder
    return DEFAULT, folders.load_detector(), None
