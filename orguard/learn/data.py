"""The training pictures, each read once to check it and to place the faces that have no box."""

import hashlib
import math
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from itertools import compress
from pathlib import Path

import cv2
import numpy as np

from orguard.datasets import Dataset, Picture
from orguard.datasets.groups import Fingerprint, fingerprint, split
from orguard.detection import Detector, Label, box_areas
from orguard.detectors.classical.squares import boxes_of
from orguard.detectors.folders import load_detector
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
_PROFILE_YAW, _NARROWEST_PROFILE = 0.8, 0.55


@dataclass(frozen=True, eq=False)
class Scene:
    picture: Picture  # as its data set describes it
    digest: bytes  # of the pixels
    fingerprint: Fingerprint  # by which near-duplicates are kept on one side of the split
    size: tuple[int, int]  # width and height after `load`, to which all coordinates refer
    source: int  # which of the user's data sets it came from
    faces: list[Face]
    ignored: np.ndarray
    patients: np.ndarray = field(default_factory=lambda: np.empty((0, 4)))  # those of `ignored` that are a patient's
    cached: bool = False  # see `in_memory`

    @property
    def path(self) -> Path:
        return self.picture.path

    @property
    def portrait(self) -> bool:
        """Whether it is from a class folder. It may then show other faces, so it gives no negatives."""
        return self.picture.folder_label is not None

    def load(self) -> np.ndarray:
        return self._cached_pixels.copy() if self.cached else self._read()

    def view(self) -> np.ndarray:
        """The pixels, for a caller that will not change them."""
        return self._cached_pixels if self.cached else self._read()

    def _read(self) -> np.ndarray:
        return _resized(read_picture(self.path), self.size)

    _cached_pixels = cached_property(_read)

    def named_by(self, patterns: Iterable[str]) -> str | None:
        """The first pattern that names this scene's collection: a COCO `source`, or the end of its folder's path."""
        collection = f"/{self.picture.collection}"
        return next((name for name in patterns if collection.endswith(f"/{name.rstrip('/')}")), None)

    @property
    def boxes(self) -> np.ndarray:
        """Those of the faces, and then the ignored ones."""
        return np.vstack([*(face.box for face in self.faces), self.ignored], dtype=float)

    @property
    def face_areas(self) -> np.ndarray:
        """Boxes that negatives must keep clear of."""
        return np.vstack([self.ignored, boxes_of(np.array([face.square for face in self.faces]).reshape(-1, 3))])


def in_memory(scenes: Sequence[Scene], cache_bytes: float) -> list[Scene]:
    """The same scenes, of which as many as fit keep their pixels once read: training reads each dozens of times."""
    totals = np.cumsum([3 * math.prod(scene.size) for scene in scenes])
    return [replace(scene, cached=bool(total <= cache_bytes)) for scene, total in zip(scenes, totals, strict=True)]


def hold_out(scenes: Sequence[Scene], share: float) -> tuple[list[Scene], list[Scene]]:
    """The scenes to train on, and about this share to measure on. No video or near-duplicate lies in both."""
    parts = split([scene.picture for scene in scenes], (1 - share, share), [scene.fingerprint for scene in scenes])
    return list(compress(scenes, parts == 0)), list(compress(scenes, parts == 1))


def repeats_of(scenes: Sequence[Scene], repeats: Mapping[str, int]) -> np.ndarray:
    """How many times each scene counts, by a recipe's table of collections."""
    return np.array([repeats.get(scene.named_by(repeats) or "", 1) for scene in scenes], np.int64)


def _resized(bgr: np.ndarray, size: tuple[int, int]) -> np.ndarray:
    if bgr.shape[1::-1] == size:
        return bgr
    return cv2.resize(bgr, size, interpolation=cv2.INTER_AREA if size[0] < bgr.shape[1] else cv2.INTER_LINEAR)


def with_margin(bgr: np.ndarray, margin: int) -> np.ndarray:
    """A crop has no room around its face for a window."""
    return cv2.copyMakeBorder(bgr, margin, margin, margin, margin, cv2.BORDER_REPLICATE)


def scaled_size(size: Sequence[int], scale: float) -> tuple[int, int]:
    return max(1, round(size[0] * scale)), max(1, round(size[1] * scale))


