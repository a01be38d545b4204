"""What can happen to a camera's view, for any room. Each scenario returns what went wrong, or None."""

from functools import cache, partial

import cv2
import numpy as np
from skimage import data

from orguard.video import Frame
from orguard.video.health import DAMAGED, Health
from orguard.video.usual_view import BLURRED, CHANGED, MOSTLY_COVERED

FPS = 3
GOWN = np.array([150, 130, 60])


@cache
def _noise(shape):
    return np.random.default_rng(0).normal(0, 2, (shape[0] + 7, shape[1], 1)).round().astype(np.int8).repeat(3, 2)


def sensor_noise(bgr, index):
    return cv2.add(bgr, _noise(bgr.shape)[index % 7 :][: len(bgr)], dtype=cv2.CV_8U)


class Watched:
    """A camera's health. `faults` and `doubts` are those of each frame that was last shown."""

    def __init__(self, zoned=False, usual_view=None):
        self.health, self._zoned, self._index = Health(usual_view=usual_view), zoned, 0

    def show(self, picture, seconds):
        """`picture` may be a function of the seconds since this call."""
        self.faults, self.doubts = [], []
        for step in range(round(seconds * FPS)):
            bgr = picture(step / FPS) if callable(picture) else picture
            self.health.update(Frame(sensor_noise(bgr, self._index), self._index / FPS, self._index), self._zoned)
            self._index += 1
            self.faults.append(self.health.fault)
            self.doubts.append(self.health.view_in_doubt)
        return self


def moved(bgr, across=0.0, down=0.0, degrees=0.0, zoom=1.0):
    """Shifts are shares of the width."""
    height, width = bgr.shape[:2]
    matrix = cv2.getRotationMatrix2D((width / 2, height / 2), degrees, zoom)
    matrix[:, 2] += across * width, down * width
    return cv2.warpAffine(bgr, matrix, (width, height), borderMode=cv2.BORDER_REFLECT)


def with_team(room, random, share):
    """The room over time, with gowned figures who fill `share` of it, and each sway a little."""
    height, width = room.shape[:2]
    count = random.integers(3, 6)
    places, tops, phases = (np.arange(count) + random.uniform(0.2, 0.8, count)) / count, *random.random((2, count))
    folds = cv2.resize(np.roll(data.brick(), random.integers(512), 1)[:150, :200], (2 * width, height))
    gowns = cv2.merge([cv2.convertScaleAbs(folds, alpha=level / 250, beta=level / 2) for level in GOWN])

    def figures(reach, time_s):
        for place, top, phase in zip(places, tops, phases, strict=True):
            x, y = round(width * (place + 0.015 * np.sin(time_s * (0.5 + phase) + 7 * phase))), round(top * height / 4)
            mask = cv2.ellipse(np.zeros((height, width), np.uint8), (x, height), (reach, height - y), 0, 0, 360, 1, -1)
            yield x, cv2.ellipse(mask, (x, y + height // 8), (reach // 2, height // 7), 0, 0, 360, 1, -1)

    reaches = range(width // 20, width, width // 100)
    reach = next(each for each in reaches if np.any([mask for _, mask in figures(each, 0)], 0).mean() >= share)

    def picture(time_s):
        bgr = room.copy()
        for x, mask in figures(reach, time_s):
            left = np.clip(width - x, 0, width)
            cv2.copyTo(gowns[:, left : left + width], mask, bgr)
        return bgr

    return picture


def knocked(room, random, **move):
    camera = Watched(zoned=True).show(room, random.uniform(1, 3))
    picture = moved(
        room, **{name: amount * (1 if name == "zoom" else random.choice([-1, 1])) for name, amount in move.items()}
    )
    restarted = Watched(True, camera.health.usual_view).show(picture, 2)
    if not all(camera.show(picture, 15).doubts + restarted.doubts):
        return "shown"
    if camera.faults[-1] != CHANGED:
        return f"the fault is {camera.faults[-1]}"
    return "no recovery" if camera.show(room, 4).faults[-1] or camera.doubts[-1] else None


def nudged(room, random):
    camera = Watched(zoned=True).show(room, 2).show(moved(room, *random.uniform(-0.007, 0.007, 2)), 14)
    return "hidden" if any(camera.doubts) else camera.faults[-1]


def creeping(room, random):
    """By 2.5 pixels of 640 a second."""
    angle = random.uniform(0, 2 * np.pi)
    across, down = 2.5 / 640 * np.cos(angle), 2.5 / 640 * np.sin(angle) * room.shape[0] / room.shape[1] * 4 / 3
    camera = Watched(zoned=True).show(room, 2).show(lambda time_s: moved(room, across * time_s, down * time_s), 24)
    if not all(camera.doubts[8 * FPS :]):
        return "shown after 20 pixels"
    return None if camera.faults[-1] == CHANGED else "no fault"


def team_enters(room, random, zoned):
    camera = Watched(zoned).show(room, 10).show(with_team(room, random, random.uniform(0.55, 0.65)), 32)
    return next(filter(None, camera.faults), None)


def team_leaves(room, random, zoned):
    camera = Watched(zoned).show(with_team(room, random, random.uniform(0.55, 0.65)), 22)
    return next(filter(None, camera.faults + camera.show(room, 14).faults), None)


def spoilt(room, _random, spoil, causes):
    camera = Watched().show(room, 10).show(spoil(room), 15)
    return None if camera.faults[-1] in causes else f"the fault is {camera.faults[-1]}"


def smeared(room, share=0.58):
    row = round((1 - share) * len(room))
    return cv2.copyMakeBorder(room[:row], 0, len(room) - row, 0, 0, cv2.BORDER_REPLICATE)


def draped(room):
    bgr = room.copy()
    bgr[:, room.shape[1] * 15 // 100 :] = 110, 120, 40
    return bgr


def blurred(room):
    return cv2.GaussianBlur(room, None, room.shape[1] / 100)


COVERED = (MOSTLY_COVERED, "the lens is covered or out of focus")
SCENARIOS = {
    "knocked by 3% of the width": partial(knocked, across=0.03),
    "knocked down by 6%": partial(knocked, down=0.06),
    "knocked by 30%": partial(knocked, across=0.3, down=0.05),
    "rolled by 5 degrees": partial(knocked, degrees=5),
    "zoomed by 10%": partial(knocked, zoom=1.1),
    "nudged by under 1%": nudged,
    "creeping": creeping,
    "a team enters": partial(team_enters, zoned=False),
    "a team enters, with zones": partial(team_enters, zoned=True),
    "the team leaves": partial(team_leaves, zoned=False),
    "the team leaves, with zones": partial(team_leaves, zoned=True),
    "turned away": partial(spoilt, spoil=partial(moved, across=0.4), causes=[CHANGED]),
    "smeared": partial(spoilt, spoil=smeared, causes=[DAMAGED]),
    "draped": partial(spoilt, spoil=draped, causes=COVERED),
    "blurred": partial(spoilt, spoil=blurred, causes=[BLURRED, *COVERED]),
}
