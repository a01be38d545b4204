"""Picture files in and out, always as 8-bit BGR."""

from pathlib import Path

import cv2
import numpy as np

from orguard.errors import InputError

PICTURE_SUFFIXES = frozenset({".bmp", ".jpeg", ".jpg", ".pgm", ".png", ".ppm", ".tif", ".tiff", ".webp"})


def read_picture(path: Path) -> np.ndarray:
    bgr = cv2.imdecode(np.fromfile(path, np.uint8), cv2.IMREAD_COLOR)
    if bgr is None:
        raise InputError(f"{path}: not a picture")
    return bgr


def write_picture(path: Path, bgr: np.ndarray) -> None:
    path.write_bytes(cv2.imencode(path.suffix, bgr)[1].tobytes())
