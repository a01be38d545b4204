"""Whether each head is staff, a patient or no person. The context classifier is slow, so it is asked seldom."""

from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass, field

import numpy as np

from orguard.alarm import AlarmSettings
from orguard.alarm.alarms import REPLACED_S
from orguard.alarm.events import Box
from orguard.alarm.heads import ROUNDING_S, SAME_PLACE, STRAY_S, Head, HeadList, centre, distance, size
from orguard.alarm.zones import Zones
from orguard.detection import Role
from orguard.detectors.context.classifier import ContextClassifier, role_of
from orguard.monitor.blocks import block_of, unchanged
from orguard.monitor.judges import boxes_of

# A bare head is asked about once it is more than a stray detection, and again as it reaches the hold time.
# After that, staff are asked about every STAFF_EVERY_S, and patients and things every DISMISSED_EVERY_S, or every
# CHANGED_EVERY_S while their pixels change.
STAFF_EVERY_S, DISMISSED_EVERY_S, CHANGED_EVERY_S = 20.0, 5.0, 0.6
# Any other likely face is asked about only while it keeps still, as a patient under an oxygen mask does.
FIRST_STILL_S, STILL_EVERY_S, STILL_SPEED = 2.0, 60.0, 0.3
# So many of the latest answers are averaged, so that one bad view neither raises an alarm nor silences one for long.
ANSWERS = 5
# Someone who stands with their face unseen is the same person for this long, while the classifier is this sure that
# they are there. A bare wall beside a colleague often gets more than a half.
LONGEST_TURN_S, STILL_THERE = 60.0, 0.7


@dataclass
class _Enquiry:
    """What is known of one head. Its seconds count only frames in which it was seen."""

    answers: deque[np.ndarray] = field(default_factory=lambda: deque(maxlen=ANSWERS))
    role: Role | None = None
    verdict: Role | None = None  # given by a user, and overrules the classifier
    bare_s: float = 0.0
    asked_at_s: float = 0.0  # `bare_s` at the latest answer
    still_s: float = 0.0  # since the latest answer
    block: np.ndarray = field(default_factory=lambda: np.empty(0))  # its pixels at that time
    lost: bool = False
    beside: frozenset[int] = frozenset()  # the heads that were seen close to it when it was last seen itself
    last_seen: tuple[float, Box] | None = None  # by the source's clock, which runs on through an outage
    verdict_at: Box | None = None  # where it was before an absence in which it may have been replaced
    sought_at: float = 0.0  # when its place was last asked about, while it was unseen


