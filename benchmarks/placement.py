"""Each detector's recall by face size, and the camera range that follows, as Markdown.

python benchmarks/placement.py DATASET
"""

import math
from pathlib import Path

import click

from orguard.detectors import SHIPPED
from orguard.measure.conditions import SIZE_EDGES, SIZES
from orguard.measure.intervals import Rate
from orguard.measure.jobs import Job, evaluate_detectors
from orguard.measure.metrics import Rates

# The side of a square as large as an adult's face box, about 15 by 20 cm.
FACE_M = 0.17
WIDTHS = {"640 (VGA)": 640, "1280 (720p)": 1280, "1920 (1080p)": 1920}
FIELDS_OF_VIEW = (45, 60, 90, 110)
PAPER_RANGE_M = 5
NEAR_PX = 48
USABLE_SHARE = 0.8
SHOWN = {"bare_flagged": "Bare faces flagged", "recall_mask": "Masked faces found"}


def face_px_at_one_metre(width: int, field_of_view: float) -> float:
    return FACE_M * width / (2 * math.tan(math.radians(field_of_view) / 2))


def smallest_usable_px(by_size: dict[str, Rates]) -> int | None:
    """The lower edge of the first size band that flags bare faces nearly as often as near faces are flagged."""
    flagged = {
        edge: rate
        for edge, size in zip(SIZE_EDGES, SIZES[1:], strict=False)
        if (rate := by_size.get(size, {}).get("bare_flagged"))
    }
    near = [rate for edge, rate in flagged.items() if edge >= NEAR_PX]
    if not any(rate.count for rate in near):
        return None
    needed = USABLE_SHARE * sum(rate.count for rate in near) / sum(rate.of for rate in near)
    return next(edge for edge, rate in flagged.items() if rate.value >= needed)


def print_table(header: list[str], rows: list[list[str]]) -> None:
    print("", *(f"| {' | '.join(row)} |" for row in (header, ["---"] * len(header), *rows)), "", sep="\n")


def share(rate: Rate | None) -> str:
    return f"{rate.value:.0%} ({rate.count}/{rate.of})" if rate else "-"


@click.command(help=__doc__)
@click.argument("dataset", type=click.Path(exists=True, path_type=Path))
@click.option("--detector", "detectors", multiple=True, default=SHIPPED, show_default=True)
def main(dataset: Path, detectors: tuple[str, ...]) -> None:
    evaluations = evaluate_detectors(Job([dataset], views=0), detectors)
    by_size = {each.figures.detector: each.figures.breakdowns["face_size"] for each in evaluations}

    print("## Recall by face size")
    print_table(
        ["Face size", *(f"`{name}`: {title.lower()}" for name in by_size for title in SHOWN.values())],
        [
            [size, *(share(sizes.get(size, {}).get(rate)) for sizes in by_size.values() for rate in SHOWN)]
            for size in SIZES
            if any(size in sizes for sizes in by_size.values())
        ],
    )

    print(
        f"## Range\n\nA face of {FACE_M * 100:.0f} cm is in range while bare faces of its size in pixels are flagged "
        f"at least {USABLE_SHARE:.0%} as often as those of {NEAR_PX} px or more."
    )
    limits = {name: px for name, sizes in by_size.items() if (px := smallest_usable_px(sizes))}
    print_table(
        ["Detector", "Smallest face", "Picture width", *(f"{degrees}° lens" for degrees in FIELDS_OF_VIEW)],
        [
            [f"`{name}`", f"{px} px", title, *(f"{face_px_at_one_metre(width, a) / px:.1f} m" for a in FIELDS_OF_VIEW)]
            for name, px in limits.items()
            for title, width in WIDTHS.items()
        ],
    )
    at_paper_range = (f"{face_px_at_one_metre(640, a) / PAPER_RANGE_M:.0f} px at {a}°" for a in FIELDS_OF_VIEW)
    print(f"Angles are horizontal. At the paper's {PAPER_RANGE_M} m and VGA, a face is {', '.join(at_paper_range)}.")


if __name__ == "__main__":
    main()
