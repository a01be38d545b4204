"""A room's face-seconds, from those of its cameras."""

from collections.abc import Sequence

import numpy as np

# Long enough for a camera to decide on a face's label, and short against the time that a person stays in one view.
WINDOW_S = 5.0


class RoomTally:
    """For each few seconds it counts the camera that saw most, so that a face which two cameras see counts once."""

    def __init__(self, cameras: int) -> None:
        self.masked_s = self.bare_s = 0.0
        self._window: int | None = None
        self._before = np.zeros(2)
        self._opened = self._latest = np.zeros((cameras, 2))

    def update(self, totals: Sequence[tuple[float, float]], now: float) -> None:
        """Take each camera's masked and bare face-seconds so far."""
        if (window := int(now // WINDOW_S)) != self._window:
            self._window, self._opened, self._before = window, self._latest, np.array([self.masked_s, self.bare_s])
        self._latest = np.array(totals)
        self.masked_s, self.bare_s = (self._before + (self._latest - self._opened).max(0)).tolist()
