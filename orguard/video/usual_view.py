"""A camera's usual view, and the faults that show as a departure from it: moved, mostly covered, dark or blurred."""

import base64
import logging
import threading
from collections import Counter, deque
from typing import Self

import cv2
import numpy as np

from orguard.video.picture import Quality, Thumbnail

log = logging.getLogger(__name__)

MOSTLY_DARK = "the room is dark, apart from a screen or lamp"
TOO_BRIGHT = "the picture is too bright"
MOSTLY_COVERED = "the lens is mostly covered, or faces a bare wall or ceiling"
BLURRED = "the picture is out of focus"
UPSIDE_DOWN = "the view has changed: it is upside down; turn the camera back, or set its rotate"
CHANGED = "the view has changed: turn the camera back, or accept the new view, whose zones may need redrawing"

LEARN_S = 8.0
# Long enough for someone to adjust a lamp in front of the camera.
DEPARTED_S = 10.0
# A view that keeps changing, as while a camera is being aimed, is given longer to come to rest.
UNSETTLED_S = 30.0
RETURNED_S = 1.5
# The time constants with which the two remembered views follow the picture.
RECENT_S, LASTING_S = 8.0, 6 * 3600.0
SAVE_INTERVAL_S = 30.0

# Another room scores under 0.2, and the same room with a third of it hidden about 0.6.
_SAME_VIEW = 0.3
_MARGIN = 0.1
_WORTH_SAVING = 0.75
_CELLS = (20, 12)
_NEIGHBOURS = 7
_FORMAT = "1:"

# Limits for any picture. Fewer than 1% of theatre photographs come near them, even dimmed.
_LEAST_LIT = 0.07
_LEAST_DETAILED = 0.23
_LEAST_SHARPNESS = 0.15


def layout_of(grey: np.ndarray) -> np.ndarray:
    """How strong the edges of each cell are, and which way they run, against its neighbours: (12, 20, 3).

    It holds no brightness and no colour, nor which side of an edge is the lighter, so it hardly changes with the light
    and cannot be turned back into a picture.
    """
    levels = cv2.log(grey[5:-5].astype(np.float32) + (8 + cv2.mean(grey)[0] / 5))
    across, down = cv2.Sobel(levels, cv2.CV_32F, 1, 0), cv2.Sobel(levels, cv2.CV_32F, 0, 1)
    strength = cv2.magnitude(across, down) + 1e-6
    # With its angle doubled, an edge has the same direction from either side.
    edges = cv2.merge([strength, (across * across - down * down) / strength, 2 * across * down / strength])
    cells: np.ndarray = cv2.resize(edges, _CELLS, interpolation=cv2.INTER_AREA)
    cells /= np.sqrt(cells[..., :1] + 0.1)
    # This takes out long straight lines, which look the same after the camera has turned along them.
    cells -= cv2.blur(cells, (_NEIGHBOURS, 1))
    cells -= cv2.blur(cells, (1, _NEIGHBOURS))
    # Each cell has about one vote, so that a body with strong edges does not outweigh a pale room.
    return cells / np.sqrt(np.einsum("ijk,ijk->ij", cells, cells) + 1e-3)[..., None]


def similarity(first: np.ndarray, second: np.ndarray) -> float:
    """The cosine between two layouts: 1 for the same view, and about 0 for unrelated ones."""
    return float(np.vdot(first, second) / np.sqrt(np.vdot(first, first) * np.vdot(second, second) + 1e-6))


class UsualView:
    """Two layouts: `recent` follows people and furniture, and `lasting` is there when they all leave at once."""

    def __init__(self, lasting: np.ndarray, recent: np.ndarray, quality: Quality) -> None:
        self.lasting, self.recent, self.quality = lasting, recent, quality

    def match(self, layout: np.ndarray) -> float:
        return max(similarity(layout, self.lasting), similarity(layout, self.recent))

    def follow(self, layout: np.ndarray, quality: Quality, step_s: float) -> None:
        self.recent = self.recent + step_s / RECENT_S * (layout - self.recent)
        self.lasting = self.lasting + step_s / LASTING_S * (layout - self.lasting)
        measures = np.add(self.quality, step_s / LASTING_S * np.subtract(quality, self.quality))
        self.quality = Quality(*measures.tolist())._replace(hollow=self.quality.hollow)

    def encode(self) -> str:
        layouts = (127 * np.array([self.lasting, self.recent])).round().astype(np.int8)
        return _FORMAT + base64.b64encode(np.array(self.quality, "<f4").tobytes() + layouts.tobytes()).decode()

    @classmethod
    def decode(cls, text: str) -> Self:
        """Raises `ValueError` for anything but what `encode` gave."""
        content, count = base64.b64decode(text.removeprefix(_FORMAT), validate=True), len(Quality._fields)
        lasting, recent = np.frombuffer(content, np.int8, offset=4 * count).reshape(2, *_CELLS[::-1], 3)
        quality = Quality._make(np.frombuffer(content, "<f4", count).tolist())
        return cls(lasting / np.float32(127), recent / np.float32(127), quality)


