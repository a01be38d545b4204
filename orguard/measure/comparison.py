"""Whether one detector is better than another, by missed people and false alarms on the same held-out pictures."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import compress

import numpy as np

from orguard.datasets import Picture
from orguard.datasets.groups import copies
from orguard.detection import Detector
from orguard.measure.inference import infer
from orguard.measure.intervals import Estimate, paired_difference
from orguard.measure.matching import Rules
from orguard.measure.metrics import PictureResult, match

BETTER, WORSE, TRADE_OFF = "better", "worse", "a trade-off"
TOO_FEW, ONLY_CROPS = "too few pictures to tell", "crops cannot tell"

# Five changes all go one way by chance 6% of the time, which is too often for a 95% verdict.
_FEWEST_CHANGED = 6
_NAMES = ("the present detector", "the new one")


@dataclass(frozen=True)
class Change(Estimate):
    """The change in a count of errors. `value` is `after - before`, so that less is better."""

    before: int
    after: int
    clear: bool  # whether it is beyond chance

    @property
    def difference(self) -> str:
        return f"{self.value:+.0f}" if self.value else "0"

    @property
    def interval(self) -> str:
        return f"{self.low:+.1f} to {self.high:+.1f}"


@dataclass(frozen=True)
class Comparison:
    old: str
    new: str
    pictures: int
    distinct_pictures: int
    people: int
    missed: Change
    false_alarms: Change
    errors: Change  # both kinds together
    verdict: str
    learnt: int = 0  # further pictures, which are left out since a detector was fitted on them
    worse_with_learnt: bool = False

    @property
    def loses_ground(self) -> bool:
        """Whether the new detector is worse, or undoes what the old one has learnt for no proven gain."""
        return self.verdict == WORSE or (self.worse_with_learnt and self.verdict != BETTER)

    @property
    def title(self) -> str:
        distinct = f" ({self.distinct_pictures} distinct)" if self.distinct_pictures < self.pictures else ""
        return f"From {self.old} to {self.new}, on {self.pictures} pictures{distinct} as still scenes"

    @property
    def left_out(self) -> str:
        return f"{self.learnt} pictures count for no verdict: a detector has learnt from them." if self.learnt else ""

    @property
    def rows(self) -> dict[str, Change]:
        return {f"Missed people, of {self.people}": self.missed, "False alarms": self.false_alarms, "Both": self.errors}

    def __str__(self) -> str:
        lines = [
            f"  {name}: {change.before} before, {change.after} after: {change.difference} (95%: {change.interval})"
            for name, change in self.rows.items()
        ]
        figures = [f"{self.title}:", *lines] if self.pictures else []
        figures += [self.left_out] if self.learnt else []
        return "\n".join([*(figures or ["No picture was held out."]), f"Verdict: {self.verdict}."])


def compare(old: Detector, new: Detector, pictures: Sequence[Picture], names: tuple[str, str] = _NAMES) -> Comparison:
    """Run both detectors, each at its own operating point, on pictures that neither was trained or tuned on."""
    if not pictures:
        return compare_results([], [], names)
    before, after = (
        match(scenes, detector, detector.operating_point, Rules())
        for scenes, detector in zip(infer(pictures, [old.candidates, new.candidates]), (old, new), strict=True)
    )
    return compare_results(before, after, names)


def compare_results(
    old: Sequence[PictureResult], new: Sequence[PictureResult], names: tuple[str, str] = _NAMES
) -> Comparison:
    """The comparison of results for the same pictures, in the same order.

    A detector cannot win on pictures that it was fitted on. It can lose on them, since they only flatter it.
    """
    if [result.scene.picture.path for result in old] != [result.scene.picture.path for result in new]:
        raise ValueError("a comparison needs results for the same pictures, in the same order")
    on_all = _compared(old, new, names)
    winner = {BETTER: new, WORSE: old}.get(on_all.verdict, [*old, *new])
    if not any(result.scene.fitted for result in winner):
        return on_all
    unseen = [not (first.scene.fitted or second.scene.fitted) for first, second in zip(old, new, strict=True)]
    on_unseen = _compared(list(compress(old, unseen)), list(compress(new, unseen)), names)
    return replace(on_unseen, learnt=unseen.count(False), worse_with_learnt=on_all.verdict == WORSE)


def _compared(old: Sequence[PictureResult], new: Sequence[PictureResult], names: tuple[str, str]) -> Comparison:
    units = copies([result.scene.fingerprint for result in old])  # copies of a picture count as one
    before, after = error_counts(old), error_counts(new)
    missed, false_alarms, errors = (_change(*pair, units) for pair in zip(before, after, strict=True))
    people = sum(int(result.still.people.sum()) for result in old)
    verdict = _verdict(missed, false_alarms, errors, people)
    with_faces = [result.scene for result in old if len(result.scene.labels)]
    # A crop shows a face that is missed, but none of the things in a room that raise false alarms.
    if verdict != WORSE and sum(not scene.has_boxes for scene in with_faces) > len(with_faces) / 2:
        verdict = ONLY_CROPS
    return Comparison(*names, len(old), len(set(units.tolist())), people, missed, false_alarms, errors, verdict)


def error_counts(results: Sequence[PictureResult]) -> np.ndarray:
    """(3, pictures): missed people, false alarms, and both."""
    missed, false = [result.missed.sum() for result in results], [len(result.false_alarms) for result in results]
    return np.array([missed, false, np.add(missed, false)], np.int64)


def _verdict(missed: Change, false_alarms: Change, errors: Change, people: int) -> str:
    # A detector that has gone blind raises no false alarms, which must not count in its favour.
    if missed.clear and max(missed.before, missed.after) > people / 2:
        return BETTER if missed.value < 0 else WORSE
    one_for_the_other = missed.value * false_alarms.value < 0
    if errors.clear and not (one_for_the_other and missed.clear and false_alarms.clear):
        return BETTER if errors.value < 0 else WORSE
    return TRADE_OFF if one_for_the_other and (missed.clear or false_alarms.clear) else TOO_FEW


def _change(before: np.ndarray, after: np.ndarray, units: np.ndarray) -> Change:
    changes = np.bincount(units, after - before)
    total = paired_difference(changes)
    clear = not total.low <= 0 <= total.high and int(np.count_nonzero(changes)) >= _FEWEST_CHANGED
    return Change(total.value, total.low, total.high, int(before.sum()), int(after.sum()), clear)
