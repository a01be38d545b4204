"""The training pictures, each read once to check it and to place the faces that have no box."""

import hashlib
import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import compress
from pathlib import Path

import cv2
import numpy as np

from orguard.classical.squares import boxes_of
from orguard.datasets import Dataset, Picture
from orguard.detection import Detector, box_areas
from orguard.detectors import load_detector
from orguard.errors import InputError
from orguard.files.pictures import read_picture
from orguard.learn.faces import Face, faces_of
from orguard.threads import parallel_map

# Larger pictures are scaled down to this many pixels on the longer side, which is ample for a 20 px window.
MAX_SIDE = 1280
MIN_SIDE = 12
_PORTRAIT_SIDE = 192
_SEARCH_SIDE = 96
_SEARCH_MARGIN = 24
# A face that spans this much of its picture was cropped to a face box already.
_TIGHT = 0.8
# A set with more whole pictures than this is gone round so few times that keeping some would gain little.
_MOST_KEPT, _KEPT_BYTES = 2000, 2**30


@dataclass(frozen=True, eq=False)
class Scene:
    path: Path
    digest: bytes  # of the pixels: copies of one picture share it, so they fall on one side of the split
    size: tuple[int, int]  # width and height after `load`, to which all coordinates refer
    source: int  # which of the user's data sets it came from
    faces: list[Face]
    ignored: np.ndarray
    portrait: bool  # from a class folder: it may show other faces, so it gives no negatives
    collection: str
    pixels: np.ndarray | None = None  # see `in_memory`

    def load(self) -> np.ndarray:
        return _resized(read_picture(self.path), self.size) if self.pixels is None else self.pixels.copy()

    @property
    def face_areas(self) -> np.ndarray:
        """Boxes that negatives must keep clear of."""
        return np.vstack([self.ignored, boxes_of(np.array([face.square for face in self.faces]).reshape(-1, 3))])

    def is_held_out(self, share: float) -> bool:
        return int.from_bytes(self.digest[:4]) < share * 2**32


def in_memory(scenes: Sequence[Scene]) -> list[Scene]:
    """The same scenes, with as many whole pictures decoded as fit: a small set's are each read dozens of times."""
    whole = [scene for scene in scenes if not scene.portrait]
    totals = np.cumsum([3 * math.prod(scene.size) for scene in whole])
    kept = list(compress(whole, totals <= _KEPT_BYTES)) if len(whole) <= _MOST_KEPT else []
    pixels = dict(zip(kept, parallel_map(Scene.load, kept), strict=True))
    return [replace(scene, pixels=pixels.get(scene)) for scene in scenes]


def _resized(bgr: np.ndarray, size: tuple[int, int]) -> np.ndarray:
    if bgr.shape[1::-1] == size:
        return bgr
    return cv2.resize(bgr, size, interpolation=cv2.INTER_AREA if size[0] < bgr.shape[1] else cv2.INTER_LINEAR)


def with_margin(bgr: np.ndarray, margin: int) -> np.ndarray:
    """A crop has no room around its face for a window."""
    return cv2.copyMakeBorder(bgr, margin, margin, margin, margin, cv2.BORDER_REPLICATE)


def _scaled_size(bgr: np.ndarray, scale: float) -> tuple[int, int]:
    return max(1, round(bgr.shape[1] * scale)), max(1, round(bgr.shape[0] * scale))


def _find_face(bgr: np.ndarray, finder: Detector) -> np.ndarray | None:
    """The box of a portrait's main face, as shares of its width and height."""
    for side in (_SEARCH_SIDE, 4 * _SEARCH_SIDE):
        size = _scaled_size(bgr, side / max(bgr.shape[:2]))
        found = finder.detect(with_margin(_resized(bgr, size), _SEARCH_MARGIN))
        if len(found):
            return (found.boxes[(box_areas(found.boxes) * found.scores).argmax()] - _SEARCH_MARGIN) / np.tile(size, 2)
        if max(bgr.shape[:2]) < 2 * _SEARCH_SIDE:
            break
    return None


def _centred(share: float) -> np.ndarray:
    return 0.5 + np.array([-0.5, -0.5, 0.5, 0.5]) * share


@dataclass(frozen=True, eq=False)
class _Look:
    picture: Picture
    digest: bytes
    size: tuple[int, int]
    face: np.ndarray | None


def _scene(look: _Look, source: int, usual_face: np.ndarray) -> Scene:
    picture, limit = look.picture, MAX_SIDE
    if picture.folder_label is not None:
        shares = usual_face if look.face is None else look.face
        picture = replace(
            picture, boxes=(shares * np.tile(look.size, 2))[None], labels=np.array([picture.folder_label])
        )
        limit = round(_PORTRAIT_SIDE / min(shares[2:] - shares[:2]))
    scale = min(1, limit / max(look.size))
    keypoints = None if picture.keypoints is None else picture.keypoints * scale
    faces = faces_of(replace(picture, boxes=picture.boxes * scale, keypoints=keypoints))
    size = max(1, round(look.size[0] * scale)), max(1, round(look.size[1] * scale))
    portrait = picture.folder_label is not None
    return Scene(picture.path, look.digest, size, source, faces, picture.ignored * scale, portrait, picture.collection)


def survey(
    datasets: Sequence[Dataset], face_share: float | None, advance: Callable[[], None]
) -> tuple[list[Scene], list[str]]:
    """The usable pictures, and a line for each that is not.

    In a class folder's picture the face is centred and spans `face_share`; without one, the default detector looks
    for it. Where it finds none, the face lies where the folder's others do.
    """
    portraits = any(picture.folder_label is not None for dataset in datasets for picture in dataset.pictures)
    finder = load_detector() if portraits and face_share is None else None

    def look_at(picture: Picture) -> _Look | str:
        try:
            bgr = read_picture(picture.path)
        except InputError as error:
            return str(error)
        if min(bgr.shape[:2]) < MIN_SIDE:
            return f"{picture.path}: smaller than {MIN_SIDE} px"
        face = _find_face(bgr, finder) if finder and picture.folder_label is not None else None
        return _Look(picture, hashlib.sha256(bgr.data).digest(), (bgr.shape[1], bgr.shape[0]), face)

    scenes: list[Scene] = []
    skipped = [line for dataset in datasets for line in dataset.skipped]
    for source, dataset in enumerate(datasets):
        looks = []
        for look in parallel_map(look_at, dataset.pictures):
            advance()
            if isinstance(look, str):
                skipped.append(look)
            else:
                looks.append(look)
        usual = {
            label: _usual_face(looks, label, face_share) for label in {look.picture.folder_label for look in looks}
        }
        scenes += [_scene(look, source, usual[look.picture.folder_label]) for look in looks]
    return scenes, skipped


def _usual_face(looks: list[_Look], label: object, face_share: float | None) -> np.ndarray:
    folder = [look.face for look in looks if look.picture.folder_label == label]
    found = [face for face in folder if face is not None]
    if len(found) < len(folder) / 4:
        return _centred(face_share or 1)
    usual = np.median(found, axis=0)
    return _centred(1) if box_areas(usual[None])[0] > _TIGHT**2 else usual
