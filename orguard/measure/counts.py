"""Counts of faces, errors and alarms, and the definition, title and format of every rate made from them."""

import math

import numpy as np

from orguard.detection import Label

ALL = "all"
CLASSES = (*map(str, Label), ALL)
NOTHING = "-"

RATE_TITLES = {
    **{
        f"{rate}_{name}": title if name == ALL else f"{title}, {name}"
        for rate, title in (("recall", "Recall"), ("precision", "Precision"), ("false_rate", "False-detection rate"))
        for name in CLASSES
    },
    "bare_flagged": "Bare faces flagged",
    "masked_flagged": "Masked faces flagged",
    "stray_flags": "Stray flags a picture",
    "missed_people": "Missed people",
    "masked_alarmed": "Masked people in alarm",
    "false_scenes": "Quiet scenes with an alarm",
    "false_alarms": "False alarms a scene",
}
_A_PICTURE = ("stray_flags", "false_alarms")
_NAMES = (
    *(f"{kind}_{label}" for kind in ("faces", "found", "flagged", "false") for label in Label),
    *("stray", "whole_pictures"),
    *("people", "missed_people", "masked_people", "masked_alarmed"),
    *("scenes", "false_alarms", "quiet_scenes", "false_scenes"),
)


class Counts:
    """Named counts, each an array with one entry for each operating point, or for each picture."""

    def __init__(self, size: int) -> None:
        self._counts = {name: np.zeros(size, np.int64) for name in _NAMES}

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
            "missed_people": (self["missed_people"], self["people"]),
            "masked_alarmed": (self["masked_alarmed"], self["masked_people"]),
            "false_scenes": (self["false_scenes"], self["quiet_scenes"]),
            "false_alarms": (self["false_alarms"], self["scenes"]),
        }

    def rates(self) -> dict[str, np.ndarray]:
        """NaN where there is nothing to divide by."""
        return {name: count / np.where(of > 0, of, np.nan) for name, (count, of) in self.fractions().items()}


def is_share(rate: str) -> bool:
    """Whether a rate cannot pass 1."""
    return not rate.startswith(("false_rate", *_A_PICTURE))


def rate_text(rate: str, value: float) -> str:
    if math.isnan(value):
        return NOTHING
    return f"{value:.3f}" if rate in (*_A_PICTURE, "ap") else f"{value:.1%}"


def class_title(name: str) -> str:
    return "all classes" if name == ALL else name
