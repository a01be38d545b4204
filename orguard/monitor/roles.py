"""Asking the context classifier whose each head is: seldom, since one answer costs as much as twenty views."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from orguard.alarm.heads import LABEL_MEMORY_S, ROUNDING_S, SAME_PLACE, Head, size
from orguard.detection import Role
from orguard.detectors.context.classifier import ContextClassifier, role_of
from orguard.monitor.blocks import FOUND, block_of, likeness_of
from orguard.monitor.judges import boxes_of

# A bare head is asked about once it is more than a stray detection, and again as it reaches the hold time.
FIRST_BARE_S = 0.3
# From then on, after so many more seconds. One that was dismissed comes sooner, above all if its picture has changed.
STAFF_EVERY_S, DISMISSED_EVERY_S, CHANGED_EVERY_S = 20.0, 5.0, 0.6
# Any other head is asked about only while it keeps still, as a patient under an oxygen mask does.
FIRST_STILL_S, STILL_EVERY_S, STILL_SPEED = 2.0, 60.0, 0.3
# So many of the latest answers are averaged, so that one bad view neither raises an alarm nor silences one for long.
ANSWERS = 5


@dataclass
class _Enquiry:
    """What is known of one head. Its seconds count only frames in which it was seen."""

    answers: deque[np.ndarray] = field(default_factory=lambda: deque(maxlen=ANSWERS))
    role: Role | None = None
    verdict: Role | None = None  # a person's word, which overrules the answers
    bare_s: float = 0.0
    asked_at_s: float = 0.0  # `bare_s` at the latest answer
    still_s: float = 0.0  # since the latest answer
    block: np.ndarray = field(default_factory=lambda: np.empty(0))  # its pixels at that time
    lost: bool = False


class Roles:
    """Sets the `role` of one camera's heads. Without a `context` classifier, everyone is staff until dismissed."""

    def __init__(self, context: ContextClassifier | None, hold_s: float, alarm_for_patients: bool) -> None:
        self._context, self._hold_s, self._alarm_for_patients = context, hold_s, alarm_for_patients
        self._enquiries: dict[int, _Enquiry] = {}

    def dismiss(self, head_id: int, role: Role) -> None:
        """Take a person's word for a head, for as long as it is followed. Any thread may call this."""
        if enquiry := self._enquiries.get(head_id):
            enquiry.verdict = role

    def verdict_on(self, head_id: int) -> Role | None:
        return enquiry.verdict if (enquiry := self._enquiries.get(head_id)) else None

    def is_patient(self, head_id: int) -> bool:
        enquiry = self._enquiries.get(head_id)
        return bool(enquiry and (enquiry.verdict or enquiry.role) == Role.PATIENT)

    def update(self, heads: Sequence[Head], bgr: np.ndarray, frame_s: float) -> None:
        self._enquiries = enquiries = {head.id: self._enquiry(head) for head in heads}
        if self._context:
            due = [head for head in heads if self._due(head, enquiries[head.id], bgr, frame_s)]
            for head, answer in zip(due, self._context.chances(bgr, boxes_of(due)), strict=True):
                enquiry = enquiries[head.id]
                if enquiry.bare_s and not enquiry.asked_at_s:
                    enquiry.answers.clear()  # they were of a masked face, which hardly mattered
                enquiry.answers.append(answer)
                earlier, enquiry.role = enquiry.role, role_of(np.mean(enquiry.answers, 0))
                if earlier not in (None, Role.STAFF) and enquiry.role == Role.STAFF:
                    # Its alarm is now half the hold time away, and it is asked about again before that.
                    enquiry.bare_s = min(enquiry.bare_s, self._hold_s / 2)
                enquiry.asked_at_s, enquiry.still_s, enquiry.block = enquiry.bare_s, 0.0, block_of(bgr, head.box)
        for head in heads:
            enquiry = enquiries[head.id]
            counts = not self._context or (self._alarm_for_patients and enquiry.role == Role.PATIENT)
            head.role = enquiry.verdict or (Role.STAFF if counts else enquiry.role)

    def _enquiry(self, head: Head) -> _Enquiry:
        enquiry = self._enquiries.get(head.id)
        # A face that comes back somewhere else may be a surgeon's, beside the patient's that is now covered.
        if not enquiry or (enquiry.lost and head.face and head.strayed > SAME_PLACE):
            enquiry = _Enquiry()
        enquiry.lost = not head.face
        return enquiry

    def _due(self, head: Head, enquiry: _Enquiry, bgr: np.ndarray, frame_s: float) -> bool:
        if not head.face or enquiry.verdict:
            return False
        if not head.face.bare:
            if head.bare_lead_s <= -LABEL_MEMORY_S:
                enquiry.bare_s = enquiry.asked_at_s = 0.0
            enquiry.still_s += frame_s * (abs(head.velocity or 0) <= STILL_SPEED * size(head.box))
            return enquiry.still_s >= (STILL_EVERY_S if enquiry.answers else FIRST_STILL_S)
        enquiry.bare_s += frame_s + head.bare_before_s + ROUNDING_S
        if any(enquiry.asked_at_s < mark_s <= enquiry.bare_s for mark_s in (FIRST_BARE_S, self._hold_s)):
            return True
        waited_s = enquiry.bare_s - enquiry.asked_at_s
        if enquiry.role == Role.STAFF or enquiry.bare_s < self._hold_s:
            return waited_s >= STAFF_EVERY_S
        return waited_s >= DISMISSED_EVERY_S or (
            waited_s >= CHANGED_EVERY_S and likeness_of(enquiry.block, block_of(bgr, head.box)) < FOUND
        )
