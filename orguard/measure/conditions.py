"""What makes a face easy or hard to find: its size, its pose, its skin tone and the light."""

from itertools import pairwise

import cv2
import numpy as np

from orguard.datasets import Picture
from orguard.detection import box_areas
from orguard.light import Light, judge_light

UNKNOWN = "unknown"

SIZE_EDGES = (16, 24, 32, 48, 64, 96)
SIZES = (
    f"under {SIZE_EDGES[0]} px",
    *(f"{low} to {high} px" for low, high in pairwise(SIZE_EDGES)),
    f"{SIZE_EDGES[-1]} px or more",
    UNKNOWN,
)

POSES = ("turned or tilted", "frontal", UNKNOWN)
_MOST_ROLL_DEGREES = 15

# Individual typology angles, in degrees: the usual six classes, merged in pairs.
_TONE_EDGES = (10, 41)
SKIN_TONES = ("dark", "medium", "light", UNKNOWN)

_BRIGHTNESS_EDGES = (70, 170)
LIGHTINGS = ("dim", "normal", "bright", "colour cast", "no colour")
WHITE_LIGHTINGS = 3  # the first ones

# Between the hairline and the top of a mask, as shares of the face's box.
_SKIN_COLUMNS = np.linspace(0.3, 0.7, 8)
_SKIN_ROWS = np.linspace(0.08, 0.38, 8)


def face_sides(boxes: np.ndarray) -> np.ndarray:
    return np.sqrt(box_areas(boxes))


def size_groups(boxes: np.ndarray) -> np.ndarray:
    """Indices into `SIZES`. A face without a box has NaN for one."""
    sides = face_sides(boxes)
    return np.where(np.isnan(sides), SIZES.index(UNKNOWN), np.digitize(sides, SIZE_EDGES))


def pose_groups(picture: Picture, faces: int) -> np.ndarray:
    """Indices into `POSES`: as the set says, or else frontal if the eyes are level with the nose between them."""
    frontal = np.full(faces, np.nan) if picture.frontal is None else picture.frontal
    if picture.keypoints is not None:
        left, right, nose = np.moveaxis(picture.keypoints[:, :3], 1, 0)
        (across, down), (nose_across, nose_down) = (right - left).T, (nose - left).T
        along = nose_across * across + nose_down * down
        level = np.abs(np.degrees(np.arctan2(down, across))) <= _MOST_ROLL_DEGREES
        by_keypoints = np.where(np.isnan(along), np.nan, level & (along > 0) & (along < across**2 + down**2))
        frontal = np.where(np.isnan(frontal), by_keypoints, frontal)
    return np.nan_to_num(frontal, nan=POSES.index(UNKNOWN)).astype(np.int64)


def lighting_group(bgr: np.ndarray) -> int:
    """An index into `LIGHTINGS`."""
    light = judge_light(bgr)
    if light is not Light.WHITE:
        return LIGHTINGS.index("no colour" if light is Light.GREY else "colour cast")
    return int(np.digitize(bgr[::16, ::16].mean(), _BRIGHTNESS_EDGES))


def sample_skin(bgr: np.ndarray, boxes: np.ndarray) -> np.ndarray:
    """A few BGR pixels from the part of each face that no mask covers, as (n, 64, 3)."""
    x0, y0, x1, y1 = boxes.T[..., None]
    columns = (x0 + (x1 - x0) * _SKIN_COLUMNS).astype(int).clip(0, bgr.shape[1] - 1)
    rows = (y0 + (y1 - y0) * _SKIN_ROWS).astype(int).clip(0, bgr.shape[0] - 1)
    return bgr[rows[:, :, None], columns[:, None]].reshape(len(boxes), _SKIN_ROWS.size * _SKIN_COLUMNS.size, 3)


def typology_angles(pixels: np.ndarray) -> np.ndarray:
    """Each face's individual typology angle in degrees, from `sample_skin`; NaN where it shows no skin colour."""
    lab = cv2.cvtColor(pixels / np.float32(255), cv2.COLOR_BGR2Lab) if len(pixels) else pixels.astype(np.float32)
    lightness, _, yellowness = np.moveaxis(lab, -1, 0)
    # Masks, caps and glare are white, blue or green; eyes, brows and hair are darker than the skin around them.
    warm = (yellowness > 3) & (pixels[..., 2] > pixels[..., 1])
    typical = (lightness * warm).sum(1) / np.maximum(warm.sum(1), 1)
    skin = warm & (lightness >= typical[:, None] - 1)
    angles = np.degrees(np.arctan2(((lightness - 50) * skin).sum(1), (yellowness * skin).sum(1)))
    return np.where(warm.mean(1) >= 0.25, angles, np.nan)


def skin_tone_groups(pixels: np.ndarray, lightings: np.ndarray) -> np.ndarray:
    """Indices into `SKIN_TONES`. Under coloured light the angle would describe the lamp."""
    angles = typology_angles(pixels)
    unknown = np.isnan(angles) | (lightings >= WHITE_LIGHTINGS)
    return np.where(unknown, SKIN_TONES.index(UNKNOWN), np.digitize(angles, _TONE_EDGES))