def _find_face(bgr: np.ndarray, finder: Detector) -> np.ndarray | None:
    """The box of a portrait's main face, as shares of its width and height."""
    for side in (_SEARCH_SIDE, 4 * _SEARCH_SIDE):
        size = scaled_size(bgr.shape[1::-1], side / max(bgr.shape[:2]))
        found = finder.detect(with_margin(_resized(bgr, size), _SEARCH_MARGIN))
        if len(found):
            return (found.boxes[(box_areas(found.boxes) * found.scores).argmax()] - _SEARCH_MARGIN) / np.tile(size, 2)
        if max(bgr.shape[:2]) < 2 * _SEARCH_SIDE:
            break
    return None


def _centred(share: float) -> np.ndarray:
    return 0.5 + np.array([-0.5, -0.5, 0.5, 0.5]) * share


def _with_faces(scene: Scene, shares: np.ndarray) -> Scene:
    """The scene, scaled down, with its faces. A portrait's one face has the box `shares` of its width and height."""
    picture, limit = scene.picture, MAX_SIDE
    if scene.portrait:
        picture = replace(
            picture, boxes=(shares * np.tile(scene.size, 2))[None], labels=np.array([picture.folder_label])
        )
        limit = round(_PORTRAIT_SIDE / min(shares[2:] - shares[:2]))
    scale = min(1, limit / max(scene.size))
    keypoints = None if picture.keypoints is None else picture.keypoints * scale
    faces = faces_of(replace(picture, boxes=picture.boxes * scale, keypoints=keypoints))
    ignored = np.vstack([picture.ignored * scale, *(face.box for face in faces if _only_a_cheek(face))])
    faces = [face for face in faces if not _only_a_cheek(face)]
    return replace(
        scene, size=scaled_size(scene.size, scale), faces=faces, ignored=ignored, patients=picture.patients * scale
    )


def _only_a_cheek(face: Face) -> bool:
    """Whether a bare face is turned so far away that a mask would not show. It would teach that cheeks are bare."""
    width, height = face.box[2:] - face.box[:2]
    return face.label == Label.NO_MASK and face.yaw > _PROFILE_YAW and width < _NARROWEST_PROFILE * height


def read_scenes(
    datasets: Sequence[Dataset], face_share: float | None, advance: Callable[[], None]
) -> tuple[list[Scene], list[str]]:
    """The usable pictures, and a line for each that is not.

    In a class folder's picture the face is centred and spans `face_share`; without one, the default detector looks
    for it. Where it finds none, the face lies where the folder's others do.
    """
    portraits = any(picture.folder_label is not None for dataset in datasets for picture in dataset.pictures)
    finder = load_detector() if portraits and face_share is None else None

    def inspect(source: int, picture: Picture) -> tuple[Scene, np.ndarray | None] | str:
        try:
            bgr = read_picture(picture.path)
        except InputError as error:
            return str(error)
        height, width = bgr.shape[:2]
        if min(height, width) < MIN_SIDE:
            return f"{picture.path}: smaller than {MIN_SIDE} px"
        digest = hashlib.sha256(bgr.data).digest()
        scene = Scene(picture, digest, fingerprint(picture, bgr), (width, height), source, [], picture.ignored)
        return scene, _find_face(bgr, finder) if finder and scene.portrait else None

    inspected, by_folder = [], defaultdict(list)
    skipped = [line for dataset in datasets for line in dataset.skipped]
    for source, dataset in enumerate(datasets):
        for each in parallel_map(partial(inspect, source), dataset.pictures):
            advance()
            if isinstance(each, str):
                skipped.append(each)
            else:
                inspected.append(each)
                by_folder[source, each[0].picture.folder_label].append(each[1])
    usual = {folder: _usual_face(faces, face_share) for folder, faces in by_folder.items()}
    return [
        _with_faces(scene, usual[scene.source, scene.picture.folder_label] if face is None else face)
        for scene, face in inspected
    ], skipped


def _usual_face(folder: Sequence[np.ndarray | None], face_share: float | None) -> np.ndarray:
    found = [face for face in folder if face is not None]
    if len(found) < len(folder) / 4:
        return _centred(face_share or 1)
    usual = np.median(found, axis=0)
    return _centred(1) if box_areas(usual[None])[0] > _TIGHT**2 else usual
