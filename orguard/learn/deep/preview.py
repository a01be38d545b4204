"""A batch as the network sees it, for the user to check the boxes."""

from collections.abc import Sequence
from pathlib import Path

import cv2
import numpy as np

from orguard.detection import Label
from orguard.files.pictures import write_picture
from orguard.learn.deep.mosaic import Sample
from orguard.learn.deep.tiles import IGNORED

_COLOURS = {
    Label.MASK: (0, 220, 0),
    Label.NO_MASK: (0, 0, 255),
    Label.INCORRECT: (0, 200, 255),
    IGNORED: (200, 200, 200),
}
_COLUMNS, _MOST = 4, 16


def write_preview(path: Path, samples: Sequence[Sample]) -> None:
    pictures = []
    for sample in samples[:_MOST]:
        pictures.append(sample.bgr.copy())
        for box, label in zip(sample.boxes.round().astype(int).tolist(), sample.labels.tolist(), strict=True):
            cv2.rectangle(pictures[-1], box[:2], box[2:], _COLOURS[label])
    pictures += [np.zeros_like(pictures[0])] * (-len(pictures) % _COLUMNS)
    write_picture(
        path, np.vstack([np.hstack(pictures[at : at + _COLUMNS]) for at in range(0, len(pictures), _COLUMNS)])
    )
