"""An operating-room mask alarm."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from orguard.detection import Detection, Detections, Detector, Label, OperatingPoint
    from orguard.detectors.classical.cascade import Cascade
    from orguard.detectors.folders import load_detector
    from orguard.errors import InputError, OrguardError

__all__ = [
    "Cascade",
    "Detection",
    "Detections",
    "Detector",
    "InputError",
    "Label",
    "OperatingPoint",
    "OrguardError",
    "load_detector",
]

# Imported on first use, so that `orguard --help` does not wait for Numba and OpenCV.
_HOMES = {
    "Cascade": "detectors.classical.cascade",
    "InputError": "errors",
    "OrguardError": "errors",
    "load_detector": "detectors.folders",
}


def __getattr__(name: str) -> Any:
    if name not in __all__:
        raise AttributeError(f"module 'orguard' has no attribute {name!r}")
    return getattr(import_module(f"orguard.{_HOMES.get(name, 'detection')}"), name)
