"""Heads pasted into other rooms, so that a detector cannot tell a face by the street behind it."""

import cv2
import numpy as np

# A head's half width and half height, in those of its face box. The neck and a little of the shoulders come along.
_HEAD = (1.35, 1.45)
_SHOULDERS = (2.2, 2.0)


def paste_heads(bgr: np.ndarray, boxes: np.ndarray, backdrop: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    """A copy of `backdrop`, at the size of `bgr`, that keeps the heads around the xyxy `boxes`.

    Paste some boxes without a face too, or the seam will be learnt as a sign of one.
    """
    weight: np.ndarray = np.zeros(bgr.shape[:2], np.float32)
    for box in boxes:
        centre, half = (box[:2] + box[2:]) / 2, (box[2:] - box[:2]) / 2 * rng.uniform(0.95, 1.25)
        for below, reach in ((-0.15, _HEAD), (2.9, _SHOULDERS)):
            middle, axes = (centre[0], centre[1] + below * half[1]), 2 * half * reach
            cv2.ellipse(weight, (middle, axes.tolist(), 0), (1,), cv2.FILLED)
    feather = 2 * int(rng.integers(1, 4)) + 1
    weight = cv2.blur(weight, (feather, feather))
    return cv2.blendLinear(bgr, cv2.resize(backdrop, bgr.shape[1::-1]), weight, 1 - weight)


def paste_on_body(bgr: np.ndarray, side: float, backdrop: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    """The head in the middle of `bgr`, whose face is `side` pixels wide, on a flat torso in `backdrop`."""
    middle, room = len(bgr) / 2, backdrop.copy()
    if rng.random() < 0.25:
        room[:] = rng.integers(40, 230) + rng.integers(-25, 26, 3)
    colour, half, top = rng.integers(0, 256, 3).tolist(), side * rng.uniform(0.6, 1.5), side * rng.uniform(0.4, 0.9)
    if (shape := rng.random()) < 0.4:
        cv2.rectangle(room, (int(middle - half), int(middle + top)), (int(middle + half), len(bgr)), colour, cv2.FILLED)
    elif shape < 0.85:
        height = side * rng.uniform(1, 2.5)
        cv2.ellipse(room, ((middle, middle + top + height), (2 * half, 2 * height), 0), colour, cv2.FILLED)
    head: np.ndarray = np.zeros(bgr.shape[:2], np.float32)
    axes = (side * np.array([1.15, 1.5]) * rng.uniform(0.85, 1.35)).tolist()
    cv2.ellipse(head, ((middle, middle - 0.08 * side), axes, 0), (1,), cv2.FILLED)
    head = cv2.blur(head, (int(rng.integers(1, 6)),) * 2)
    return cv2.blendLinear(bgr, room, head, 1 - head)


def paste_as_poster(bgr: np.ndarray, side: float, backdrop: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    """A rectangle around the face in the middle of `bgr`, perhaps in a frame, on `backdrop`."""
    half, room = np.minimum(side * np.array([1, 1.2]) * rng.uniform(0.55, 1.3), len(bgr) / 2), backdrop.copy()
    (left, top), (right, bottom) = ((len(bgr) / 2 + way * half).astype(int).tolist() for way in (-1, 1))
    if rng.random() < 0.4:
        cv2.rectangle(room, (left, top), (right, bottom), (int(rng.integers(256)),) * 3, int(rng.integers(2, 12)))
    room[top:bottom, left:right] = bgr[top:bottom, left:right]
    return room


def pass_in_front(
    bgr: np.ndarray, other: np.ndarray, side: float, rng: np.random.Generator
) -> tuple[np.ndarray, np.ndarray]:
    """The head and shoulders in the middle of `other`, beside or below the face in the middle of `bgr`.

    Both faces are `side` pixels wide. It also returns how far each pixel is covered, in 0..1.
    """
    angle, scale = rng.uniform(-0.3, np.pi + 0.3), rng.uniform(0.9, 1.4)
    middle = np.divide(bgr.shape[1::-1], 2)
    centre = middle + np.array([np.cos(angle), 1.2 * np.sin(angle)]) * side * scale * rng.uniform(0.6, 1.1)
    matrix = np.column_stack([np.eye(2) * scale, centre - scale * middle])
    cover: np.ndarray = np.zeros(bgr.shape[:2], np.float32)
    for below, reach in ((-0.1, (1.15, 1.5)), (1.5, (2.6, 1.9))):
        axes = (side * scale * np.array(reach)).tolist()
        cv2.ellipse(cover, ((centre[0], centre[1] + below * side * scale), axes, 0), (1,), cv2.FILLED)
    cover = cv2.blur(cover, (3, 3))
    front = cv2.warpAffine(other, matrix, bgr.shape[1::-1], borderMode=cv2.BORDER_REPLICATE)
    return cv2.blendLinear(front, bgr, cover, 1 - cover), cover


def random_view(bgr: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    """A random square of a picture, to serve as a backdrop."""
    side = max(1, round(min(bgr.shape[:2]) * rng.uniform(0.15, 0.7)))
    top, left = (rng.integers(length - side + 1) for length in bgr.shape[:2])
    return bgr[top : top + side, left : left + side]
