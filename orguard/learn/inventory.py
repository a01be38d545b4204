"""Show what training found in the pictures, and refuse a set that it cannot learn from."""

from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path

import cv2
import numpy as np

from orguard.detection import Label
from orguard.detectors.classical.squares import WINDOW_CONTEXT, Cropper
from orguard.errors import InputError
from orguard.files.pictures import write_picture
from orguard.learn.data import Scene

MIN_FACES = 10
_ANY_POSE = {Label.MASK: np.inf, Label.NO_MASK: np.inf}
_TILE, _COLUMNS, _ROWS, _TITLE = 64, 20, 3, 26


def describe_scenes(scenes: Sequence[Scene]) -> str:
    faces = Counter(face.label for scene in scenes for face in scene.faces)
    empty = sum(not len(scene.face_areas) for scene in scenes)
    counts = ", ".join(f"{faces[label]:,} {label!s}" for label in Label)
    return f"{len(scenes):,} pictures: {counts} faces, and {empty:,} pictures without a face"


def check_enough(scenes: Sequence[Scene], min_side: int, max_yaws: Mapping[Label, float] = _ANY_POSE) -> None:
    """`max_yaws` names the classes that training needs."""
    classes: dict[bytes, Scene] = {}
    for scene in (scene for scene in scenes if scene.portrait):
        if (twin := classes.setdefault(scene.digest, scene)).faces[0].label != scene.faces[0].label:
            raise InputError(f"{twin.path} and {scene.path} are the same picture in two classes: remove the wrong one")
    for label, max_yaw in max_yaws.items():
        usable = sum(
            face.label == label and face.square[2] >= min_side and face.yaw <= max_yaw
            for scene in scenes
            for face in scene.faces
        )
        if usable < MIN_FACES:
            raise InputError(
                f"training needs at least {MIN_FACES} {label!s} faces of {min_side} px or more, besides those "
                f"held out, and found {usable}; a few hundred give a useful model"
            )
    if all(scene.portrait for scene in scenes):
        raise InputError("there are no pictures without faces to learn from: put some of the room in background/")


def write_contact_sheet(path: Path, scenes: Sequence[Scene]) -> None:
    """Random faces of each class as the cascades will frame them, and some backgrounds."""
    groups = {
        str(label): [(scene, face.square) for scene in scenes for face in scene.faces if face.label == label]
        for label in Label
    }
    groups["background"] = [
        (scene, np.array([*np.divide(scene.size, 2), min(scene.size) / WINDOW_CONTEXT]))
        for scene in scenes
        if not len(scene.face_areas)
    ]
    strips = []
    for name, members in groups.items():
        chosen = np.random.default_rng(0).permutation(len(members))[: _ROWS * _COLUMNS]
        strip = np.full((_TITLE + -(-len(chosen) // _COLUMNS) * _TILE, _COLUMNS * _TILE, 3), 255, np.uint8)
        cv2.putText(strip, f"{name}: {len(members)}", (4, 19), cv2.FONT_HERSHEY_SIMPLEX, 0.6, (0, 0, 0), 1, cv2.LINE_AA)
        for place, (scene, square) in enumerate(members[index] for index in chosen):
            y, x = _TITLE + place // _COLUMNS * _TILE, place % _COLUMNS * _TILE
            strip[y : y + _TILE, x : x + _TILE] = Cropper(scene.load()).cut(square[None], _TILE, WINDOW_CONTEXT)[0]
        strips.append(strip)
    write_picture(path, np.vstack(strips))
