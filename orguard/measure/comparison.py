"""Whether one detector is better than another, by missed people and false alarms on the same held-out pictures."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import compress

import numpy as np

from orguard.datasets import Picture
from orguard.datasets.groups import copies
from orguard.detection import Detector
from orguard.measure.inference import infer
from orguard.measure.intervals import Estimate, paired_difference
from orguard.measure.matching import Rules
from orguard.measure.metrics import PictureResult, count_by_picture, match
from orguard.measure.sway import VIEWS

BETTER, WORSE, TRADE_OFF = "better", "worse", "a trade-off"
TOO_FEW, ONLY_CROPS = "too few pictures to tell", "crops cannot tell"

# Five tosses of a coin all fall one way too often to prove anything.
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

    @property
    def title(self) -> str:
        distinct = f" ({self.distinct_pictures} distinct)" if self.distinct_pictures < self.pictures else ""
        return f"From {self.old} to {self.new}, on {self.pictures} pictures{distinct} as still scenes"

    @property
    def rows(self) -> dict[str, Change]:
        return {f"Missed people, of {self.people}": self.missed, "False alarms": self.false_alarms, "Both": self.errors}

    def __str__(self) -> str:
        lines = [
            f"  {name}: {change.before} before, {change.after} after: {change.difference} (95%: {change.interval})"
            for name, change in self.rows.items()
        ]
        figures = [f"{self.title}:", *lines] if self.pictures else ["No picture was held out."]
        return "\n".join([*figures, f"Verdict: {self.verdict}."])


def compare(
    old: Detector, new: Detector, pictures: Sequence[Picture], names: tuple[str, str] = _NAMES, views: int = VIEWS
) -> Comparison:
    """Run both detectors, each at its own operating point, on pictures that neither was trained or tuned on."""
    if not pictures:
        return compare_results([], [], names)
    before, after = (
        match(scenes, detector, detector.operating_point, Rules())
        for scenes, detector in zip(infer(pictures, [old.candidates, new.candidates], views), (old, new), strict=True)
    )
    return compare_results(before, after, names)


def compare_results(
    old: Sequence[PictureResult], new: Sequence[PictureResult], names: tuple[str, str] = _NAMES
) -> Comparison:
    """The comparison of results for the same pictures, in the same order. Copies of a picture count as one."""
    if [result.scene.picture.path for result in old] != [result.scene.picture.path for result in new]:
        raise ValueError("a comparison needs results for the same pictures, in the same order")
    units = copies([result.scene.fingerprint for result in old])
    before, after = (
        np.array([counts["missed_people"], counts["false_alarms"], counts["missed_people"] + counts["false_alarms"]])
        for counts in map(count_by_picture, (old, new))
    )
    missed, false_alarms, errors = (_change(*pair, units) for pair in zip(before, after, strict=True))
    people = sum(int(result.still.people.sum()) for result in old)
    verdict = _verdict(missed, false_alarms, errors, people)
    with_faces = [result.scene for result in old if len(result.scene.labels)]
    # A crop shows a face that is missed, but none of the things in a room that raise false alarms.
    if verdict != WORSE and sum(not scene.has_boxes for scene in with_faces) > len(with_faces) / 2:
        verdict = ONLY_CROPS
    return Comparison(*names, len(old), len(set(units.tolist())), people, missed, false_alarms, errors, verdict)


def compare_fitted(
    old: Sequence[PictureResult],
    new: Sequence[PictureResult],
    names: tuple[str, str],
    fitted: tuple[Sequence[bool], Sequence[bool]],
) -> Comparison:
    """The comparison of detectors that may have been `fitted` on some of the pictures.

    A detector cannot win on its own pictures. It can lose on them, since they only flatter it.
    """
    on_all = compare_results(old, new, names)
    if not any(map(any, fitted)) or (on_all.verdict in (BETTER, WORSE) and not any(fitted[on_all.verdict == BETTER])):
        return on_all
    unseen = ~np.any(fitted, axis=0)
    return compare_results(list(compress(old, unseen)), list(compress(new, unseen)), names)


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
