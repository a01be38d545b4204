"""Cartoon faces, as printed on caps and scrubs. A finder takes them for people."""

import cv2
import numpy as np


def draw_cartoon(bgr: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    """A copy of a square picture with a flat, outlined face in its middle."""
    drawn, middle = bgr.copy(), len(bgr) / 2
    unit, roll = len(bgr) * rng.uniform(0.24, 0.36), rng.uniform(-0.5, 0.5)
    turn = unit * np.array([[np.cos(roll), np.sin(roll)], [-np.sin(roll), np.cos(roll)]])
    ink = rng.integers(0, 60, 3).tolist()
    skin = (np.sort(rng.integers(90, 256, 3)) if rng.random() < 0.6 else rng.integers(0, 256, 3)).tolist()

    def oval(x: float, y: float, width: float, height: float, colour: list[int]) -> None:
        shape = (middle + np.array([x, y]) @ turn).tolist(), (2 * width * unit, 2 * height * unit), np.degrees(roll)
        cv2.ellipse(drawn, shape, colour, cv2.FILLED, cv2.LINE_AA)
        cv2.ellipse(drawn, shape, ink, 1, cv2.LINE_AA)

    ear, eye, apart = rng.uniform(0.1, 0.5), rng.uniform(0.08, 0.3), rng.uniform(0.28, 0.45)
    oval(0, -0.3, 1.05, rng.uniform(0.7, 1), rng.integers(0, 256, 3).tolist())
    for side in (-1, 1):
        oval(side * 0.85, -2 * (ear - 0.1), ear, ear, skin)
    oval(0, 0.05, rng.uniform(0.85, 1.05), rng.uniform(0.8, 1), skin)
    for side in (-1, 1):
        oval(side * apart, -0.2, eye, 1.2 * eye, [245, 245, 245])
        oval(side * apart, -0.18, 0.08, 0.1, ink)
    oval(0, 0.15, rng.uniform(0.03, 0.15), 0.07, ink if rng.random() < 0.5 else skin)
    oval(0, 0.5, rng.uniform(0.15, 0.45), rng.uniform(0.02, 0.2), [40, 30, int(rng.integers(30, 220))])
    return cv2.GaussianBlur(drawn, (0, 0), rng.uniform(0.5, 2))
