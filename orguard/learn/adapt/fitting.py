"""A detector fitted to a site. Each mistake goes to the part that can cure it with the least harm elsewhere."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace

import numpy as np
from sklearn.metrics import average_precision_score

from orguard.detection import Label, OperatingPoint, Role
from orguard.detectors.confirm.confirmer import NO_FACE, Confirmer
from orguard.detectors.confirm.detector import ConfirmedDetector
from orguard.detectors.context.classifier import ContextClassifier
from orguard.detectors.context.places import Patches
from orguard.learn.adapt.observations import UNKNOWN, Observation, Observed
from orguard.learn.adapt.refit import Refitter, Samples
from orguard.measure.aims import AlarmAim
from orguard.measure.comparison import error_counts
from orguard.measure.counts import Counts
from orguard.measure.matching import Rules
from orguard.measure.replay import Replay
from orguard.measure.tuning import choose

_CHECKED_EVERY = 3  # such remembered crops are left out of the confirmer's fits, to show what it forgets
_MOST_FORGOTTEN = 0.02  # of their average precision
# Of the faces labelled masked and those labelled bare, the shares that the confirmer calls the other. A site's own
# mistake goes one way. Labels that are given at random go both ways, with shares that sum to 1.
_EACH_CONTRADICTED, _BOTH_CONTRADICTED = 0.15, 0.7
# How much a remembered crop counts, by its class or role. A site mostly teaches what not to flag, and shows few
# misworn masks and often no patient. So the answers for bare faces, misworn masks and patients are held most firmly.
_CLASS_WEIGHTS, _ROLE_WEIGHTS = (0.1, 3, 9, 0.1), (1, 3, 0.3)
# The context classifier's general features can single out a site's things, so its penalties are low. The confirmer's
# describe only masks, and whatever it learns not to flag costs some hard faces, so its penalties are high.
_CONTEXT_FLOOR, _CONTEXT_PENALTIES = 1.0, (3, 0.3)
_CONFIRMER_FLOOR, _CONFIRMER_PENALTIES = 0.01, (10_000, 3000, 1000, 300, 100)
# A boundary midway between a site's few staff and its false faces would cut off some new colleagues. So the fit sees
# each sample's staff logit lowered by this much, by its role. That moves the boundary towards the false faces.
_STAFF_HANDICAPS = (3, 1, 1)
_ENOUGH_GAIN = 0.9  # of the errors that the best refit saves
# A thing is steady if it makes this share of the false faces in its place. A monitor that shows many faces is not.
_STEADY_SHARE = 0.25
# A few dozen pictures cannot justify a larger move of a threshold.
_LARGEST_MOVE = 0.1


@dataclass(frozen=True)
class _NearbyAim(AlarmAim):
    """A small move of the thresholds that saves errors, and loses nobody."""

    start: OperatingPoint = field(default_factory=OperatingPoint)

    def unsafe(self, points: np.ndarray, counts: Counts, present: Counts) -> np.ndarray:
        moves = np.abs(points - self.start.thresholds)
        no_gain = (self.merit(counts).round() <= self.merit(present).round()) & moves.any(1)
        loses = counts["missed_people"] > present["missed_people"]
        return super().unsafe(points, counts, present) | no_gain | loses | (moves.max(1) > _LARGEST_MOVE)


class Fitter:
    def __init__(self, start: ConfirmedDetector) -> None:
        self._start = start
        remembered = np.delete(start.confirmer.memory[0], np.s_[::_CHECKED_EVERY], 0)
        self._confirmer = Refitter(start.confirmer.layer, remembered, _CLASS_WEIGHTS, _CONFIRMER_FLOOR)
        self._context = Refitter(start.context.layer, start.context.memory[0], _ROLE_WEIGHTS, _CONTEXT_FLOOR)

    def fit(self, pictures: Sequence[Observed]) -> ConfirmedDetector:
        confirmer, context = self._start.confirmer, self._start.context
        context = replace(context, places=_places(context.places, [each.views[0] for each in pictures]))
        roles, classes = _role_samples(pictures, context), _class_samples(pictures, confirmer)
        contexts = (replace(context, layer=self._context.refit(roles, each)) for each in _CONTEXT_PENALTIES)
        fitted = _mildest(pictures, self._with(confirmer, context), (self._with(confirmer, each) for each in contexts))
        confirmers = (replace(confirmer, layer=self._confirmer.refit(classes, each)) for each in _CONFIRMER_PENALTIES)
        fitted = _mildest(pictures, fitted, (self._with(each, fitted.context) for each in confirmers))
        replay, start = Replay([each.seen_by(fitted) for each in pictures], Rules()), fitted.operating_point
        fitted.operating_point = choose(replay, _NearbyAim(start=start), start).point
        return fitted

    def _with(self, confirmer: Confirmer, context: ContextClassifier) -> ConfirmedDetector:
        detector = ConfirmedDetector(self._start.finder, confirmer, context)
        detector.operating_point = self._start.operating_point
        return detector


def _mildest(
    pictures: Sequence[Observed], present: ConfirmedDetector, refits: Iterable[ConfirmedDetector]
) -> ConfirmedDetector:
    """The first refit that saves nearly as many errors as any, and misses no more people; or else the present one.

    The mildest comes first, since a refit also changes answers that nobody has checked. One that forgets is left out.
    """
    missed, errors = _errors(pictures, present)
    gains = {present: 0}
    for refit in refits if errors else ():
        now_missed, now_errors = _errors(pictures, refit)
        gains[refit] = errors - now_errors if now_missed <= missed else 0
    lowest = remembered_precision(present.confirmer) - _MOST_FORGOTTEN
    safe = {detector: gain for detector, gain in gains.items() if remembered_precision(detector.confirmer) >= lowest}
    enough = min(_ENOUGH_GAIN * max(gains.values()), max(safe.values()))
    return next(detector for detector, gain in safe.items() if gain >= enough)


def remembered_precision(confirmer: Confirmer) -> float:
    """The mean average precision on training crops that no fit sees, and that no site's labels can spoil."""
    features, classes = (each[::_CHECKED_EVERY] for each in confirmer.memory)
    chances = confirmer.layer.chances(features)
    kinds = [Label.MASK], [Label.NO_MASK, Label.INCORRECT]
    return float(np.mean([average_precision_score(np.isin(classes, kind), chances[:, kind].sum(1)) for kind in kinds]))


