"""The work of `orguard adapt`: new last layers, places and thresholds, and a verdict on them by cross-validation."""

from collections.abc import Collection, Sequence
from dataclasses import asdict, dataclass, replace
from itertools import compress
from typing import Any

import numpy as np

from orguard.datasets import Picture
from orguard.datasets.fitted import were_fitted
from orguard.datasets.groups import split
from orguard.detection import Detector, OperatingPoint
from orguard.detectors.confirm.detector import ConfirmedDetector
from orguard.detectors.folders import CONFIRMER, CONTEXT, Part, folder_of, load_detector, shipped_confirmer, title_of
from orguard.errors import InputError
from orguard.learn.adapt.fitting import Fitter, labels_look_wrong, remembered_precision
from orguard.learn.adapt.observations import UNKNOWN, Observed, observe
from orguard.measure.comparison import BETTER, WORSE, Comparison, compare_results, error_counts
from orguard.measure.inference import searched, survey
from orguard.measure.matching import Rules
from orguard.measure.metrics import match
from orguard.measure.mistakes import CURED, LEFT, UNPROVEN, Mistake, changed_mistakes, describe_mistakes
from orguard.measure.sway import VIEWS

FOLDS = 5
_NO_FOLD = -1
# Each costs as much as a picture, and hundreds of pictures vary enough without any.
_MOST_SWAYED_VIEWS = 400


@dataclass(frozen=True)
class Retention:
    """The confirmer's `remembered_precision`, and whether the labels go against what it knows."""

    before: float
    after: float
    contradicted: bool

    def __str__(self) -> str:
        figures = f"Average precision on heads from other places: {self.before:.3f} before, {self.after:.3f} after."
        return figures + " The labels contradict what it knew: check them with `orguard review`." * self.contradicted


@dataclass(frozen=True)
class Adaptation:
    parts: dict[str, Part]
    operating_point: OperatingPoint
    pictures: list[Picture]
    mistakes: list[Mistake]  # in all the pictures
    comparison: Comparison  # on those that neither detector has learnt from
    retention: Retention

    def to_record(self) -> dict[str, Any]:
        return {
            "operating_point": asdict(self.operating_point),
            "retention": asdict(self.retention),
            "comparison": asdict(self.comparison),
            "mistakes": [asdict(mistake) for mistake in self.mistakes],
        }

    def __str__(self) -> str:
        lines = describe_mistakes(self.mistakes)
        if learnt := len(self.pictures) - self.comparison.pictures:
            lines.append(f"{learnt} of the {len(self.pictures)} pictures were learnt from, and count for no verdict.")
        return "\n".join([*lines, str(self.retention), str(self.comparison)])


def adapt(pictures: Sequence[Picture], start_name: str, rival_name: str) -> Adaptation:
    """Fit a detector to all the pictures, and compare the result with a rival.

    For the verdict, each picture that is new to both is judged by a fit that has not seen its group.
    """
    loaded = load_detector(start_name)
    start = _confirmed(loaded)
    rival = loaded if rival_name == start_name else load_detector(rival_name)
    known = {
        each for name in (start_name, rival_name) for each in compress(pictures, were_fitted(folder_of(name), pictures))
    }
    views = swayed_view_counts(pictures, known)
    observed = observe(views, start)
    if all((view.classes == UNKNOWN).all() for each in observed for view in each.views):
        raise InputError("there is nothing to learn: the detector finds no face, true or false, in these pictures")
    pictures = [each.scene.picture for each in observed]
    folds, fitter = _folds(observed, np.array([picture in known for picture in pictures])), Fitter(start)
    judged = folds != _NO_FOLD

    fits = {fold: fitter.fit(list(compress(observed, folds != fold))) for fold in set(folds[judged])}
    final = fits[_NO_FOLD] = fitter.fit(observed)
    if rival is start:
        before = [each.result_of(start) for each in observed]
    else:
        scenes = survey(pictures, lambda scene, bgr: searched(scene, bgr, rival.candidates, views[scene.picture]))
        before = match(scenes, rival, rival.operating_point, Rules())
    saved = [each.result_of(final) for each in observed]
    crossed = [each.result_of(fits[fold]) for each, fold in zip(observed, folds, strict=True)]
    # The folds may have taken a cure that the saved model refused, and must not speak for it then.
    after = max(crossed, saved, key=lambda results: error_counts(results)[-1].sum())
    # The saved model may cure a mistake of which no other group of pictures has an example.
    by_saved = changed_mistakes(before, saved)
    mistakes = [
        replace(each, outcome=UNPROVEN) if each.outcome == LEFT and replace(each, outcome=CURED) in by_saved else each
        for each in changed_mistakes(before, after)
    ]

    names = title_of(rival_name), "the adapted model"
    comparison = compare_results(list(compress(before, judged)), list(compress(after, judged)), names)
    precisions = remembered_precision(start.confirmer), remembered_precision(final.confirmer)
    retention = Retention(*precisions, comparison.verdict != BETTER and labels_look_wrong(observed, start.confirmer))
    comparison = replace(comparison, verdict=WORSE) if retention.contradicted else comparison
    note = f"\n## Adapted to a site\n\nRefitted on {len(pictures)} pictures.\n\n```\n{comparison}\n```\n"
    ending = note.encode(errors="backslashreplace")
    parts: dict[str, Part] = {
        CONFIRMER: replace(final.confirmer, card=final.confirmer.card + ending),
        CONTEXT: replace(final.context, card=final.context.card + ending),
    }
    return Adaptation(parts, final.operating_point, pictures, mistakes, comparison, retention)


def swayed_view_counts(pictures: Sequence[Picture], known: Collection[Picture]) -> dict[Picture, int]:
    """The `known` pictures, which pile up from month to month and only have to stay learnt, get none."""
    each = min(VIEWS, _MOST_SWAYED_VIEWS // max(len(pictures) - len(known), 1))
    return {picture: 0 if picture in known else each for picture in pictures}


def _confirmed(detector: Detector) -> ConfirmedDetector:
    """A detector that has no confirmer gets the shipped one."""
    if isinstance(detector, ConfirmedDetector):
        return detector
    confirmed = ConfirmedDetector(detector, shipped_confirmer())
    confirmed.operating_point = replace(confirmed.operating_point, hold_s=detector.operating_point.hold_s)
    return confirmed


def _folds(observed: Sequence[Observed], learnt: np.ndarray) -> np.ndarray:
    """Each picture's fold. One that was `learnt` before has none, nor have new ones that are all alike."""
    folds, new = np.full(len(observed), _NO_FOLD), [each.scene for each in compress(observed, ~learnt)]
    folds[~learnt] = split([scene.picture for scene in new], [1] * FOLDS, [scene.fingerprint for scene in new])
    return folds if len(set(folds[~learnt])) > 1 else np.full(len(observed), _NO_FOLD)
