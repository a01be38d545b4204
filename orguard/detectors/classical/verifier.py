"""The default model's last stage: rescore the cascades' few survivors on HOG, LBP and colour.

A cheap screen drops most of them, an aligner centres the rest on the face, and a judge names what it sees.
"""

import zipfile
import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import numpy as np
from pydantic import Field

from orguard.detection import Label, ScoredFaces, box_iou
from orguard.detectors.classical.descriptor import describe, descriptor_length
from orguard.detectors.classical.perceptron import Perceptron
from orguard.detectors.classical.proposals import merge_squares
from orguard.detectors.classical.search import Proposals
from orguard.detectors.classical.skin import SkinRange
from orguard.detectors.classical.squares import Cropper, boxes_of, squares_of
from orguard.errors import InputError
from orguard.files.documents import Document
from orguard.threads import in_shares

GLANCE_SIZE, STUDY_SIZE = 24, 40
_GLANCE_CONTEXT, _STUDY_CONTEXT = 1.45, 1.3
# The judge also glances this far around: a fist or a badge can pass for a face, but has no hair or shoulders.
SURROUNDINGS = 2.3
BACKGROUND = len(Label)  # the judge's class after the labels
# The aligner gives the square's move in x and y and the log of its growth; then the same for the box, its width and
# height apart. Moves are in sides.
ALIGNER_OUTPUTS = 7
_SCREEN_LOGIT = -3.0
_SUPPORT_IOU = 0.4
_GLANCES_A_THREAD, _STUDIES_A_THREAD = 32, 8  # fewer are not worth waking it
_MAX_BYTES = 256 * 2**20
_GLANCE_LENGTH = descriptor_length(GLANCE_SIZE)
_NETWORKS = {
    "screen": (_GLANCE_LENGTH, 1),
    "aligner": (_GLANCE_LENGTH, ALIGNER_OUTPUTS),
    "judge": (_GLANCE_LENGTH + descriptor_length(STUDY_SIZE), BACKGROUND + 1),
}


class Scoring(Document):
    """How a model turns its judge's logits into scores. The defaults hold for folders that state none."""

    # The judge is too sure of itself, the more so of faces smaller than `clear_side`, which it sees as a blur.
    trust: float = Field(default=0.7, gt=0, le=10)
    clear_side: float = Field(default=28, ge=1, le=1000)
    # The cascades' evidence counts too: a real face has many hits around it, and deep ones.
    support_weight: float = Field(default=0.7, ge=0, le=10)
    usual_support: float = Field(default=8.6, ge=1e-3, le=1e6)

    def probabilities(self, logits: np.ndarray, support: np.ndarray, sides: np.ndarray) -> np.ndarray:
        """(n, 4): of each label, and of no face."""
        logits = logits.copy()
        logits[:, BACKGROUND] -= self.support_weight * np.log(0.0125 + support / self.usual_support)
        logits *= self.trust * np.minimum(sides[:, None] / self.clear_side, 1) ** 2
        odds = np.exp(logits - logits.max(1, keepdims=True))
        return odds / odds.sum(1, keepdims=True)


class Describer:
    """Describes squares of one picture. `skin` is None where hue means nothing."""

    def __init__(self, bgr: np.ndarray, skin: SkinRange | None) -> None:
        self._cropper, self._skin = Cropper(bgr), skin

    def glance(self, squares: np.ndarray) -> np.ndarray:
        return self._describe(self._cropper.cut(squares, GLANCE_SIZE, _GLANCE_CONTEXT))

    def study(self, squares: np.ndarray, mirrored: bool = False) -> np.ndarray:
        return self.describe_study(self.cut_study(squares), mirrored)

    def cut_study(self, squares: np.ndarray) -> list[np.ndarray]:
        """What the judge sees: crops of the faces, and of their surroundings."""
        return [
            self._cropper.cut(squares, STUDY_SIZE, _STUDY_CONTEXT),
            self._cropper.cut(squares, GLANCE_SIZE, SURROUNDINGS),
        ]

    def describe_study(self, crops: Sequence[np.ndarray], mirrored: bool = False) -> np.ndarray:
        return np.hstack([self._describe(part[:, :, ::-1] if mirrored else part) for part in crops])

    def _describe(self, crops: np.ndarray) -> np.ndarray:
        return describe(crops, self._skin.mask(crops) if self._skin else np.zeros(crops.shape[:3], np.uint8))


