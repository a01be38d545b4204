"""Which OpenCV is installed. Nothing here imports it until that is known, since the import may be what fails."""

import re
from importlib import import_module
from importlib.metadata import distributions

from orguard.doctor import Finding

WANTED = "opencv-contrib-python"
_WHEEL = re.compile(r"opencv(-contrib)?-python(-headless|-rolling)?")


def check_opencv() -> Finding:
    """All of OpenCV's wheels install the one package `cv2`, and each overwrites the others' files."""
    names = {(wheel.metadata["Name"] or "").lower().replace("_", "-") for wheel in distributions()}
    wheels = sorted(filter(_WHEEL.fullmatch, names))
    cure = f"run `pip uninstall {' '.join(wheels)}`, then `pip install {WANTED}`" if wheels else f"install {WANTED}"
    if len(wheels) > 1:
        return Finding("fail", "OpenCV", f"{' and '.join(wheels)} clash; {cure}")
    if not opencv_loads():
        return Finding("fail", "OpenCV", f"cv2 cannot be imported; install libgl1 and libglib2.0-0, or {cure}")
    cv2 = import_module("cv2")
    if not hasattr(cv2, "CascadeClassifier"):
        return Finding("warn", "OpenCV", f"this build lacks the contrib modules; {cure}")
    return Finding("ok", "OpenCV", f"{cv2.__version__}, from {wheels[0] if wheels else 'no wheel'}")


def opencv_loads() -> bool:
    try:
        return hasattr(import_module("cv2"), "resize")
    except (ImportError, AttributeError):
        return False