def labels_look_wrong(pictures: Sequence[Observed], confirmer: Confirmer) -> bool:
    samples = _class_samples(pictures, confirmer)
    answers = samples.logits.argmax(1)
    on_faces = (samples.classes != NO_FACE) & (answers != NO_FACE)
    is_masked, called_masked = samples.classes[on_faces] == Label.MASK, answers[on_faces] == Label.MASK
    shares = np.bincount(is_masked, is_masked != called_masked, 2) / np.maximum(np.bincount(is_masked, minlength=2), 1)
    return bool(shares.min() > _EACH_CONTRADICTED and shares.sum() > _BOTH_CONTRADICTED)


def _errors(pictures: Sequence[Observed], detector: ConfirmedDetector) -> tuple[int, int]:
    """The number of missed people, and that of missed people plus false alarms."""
    missed, _, both = error_counts([each.result_of(detector) for each in pictures]).sum(1)
    return missed, both


def _class_samples(pictures: Sequence[Observed], confirmer: Confirmer) -> Samples:
    parts = []
    for view in (view for each in pictures for view in each.views):
        boxes, features = view.examination
        logits = confirmer.layer.logits(features) + confirmer.finder_logits(view.proposals)
        # A thing that fools the confirmer is left to the context classifier. The confirmer would lose people with it.
        fooled = (view.classes == NO_FACE) & (view.among_asked(boxes) < len(view.asked))
        parts.append(Samples(features, view.classes, logits).take((view.classes != UNKNOWN) & ~fooled))
    return Samples.join(parts)


def _role_samples(pictures: Sequence[Observed], context: ContextClassifier) -> Samples:
    parts = [(each.in_front, np.full(len(each.in_front), Role.STAFF)) for each in pictures]
    for view in (view for each in pictures for view in each.views):
        wanted = (view.roles != UNKNOWN) & ~context.places.recognise(view.patches)
        parts.append((view.context_features[wanted], view.roles[wanted]))
    features, roles = map(np.concatenate, zip(*parts, strict=True))
    logits = context.layer.logits(features)
    logits[:, Role.STAFF] -= np.take(_STAFF_HANDICAPS, roles)
    return Samples(features, roles, logits)


def _places(earlier: Patches, views: Sequence[Observation]) -> Patches:
    """The earlier places that the labels still allow, and each false face that is in its place in several pictures."""
    seen, roles = Patches.join([view.patches for view in views]), np.concatenate([view.roles for view in views])
    false, people = seen[roles == Role.NO_PERSON], seen[np.isin(roles, (Role.STAFF, Role.PATIENT))]
    # By majority: where one picture calls the very same thing a person, a suggestion was accepted by mistake.
    kept = [place for place in earlier.each() if place.recognise(people).sum() <= place.recognise(false).sum()]
    left = false[~Patches.join(kept).recognise(false)]
    while len(left):
        place = left[[0]]
        needed = max(2, _STEADY_SHARE * place.near(false).sum(), place.recognise(people).sum() + 1)
        kept += [place] if place.recognise(false).sum() >= needed else []
        left = left[~place.recognise(left) & (np.arange(len(left)) > 0)]
    return Patches.join(kept)
