"""The one pass over the pixels. Everything else replays the candidates that it keeps."""

import logging
import os
import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TypeVar

import numpy as np
from rich.console import Console
from rich.progress import track

from orguard.datasets.groups import Fingerprint, fingerprint
from orguard.datasets.model import Picture
from orguard.detection import Detections, box_iou
from orguard.errors import InputError
from orguard.files.pictures import read_picture
from orguard.measure.conditions import lighting_group, sample_skin
from orguard.measure.sway import VIEWS, placed, swayed_views
from orguard.threads import parallel_map

log = logging.getLogger(__name__)

Result = TypeVar("Result")
Finder = Callable[[np.ndarray], Detections]


@dataclass(frozen=True, eq=False)
class Scene:
    """A picture without its pixels. One from a class folder holds a single face, whose box is NaN."""

    picture: Picture
    name: str
    boxes: np.ndarray
    labels: np.ndarray
    candidates: Detections
    lighting: int
    skin: np.ndarray
    fingerprint: Fingerprint
    views: tuple[Detections, ...] = ()  # the candidates in each swayed view, placed on the picture
    fitted: bool = False  # whether the detector that found these was trained or tuned on the picture

    @property
    def has_boxes(self) -> bool:
        return self.picture.folder_label is None

    def overlaps(self, boxes: np.ndarray) -> np.ndarray:
        """IoU of each box with each face. A face without a box may be anywhere, so every box lies on it."""
        return box_iou(boxes, self.boxes) if self.has_boxes else np.ones((len(boxes), 1))


def scene_of(picture: Picture, name: str, bgr: np.ndarray, candidates: Detections) -> Scene:
    """A scene without swayed views."""
    boxes, labels, skin = picture.boxes, picture.labels, sample_skin(bgr, picture.boxes)
    if picture.folder_label is not None:
        boxes, labels = np.full((1, 4), np.nan), np.array([picture.folder_label])
        skin = np.zeros((1, *skin.shape[1:]), np.uint8)
    return Scene(picture, name, boxes, labels, candidates, lighting_group(bgr), skin, fingerprint(picture, bgr))


def infer(pictures: Sequence[Picture], finders: Sequence[Finder], views: int = VIEWS) -> list[list[Scene]]:
    """Read each picture once, and return the scenes as each finder saw them."""
    by_picture = survey(pictures, lambda scene, bgr: [searched(scene, bgr, find, views) for find in finders])
    return [list(scenes) for scenes in zip(*by_picture, strict=True)]


def searched(scene: Scene, bgr: np.ndarray, find: Finder, views: int) -> Scene:
    swayed = tuple(placed(find(view), to_picture) for view, to_picture in swayed_views(bgr, views))
    return replace(scene, candidates=find(bgr), views=swayed)


def survey(pictures: Sequence[Picture], examine: Callable[[Scene, np.ndarray], Result]) -> list[Result]:
    """What `examine` makes of each picture's pixels, and its scene without candidates. It skips unreadable ones."""
    if not pictures:
        raise InputError("the data set holds no pictures")
    root = Path(os.path.commonpath([picture.path.absolute().parent for picture in pictures]))

    def read(picture: Picture) -> Result | None:
        try:
            bgr = read_picture(picture.path)
        except (InputError, OSError) as error:
            log.warning("skipped %s", error)
            return None
        name = picture.path.absolute().relative_to(root).as_posix()
        return examine(scene_of(picture, name, bgr, Detections.empty()), bgr)

    progress = track(
        parallel_map(read, pictures),
        "Detecting",
        len(pictures),
        console=Console(stderr=True),
        transient=True,
        disable=not sys.stderr.isatty(),
    )
    if not (results := [result for result in progress if result is not None]):
        raise InputError(f"none of the {len(pictures)} pictures could be read")
    return results
