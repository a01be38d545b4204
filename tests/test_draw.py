import numpy as np
import pytest

from orguard.alarm import Alarm
from orguard.detection import LABEL_COLOURS, Detections, Label
from orguard.draw import ALARM_COLOUR, annotate


@pytest.mark.parametrize("label", Label)
def test_boxes_are_drawn_on_a_copy(label):
    bgr = np.zeros((240, 320, 3), np.uint8)
    drawn = annotate(bgr, Detections([[100, 80, 160, 140]], [0.9], [label]))
    assert tuple(drawn[110, 100]) == LABEL_COLOURS[label]
    assert not drawn[110, 130].any()
    assert not bgr.any()


@pytest.mark.parametrize("shape", [(1, 1, 3), (240, 320, 3)])
def test_an_alarm_shows_while_its_face_is_unseen(shape):
    alarm = Alarm()
    alarm.update(Detections([[-5, -5, 60, 60]], [0.9], [Label.NO_MASK]), 0)
    assert tuple(annotate(np.zeros(shape, np.uint8), Detections.empty(), alarm.tracks)[-1, -1]) == ALARM_COLOUR
