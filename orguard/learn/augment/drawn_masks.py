"""Masks, caps and hair drawn on faces, to give training what public photographs lack."""

import cv2
import numpy as np
from numba import njit

from orguard.detection import Label
from orguard.errors import InputError
from orguard.learn.augment.cloth import lay_cloth
from orguard.learn.augment.head_frame import Head, Point

# BGR under full white light, and how often each is drawn.
_MASK_COLOURS = {
    (235, 200, 150): 0.24,  # pale blue
    (215, 160, 85): 0.12,  # blue
    (200, 215, 150): 0.14,  # pale green
    (145, 160, 60): 0.10,  # theatre green
    (240, 238, 235): 0.20,  # white
    (205, 185, 238): 0.08,  # pink
    (38, 34, 33): 0.12,  # black
}
_CAP_COLOURS = {
    (230, 190, 135): 0.30,  # pale blue
    (185, 115, 50): 0.20,  # blue
    (130, 145, 50): 0.25,  # theatre green
    (190, 205, 140): 0.10,  # pale green
    (235, 232, 230): 0.10,  # white
    (85, 45, 30): 0.05,  # navy
}
_HAIR_COLOURS = {
    (14, 12, 12): 0.4,  # black
    (28, 36, 50): 0.3,  # dark brown
    (55, 80, 120): 0.15,  # brown
    (110, 155, 190): 0.08,  # blond
    (150, 150, 155): 0.07,  # grey
}
_CHIN = 1.65
_ALONG_CURVE = np.linspace(0, 1, 9)[:, None]
_BEZIER_WEIGHTS = np.hstack([(1 - _ALONG_CURVE) ** 2, 2 * _ALONG_CURVE * (1 - _ALONG_CURVE), _ALONG_CURVE**2])


def draw_mask(bgr: np.ndarray, keypoints: np.ndarray, rng: np.random.Generator, worn: Label) -> np.ndarray:
    """A copy of a bare face wearing a mask: properly for `MASK`; under the nose or on the chin for `INCORRECT`."""
    if worn not in (Label.MASK, Label.INCORRECT):
        raise InputError(f"a drawn mask is worn as mask or incorrect, not {worn}")
    head = Head.of(keypoints)
    nose_x, nose_y = head.nose
    bottom = _CHIN + rng.uniform(0, 0.16)
    if worn == Label.MASK:
        top = nose_y * rng.uniform(0.2, 0.65)
        peak_x, side_top = 0.6 * nose_x, top + rng.uniform(0.1, 0.28)
    elif rng.random() < 0.8:  # nose out: the hem mostly rests against the nostrils
        top = nose_y + (1 - nose_y) * rng.triangular(0.22, 0.3, 0.65)
        peak_x, side_top = nose_x, top - rng.uniform(-0.08, 0.25)
    else:  # on the chin
        top = rng.uniform(1.2, 1.38)
        peak_x, side_top, bottom = head.mouth_x, top - rng.uniform(0.2, 0.35), bottom + 0.15
    side_bottom = max(rng.uniform(1.05, 1.25), side_top + 0.35)
    reach = rng.uniform(0.84, 0.98) - 0.12 * max(side_top - 0.5, 0)
    # The cloth is stretched over the nose, which stands out of a turned face.
    # From the side, a tie-on mask can leave most of the near cheek bare.
    reach_left, reach_right = (reach * (1 - rng.uniform(0, 0.6) * max(0, away)) for away in (head.turn, -head.turn))
    left, right = min(reach_left * head.left, nose_x - 0.2), max(reach_right * head.right, nose_x + 0.2)
    chin_x = 1.3 * head.mouth_x + 0.12 * (left + right)
    jaw_left, jaw_right = (0.88 * side + 0.12 * chin_x for side in (left, right))
    sag = top + (side_top - top) * (0.8 if worn == Label.MASK else 0.1)
    outline = _curves(
        [(left, side_top), ((left + 2 * peak_x) / 3, sag), (peak_x - 0.12, top + 0.02)],
        [(peak_x - 0.12, top + 0.02), (peak_x, top - 0.03), (peak_x + 0.12, top + 0.02)],
        [(peak_x + 0.12, top + 0.02), ((right + 2 * peak_x) / 3, sag), (right, side_top)],
        [(right, side_top), (right, (side_top + side_bottom) / 2), (jaw_right, side_bottom)],
        [(jaw_right, side_bottom), (0.65 * jaw_right + 0.35 * chin_x, bottom), (chin_x, bottom)],
        [(chin_x, bottom), (0.65 * jaw_left + 0.35 * chin_x, bottom), (jaw_left, side_bottom)],
        [(jaw_left, side_bottom), (left, (side_top + side_bottom) / 2), (left, side_top)],
    )
    # Loops go round the ears; ties go over them and round the neck.
    upper, lower = (0.08, 0.72) if rng.random() < 0.6 else (rng.uniform(-0.6, -0.1), rng.uniform(1, 1.3))
    loops = np.array(
        [
            [(left, side_top), (head.left - 0.06, upper)],
            [(jaw_left, side_bottom), (head.left - 0.03, lower)],
            [(right, side_top), (head.right + 0.06, upper)],
            [(jaw_right, side_bottom), (head.right + 0.03, lower)],
        ]
    )
    shade = _pleated(head.grid(bgr.shape), (left, peak_x, right), (top, bottom), (side_top, side_bottom), rng.random(6))
    return lay_cloth(bgr, head, outline, loops, _pick(_MASK_COLOURS, rng), shade, rng)


