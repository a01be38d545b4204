"""From a detector's name or folder to a detector, and back to a folder, which keeps its earlier versions."""

import hashlib
import shutil
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from importlib.resources import files
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Literal, Protocol

from pydantic import ConfigDict

from orguard.datasets import Picture
from orguard.datasets.fitted import FITTED_FILE, note_fitted
from orguard.detection import Detector, OperatingPoint
from orguard.detectors import DEFAULT
from orguard.detectors.confirm.confirmer import Confirmer
from orguard.detectors.confirm.detector import ConfirmedDetector
from orguard.detectors.context.classifier import ContextClassifier
from orguard.detectors.hybrid import HybridDetector
from orguard.errors import InputError
from orguard.files.documents import CARD_FILE, MODEL_FILE, Document

HYBRID = "hybrid"
CASCADES = ("cascade", "cascade-paper")
NETWORKS = ("iyolo-nl", "g-ghost")
SHIPPED = (HYBRID, *CASCADES, *NETWORKS)
CALIBRATION_FILE = "calibration.json"
# A calibrated folder holds its own copy of the model: its thresholds mean nothing for any other.
CALIBRATED_MODEL_FOLDER = "model"
# It holds each detector that a command has replaced, as version-1, version-2 and so on.
EARLIER_FOLDER = "earlier"
# The parts of a model, as folders within its own.
PARTS = FINDER, NETWORK, CONFIRMER, CONTEXT = ".", "network", "confirmer", "context"
# A model's folder may also hold its owner's files, which must neither travel with a calibration nor be replaced.
_MODEL_FILES = (
    *(MODEL_FILE, CARD_FILE),
    *("face.xml", "mask.xml", "view-*.xml", "verifier.npz"),
    *("network.onnx", "weights.npz"),
    *("confirmer.json", "confirmer.onnx", "last-layer.npz"),
    *("context.json", "context.onnx", "close-up-layer.npz", "places.npz"),
)


class Calibration(Document):
    format: Literal[1] = 1
    operating_point: OperatingPoint
    confirm: bool = True  # whether the model's confirmer, if it has one, took part
    unconfirmed: OperatingPoint | None = None  # if it did, the point for `--no-confirm`


class _Kind(Document):
    """As much of a model's manifest as says which code reads the rest."""

    model_config = ConfigDict(extra="ignore")
    format: Literal[1] = 1
    kind: Literal["classical", "deep"] = "classical"


class Part(Protocol):
    def save(self, folder: Path) -> None: ...


def _shipped(package: str, *path: str) -> Path:
    return Path(str(files(f"orguard.{package}")), *path)


def locate(name: str | Path) -> tuple[Path, Path]:
    """The folder of a detector's model, and where its calibration lies if it has one."""
    if isinstance(name, str) and name in SHIPPED:
        cascades = _shipped("cascades", CASCADES[0] if name == HYBRID else name)
        model = _shipped("detectors.deep", "weights", name) if name in NETWORKS else cascades
        return model, _shipped("calibration", name, CALIBRATION_FILE)
    folder = Path(name)
    if not folder.is_dir():
        raise InputError(f"no detector '{name}': give {', '.join(SHIPPED)}, or a folder from train or calibrate")
    calibration = folder / CALIBRATION_FILE
    model = folder / CALIBRATED_MODEL_FOLDER if calibration.exists() else folder
    if not (model / MODEL_FILE).exists():
        raise InputError(f"{model} holds no finished model: {MODEL_FILE} is missing")
    return model, calibration


def folder_of(name: str | Path) -> Path | None:
    """None for a shipped detector."""
    return None if name in SHIPPED else Path(name)


def title_of(name: str | Path) -> str:
    """A detector's name in a report. Reports are passed around, so they do not say where its folder lies."""
    return str(name) if name in SHIPPED else Path(name).resolve().name


def holds_detector(folder: Path) -> bool:
    return (folder / CALIBRATION_FILE).exists() or (folder / MODEL_FILE).exists()


def parts_of(name: str | Path) -> dict[str, Path]:
    """Where each part of a detector's model lies. The shipped detectors share theirs."""
    model = locate(name)[0]
    parts = {part: model / part for part in PARTS if (model / part).is_dir()}
    if name == HYBRID:
        parts[NETWORK] = locate(NETWORKS[0])[0]
    if name in SHIPPED and name != "cascade-paper":
        parts[CONFIRMER] = _shipped("detectors.confirm", "weights")
    return parts


def model_files(folder: Path) -> list[Path]:
    """The files of the part of a model that lies in `folder`, its manifest first."""
    return [file for pattern in _MODEL_FILES for file in sorted(folder.glob(pattern)) if file.is_file()]


def copy_parts(parts: dict[str, Path], model: Path) -> None:
    for part, folder in parts.items():
        _copy(model_files(folder), folder, model / part)


def _copy(copied: Iterable[Path], source: Path, target: Path) -> None:
    for file in copied:
        copy = target / file.relative_to(source)
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(file, copy)


