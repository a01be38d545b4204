"""Time the scanner beside OpenCV's, and detectors with and without motion regions."""

import time
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

import cv2
import numpy as np
from skimage import data

from orguard.config import Config
from orguard.datasets.listing import Listing
from orguard.detection import Detector
from orguard.detectors.classical.cascade import Cascade
from orguard.detectors.classical.search import SCALE_FACTOR
from orguard.errors import InputError
from orguard.files.pictures import read_picture
from orguard.monitor import Monitor
from orguard.video import Frame
from orguard.video.demo import HEAD, portrait

NEIGHBORS = 3
STOCK_CASCADES = ("frontalface_default", "frontalface_alt", "frontalface_alt2")
MOST_PICTURES = 24
Work = Callable[[np.ndarray], object]

_PIXELS_A_ROUND = MOST_PICTURES * 640 * 480
_ROUNDS, _ENOUGH_S = 5, 4.0


def stock_cascade(name: str) -> Path:
    return Path(cv2.data.haarcascades) / f"haarcascade_{name}.xml"  # type: ignore[attr-defined]


def bundled_photos() -> list[np.ndarray]:
    """The photographs that scikit-image installs, so that nothing is downloaded."""
    rgb = data.stereo_motorcycle()[0], data.astronaut(), data.coffee(), data.chelsea(), data.rocket()
    return [cv2.cvtColor(picture, cv2.COLOR_RGB2BGR) for picture in rgb]


def photos_in(folder: Path) -> list[np.ndarray]:
    """An even sample of the folder's pictures."""
    paths = Listing.of(folder).pictures
    if not paths:
        raise InputError(f"{folder}: not a folder with pictures")
    return [read_picture(path) for path in paths[:: max(1, len(paths) // MOST_PICTURES)][:MOST_PICTURES]]


def at_size(photos: Sequence[np.ndarray], size: tuple[int, int]) -> list[np.ndarray]:
    """The photos at one size, and fewer of them if that is large."""
    return [cv2.resize(bgr, size) for bgr in photos[: max(1, _PIXELS_A_ROUND // (size[0] * size[1]))]]


def race(rivals: Sequence[Work], pictures: Sequence[np.ndarray]) -> list[float]:
    """Each rival's mean milliseconds a picture, in its median round. They take turns, so noise hits all alike."""
    for rival in rivals:
        rival(pictures[0][:240, :320].copy())  # loads compiled code
    rounds: list[list[float]] = []
    while len(rounds) < _ROUNDS and np.sum(rounds) < _ENOUGH_S * len(rivals):
        rounds.append([_seconds(rival, pictures) for rival in rivals])
    return (1000 * np.median(rounds, 0) / len(pictures)).tolist()


def _seconds(work: Work, pictures: Sequence[np.ndarray]) -> float:
    started = time.perf_counter()
    for picture in pictures:
        work(picture)
    return time.perf_counter() - started


def time_scanner(name: str, pictures: Sequence[np.ndarray]) -> dict[str, float]:
    xml = stock_cascade(name)
    theirs = partial(
        cv2.CascadeClassifier(str(xml)).detectMultiScale2, scaleFactor=SCALE_FACTOR, minNeighbors=NEIGHBORS
    )
    ours = partial(Cascade.load(xml).detect_multi_scale, scale_factor=SCALE_FACTOR, min_neighbors=NEIGHBORS)
    opencv_ms, orguard_ms = race([theirs, ours], [cv2.cvtColor(bgr, cv2.COLOR_BGR2GRAY) for bgr in pictures])
    return {"opencv_ms": opencv_ms, "orguard_ms": orguard_ms, "ratio": opencv_ms / orguard_ms}


def time_detector(detector: Detector, pictures: Sequence[np.ndarray]) -> dict[str, float]:
    (whole_ms,) = race([detector.detect], pictures)
    return {"whole_frame_fps": 1000 / whole_ms, "mog2_fps": _watching_fps(detector, pictures[0])}


def _watching_fps(detector: Detector, room: np.ndarray) -> float:
    """Frames analysed a second while a masked head, a quarter of the frame high, crosses a still room."""
    config, (height, width) = Config(), room.shape[:2]
    monitor, fps = Monitor("bench", detector, config), config.analysis_fps
    head = cv2.resize(portrait(masked=True)[HEAD], (height // 5, height // 4))
    taken = []
    for index in range(1 + round(2 * config.motion.full_scan_s * fps)):
        bgr, top, left = room.copy(), height // 4, width // 4 + index * width // 100
        bgr[top : top + head.shape[0], left : left + head.shape[1]] = head
        started = time.perf_counter()
        monitor.update(Frame(bgr, index / fps, index))
        taken.append(time.perf_counter() - started)
    return 1 / float(np.mean(taken[1:]))
