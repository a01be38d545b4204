"""Which of a detector's mistakes another one cures, which it leaves, and which it adds."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from orguard.detection import SAME_FACE_IOU, box_iou
from orguard.measure.matching import TOUCH_IOU
from orguard.measure.metrics import PictureResult

CURED, UNPROVEN, LEFT, NEW = OUTCOMES = "cured", "cured but unproven", "left", "new"
_NAMED = 3  # pictures in a line
_RECURRING, _RECURRING_SHARE = 3, 0.25  # so many of a kind's mistakes in one place get a line of their own


@dataclass(frozen=True)
class Mistake:
    outcome: str
    kind: str
    picture: str
    box: list[float] | None  # None in a class folder's picture


def changed_mistakes(old: Sequence[PictureResult], new: Sequence[PictureResult]) -> list[Mistake]:
    """From two detectors' results for the same pictures."""
    found = []
    for before, after in zip(old, new, strict=True):
        name, later = before.scene.name, list(_mistakes(after))
        for kind, box in _mistakes(before):
            twin = next((each for each in later if each[0] == kind and _same_place(each[1], box)), None)
            found.append(Mistake(LEFT if twin else CURED, kind, name, box))
            later = [each for each in later if each is not twin]
        found += [Mistake(NEW, kind, name, box) for kind, box in later]
    return found


def describe_mistakes(mistakes: Sequence[Mistake]) -> list[str]:
    """A line for each outcome and kind, and for each place in which one recurs."""
    by_kind = defaultdict(list)
    for mistake in sorted(mistakes, key=lambda mistake: OUTCOMES.index(mistake.outcome)):
        by_kind[mistake.outcome, mistake.kind].append(mistake)
    lines = []
    for (outcome, kind), members in by_kind.items():
        for place, group in _by_place(members):
            names = list(dict.fromkeys(mistake.picture for mistake in group))
            shown = ", ".join(names[:_NAMED]) + (f" and {len(names) - _NAMED} more" if len(names) > _NAMED else "")
            lines.append(f"{outcome.capitalize()}: {len(group)} x {kind}{place}, in {shown}")
    return lines


def _mistakes(result: PictureResult) -> Iterator[tuple[str, list[float] | None]]:
    scene = result.scene
    for box in scene.boxes[result.missed]:
        yield "missed person", box.round(1).tolist() if scene.has_boxes else None
    for spot in result.false_alarms:
        on_patient = (box_iou(spot.best.boxes, scene.picture.patients) >= TOUCH_IOU).any()
        place = "a mask" if spot.face is not None else "a patient" if on_patient else "nobody"
        yield f"alarm on {place}", spot.best.boxes[0].round(1).tolist()


def _same_place(first: list[float] | None, second: list[float] | None) -> bool:
    return (
        box_iou(np.array([first]), np.array([second])).item() > SAME_FACE_IOU if first and second else first == second
    )


def _by_place(mistakes: list[Mistake]) -> Iterator[tuple[str, list[Mistake]]]:
    scattered, enough = [], max(_RECURRING, _RECURRING_SHARE * len(mistakes))
    while mistakes:
        box = mistakes[0].box
        here = [mistake for mistake in mistakes if mistake is mistakes[0] or _same_place(mistake.box, box)]
        if box and len(here) >= enough:
            yield f" at x {(box[0] + box[2]) / 2:.0f}, y {(box[1] + box[3]) / 2:.0f}", here
        else:
            scattered += here
        mistakes = [mistake for mistake in mistakes if mistake not in here]
    if scattered:
        yield "", scattered