class Roles:
    """Sets the `role` of one camera's heads. Without a `context` classifier, everyone is staff until dismissed."""

    def __init__(
        self, heads: HeadList, context: ContextClassifier | None, settings: AlarmSettings, alarm_for_patients: bool
    ) -> None:
        self._heads, self._context, self._alarm_for_patients = heads, context, alarm_for_patients
        # An unseen head gets two chances before it is taken to have left.
        self._hold_s, self._seek_every_s = settings.hold_s, 0.4 * settings.clear_unseen_s
        self._enquiries: dict[int, _Enquiry] = {}

    def dismiss(self, head_id: int, role: Role) -> None:
        """Apply a user's verdict to a head, for as long as it is followed. Any thread may call this."""
        if enquiry := self._enquiries.get(head_id):
            enquiry.verdict = role

    def verdict_on(self, head_id: int) -> Role | None:
        return enquiry.verdict if (enquiry := self._enquiries.get(head_id)) else None

    def is_patient(self, head_id: int) -> bool:
        enquiry = self._enquiries.get(head_id)
        return bool(enquiry and (enquiry.verdict or enquiry.role) == Role.PATIENT)

    def update(self, bgr: np.ndarray, time_s: float, zones: Zones) -> None:
        heads, frame_s = self._heads.heads, self._heads.frame_s
        self._enquiries = enquiries = {head.id: self._enquiry(head, time_s) for head in heads}
        if self._context:
            due = [head for head in heads if self._due(head, enquiries[head.id], bgr, frame_s)]
            for head, answer in self._ask(bgr, due):
                enquiry = enquiries[head.id]
                if enquiry.bare_s and not enquiry.asked_at_s:
                    enquiry.answers.clear()  # those answers date from before the face was bare
                enquiry.answers.append(answer)
                earlier, enquiry.role = enquiry.role, role_of(np.mean(enquiry.answers, 0))
                if earlier not in (None, Role.STAFF) and enquiry.role == Role.STAFF:
                    # Its alarm is now half the hold time away, and it is asked about again before that.
                    enquiry.bare_s = min(enquiry.bare_s, self._hold_s / 2)
                enquiry.asked_at_s, enquiry.still_s, enquiry.block = enquiry.bare_s, 0.0, block_of(bgr, head.box)
            # MOG2 cannot tell who has turned away from who has left: whoever keeps still is its background.
            unseen = [head for head in heads if self._may_have_turned(head, enquiries[head.id])]
            unseen = [head for head in unseen if zones.count(centre(head.box), *bgr.shape[1::-1])]
            for head, answer in self._ask(bgr, unseen):
                enquiries[head.id].sought_at = self._heads.now
                if answer[enquiries[head.id].role] >= STILL_THERE:
                    head.stand(self._heads.now)
        for head in heads:
            enquiry = enquiries[head.id]
            counts = not self._context or (self._alarm_for_patients and enquiry.role == Role.PATIENT)
            head.role = enquiry.verdict or (Role.STAFF if counts else enquiry.role)

    def _ask(self, bgr: np.ndarray, heads: list[Head]) -> Iterable[tuple[Head, np.ndarray]]:
        return zip(heads, self._context.chances(bgr, boxes_of(heads)) if self._context and heads else (), strict=True)

    def _enquiry(self, head: Head, time_s: float) -> _Enquiry:
        enquiry = self._enquiries.get(head.id)
        # A face that comes back somewhere else may be a surgeon's, beside the patient's that is now covered.
        if not enquiry or (enquiry.lost and head.face and head.strayed > SAME_PLACE):
            enquiry = _Enquiry()
        if head.face:
            if enquiry.verdict and enquiry.last_seen and time_s - enquiry.last_seen[0] >= REPLACED_S:
                enquiry.verdict_at = enquiry.verdict_at or enquiry.last_seen[1]
            # A head that moves away after an absence may be someone else, who must not inherit the verdict.
            if enquiry.verdict_at and distance(enquiry.verdict_at, head.box) > SAME_PLACE:
                enquiry = _Enquiry()
            enquiry.last_seen = time_s, head.box
        enquiry.lost = not head.face
        if head.face and head.face.label is not None:
            enquiry.beside = self._seen_near(head)
        return enquiry

    def _may_have_turned(self, head: Head, enquiry: _Enquiry) -> bool:
        now = self._heads.now
        return (
            (enquiry.role == Role.PATIENT or (enquiry.role == Role.STAFF and head.usually_bare))
            and now - max(head.present_at, enquiry.sought_at) >= self._seek_every_s
            and now - head.labelled_at <= LONGEST_TURN_S
            # A head that was already beside it may be hiding it. A newcomer in its place means that it has left.
            and self._seen_near(head) <= enquiry.beside
        )

    def _seen_near(self, head: Head) -> frozenset[int]:
        return frozenset(
            other.id
            for other in self._heads.heads
            if other.face and other.face.label is not None and distance(other.box, head.box) <= SAME_PLACE
        )

    def _due(self, head: Head, enquiry: _Enquiry, bgr: np.ndarray, frame_s: float) -> bool:
        if not head.face or enquiry.verdict:
            return False
        if not head.face.bare:
            if head.surely_masked:
                enquiry.bare_s = enquiry.asked_at_s = 0.0
            if max(head.face.scores) > 0.5 and abs(head.velocity or 0) <= STILL_SPEED * size(head.box):
                enquiry.still_s += frame_s
            return enquiry.still_s >= (STILL_EVERY_S if enquiry.answers else FIRST_STILL_S)
        enquiry.bare_s += frame_s + head.bare_before_s + ROUNDING_S
        if any(enquiry.asked_at_s < mark_s <= enquiry.bare_s for mark_s in (STRAY_S, self._hold_s)):
            return True
        waited_s = enquiry.bare_s - enquiry.asked_at_s
        if enquiry.role == Role.STAFF or enquiry.bare_s < self._hold_s:
            return waited_s >= STAFF_EVERY_S
        if waited_s < CHANGED_EVERY_S:
            return False
        # Staff may have stepped in front of it, which block matching can miss. So after one answer of "staff" it is
        # asked about often, until the new answers outvote the old.
        disputed = role_of(enquiry.answers[-1]) == Role.STAFF
        return disputed or waited_s >= DISMISSED_EVERY_S or not unchanged(enquiry.block, bgr, head.box)
