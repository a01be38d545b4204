"""How rates are named and written for people."""

import math

from orguard.measure.counts import ALL, CLASSES

RATE_TITLES = {
    **{
        f"{rate}_{name}": title if name == ALL else f"{title}, {name}"
        for rate, title in (("recall", "Recall"), ("precision", "Precision"), ("false_rate", "False-detection rate"))
        for name in CLASSES
    },
    "bare_flagged": "Bare faces flagged",
    "masked_flagged": "Masked faces flagged",
    "stray_flags": "Stray flags a picture",
}
NOTHING = "-"


def number(rate: str, value: float) -> str:
    if math.isnan(value):
        return NOTHING
    return f"{value:.3f}" if rate in ("stray_flags", "ap") else f"{value:.1%}"


def class_title(name: str) -> str:
    return "all classes" if name == ALL else name
