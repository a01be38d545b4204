"""The one type that every kind of data set is read into."""

from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from orguard.detection import Label


@dataclass(frozen=True, eq=False)
class Picture:
    """A picture on disk and what is known of it. Pixels are read only when needed.

    From a class folder it has a `folder_label` and no boxes. With neither, it shows no face.
    Coordinates are pixels of the picture as `read_picture` returns it. Boxes are as annotated, and may stick out.
    """

    path: Path
    boxes: np.ndarray = field(default_factory=lambda: np.empty((0, 4)))  # (n, 4): x0, y0, x1, y1
    labels: np.ndarray = field(default_factory=lambda: np.empty(0, np.int64))  # (n,): `Label` values
    ignored: np.ndarray = field(default_factory=lambda: np.empty((0, 4)))  # (m, 4): neither right nor wrong
    # (n, 5, 2): eyes, nose and mouth corners, the picture's left first; NaN for a face without them.
    keypoints: np.ndarray | None = None
    folder_label: Label | None = None
    collection: str = ""  # in a set merged from several, the one that it came from
    group: str = ""  # the video or other origin that it shares with similar pictures
    time_s: float | None = None  # into that video
    frontal: np.ndarray | None = None  # (n,): 1 for a face that looks at the camera, 0 if not, NaN if the set is silent
    anyone_bare: bool | None = None  # where the set says so; it covers ignored faces too, such as a patient's
    patients: np.ndarray = field(default_factory=lambda: np.empty((0, 4)))  # those of `ignored` that are a patient's


@dataclass(frozen=True)
class Dataset:
    kind: str  # "folders", "COCO", "VOC", "CVAT" or "YOLO"; for several sets, each kind once
    pictures: list[Picture]
    skipped: list[str] = field(default_factory=list)  # "path: cause", for each file that had to be left out
