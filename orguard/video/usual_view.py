"""A camera's usual view, and the faults that show as a departure from it: moved, mostly covered, dark or blurred."""

import base64
import io
import logging
import math
import threading
from collections import Counter, deque
from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from orguard.video.landmarks import SURE, Edges, Landmarks
from orguard.video.layout import SHAPE, rough_layout, similarity
from orguard.video.picture import Miniature, Quality

log = logging.getLogger(__name__)

MOSTLY_DARK = "the room is dark, apart from a screen or lamp"
TOO_BRIGHT = "the picture is too bright"
MOSTLY_COVERED = "the lens is mostly covered, or faces a bare wall or ceiling"
BLURRED = "the picture is out of focus"
UPSIDE_DOWN = "the view has changed: it is upside down; turn the camera back, or set its rotate"
CHANGED = "the view has changed: turn the camera back, or accept the new view, whose zones may need redrawing"
MOVED = (CHANGED, UPSIDE_DOWN)

LEARN_S = 8.0
# Long enough for someone to adjust a lamp in front of the camera.
DEPARTED_S = 10.0
# A view that keeps changing, as while a camera is being aimed, is given longer to come to rest.
UNSETTLED_S = 30.0
RETURNED_S = 1.5
# The time constants with which the two remembered views follow the picture.
RECENT_S, LASTING_S = 8.0, 6 * 3600.0
LANDMARKS_INTERVAL_S = 10.0
SOONEST_SAVE_S, LATEST_SAVE_S = 30.0, 3600.0

# Another room scores under 0.2, and the same room with a third of it hidden about 0.6.
_SAME_VIEW = 0.3
_MARGIN = 0.1
_WORTH_SAVING = 0.75
# A move of 2% of the picture's width leaves less than this.
_UNMOVED = 0.8
# If the room shows in this share of the sectors, the rest is hidden by people and not by a drape.
_SEEN_BETWEEN_PEOPLE = 0.4

# Limits for any picture. Fewer than 1% of theatre photographs come near them, even dimmed.
_LEAST_LIT = 0.07
_LEAST_DETAILED = 0.23
_LEAST_SHARPNESS = 0.15


@dataclass(frozen=True, eq=False)
class UsualView:
    """Two layouts: `recent` follows people and furniture, and `lasting` is there when they all leave at once.

    The `landmarks` tell a small move, and a room that is mostly hidden. A picture with few edges has none.
    """

    lasting: np.ndarray
    recent: np.ndarray
    quality: Quality
    landmarks: Landmarks | None

    @classmethod
    def of(cls, picture: Miniature) -> Self:
        return cls(picture.layout, picture.layout, picture.quality, Landmarks.of(picture.edges))

    def match(self, layout: np.ndarray) -> float:
        return max(similarity(layout, self.lasting), similarity(layout, self.recent))

    def followed(self, picture: Miniature, step_s: float) -> Self:
        measures = np.add(self.quality, step_s / LASTING_S * np.subtract(picture.quality, self.quality))
        return replace(
            self,
            lasting=self.lasting + step_s / LASTING_S * (picture.layout - self.lasting),
            recent=self.recent + step_s / RECENT_S * (picture.layout - self.recent),
            quality=Quality(*measures.tolist())._replace(hollow=self.quality.hollow),
        )

    def encode(self) -> str:
        layouts = (127 * np.array([self.lasting, self.recent])).round().astype(np.int8)
        landmarks = self.landmarks.encode() if self.landmarks else b""
        return "2:" + base64.b64encode(np.array(self.quality, "<f4").tobytes() + layouts.tobytes() + landmarks).decode()

    @classmethod
    def decode(cls, text: str) -> Self:
        """Raises `ValueError` for anything but what `encode` gave. Format 1 is the same without the landmarks."""
        version, _, encoded = text.partition(":")
        if version not in ("1", "2"):
            raise ValueError("unknown format")
        content = io.BytesIO(base64.b64decode(encoded, validate=True))
        quality = np.frombuffer(content.read(4 * len(Quality._fields)), "<f4")
        lasting, recent = np.frombuffer(content.read(2 * math.prod(SHAPE)), np.int8).reshape(2, *SHAPE) / np.float32(
            127
        )
        landmarks = Landmarks.decode(rest) if (rest := content.read()) else None
        return cls(lasting, recent, Quality._make(quality.tolist()), landmarks)


