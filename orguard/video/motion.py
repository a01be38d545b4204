"""Where a camera's picture is changing, by MOG2 on a small copy."""

import cv2
import numpy as np

WORKING_SIDE = 160
# Shrunk further, a distant face in a large frame would be less than a pixel.
GREATEST_REDUCTION = 8
SMALLEST_BLOB_PIXELS = 6
# A change stays in the foreground for three pictures, so that it is searched as often. Only a pixel's commonest colour
# is its background, or a face that turns back to where it was before would not be seen to move.
LEARNING_RATE, BACKGROUND_SHARE = 0.15, 0.6
# MOG2's default variances suit a picture of about this mean level; in a dimmer one, movement makes smaller changes.
USUAL_LEVEL = 110
USUAL_VARIANCE_FLOOR = 4.0
USUAL_FIRST_VARIANCE = 15.0
DIMMEST_GAIN = 0.25


class MotionFinder:
    def __init__(self, threshold: float) -> None:
        # Shadow detection is off: it would take a dark face before a lighter wall of the same colour for a shadow.
        self._model = cv2.createBackgroundSubtractorMOG2(varThreshold=threshold, detectShadows=False)
        self._model.setBackgroundRatio(BACKGROUND_SHARE)

    def update(self, bgr: np.ndarray) -> np.ndarray:
        """The boxes (n, 4) of what moved, as x0, y0, x1, y1 in the frame's pixels."""
        height, width = bgr.shape[:2]
        reduction = min(max(1, round(max(height, width) / WORKING_SIDE)), GREATEST_REDUCTION, height, width)
        small = bgr[: height - height % reduction, : width - width % reduction]
        # Only halving takes OpenCV's fast path for averages, so two steps are quicker than one.
        for multiple in (2, 1) if reduction > 1 else ():
            small = cv2.resize(small, (width // reduction * multiple, height // reduction * multiple))

        gain = min(max(sum(cv2.mean(small)) / 3 / USUAL_LEVEL, DIMMEST_GAIN), 1.0)
        self._model.setVarMin(USUAL_VARIANCE_FLOOR * gain**2)
        self._model.setVarInit(USUAL_FIRST_VARIANCE * gain**2)

        _, _, stats, _ = cv2.connectedComponentsWithStats(self._model.apply(small, learningRate=LEARNING_RATE))
        blobs = stats[1:][stats[1:, cv2.CC_STAT_AREA] >= SMALLEST_BLOB_PIXELS]
        return np.hstack([blobs[:, :2], blobs[:, :2] + blobs[:, 2:4]]) * float(reduction)
