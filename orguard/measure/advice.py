"""What to do with a new detector, in words that agree with its verdict."""

import shlex
from pathlib import Path

from orguard.measure.comparison import BETTER, ONLY_CROPS, TRADE_OFF, WORSE, Comparison


def advise(comparison: Comparison | None, folder: Path, kept: Path | None) -> str:
    """For the detector that was saved in `folder`. The one that it replaced is `kept`."""
    lines = [f"The folder's earlier detector is kept. To go back to it: {_running(kept)}"] if kept else []
    if comparison is None or comparison.verdict == BETTER:
        return "\n".join([*lines, f"Saved. To use it: {_running(folder)}"])
    return "\n".join([next_step(comparison), *lines, f"Saved in {_quoted(folder)}"])


def next_step(comparison: Comparison) -> str:
    """After any verdict but "better"."""
    missed, false_alarms = comparison.missed.value, comparison.false_alarms.value
    if comparison.verdict == WORSE:
        return f"Stay with {comparison.old}. Look for wrong labels with `orguard review`, or add pictures."
    if comparison.loses_ground:
        return f"It does worse on pictures that were learnt from. Stay with {comparison.old}, or try new pictures."
    if comparison.verdict == TRADE_OFF:
        return (
            f"It misses {_more_or_fewer(missed)} people, and raises {_more_or_fewer(false_alarms)} false alarms. "
            f"Stay with {comparison.old}, unless that suits your room better."
        )
    if comparison.verdict == ONLY_CROPS:
        return (
            "Crops cannot tell what `orguard run` would do in a room. Before you use it, compare both detectors "
            "with `orguard evaluate` on whole pictures with boxes, such as `orguard harvest` picks."
        )
    if comparison.pictures and not comparison.errors.before:
        added = f" Stay with it, as {comparison.new} made {comparison.errors.after}." if comparison.errors.after else ""
        return f"There was nothing to gain: these pictures show no mistake of {comparison.old}.{added}"
    return "No gain is proven. Harvest more pictures, above all of the moments that go wrong."


def _more_or_fewer(change: float) -> str:
    return f"{abs(change):.0f} {'more' if change > 0 else 'fewer'}"


def _running(folder: Path) -> str:
    return f"orguard run --detector {_quoted(folder)}"


def _quoted(folder: Path) -> str:
    # Absolute, since a folder called `cascade` would otherwise mean the shipped detector.
    return shlex.quote(str(folder.absolute()))
