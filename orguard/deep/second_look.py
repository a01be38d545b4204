"""A closer pass over the likely faces, each cut out at the size that the network knows best."""

import numpy as np

from orguard.deep.architecture import STRIDES
from orguard.deep.faces import Faces
from orguard.deep.model import Search
from orguard.deep.runtime import Runtime
from orguard.deep.views import cut, relit
from orguard.detection import box_iou

MOST_FACES = 64  # in a larger crowd, the least likely keep their first scores
_CONTEXT = 1.45
_SAME_FACE_IOU = 0.35
# The first look's weight in whether there is a face, where it sees more of the surroundings; and in its class.
_FIRST_ON_PRESENCE, _FIRST_ON_CLASS = 0.3, 0.25


def second_look(runtime: Runtime, bgr: np.ndarray, gains: np.ndarray | None, faces: Faces, search: Search) -> Faces:
    if not search.second_look or not len(faces.boxes):
        return faces
    likely, rest = faces.take(slice(MOST_FACES)), faces.take(slice(MOST_FACES, None))
    side = STRIDES[-1] * max(1, round(_CONTEXT * search.second_look / STRIDES[-1]))
    scales = search.second_look / np.sqrt(likely.sizes.prod(1, keepdims=True))
    shifts = side / 2 - scales * (likely.boxes[:, :2] + likely.sizes / 2)
    tiles = [
        cut(bgr, np.array([[scale, 0, x], [0, scale, y]]), (side, side))
        for scale, x, y in np.hstack([scales, shifts]).tolist()
    ]
    # One column of tiles, with their mirror images beside them: a mosaic, as in training.
    sheet = relit(np.vstack(tiles), gains)
    seen = Faces(*runtime.run(np.hstack([sheet, sheet[:, ::-1]]) if search.mirror else sheet))
    seen = seen.take(seen.presence > 0.01)
    shifts[:, 1] += side * np.arange(len(tiles))
    expected = likely.boxes * scales + np.tile(shifts, 2)
    views = [seen]
    if search.mirror:
        views.append(Faces(seen.boxes[:, [2, 1, 0, 3]] * [-1, 1, -1, 1] + [2 * side, 0, 2 * side, 0], seen.scores))
    boxes, scores = (np.mean(each, 0) for each in zip(*(_answers(view, expected) for view in views), strict=True))
    scores = _fuse(likely, Faces(boxes, scores))
    return Faces.join([Faces((boxes - np.tile(shifts, 2)) / scales, scores), rest])


def _fuse(first: Faces, second: Faces) -> np.ndarray:
    presence = first.presence.clip(max=1) ** _FIRST_ON_PRESENCE * second.presence ** (1 - _FIRST_ON_PRESENCE)
    mixed = _FIRST_ON_CLASS * first.scores + (1 - _FIRST_ON_CLASS) * second.scores
    return mixed * (presence / mixed.sum(1))[:, None]


def _answers(seen: Faces, expected: np.ndarray) -> Faces:
    """For each expected box, a vote of the points that see a face there, as sure as the surest of them."""
    presence = seen.presence * (box_iou(expected, seen.boxes) > _SAME_FACE_IOU)
    votes = presence**2
    doubt = 1e-6  # with no votes, the box stays and its scores are 0
    total = votes.sum(1, keepdims=True) + doubt
    shares = votes @ (seen.scores / seen.presence[:, None]) / total
    surest = presence.max(1, keepdims=True, initial=0).clip(max=1)
    return Faces((votes @ seen.boxes + doubt * expected) / total, shares * surest)