class ViewCheck:
    """Learns the usual view from a steady picture. `fault` is a departure from it that has lasted.

    `saved` is the usual view as text, for a later run to start from. Any thread may call `accept`.
    """

    def __init__(self, saved: str | None = None) -> None:
        self.fault: str | None = None
        self.saved: str | None = None
        self._usual: UsualView | None = None
        self._lock = threading.Lock()
        self._latest: tuple[np.ndarray, Quality] | None = None
        # The layout with which the present steady spell began, and the recent one as it was saved.
        self._steady = self._saved_layout = layout_of(np.zeros((60, 80), np.uint8))
        self._steady_s = self._unsaved_s = self._departed_s = self._returned_s = 0.0
        self._causes: deque[str] = deque(maxlen=7)
        if saved:
            try:
                self._save(UsualView.decode(saved))
            except ValueError:
                log.warning("a camera's stored view cannot be read, so it is learnt again")

    def update(self, picture: Thumbnail, step_s: float) -> None:
        layout, quality = layout_of(picture.grey), picture.quality()
        with self._lock:
            self._latest = layout, quality
            if similarity(layout, self._steady) >= _SAME_VIEW:
                self._steady_s += step_s
            else:
                self._steady, self._steady_s = layout, 0.0
            if cause := self._departure(layout, quality):
                self._count_departure(cause, step_s)
            else:
                self._count_return(step_s)
                self._learn(layout, quality, step_s)

    def skip(self, step_s: float) -> None:
        """Count time in which nothing could be seen. A picture that is unusable and doubtful by turns is a fault."""
        if self._departed_s and not self._returned_s:
            self._departed_s = min(self._departed_s + step_s, max(self._departed_s, DEPARTED_S))

    @property
    def in_doubt(self) -> bool:
        return bool(self._usual and (self._departed_s or not self._latest))

    def accept(self) -> bool:
        """Take the present view for the usual one, if it is at fault."""
        with self._lock:
            if not (self.fault and self._latest):
                return False
            layout, quality = self._latest
            self._save(UsualView(layout, layout, quality))
            self.fault, self._departed_s = None, 0.0
            return True

    def _departure(self, layout: np.ndarray, quality: Quality) -> str | None:
        usual, cause = self._usual, _shortcoming(quality)
        if not usual:
            return cause
        # Someone has accepted the view with this shortcoming, so only a further loss counts.
        if cause == _shortcoming(usual.quality, slack=1.5):
            cause = None
        match = usual.match(layout)
        if cause := cause or _loss(quality, usual.quality, match):
            return cause
        # A symmetrical room matches itself a little when it is upside down.
        if usual.match(layout[::-1, ::-1]) > max(match, _SAME_VIEW) + 2 * _MARGIN:
            return UPSIDE_DOWN
        return CHANGED if match < _SAME_VIEW + (_MARGIN if self.fault else 0) else None

    def _count_departure(self, cause: str, step_s: float) -> None:
        # The departure began at some time since the last look.
        self._departed_s += step_s if self._departed_s else step_s / 2
        self._returned_s = 0.0
        self._causes.append(cause)
        ((cause, _),) = Counter(self._causes).most_common(1)
        unsettled = cause == CHANGED and self._steady_s < LEARN_S
        if self.fault or self._departed_s >= (UNSETTLED_S if unsettled else DEPARTED_S):
            self.fault = cause

    def _count_return(self, step_s: float) -> None:
        self._returned_s += step_s
        if self._returned_s >= RETURNED_S:
            self.fault, self._departed_s = None, 0.0
            self._causes.clear()

    def _learn(self, layout: np.ndarray, quality: Quality, step_s: float) -> None:
        if self._departed_s:
            return
        if not self._usual:
            if self._steady_s >= LEARN_S:
                mean = (layout + self._steady) / 2
                self._save(UsualView(mean, mean, quality))
            return
        self._usual.follow(layout, quality, step_s)
        self._unsaved_s += step_s
        if self._unsaved_s >= SAVE_INTERVAL_S and similarity(self._usual.recent, self._saved_layout) < _WORTH_SAVING:
            self._save(self._usual)

    def _save(self, usual: UsualView) -> None:
        self._usual, self._saved_layout, self._unsaved_s = usual, usual.recent, 0.0
        self.saved = usual.encode()


def _shortcoming(quality: Quality, slack: float = 1.0) -> str | None:
    """What is wrong with a picture, whatever its camera usually sees. With `slack`, what is nearly wrong."""
    if quality.lit < slack * _LEAST_LIT:
        return MOSTLY_DARK
    if quality.hollow and quality.detailed < slack * _LEAST_DETAILED:
        return MOSTLY_COVERED
    return BLURRED if quality.sharpness < slack * _LEAST_SHARPNESS else None


def _loss(quality: Quality, usual: Quality, match: float) -> str | None:
    """What a picture has lost against the usual one. Each limit lies beyond what dimming the light to 30% does."""
    if quality.lit < min(0.25, usual.lit / 2) and quality.level < 0.18 * usual.level:
        return MOSTLY_DARK
    if quality.clipped > usual.clipped + 0.5:
        return TOO_BRIGHT
    if quality.sharpness < min(0.3, 0.4 * usual.sharpness):
        return BLURRED
    return MOSTLY_COVERED if match < 0.5 and quality.detailed < min(0.3, 0.4 * usual.detailed) else None