def _open_finder(folder: Path) -> Detector:
    # Imported here, so that neither kind waits for the other's libraries.
    if _Kind.read(folder / MODEL_FILE).kind == "deep":
        from orguard.detectors.deep.detector import DeepDetector
        from orguard.detectors.deep.model import DeepModel

        return DeepDetector(DeepModel.load(folder))
    from orguard.detectors.classical.detector import CascadeDetector
    from orguard.detectors.classical.model import ClassicalModel

    return CascadeDetector(ClassicalModel.load(folder))


def shipped_confirmer() -> Confirmer:
    return Confirmer.load(_shipped("detectors.confirm", "weights"))


def _calibration_of(name: str | Path) -> Calibration | None:
    path = locate(name)[1]
    return Calibration.read(path) if path.exists() else None


def _identity(name: str | Path, parts: dict[str, Path]) -> str:
    digest = hashlib.sha256()
    for file in (file for folder in parts.values() for file in model_files(folder) if file.suffix != ".md"):
        digest.update(file.read_bytes())
    return f"{title_of(name)} {digest.hexdigest()[:8]}"


def load_detector(name: str | Path = DEFAULT, confirm: bool = True) -> Detector:
    """Load a shipped detector by name, or a folder that `orguard train`, `adapt` or `calibrate` wrote.

    Without `confirm`, its confirmer and context classifier are left out. Without one of its own, it has the shipped
    context classifier.
    """
    parts, calibration = parts_of(name), _calibration_of(name)
    point = calibration.operating_point if calibration else None
    if calibration and not calibration.confirm:
        parts.pop(CONFIRMER, None)
    elif not confirm and CONFIRMER in parts:
        del parts[CONFIRMER]
        point = calibration.unconfirmed if calibration else None
    detector = _open_finder(parts[FINDER])
    if NETWORK in parts:
        detector = HybridDetector(detector, _open_finder(parts[NETWORK]))
    if CONFIRMER in parts:
        context = ContextClassifier.load(parts[CONTEXT]) if CONTEXT in parts else None
        detector = ConfirmedDetector(detector, Confirmer.load(parts[CONFIRMER]), context)
    else:
        parts.pop(CONTEXT, None)
    detector.operating_point = point or detector.operating_point
    detector.identity = _identity(name, parts)
    return detector


def save_detector(
    name: str | Path,
    folder: Path,
    point: OperatingPoint,
    fitted_on: Sequence[Picture] = (),
    confirm: bool = True,
    refitted: Mapping[str, Part] | None = None,
) -> Path | None:
    """Make `folder` one that `--detector` runs: the model of `name`, with its `refitted` parts, at `point`.

    Returns what `install` does.
    """
    parts, calibration = parts_of(name), _calibration_of(name)
    was_confirmed = CONFIRMER in parts and (not calibration or calibration.confirm)
    confirmed = bool(refitted) or (confirm and was_confirmed)
    unconfirmed = None
    if calibration and confirmed:
        unconfirmed = calibration.unconfirmed if was_confirmed else calibration.operating_point
    if not confirmed:
        parts = {part: path for part, path in parts.items() if part in (FINDER, NETWORK)}
    folder.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(prefix=".draft-", dir=folder) as scratch:
        draft = Path(scratch)
        copy_parts(parts, draft / CALIBRATED_MODEL_FOLDER)
        for part, new in (refitted or {}).items():
            new.save(draft / CALIBRATED_MODEL_FOLDER / part)
        Calibration(operating_point=point, confirm=confirmed, unconfirmed=unconfirmed).write(draft / CALIBRATION_FILE)
        note_fitted(draft, fitted_on, folder_of(name))
        return install(draft, folder)


def install(draft: Path, folder: Path) -> Path | None:
    """Move the detector in `draft` into `folder`. Returns where the one that it replaces is kept, if there was one."""
    models = [".", CALIBRATED_MODEL_FOLDER] if (draft / CALIBRATION_FILE).exists() else ["."]
    old, new = (_detector_files(each, models) for each in (folder, draft))
    kept = _keep(old, folder) if any(file.name == MODEL_FILE for file in old) else None
    # All that can run out of disk is done. Manifests go first and come last, so that no mixture ever opens.
    for file in old:
        file.unlink()
    for part in {file.parent for file in old} - {folder}:
        with suppress(OSError):  # it holds its owner's files
            part.rmdir()
    for file in reversed(new):
        target = folder / file.relative_to(draft)
        target.parent.mkdir(parents=True, exist_ok=True)
        file.replace(target)
    return kept


def _detector_files(folder: Path, models: Sequence[str]) -> list[Path]:
    """Those of a detector whose parts may lie in any of these subfolders; the manifests come first."""
    in_parts = [file for model in models for part in PARTS for file in model_files(folder / model / part)]
    return [*folder.glob(CALIBRATION_FILE), *in_parts, *folder.glob(FITTED_FILE)]


def _keep(detector_files: Sequence[Path], folder: Path) -> Path:
    numbers = [path.name.removeprefix("version-") for path in (folder / EARLIER_FOLDER).glob("version-*")]
    kept = folder / EARLIER_FOLDER / f"version-{max(map(int, filter(str.isdecimal, numbers)), default=0) + 1}"
    _copy(reversed(detector_files), folder, kept)
    return kept if holds_detector(kept) else kept / CALIBRATED_MODEL_FOLDER
