import numpy as np
import pytest
from pydantic import ValidationError

from orguard.alarm.zones import Zones
from orguard.detection import Detections, Label

LEFT = [(0, 0), (0.5, 0), (0.5, 1), (0, 1)]
CORNER = [(0, 0), (0.5, 0), (0, 0.5)]
CENTRES = np.array([[0.1, 0.1], [0.4, 0.4], [0.9, 0.5]])


@pytest.mark.parametrize("size", [(320, 240), (1920, 1080)])
@pytest.mark.parametrize(
    ("zones", "kept"),
    [
        (Zones(), [0, 1, 2]),
        (Zones(ignore=[CORNER]), [1, 2]),
        (Zones(require=[LEFT]), [0, 1]),
        (Zones(require=[LEFT], ignore=[CORNER]), [1]),
    ],
)
def test_a_face_counts_by_its_centre_at_any_resolution(zones, kept, size):
    faces = Detections(np.hstack([CENTRES * size - 60, CENTRES * size + 60]), [0, 1, 2], [Label.NO_MASK] * 3)
    assert zones.select(faces, *size).scores.tolist() == kept
    assert not zones.select(Detections.empty(), *size)


@pytest.mark.parametrize(
    ("zones", "problem"),
    [
        ({"ignore": [[(0, 0), (1, 1)]]}, "three or more"),
        ({"require": [[(0, 0), (0.5, 0.5), (1, 1)]]}, "not in a line"),
        ({"require": [CORNER], "ignore": [LEFT]}, "no part of the picture"),
    ],
)
def test_zones_that_cannot_work_are_refused(zones, problem):
    with pytest.raises(ValidationError, match=problem):
        Zones(**zones)