def alignment_targets(squares: np.ndarray, true_square: np.ndarray, true_box: np.ndarray) -> np.ndarray:
    """What the aligner should answer for `squares` near a face."""
    centres, sides = squares[:, :2], squares[:, 2:]
    return np.hstack(
        [
            (true_square[:, :2] - centres) / sides,
            np.log(true_square[:, 2:] / sides),
            ((true_box[:, :2] + true_box[:, 2:]) / 2 - centres) / sides,
            np.log((true_box[:, 2:] - true_box[:, :2]) / sides),
        ]
    )


def _aligned(squares: np.ndarray, answers: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The reverse of `alignment_targets`: squares and boxes."""
    centres, sides, answers = squares[:, :2], squares[:, 2:], answers.clip(-0.7, 0.7)
    middle, half = centres + answers[:, 3:5] * sides, np.exp(answers[:, 5:]) * sides / 2
    moved = np.hstack([centres + answers[:, :2] * sides, np.exp(answers[:, 2:3]) * sides])
    return moved, np.hstack([middle - half, middle + half])


@dataclass(frozen=True)
class Shortlister:
    screen: Perceptron
    aligner: Perceptron

    def shortlist(
        self, describer: Describer, squares: np.ndarray, min_logit: float = _SCREEN_LOGIT
    ) -> tuple[np.ndarray, np.ndarray]:
        """The proposals that might be faces, aligned, as squares and as boxes."""
        sift = partial(self._sift, describer, min_logit)
        logits, squares, boxes = in_shares(sift, squares, _GLANCES_A_THREAD)
        if len(squares):
            squares, _ = merge_squares(squares, np.exp(logits.clip(-20, 20) / 2), 0.15)
            _, squares, boxes = in_shares(sift, squares, _GLANCES_A_THREAD)
        return squares, boxes

    def _sift(self, describer: Describer, min_logit: float, squares: np.ndarray) -> tuple[np.ndarray, ...]:
        """The logits, aligned squares and boxes of those that pass the screen."""
        glances = describer.glance(squares)
        logits = self.screen(glances)[:, 0]
        likely = logits > min_logit
        return logits[likely], *_aligned(squares[likely], self.aligner(glances[likely]))


@dataclass(frozen=True)
class Verifier(Shortlister):
    judge: Perceptron

    def knows(self, label: Label) -> bool:
        """Training leaves no weights to a class that had no examples."""
        return bool(self.judge.layers[-1][0][:, label].any())

    def rescore(self, describer: Describer, proposals: Proposals, scoring: Scoring) -> ScoredFaces:
        """The chance of each label, for the faces among the proposals."""
        squares, boxes = self.shortlist(describer, proposals.squares)
        if not len(squares):
            return ScoredFaces.join([])
        (logits,) = in_shares(partial(self._logits, describer), squares, _STUDIES_A_THREAD)
        support = (box_iou(boxes_of(squares), boxes_of(proposals.squares)) > _SUPPORT_IOU) @ proposals.support
        chances = scoring.probabilities(logits, support, squares_of(boxes)[:, 2])
        return ScoredFaces(boxes, chances[:, :BACKGROUND])

    def _logits(self, describer: Describer, squares: np.ndarray) -> tuple[np.ndarray]:
        crops = describer.cut_study(squares)
        logits = self.judge(describer.describe_study(crops)).astype(float)
        # The mirror image is worth its time only where there may be a face.
        possible = logits[:, :BACKGROUND].max(1) - logits[:, BACKGROUND] > _SCREEN_LOGIT
        if possible.any():
            mirrored = describer.describe_study([part[possible] for part in crops], mirrored=True)
            logits[possible] = (logits[possible] + self.judge(mirrored)) / 2
        return (logits,)

    def save(self, path: Path) -> None:
        arrays = {key: array for name in _NETWORKS for key, array in getattr(self, name).to_arrays(name).items()}
        np.savez(path, **arrays)

    @classmethod
    def load(cls, path: Path) -> "Verifier":
        try:
            with zipfile.ZipFile(path) as archive:
                if sum(entry.file_size for entry in archive.infolist()) > _MAX_BYTES:
                    raise ValueError(f"larger than the limit of {_MAX_BYTES >> 20} MiB")
            with np.load(path) as arrays:
                networks = {name: Perceptron.from_arrays(arrays, name) for name in _NETWORKS}
            for name, shape in _NETWORKS.items():
                if (networks[name].inputs, networks[name].outputs) != shape:
                    raise ValueError(f"the {name} has the wrong number of inputs or outputs")
        except (
            OSError,
            ValueError,
            KeyError,
            TypeError,
            EOFError,
            RuntimeError,
            zipfile.BadZipFile,
            zlib.error,
        ) as error:
            raise InputError(f"{path}: not a usable verifier: {error}") from error
        return cls(**networks)
