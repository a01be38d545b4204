"""Counts of faces and errors, and the definition of every rate made from them."""

import numpy as np

from orguard.detection import Label

ALL = "all"
CLASSES = (*map(str, Label), ALL)


class Counts:
    """Named counts, each an array with one entry for each operating point, or for each picture."""

    def __init__(self, size: int) -> None:
        names = [f"{kind}_{label}" for kind in ("faces", "found", "flagged", "false") for label in Label]
        self._counts = {name: np.zeros(size, np.int64) for name in (*names, "stray", "whole_pictures")}

    def __getitem__(self, name: str) -> np.ndarray:
        """Such as `found_mask`; `found_all` sums the labels."""
        if name.endswith(f"_{ALL}"):
            return np.sum([self._counts[name.removesuffix(ALL) + str(label)] for label in Label], axis=0)
        return self._counts[name]

    def fractions(self) -> dict[str, tuple[np.ndarray, np.ndarray]]:
        """The numerator and denominator of each rate."""
        found, false = ({name: self[f"{kind}_{name}"] for name in CLASSES} for kind in ("found", "false"))
        return {
            **{f"recall_{name}": (found[name], self[f"faces_{name}"]) for name in CLASSES},
            **{f"precision_{name}": (found[name], found[name] + false[name]) for name in CLASSES},
            **{f"false_rate_{name}": (false[name], self[f"faces_{ALL}"]) for name in CLASSES},
            "bare_flagged": (self["flagged_no_mask"], self["faces_no_mask"]),
            "masked_flagged": (self["flagged_mask"], self["faces_mask"]),
            "stray_flags": (self["stray"], self["whole_pictures"]),
        }

    def rates(self) -> dict[str, np.ndarray]:
        """NaN where there is nothing to divide by."""
        return {name: divide(*fraction) for name, fraction in self.fractions().items()}


def is_share(rate: str) -> bool:
    """Whether a rate cannot pass 1."""
    return not rate.startswith(("false_rate", "stray"))


def divide(numerator: np.ndarray, denominator: np.ndarray) -> np.ndarray:
    return numerator / np.where(denominator > 0, denominator, np.nan)
