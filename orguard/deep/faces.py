"""Likely faces, each with a score for every label."""

from typing import NamedTuple

import cv2
import numpy as np

from orguard.detection import SAME_FACE_IOU, Detections, Label

LOWEST_SCORE = 0.01


class Faces(NamedTuple):
    boxes: np.ndarray  # (n, 4)
    scores: np.ndarray  # (n, labels)

    @classmethod
    def join(cls, parts: "list[Faces]") -> "Faces":
        if len(parts) == 1:
            return parts[0]
        every = parts or [cls(np.empty((0, 4)), np.empty((0, len(Label))))]
        return cls(np.concatenate([part.boxes for part in every]), np.concatenate([part.scores for part in every]))

    @property
    def presence(self) -> np.ndarray:
        """The chance of a face with any label."""
        return self.scores[:, 0] + self.scores[:, 1] + self.scores[:, 2]  # `sum` is slow along so short an axis

    @property
    def sizes(self) -> np.ndarray:
        return self.boxes[:, 2:] - self.boxes[:, :2]

    def take(self, chosen: np.ndarray | slice) -> "Faces":
        return Faces(self.boxes[chosen], self.scores[chosen])

    def distinct(self) -> "Faces":
        """Non-maximum suppression across labels; the likeliest come first."""
        corners_and_sizes = np.concatenate([self.boxes[:, :2], self.sizes], 1)
        kept = cv2.dnn.NMSBoxes(corners_and_sizes.tolist(), self.presence.tolist(), 0, SAME_FACE_IOU)
        return self.take(np.array(kept, np.int64))

    def to_detections(self) -> Detections:
        """Each face as masked and as flagged. Bare and misworn both raise the alarm, so they share one score."""
        masked, bare, misworn = self.scores.T
        labels = np.append(np.full(len(masked), Label.MASK), np.where(bare >= misworn, Label.NO_MASK, Label.INCORRECT))
        found = Detections(np.tile(self.boxes, (2, 1)), np.append(masked, bare + misworn).clip(max=1), labels)
        return found[found.scores >= LOWEST_SCORE]
