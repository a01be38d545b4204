"""Where in a camera's view a mask is required. Corners are fractions of the picture, so any resolution will do."""

from typing import Annotated, Self

import cv2
import numpy as np
from pydantic import AfterValidator, Field, model_validator

from orguard.alarm.heads import centre
from orguard.detection import Detections
from orguard.files.documents import Document

_SMALLEST_AREA = 1e-5
_TRIAL_GRID = 100


def _checked(polygon: list[tuple[float, float]]) -> list[tuple[float, float]]:
    if not all(0 <= fraction <= 1 for corner in polygon for fraction in corner):
        raise ValueError("corners are fractions of the picture's width and height, from 0 to 1, not pixels")
    if len(polygon) < 3 or cv2.contourArea(cv2.convexHull(np.array(polygon, np.float32))) < _SMALLEST_AREA:
        raise ValueError("a zone needs three or more corners that are not in a line")
    return polygon


Polygon = Annotated[list[tuple[float, float]], Field(max_length=100), AfterValidator(_checked)]


class Zones(Document):
    """A camera's zones. A face counts if its centre is in no ignore zone, and in a required zone if there are any."""

    ignore: list[Polygon] = Field(default_factory=list, max_length=50)
    require: list[Polygon] = Field(default_factory=list, max_length=50)

    @model_validator(mode="after")
    def _refuse_blindness(self) -> Self:
        steps = (np.arange(_TRIAL_GRID) + 0.5) / _TRIAL_GRID
        if not any(self._counts(x, y) for x in steps for y in steps):
            raise ValueError("these zones leave no part of the picture watched")
        return self

    def select(self, detections: Detections, width: int, height: int) -> Detections:
        if not (self.ignore or self.require):
            return detections
        return detections[np.array([self.count(centre(box), width, height) for box in detections.boxes.tolist()], bool)]

    def count(self, middle: complex, width: int, height: int) -> bool:
        """Whether a face with this centre, in pixels, counts."""
        return self._counts(middle.real / width, middle.imag / height)

    def _counts(self, x: float, y: float) -> bool:
        def inside(polygons: list[Polygon]) -> bool:
            return any(cv2.pointPolygonTest(np.array(corners, np.float32), (x, y), False) >= 0 for corners in polygons)

        return not inside(self.ignore) and (not self.require or inside(self.require))
