"""Variations on a picture or a face, for the conditions of a theatre."""

import math
import string
from dataclasses import dataclass

import cv2
import numpy as np

from orguard.detection import Label
from orguard.detectors.classical.pyramid import halve
from orguard.detectors.deep.views import gains_for, relit
from orguard.learn.augment.drawn_masks import draw_cap, draw_mask
from orguard.learn.faces import Face
from orguard.learn.recipe import Augmentation
from orguard.light import Light, judge_light

_NOISE = 9  # levels from trough to peak, on average
_LEVELS = np.arange(256, dtype=np.float32)[:, None, None] / 255
# Gains for B, G and R: laparoscopy's green and blue, and a warm lamp.
_CASTS = np.array([[0.25, 1, 0.25], [1, 0.55, 0.25], [0.5, 0.8, 1]], np.float32)
_GREY = np.full((3, 3), 1 / 3)
# Any mix of these is a colour matrix: the grey in a pixel, the rest of it, and the rest turned by a right angle.
_COLOUR_PARTS = np.dstack([_GREY, np.eye(3) - _GREY, np.array([[0, -1, 1], [1, 0, -1], [-1, 1, 0]]) / math.sqrt(3)])
_SCRUBS = np.array([[150, 160, 60], [225, 150, 70], [240, 215, 160], [230, 170, 160], [150, 190, 120]])
_CAPTION_LETTERS = list(string.ascii_letters + string.digits)
_THUMBNAIL_STEP = 12
_RELIT = 0.8  # in the rest, a bright monitor or lamp hides that the room is dim
_SKIN_REDNESS = 22  # levels by which red exceeds green and blue in the palest skin


@dataclass(frozen=True)
class Lighting:
    table: np.ndarray
    grey: bool

    @classmethod
    def random(cls, rng: np.random.Generator) -> "Lighting":
        gains = np.exp(rng.normal(0, 0.05, 3))
        kind = rng.random()
        if kind < 0.3:
            gains *= _CASTS[rng.choice(3, p=[0.6, 0.2, 0.2])] ** rng.uniform(0.3, 1.1)
        exposure = rng.uniform(0.2, 0.7) if rng.random() < 0.3 else rng.uniform(0.8, 1.5)
        haze = max(0, rng.uniform(-0.2, 0.3))
        curve = (haze + (1 - haze) * _LEVELS ** np.exp(rng.normal(0, 0.25))) * exposure * gains
        return cls((curve.clip(0, 1) * 255 + 0.5).astype(np.uint8), kind > 0.7)

    def apply(self, bgr: np.ndarray) -> np.ndarray:
        lit = cv2.LUT(bgr, self.table)
        return cv2.transform(lit, np.full((3, 3), 1 / 3)) if self.grey else lit


