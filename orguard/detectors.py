"""From a detector's name or folder to a detector."""

from importlib.resources import files
from pathlib import Path
from typing import Literal

from pydantic import ConfigDict

from orguard.detection import Detector, OperatingPoint
from orguard.errors import InputError
from orguard.files.documents import MODEL_FILE, Document

CASCADES = ("cascade", "cascade-paper")
NETWORKS = ("iyolo-nl", "g-ghost")
SHIPPED = CASCADES + NETWORKS
DEFAULT = "cascade"
CALIBRATION_FILE = "calibration.json"
# A calibrated folder holds its own copy of the model: its thresholds mean nothing for any other.
CALIBRATED_MODEL_FOLDER = "model"


class Calibration(Document):
    format: Literal[1] = 1
    operating_point: OperatingPoint


class _Kind(Document):
    """As much of a model's manifest as says which code reads the rest."""

    model_config = ConfigDict(extra="ignore")
    format: Literal[1] = 1
    kind: Literal["classical", "deep"] = "classical"


def locate(name: str | Path) -> tuple[Path, Path]:
    """The folder of a detector's model, and where its calibration lies if it has one."""
    if isinstance(name, str) and name in SHIPPED:
        models = files("orguard.cascades") if name in CASCADES else files("orguard.deep") / "weights"
        return Path(str(models / name)), Path(str(files("orguard.calibration") / name / CALIBRATION_FILE))
    folder = Path(name)
    if not folder.is_dir():
        raise InputError(f"no detector '{name}': give {', '.join(SHIPPED)}, or a folder from train or calibrate")
    calibration = folder / CALIBRATION_FILE
    model = folder / CALIBRATED_MODEL_FOLDER if calibration.exists() else folder
    if not (model / MODEL_FILE).exists():
        raise InputError(f"{model} holds no finished model: {MODEL_FILE} is missing")
    return model, calibration


def _open(folder: Path) -> Detector:
    # Imported here, so that neither kind waits for the other's libraries.
    if _Kind.read(folder / MODEL_FILE).kind == "deep":
        from orguard.deep.detector import DeepDetector
        from orguard.deep.model import DeepModel

        return DeepDetector(DeepModel.load(folder))
    from orguard.classical.detector import CascadeDetector
    from orguard.classical.model import ClassicalModel

    return CascadeDetector(ClassicalModel.load(folder))


def load_detector(name: str | Path = DEFAULT, confirm: bool = True) -> Detector:
    """Load a shipped detector by name, or a folder that `orguard train` or `orguard calibrate` wrote."""
    model, calibration = locate(name)
    detector = _open(model)
    if calibration.exists():
        detector.operating_point = Calibration.read(calibration).operating_point
    return detector
