"""From a detector's name or folder to a detector, and from a detector to a calibrated folder."""

import hashlib
import shutil
from importlib.resources import files
from pathlib import Path
from typing import Literal

from pydantic import ConfigDict

from orguard.detection import Detector, OperatingPoint
from orguard.detectors.confirm.confirmer import Confirmer
from orguard.detectors.confirm.detector import ConfirmedDetector
from orguard.detectors.hybrid import HybridDetector
from orguard.errors import InputError
from orguard.files.documents import CARD_FILE, MODEL_FILE, Document

HYBRID = "hybrid"
CASCADES = ("cascade", "cascade-paper")
NETWORKS = ("iyolo-nl", "g-ghost")
SHIPPED = (HYBRID, *CASCADES, *NETWORKS)
DEFAULT = HYBRID
CALIBRATION_FILE = "calibration.json"
# A calibrated folder holds its own copy of the model: its thresholds mean nothing for any other.
CALIBRATED_MODEL_FOLDER = "model"
# The parts of a model, as folders within its own.
PARTS = FINDER, NETWORK, CONFIRMER = ".", "network", "confirmer"
# A model's folder may also hold its owner's files, which must neither travel with a calibration nor be replaced.
_MODEL_FILES = (
    *(MODEL_FILE, CARD_FILE),
    *("face.xml", "mask.xml", "view-*.xml", "verifier.npz"),
    *("network.onnx", "weights.npz"),
    *("confirmer.json", "confirmer.onnx", "last-layer.npz"),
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


def parts_of(name: str | Path) -> dict[str, Path]:
    """Where each part of a detector's model lies. The shipped detectors share theirs."""
    model = locate(name)[0]
    parts = {FINDER: model} | {part: model / part for part in (NETWORK, CONFIRMER) if (model / part).is_dir()}
    if name == HYBRID:
        parts[NETWORK] = locate(NETWORKS[0])[0]
    if name in SHIPPED and name != "cascade-paper":
        parts[CONFIRMER] = _shipped("detectors.confirm", "weights")
    return parts


def model_files(folder: Path) -> list[Path]:
    """The files of the part of a model that lies in `folder`, its manifest first."""
    return [file for pattern in _MODEL_FILES for file in sorted(folder.glob(pattern)) if file.is_file()]


def copy_parts(parts: dict[str, Path], model: Path) -> None:
    """The finder's manifest goes last: a folder without one is not a model."""
    copies = [(file, model / part / file.name) for part, folder in parts.items() for file in model_files(folder)]
    for file, copy in sorted(copies, key=lambda pair: pair[1] == model / MODEL_FILE):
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
    return f"{name if name in SHIPPED else Path(name).resolve().name} {digest.hexdigest()[:8]}"


def load_detector(name: str | Path = DEFAULT, confirm: bool = True) -> Detector:
    """Load a shipped detector by name, or a folder that `orguard train`, `adapt` or `calibrate` wrote.

    Without `confirm`, its confirmer is left out.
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
        detector = ConfirmedDetector(detector, Confirmer.load(parts[CONFIRMER]))
    detector.operating_point = point or detector.operating_point
    detector.identity = _identity(name, parts)
    return detector


def save_detector(
    name: str | Path, folder: Path, point: OperatingPoint, confirm: bool = True, confirmer: Confirmer | None = None
) -> None:
    """Make `folder` one that `--detector` runs: the model of `name`, with `confirmer` if one is given, at `point`."""
    parts, earlier, model = parts_of(name), _calibration_of(name), folder / CALIBRATED_MODEL_FOLDER
    was_confirmed = CONFIRMER in parts and (not earlier or earlier.confirm)
    confirmed = confirmer is not None or (confirm and was_confirmed)
    unconfirmed = (earlier.unconfirmed if was_confirmed else earlier.operating_point) if earlier else None
    if confirmer or not confirmed:
        parts.pop(CONFIRMER, None)
    draft = folder / f".draft-{CALIBRATED_MODEL_FOLDER}"
    in_place = parts[FINDER].resolve() == model.resolve()
    shutil.rmtree(draft, ignore_errors=True)
    try:
        copy_parts({} if in_place else parts, draft)
        if confirmer:
            confirmer.save(draft / CONFIRMER)
        # All that can run out of disk is done. From here, no old thresholds may be left beside a new model.
        if draft.exists():
            (folder / CALIBRATION_FILE).unlink(missing_ok=True)
            new, old = (draft / CONFIRMER, model / CONFIRMER) if in_place else (draft, model)
            shutil.rmtree(old, ignore_errors=True)
            new.rename(old)
    finally:
        shutil.rmtree(draft, ignore_errors=True)
    calibration = Calibration(operating_point=point, confirm=confirmed, unconfirmed=unconfirmed if confirmed else None)
    calibration.write(folder / CALIBRATION_FILE)
