"""From a detector's name or folder to a detector."""

from importlib.resources import files
from pathlib import Path
from typing import Literal

from orguard.classical.detector import CascadeDetector
from orguard.classical.model import MODEL_FILE, ClassicalModel
from orguard.detection import Detector, OperatingPoint
from orguard.errors import InputError
from orguard.files import Document

SHIPPED = ("cascade", "cascade-paper")
CALIBRATION_FILE = "calibration.json"
# A calibrated folder holds its own copy of the model: its thresholds mean nothing for any other.
CALIBRATED_MODEL_FOLDER = "model"


class Calibration(Document):
    format: Literal[1] = 1
    operating_point: OperatingPoint


def locate(name: str | Path) -> tuple[Path, Path]:
    """The folder of a detector's model, and where its calibration lies if it has one."""
    if isinstance(name, str) and name in SHIPPED:
        models, calibrations = (Path(str(files(f"orguard.{part}"))) for part in ("cascades", "calibration"))
        return models / name, calibrations / name / CALIBRATION_FILE
    folder = Path(name)
    if not folder.is_dir():
        raise InputError(f"no detector '{name}': give {', '.join(SHIPPED)}, or a folder from train or calibrate")
    calibration = folder / CALIBRATION_FILE
    model = folder / CALIBRATED_MODEL_FOLDER if calibration.exists() else folder
    if not (model / MODEL_FILE).exists():
        raise InputError(f"{model} holds no finished model: {MODEL_FILE} is missing")
    return model, calibration


def load_detector(name: str | Path = "cascade") -> Detector:
    """Load a shipped detector by name, or a folder that `orguard train` or `orguard calibrate` wrote."""
    model, calibration = locate(name)
    detector = CascadeDetector(ClassicalModel.load(model))
    if calibration.exists():
        detector.operating_point = Calibration.read(calibration).operating_point
    return detector
