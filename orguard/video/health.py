"""Whether a camera that sends frames can see its room, judged over time."""

from orguard.video.frame import Frame
from orguard.video.freeze import FreezeCheck
from orguard.video.picture import Miniature
from orguard.video.usual_view import MOVED, ViewCheck

FROZEN = "the picture is frozen"
DAMAGED = "the picture arrives damaged: check the network or cable, or lower the camera's bit rate"
FROZEN_S = 4.0
# Long enough for someone to pass the lens, and for the exposure to follow a lamp.
UNUSABLE_S = 3.0
RECOVERY_S = 0.5
# The share of the frames over the last few seconds that begins a fault of damage, and the share that ends it.
MOST_DAMAGE, LITTLE_DAMAGE, DAMAGE_WINDOW_S = 0.4, 0.2, 5.0
# A little under 0.4 s, so that common frame rates do not just miss it.
CHECK_INTERVAL_S = 0.39
# A longer gap between frames says nothing about the picture meanwhile.
LONGEST_STEP_S = 2.0


class Health:
    """One camera's faults. Give it every frame that is analysed; `usual_view` is what an earlier run left.

    `problem` is why nothing can be seen in the latest frame. It becomes `blindness` once it has lasted, and stays so
    until the picture has been good for RECOVERY_S. `fault` is that blindness, or lasting damage, or a departure from
    the usual view. A frame is worth searching, even during a fault, unless `blind` is true.
    """

    def __init__(self, frozen_s: float = FROZEN_S, usual_view: str | None = None) -> None:
        self._frozen_s = frozen_s
        self._view = ViewCheck(usual_view)
        self._damage, self._damaged = 0.0, False
        self.interrupt()

    @property
    def fault(self) -> str | None:
        return self.blindness or (DAMAGED if self._damaged else self._view.fault)

    @property
    def blind(self) -> bool:
        return bool(self.blindness or self.problem)

    @property
    def view_changed(self) -> bool:
        """Whether the fault is that the camera has moved."""
        return self.fault in MOVED

    @property
    def poor_view(self) -> str | None:
        """A fault of light, cover or focus. `accept_view` ends it too, which suits only a room that looks like that."""
        return None if self.view_changed or self.fault != self._view.fault else self.fault

    @property
    def view_in_doubt(self) -> bool:
        """Whether the latest frame may not lie where the zones were drawn."""
        return self._view.in_doubt

    @property
    def usual_view(self) -> str | None:
        """What to keep for the next run. It holds no picture, and seldom changes."""
        return self._view.saved

    def accept_view(self) -> bool:
        """Make a changed or poor view the usual one, and say whether there was one. Any thread may call this."""
        return self.fault == self._view.fault and self._view.accept()

    def interrupt(self) -> None:
        """Call when the frames stop. The view and the damage are remembered, and all else is judged afresh."""
        self.problem: str | None = None
        self.blindness: str | None = None
        self._freeze = FreezeCheck(self._frozen_s)
        self._picture_problem: str | None = None
        self._smeared = False
        self._view.skip(0.0)
        self._last_s: float | None = None
        self._unchecked_s = self._unviewed_s = self._unusable_s = self._good_s = 0.0

    def update(self, frame: Frame, zoned: bool = False) -> None:
        """With `zoned`, every frame's place is checked, and a small move is a changed view."""
        self._view.zoned = zoned
        step_s = 0.0 if self._last_s is None else min(max(0.0, frame.time - self._last_s), LONGEST_STEP_S)
        self._unchecked_s += step_s
        # An unusable picture costs no search, which leaves time to notice its end at once.
        interval_s = CHECK_INTERVAL_S / (2 if self.problem else 1)
        # During a smear or a recovery every frame is checked, since spaced checks could fall on untypical frames.
        closely = self._smeared or (self.blindness and not self.problem)
        if self._last_s is None or self._unchecked_s >= interval_s or closely:
            self._check(frame)
        if zoned:
            self._view.recheck(frame.bgr)
        self._damage += step_s / DAMAGE_WINDOW_S * (max(frame.damage, self._smeared) - self._damage)
        self._damaged = self._damage > (LITTLE_DAMAGE if self._damaged else MOST_DAMAGE)
        self._last_s = frame.time
        self.problem = self._picture_problem or (FROZEN if self._freeze.frozen else None)

        # A good frame takes only its own length off, so a picture that is mostly unusable is a fault too.
        self._unusable_s = max(0.0, self._unusable_s + (step_s if self._picture_problem else -step_s))
        self._good_s = 0.0 if self.problem else self._good_s + step_s
        if self.problem and (self._freeze.frozen or self.blindness or self._unusable_s >= UNUSABLE_S):
            self.blindness = self.problem
        elif self.blindness and self._good_s >= RECOVERY_S:
            self.blindness, self._unusable_s = None, 0.0

    def _check(self, frame: Frame) -> None:
        picture = Miniature(frame.bgr)
        self._picture_problem, self._smeared = picture.problem(), picture.smeared()
        self._freeze.update(frame, picture)
        self._unviewed_s, self._unchecked_s = self._unviewed_s + self._unchecked_s, 0.0
        intact = not self._smeared and frame.damage < 1
        if self._picture_problem:
            self._view.skip(self._unviewed_s)
            self._unviewed_s = 0.0
        elif intact and (self._last_s is None or self._unviewed_s >= self._view.interval_s):
            self._view.update(picture, min(self._unviewed_s, 2 * LONGEST_STEP_S))
            self._unviewed_s = 0.0
