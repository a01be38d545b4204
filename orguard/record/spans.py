"""One room's spans as arrays, and sums over any stretches of time."""

from dataclasses import dataclass
from sqlite3 import Connection
from typing import Self, get_args

import numpy as np

from orguard.record.timeline import SHORTEST_SPAN_S, SpanState

_STATES = get_args(SpanState)


@dataclass(frozen=True)
class Spans:
    """Parallel arrays. `states` are indices into `SpanState`. Face-seconds are NaN in spans that were saved without."""

    began: np.ndarray
    ended: np.ndarray
    states: np.ndarray
    masked_s: np.ndarray
    bare_s: np.ndarray

    @classmethod
    def read(cls, database: Connection, room: str, began: float, ended: float) -> Self:
        """The spans from the one in which `began` falls up to `ended`."""
        state = " ".join(f"WHEN '{name}' THEN {place}" for place, name in enumerate(_STATES))
        rows = database.execute(
            f"""SELECT began, ended, CASE state {state} END, masked_s, bare_s FROM spans
                WHERE room = ?1 AND began < ?3 AND began >= coalesce(
                    (SELECT began FROM spans WHERE room = ?1 AND began <= ?2 ORDER BY began DESC LIMIT 1), ?2)""",
            (room, began, ended),
        )
        return cls(*np.array(rows.fetchall(), float).reshape(-1, 5).T)

    def before(self, moment: float) -> Self:
        """The spans up to a moment. One that is cut there keeps its share of face-seconds."""
        kept = self.began < moment
        began, ended = self.began[kept], self.ended[kept]
        share = 1 - (ended - moment).clip(0) / np.maximum(ended - began, SHORTEST_SPAN_S)
        faces = self.masked_s[kept] * share, self.bare_s[kept] * share
        return type(self)(began, np.minimum(ended, moment), self.states[kept], *faces)

    def lengths(self, *states: SpanState) -> np.ndarray:
        """Each span's length if it is in one of the states, and otherwise 0."""
        return np.isin(self.states, [_STATES.index(state) for state in states]) * (self.ended - self.began)

    def accrued(self, amounts: np.ndarray, moments: np.ndarray) -> np.ndarray:
        """How much of `amounts` had accrued by each moment, if each accrues evenly over its span."""
        if not amounts.size:
            return np.zeros(moments.shape)
        # A span of no length can still hold face-seconds.
        ended = np.maximum(self.ended, self.began + SHORTEST_SPAN_S)
        rates = np.nan_to_num(amounts) / (ended - self.began)
        # Spans overlap where the clock was set back, so the rates of all that are open at each time are summed.
        times = np.concatenate([self.began, ended])
        order = times.argsort(kind="stable")
        steps = np.concatenate([rates, -rates])[order].cumsum()[:-1] * np.diff(times[order])
        return np.interp(moments, times[order], np.concatenate([[0], steps.cumsum()]))

    def searched_s(self, began: np.ndarray, ended: np.ndarray) -> np.ndarray:
        """Each alarm's length, without the time for which the room was blind or orguard was off."""
        moments, whole = np.stack([began, ended]), np.maximum(ended - began, 0)
        searched, recorded = (
            np.diff(self.accrued(self.lengths(*states), moments), axis=0)[0].round(3)
            for states in (("watched", "impaired"), _STATES)
        )
        # A crash loses the last seconds of a span, and a short alarm can lie wholly in those.
        return np.where(recorded > 0, searched.clip(0, whole), whole)