class ViewCheck:
    """Learns the usual view from a steady picture. `fault` is a departure from it that has lasted.

    With `zoned`, the picture must lie just where it did. It is `in_doubt` until that is confirmed.
    `saved` is the usual view as text, for a later run to start from. Any thread may call `accept`.
    """

    def __init__(self, saved: str | None = None) -> None:
        self.fault: str | None = None
        self.saved: str | None = None
        self.zoned = False
        self._usual: UsualView | None = None
        self._lock = threading.Lock()
        self._latest: Miniature | None = None
        # The layout of the latest picture, if that was in place.
        self._in_place: np.ndarray | None = None
        # The layout with which the present steady spell began, and the recent one as it was saved.
        self._steady = self._saved_layout = np.zeros(SHAPE, np.float32)
        self._steady_s = self._unsaved_s = self._unfollowed_s = self._departed_s = self._returned_s = 0.0
        self._causes: deque[str] = deque(maxlen=7)
        if saved:
            try:
                self._save(UsualView.decode(saved))
            except ValueError:
                log.warning("a camera's stored view cannot be read, so it is learnt again")

    @property
    def in_doubt(self) -> bool:
        return self._usual is not None and (self._in_place is None or self.fault in MOVED)

    @property
    def interval_s(self) -> float:
        """How often to call `update`. A little under whole seconds, so that common frame rates do not just miss it."""
        return 1.95 if self._in_place is not None and not self._departed_s else 0.95

    def update(self, picture: Miniature, step_s: float) -> None:
        with self._lock:
            self._latest = picture
            if similarity(picture.layout, self._steady) >= _SAME_VIEW:
                self._steady_s += step_s
            else:
                self._steady, self._steady_s = picture.layout, 0.0
            if cause := self._departure(picture):
                self._count_departure(cause, step_s)
            else:
                self._count_return(step_s)
                self._learn(picture, step_s)

    def recheck(self, bgr: np.ndarray) -> None:
        """Between updates, notice at once if the picture is no longer in place."""
        with self._lock:
            if self._usual and self._in_place is not None and similarity(rough_layout(bgr), self._in_place) < _UNMOVED:
                self._locate(Miniature(bgr), self._usual)

    def skip(self, step_s: float) -> None:
        """Count time in which nothing could be seen. A picture that is unusable and doubtful by turns is a fault."""
        self._in_place = None
        if self._departed_s and not self._returned_s:
            self._departed_s = min(self._departed_s + step_s, max(self._departed_s, DEPARTED_S))

    def accept(self) -> bool:
        """Take the present view for the usual one, if it is at fault."""
        with self._lock:
            if not (self.fault and self._latest):
                return False
            self._save(UsualView.of(self._latest))
            self.fault, self._departed_s, self._in_place = None, 0.0, self._latest.layout
            return True

    def _departure(self, picture: Miniature) -> str | None:
        usual, cause = self._usual, _shortcoming(picture.quality)
        if not usual:
            return cause
        # Someone has accepted the view with this shortcoming, so only a further loss counts.
        if cause == _shortcoming(usual.quality, slack=1.5):
            cause = None
        move = self._locate(picture, usual)
        return cause or _loss(picture, usual) or move

    def _locate(self, picture: Miniature, usual: UsualView) -> str | None:
        """How the camera has moved, if it has."""
        match = usual.match(picture.layout)
        # A symmetrical room matches itself a little when it is upside down.
        if usual.match(picture.layout[::-1, ::-1]) > max(match, _SAME_VIEW) + 2 * _MARGIN:
            self._in_place = None
            return UPSIDE_DOWN
        alike = match >= _SAME_VIEW + (_MARGIN if self.fault else 0)
        if usual.landmarks and (self.zoned or not alike):
            score = usual.landmarks.match(picture.edges).score
            # People may gradually hide all the landmarks. That is not a move while the layout still matches.
            hidden = self._in_place is not None and match >= _UNMOVED and score > -SURE
            alike = hidden or score - _unexplained(similarity(picture.layout, usual.lasting)) >= SURE
        self._in_place = picture.layout if alike else None
        return None if alike else CHANGED

    def _count_departure(self, cause: str, step_s: float) -> None:
        # The departure began at some time since the last update.
        self._departed_s += step_s if self._departed_s else step_s / 2
        self._returned_s = 0.0
        self._causes.append(cause)
        ((cause, _),) = Counter(self._causes).most_common(1)
        unsettled = cause == CHANGED and self._steady_s < LEARN_S and not self.zoned
        if self.fault or self._departed_s >= (UNSETTLED_S if unsettled else DEPARTED_S):
            self.fault = cause

    def _count_return(self, step_s: float) -> None:
        self._returned_s += step_s
        if self._returned_s >= RETURNED_S:
            self.fault, self._departed_s = None, 0.0
            self._causes.clear()

    def _learn(self, picture: Miniature, step_s: float) -> None:
        if self._departed_s:
            return
        if not self._usual:
            # Zones were drawn for a camera that is fixed, and its first picture is the best guess at where.
            if self.zoned or self._steady_s >= LEARN_S:
                self._save(UsualView.of(picture))
                self._in_place = picture.layout
            return
        if self.in_doubt:
            return
        usual = self._usual = self._usual.followed(picture, step_s)
        self._unsaved_s, self._unfollowed_s = self._unsaved_s + step_s, self._unfollowed_s + step_s
        if self._unfollowed_s >= LANDMARKS_INTERVAL_S or (self.zoned and not usual.landmarks):
            self._follow_landmarks(usual, picture.edges)
        changed = similarity(usual.recent, self._saved_layout) < _WORTH_SAVING
        if self._unsaved_s >= (SOONEST_SAVE_S if changed else LATEST_SAVE_S):
            self._save(self._usual)

    def _follow_landmarks(self, usual: UsualView, edges: Edges) -> None:
        step_s, self._unfollowed_s = self._unfollowed_s, 0.0
        if usual.landmarks:
            match = usual.landmarks.match(edges)
            if match.score >= SURE and match.centred:
                self._usual = replace(usual, landmarks=usual.landmarks.followed(edges, step_s))
            # Without zones, a small move does no harm, and zones may yet be drawn on the view as it is now.
            if self.zoned or match.score >= SURE:
                return
        if landmarks := Landmarks.of(edges):
            self._save(replace(usual, landmarks=landmarks))

    def _save(self, usual: UsualView) -> None:
        self._usual, self._saved_layout, self._unsaved_s = usual, usual.recent, 0.0
        self.saved = usual.encode()