def shift_hsv(bgr: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    """One colour matrix turns the hue and scales saturation and value, far faster than a trip through HSV."""
    hue, value = rng.normal(0, 0.15), math.exp(rng.normal(-0.05, 0.2))
    chroma = value * math.exp(rng.normal(0, 0.3))
    return cv2.transform(bgr, _COLOUR_PARTS @ (value, chroma * math.cos(hue), chroma * math.sin(hue)))


def darken_skin(bgr: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    """Darkens what has the colour of skin and leaves cloth as it is. Public photographs show few dark masked faces."""
    weight = _skin_weight(bgr)
    return cv2.blendLinear(cv2.convertScaleAbs(bgr, alpha=rng.uniform(0.35, 0.7)), bgr, weight, 1 - weight)


def dye_scrubs(bgr: np.ndarray, face: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    """Gives all but the skin and the `face` box the colour of gowns and drapes, so that those say nothing of a face."""
    spared = np.zeros(bgr.shape[:2], np.float32)
    cv2.ellipse(spared, (((face[:2] + face[2:]) / 2).tolist(), (0.9 * (face[2:] - face[:2])).tolist(), 0), (1,), -1)
    weight = np.maximum(cv2.blur(spared, (9, 9)), rng.uniform(0.3, 1) * _skin_weight(bgr))
    colour = rng.dirichlet(np.full(len(_SCRUBS), 0.4)) @ _SCRUBS * rng.uniform(0.45, 1.25)
    floor = rng.uniform(0.1, 0.7)
    table = ((floor + (1.15 - floor) * _LEVELS) * colour).clip(0, 255).astype(np.uint8)
    return cv2.blendLinear(bgr, cv2.LUT(cv2.transform(bgr, _GREY), table), weight, 1 - weight)


def _skin_weight(bgr: np.ndarray) -> np.ndarray:
    redness = cv2.transform(bgr, np.array([[-0.4, -0.6, 1]]) * 255 / _SKIN_REDNESS)
    return cv2.blur(redness, (5, 5)).astype(np.float32) / 255


def overlay(bgr: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    """Adds see-through writing or streaks, like a camera's caption or the glare on a visor. Neither is a mask."""
    height, width = bgr.shape[:2]
    marks, (x, y) = np.zeros((height, width), np.uint8), (rng.random(2) * (width, height)).astype(int).tolist()
    if rng.random() < 0.5:
        text, size = "".join(rng.choice(_CAPTION_LETTERS, 16)), rng.uniform(0.3, 1.1) * height / 96
        cv2.putText(marks, text, (x - width, y), cv2.FONT_HERSHEY_SIMPLEX, size, (255,), int(rng.integers(1, 4)))
    else:
        axes = (rng.uniform((0.3, 0.04), (1.2, 0.3)) * (width, height)).tolist()
        cv2.ellipse(marks, ((x, y), axes, rng.uniform(0, 180)), (255,), -1)
    weight = cv2.blur(marks, (int(rng.integers(1, 5)),) * 2).astype(np.float32) * (rng.uniform(0.1, 0.4) / 255)
    return cv2.blendLinear(np.full_like(bgr, rng.integers(150, 256)), bgr, weight, 1 - weight)


def degrade(bgr: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    """Blur, then the blocks and noise of a cheap camera."""
    blurred = cv2.GaussianBlur(bgr, (5, 5), rng.uniform(0.3, 1.2), sigmaY=rng.uniform(0.3, 1.2))
    noise = rng.integers(0, min(1 + int(rng.exponential(_NOISE)), 60), bgr.shape[:2], np.uint8)
    noisy = cv2.add(blurred, cv2.cvtColor(noise, cv2.COLOR_GRAY2BGR))
    encoded = cv2.imencode(".jpg", noisy, [cv2.IMWRITE_JPEG_QUALITY, int(rng.integers(50, 95))])[1]
    return np.asarray(cv2.imdecode(encoded, cv2.IMREAD_COLOR))


def as_captured(crop: np.ndarray, picture: np.ndarray, settings: Augmentation, rng: np.random.Generator) -> np.ndarray:
    """A crop, perhaps in other light and through a cheap camera, then relit by its whole `picture` as in detection."""
    thumbnail = np.ascontiguousarray(picture[::_THUMBNAIL_STEP, ::_THUMBNAIL_STEP])
    if rng.random() < settings.relight:
        lighting = Lighting.random(rng)
        crop, thumbnail = lighting.apply(crop), lighting.apply(thumbnail)
    if rng.random() < settings.degrade:
        crop = degrade(crop, rng)
    return relit(crop, gains_for(thumbnail)) if rng.random() < _RELIT else crop


def smear(bgr: np.ndarray, length_px: float, rng: np.random.Generator) -> np.ndarray:
    """The blur of someone who walks past while the shutter is open: nearly level."""
    half = math.ceil(length_px / 2)
    end = np.array([1, rng.uniform(-0.2, 0.2)]) * length_px / 2
    kernel = np.zeros((2 * (half // 4) + 3, 2 * half + 1), np.float32)
    middle = np.array(kernel.shape[::-1]) // 2
    cv2.line(kernel, (middle - end.round()).astype(int).tolist(), (middle + end.round()).astype(int).tolist(), (1,))
    return cv2.filter2D(bgr, -1, kernel / kernel.sum(), borderType=cv2.BORDER_REPLICATE)


def flatten(bgr: np.ndarray, radius: float, rng: np.random.Generator) -> np.ndarray:
    """Divide out the shading, and let the highlights burn out."""
    return cv2.divide(bgr, cv2.GaussianBlur(np.maximum(bgr, 8), (0, 0), radius), scale=rng.uniform(200, 290))


@dataclass(frozen=True, eq=False)
class Portrait:
    """A small picture with one face at its centre."""

    bgr: np.ndarray
    square: np.ndarray  # (1, 3)
    box: np.ndarray  # (1, 4)
    use_hue: bool
    mirrored: bool


class Studio:
    """Makes varied portraits of the faces in one picture.

    A `backdrop` stands in for whatever a crop has lost around its face.
    """

    def __init__(self, bgr: np.ndarray, settings: Augmentation, backdrop: np.ndarray | None = None) -> None:
        self._octaves, self._settings, self._backdrop = [bgr], settings, backdrop
        step = max(1, max(bgr.shape[:2]) // 24)
        self._thumbnail = bgr[::step, ::step].copy()
        self._light = judge_light(bgr)

    def portrait(
        self, face: Face, label: Label, side: float, roll: float, rng: np.random.Generator, canvas: float = 1.8
    ) -> Portrait:
        """The face at `side` pixels, tilted by `roll` and a random rotation. A mask is drawn if `label` needs one.

        The picture is `canvas` times as wide as the face.
        """
        settings = self._settings
        size = round(side * canvas)
        angle = roll - face.roll + math.radians(rng.uniform(-1, 1) * settings.rotation_deg)
        scale, mirror = side / face.square[2], rng.choice([-1, 1])
        cosine, sine = scale * math.cos(angle), scale * math.sin(angle)
        turn = np.array([[mirror * cosine, -mirror * sine], [sine, cosine]])
        bgr = self._warp(turn, face.square[:2], size, scale, rng)
        keypoints = ((face.keypoints - face.square[:2]) @ turn.T + size / 2)[[1, 0, 2, 4, 3] if mirror < 0 else ...]
        if label != face.label:
            bgr = draw_mask(bgr, keypoints, rng, label)
        if rng.random() < settings.caps:
            bgr = draw_cap(bgr, keypoints, rng)
        if settings.flatten and rng.random() < settings.flatten:
            bgr = flatten(bgr, side * rng.uniform(0.05, 0.25), rng)
        light = self._light
        if rng.random() < settings.relight:
            lighting = Lighting.random(rng)
            bgr, light = lighting.apply(bgr), judge_light(lighting.apply(self._thumbnail))
        if rng.random() < settings.degrade:
            bgr = degrade(bgr, rng)
        centre = ((face.box[:2] + face.box[2:]) / 2 - face.square[:2]) @ turn.T + size / 2
        half = (face.box[2:] - face.box[:2]) * scale / 2
        square = np.array([[size / 2, size / 2, side]])
        return Portrait(bgr, square, np.hstack([centre - half, centre + half])[None], light is Light.WHITE, mirror < 0)

    def _warp(
        self, turn: np.ndarray, centre: np.ndarray, size: int, scale: float, rng: np.random.Generator
    ) -> np.ndarray:
        octave = max(0, math.floor(math.log2(1.25 / scale)))
        while len(self._octaves) <= octave and min(self._octaves[-1].shape[:2]) >= 2:
            self._octaves.append(halve(self._octaves[-1]))
        octave = min(octave, len(self._octaves) - 1)
        linear = turn * 2**octave
        # OpenCV's coordinates are those of pixel centres, half a pixel from ours.
        matrix = np.column_stack([linear, (size - 1) / 2 - linear @ (centre / 2**octave - 0.5)])
        source = self._octaves[octave]
        bgr = cv2.warpAffine(source, matrix, (size, size), borderMode=cv2.BORDER_REPLICATE)
        if self._backdrop is None or rng.random() < 0.3:
            return bgr
        inside = cv2.warpAffine(np.ones(source.shape[:2], np.float32), matrix, (size, size))
        weight = cv2.blur(inside, (size // 12 | 1, size // 12 | 1))
        return cv2.blendLinear(bgr, cv2.resize(self._backdrop, (size, size)), weight, 1 - weight)
