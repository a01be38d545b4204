"""Scripted people: each is a function from the time to a face, or to None while unseen."""

import pytest

from orguard.alarm import Alarm
from orguard.detection import Detections, Label

MASK, BARE, INCORRECT = Label
RATES = pytest.mark.parametrize("fps", [5, 12, 30])


def face(label, x=0.0, size=60):
    """`x` is in widths of the usual face."""
    centre = 500 + 60 * x
    return (centre - size / 2, 200 - size / 2, centre + size / 2, 200 + size / 2), label


def script(*steps):
    """Each step is (until when, face)."""
    return lambda time: next((seen for until, seen in steps if time < until), None)


def detections(faces):
    return Detections([box for box, _ in faces], [0.9] * len(faces), [label for _, label in faces])


def play(fps, seconds, *people, alarm=None, start=0):
    alarm = alarm or Alarm()
    events = []
    for index in range(round(seconds * fps)):
        time = start + index / fps
        events += alarm.update(detections([seen for person in people if (seen := person(time))]), time)
    return events


def story(events):
    return [event.reason or event.event for event in events]