def _unexplained(likeness: float) -> float:
    """What to take off the landmarks' score for the layouts' likeness, so that a weak score needs their agreement.

    People who hide a room leave its layout a little alike. A camera that has slid along the room's lines leaves it
    opposed, and one that has rolled or zoomed leaves it more alike than its few landmarks in place would explain.
    """
    return 3 * max(likeness - 0.2, -likeness, 0.0)


def _shortcoming(quality: Quality, slack: float = 1.0) -> str | None:
    """What is wrong with a picture, whatever its camera usually sees. With `slack`, what is nearly wrong."""
    if quality.lit < slack * _LEAST_LIT:
        return MOSTLY_DARK
    if quality.hollow and quality.detailed < slack * _LEAST_DETAILED:
        return MOSTLY_COVERED
    return BLURRED if quality.sharpness < slack * _LEAST_SHARPNESS else None


def _loss(picture: Miniature, view: UsualView) -> str | None:
    """What a picture has lost against the usual one. Each limit lies beyond what dimming the light to 30% does."""
    quality, usual = picture.quality, view.quality
    if quality.lit < min(0.25, usual.lit / 2) and quality.level < 0.18 * usual.level:
        return MOSTLY_DARK
    if quality.clipped > usual.clipped + 0.5:
        return TOO_BRIGHT
    if quality.sharpness < min(0.3, 0.4 * usual.sharpness):
        return BLURRED
    if quality.detailed >= min(0.3, 0.4 * usual.detailed) or view.match(picture.layout) >= 0.5:
        return None
    spread = view.landmarks.match(picture.edges).spread if view.landmarks else 0.0
    return MOSTLY_COVERED if spread < _SEEN_BETWEEN_PEOPLE else None