def draw_cap(bgr: np.ndarray, keypoints: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    """A copy of a face wearing a surgical cap, from a close tie-back one to a loose bouffant."""
    head = Head.of(keypoints)
    puff = rng.uniform(0, 0.3)
    left, right = head.left - 0.14 - 0.7 * max(0, head.turn), head.right + 0.14 + 0.7 * max(0, -head.turn)
    middle = (left + right) / 2
    brow, temple, crown = -rng.uniform(0.45, 0.8), rng.uniform(-0.15, 0.12), -1.75 - puff
    outline = _curves(
        [(left + 0.1, temple), (left + 0.3, brow), (0, brow)],
        [(0, brow), (right - 0.3, brow), (right - 0.1, temple)],
        [(right - 0.1, temple), (right + puff, temple - 0.1), (right + puff, -0.8)],
        [(right + puff, -0.8), (right + puff - 0.1, crown), (middle, crown)],
        [(middle, crown), (left - puff + 0.1, crown), (left - puff, -0.8)],
        [(left - puff, -0.8), (left - puff, temple - 0.1), (left + 0.1, temple)],
    )
    shade = _gathered(head.grid(bgr.shape), middle, right + puff - middle, (brow, temple), puff, rng.random(4))
    return lay_cloth(bgr, head, outline, np.empty((0, 2, 2)), _pick(_CAP_COLOURS, rng), shade, rng)


def draw_back_of_head(bgr: np.ndarray, keypoints: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    """A copy of a head as if seen from behind: hair or a cap, between the ears and above the neck."""
    head = Head.of(keypoints)
    across, down = head.grid(bgr.shape)
    middle, half = (head.left + head.right) / 2, (head.right - head.left) / 2
    inside = (np.hypot((across - middle) / (0.85 * half), (down - 0.6) / 1.2) < 1).astype(np.float32)
    blur = (2 * round(0.7 * head.unit_px) + 1,) * 2
    inside = cv2.blur(inside, (5, 5))
    nape = cv2.blendLinear(cv2.blur(bgr, blur), bgr, inside, 1 - inside)
    # A head that is only turned away shows a cheek beside its hair.
    left, right = (middle + side * half * (1 - 0.55 * max(0, side * head.turn)) for side in (-1, 1))
    middle, crown, hairline = (left + right) / 2, -rng.uniform(1.5, 1.8), rng.uniform(0.7, 1.7)
    outline = _curves(
        [(left, 0), (left - 0.1, crown), (middle, crown)],
        [(middle, crown), (right + 0.1, crown), (right, 0)],
        [(right, 0), (right - 0.1, hairline * rng.uniform(0.5, 1)), (middle, hairline)],
        [(middle, hairline), (left + 0.1, hairline * rng.uniform(0.5, 1)), (left, 0)],
    )
    strands = cv2.resize(rng.normal(1, rng.uniform(0.02, 0.3), (5, 40)).astype(np.float32), bgr.shape[1::-1])
    colour = _pick(_HAIR_COLOURS if rng.random() < 0.8 else _CAP_COLOURS, rng)
    return lay_cloth(nape, head, outline, np.empty((0, 2, 2)), colour, strands, rng)


def _curves(*controls: list[Point]) -> np.ndarray:
    """Points along quadratic Bézier curves, each given as start, control point and end."""
    return (_BEZIER_WEIGHTS @ np.array(controls)).reshape(-1, 2)


def _pick(colours: dict[tuple[int, int, int], float], rng: np.random.Generator) -> np.ndarray:
    shares = np.cumsum(list(colours.values()))
    return list(colours)[np.searchsorted(shares, rng.uniform(0, shares[-1]))] * rng.uniform(0.96, 1.04, 3)


@njit(cache=True, nogil=True, fastmath=True, error_model="numpy")
def _pleated(
    grid: np.ndarray, across: tuple[float, float, float], middle_hems: Point, side_hems: Point, chances: np.ndarray
) -> np.ndarray:
    """A mask's brightness at each pixel. `chances`, in 0..1, set its looks."""
    left, peak, right = across
    pleat_count, pleat_phase, pleat_depth, side_shade, chin_shade, hem_shine = chances
    xs, ys = grid[0].ravel(), grid[1].ravel()
    shade = np.empty_like(xs)
    for pixel in range(len(shade)):
        outward = min(max((xs[pixel] - peak) / (right - peak), (xs[pixel] - peak) / (left - peak)) ** 2, 1)
        top = middle_hems[0] + (side_hems[0] - middle_hems[0]) * outward
        bottom = middle_hems[1] + (side_hems[1] - middle_hems[1]) * outward
        # 0 at the top hem and 1 at the bottom one, so that the pleats gather towards the ears.
        down = min(max((ys[pixel] - top) / (bottom - top), 0), 1)
        crease = _wave(down * (3 + 1.5 * pleat_count) + pleat_phase) ** 3 * (down > 0.18)
        curvature = (0.08 + 0.22 * side_shade) * outward + (0.05 + 0.25 * chin_shade) * down**2
        shade[pixel] = 1.05 - curvature - (0.02 + 0.16 * pleat_depth) * crease + 0.12 * hem_shine * (down < 0.08)
    return shade.reshape(grid[0].shape)


@njit(cache=True, nogil=True, fastmath=True, error_model="numpy")
def _gathered(
    grid: np.ndarray, middle: float, half_width: float, hem: Point, puff: float, chances: np.ndarray
) -> np.ndarray:
    """A cap's brightness at each pixel. `chances`, in 0..1, set its looks."""
    brow, temple = hem
    fold_count, fold_phase, side_shade, band_shade = chances
    xs, ys = grid[0].ravel(), grid[1].ravel()
    shade = np.empty_like(xs)
    for pixel in range(len(shade)):
        outward = min(((xs[pixel] - middle) / half_width) ** 2, 1)
        above_hem = max(brow + (temple - brow) * outward**2 - ys[pixel], 0)
        # The elastic gathers the cloth into uneven folds, which fan out and fade towards the crown.
        fan = xs[pixel] / (1 + 0.5 * above_hem)
        fold = _wave((2.2 + 1.6 * fold_count) * fan + 0.6 * _wave(0.8 * fan + fold_phase)) - 0.5
        band = (0.03 + 0.15 * band_shade) * (above_hem < 0.12)
        shade[pixel] = 1 - (0.15 + 0.2 * side_shade) * outward + (0.05 + 0.8 * puff) * fold / (1 + 3 * above_hem) - band
    return shade.reshape(grid[0].shape)


@njit(cache=True, nogil=True)
def _wave(cycles: float) -> float:
    """A triangle wave in 0..1; unlike a sine, it is vectorised."""
    return abs(2 * (cycles - np.floor(cycles)) - 1)
