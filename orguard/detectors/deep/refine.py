"""A closer pass over the likely faces, each cut out at the size that the network knows best."""

import numpy as np

from orguard.detection import LOWEST_SCORE, ScoredFaces, box_iou
from orguard.detectors.deep.architecture import STRIDES
from orguard.detectors.deep.model import Search
from orguard.detectors.deep.runtime import Runtime
from orguard.detectors.deep.views import cut, relit

FACES_A_SHEET = 64  # matching answers to faces takes the square of this
_CONTEXT = 1.9
_SAME_FACE_IOU = 0.35
# The first look's weight in whether there is a face, where it sees more of the surroundings; and in its class.
_FIRST_ON_PRESENCE, _FIRST_ON_CLASS = 0.35, 0.25
# Most finds are below this, and a second look hardly ever lifts one far. They keep this share of their score.
_WORTH_A_LOOK, _UNCONFIRMED = 0.15, 0.7


def refine(
    runtime: Runtime, bgr: np.ndarray, gains: np.ndarray | None, faces: ScoredFaces, search: Search
) -> ScoredFaces:
    if not search.second_look:
        return faces
    likely, unlikely = faces.take(worth := faces.presence >= _WORTH_A_LOOK), faces.take(~worth)
    groups = (likely.take(slice(at, at + FACES_A_SHEET)) for at in range(0, len(likely.boxes), FACES_A_SHEET))
    seen = [_look_at(runtime, bgr, gains, group, search) for group in groups]
    return ScoredFaces.join([*seen, ScoredFaces(unlikely.boxes, _UNCONFIRMED * unlikely.scores)])


def _look_at(
    runtime: Runtime, bgr: np.ndarray, gains: np.ndarray | None, likely: ScoredFaces, search: Search
) -> ScoredFaces:
    side = STRIDES[1] * max(1, round(_CONTEXT * search.second_look / STRIDES[1]))
    mirrors = (1, -1) if search.mirror else (1,)
    boxes, sizes = (np.tile(each, (len(mirrors), 1)) for each in (likely.boxes, likely.sizes))
    scales = np.repeat([(mirror, 1) for mirror in mirrors], len(likely.boxes), 0) * search.second_look
    scales = scales / np.sqrt(sizes.prod(1, keepdims=True))
    shifts = side / 2 - scales * (boxes[:, :2] + sizes / 2)
    tiles = [
        cut(bgr, np.array([[across, 0, x], [0, down, y]]), (side, side))
        for across, down, x, y in np.hstack([scales, shifts]).tolist()
    ]
    seen = ScoredFaces(*runtime.run(relit(np.hstack(tiles), gains)))
    shifts[:, 0] += side * np.arange(len(tiles))
    answers = _answers(seen.take(seen.presence > LOWEST_SCORE), _moved(boxes, scales, shifts))
    views = _moved(answers.boxes, 1 / scales, -shifts / scales), answers.scores
    second = ScoredFaces(*(each.reshape(len(mirrors), len(likely.boxes), -1).mean(0) for each in views))
    return ScoredFaces(second.boxes, _fuse(likely, second))


def _moved(boxes: np.ndarray, scales: np.ndarray, shifts: np.ndarray) -> np.ndarray:
    corners = boxes.reshape(-1, 2, 2) * scales[:, None] + shifts[:, None]
    return np.sort(corners, 1).reshape(-1, 4)


def _fuse(first: ScoredFaces, second: ScoredFaces) -> np.ndarray:
    presence = first.presence.clip(max=1) ** _FIRST_ON_PRESENCE * second.presence ** (1 - _FIRST_ON_PRESENCE)
    mixed = _FIRST_ON_CLASS * first.scores + (1 - _FIRST_ON_CLASS) * second.scores
    return mixed * (presence / mixed.sum(1))[:, None]


def _answers(seen: ScoredFaces, expected: np.ndarray) -> ScoredFaces:
    """For each expected box, a vote of the points that see a face there, as sure as the surest of them."""
    presence = seen.presence * (box_iou(expected, seen.boxes) > _SAME_FACE_IOU)
    votes = presence**2
    doubt = 1e-6  # with no votes, the box stays and its scores are 0
    total = votes.sum(1, keepdims=True) + doubt
    shares = votes @ (seen.scores / seen.presence[:, None]) / total
    surest = presence.max(1, keepdims=True, initial=0).clip(max=1)
    return ScoredFaces((votes @ seen.boxes + doubt * expected) / total, shares * surest)
