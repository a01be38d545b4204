"""The figures as tables of text, for both the terminal and the report."""

from collections.abc import Sequence
from dataclasses import dataclass

from orguard.detection import Label
from orguard.measure.calibration import Calibrated
from orguard.measure.comparison import Comparison
from orguard.measure.conditions import UNKNOWN
from orguard.measure.counts import ALL, CLASSES, NOTHING, RATE_TITLES, class_title, rate_text
from orguard.measure.evaluation import Evaluation, Figures, detection_count
from orguard.measure.intervals import Estimate, Rate, binomial_bounds
from orguard.measure.metrics import MISSED, Rates
from orguard.measure.videos import HoldResult, hold_of

ALARM_RATES = ("missed_people", "false_scenes", "false_alarms")
HEADLINE_RATES = ("recall_all", "false_rate_all", "bare_flagged", "masked_flagged", "stray_flags")
_BREAKDOWN_RATES = ("missed_people", "masked_alarmed", "bare_flagged", "masked_flagged", "recall_mask", "recall_all")
_BREAKDOWN_TITLES = {
    "face_size": "Face size",
    "pose": "Pose",
    "skin_tone": "Estimated skin tone",
    "lighting": "Lighting",
}
_BREAKDOWN_NOTES = {
    "face_size": "This table also counts faces that are too small for the others.",
    "skin_tone": "An estimate from the colour of the forehead and around the eyes. A light face in shade counts as "
    "dark, so this is a hint of where to look, and says nothing of who a person is.",
}


@dataclass(frozen=True)
class Cell:
    text: str
    detail: str = ""


@dataclass(frozen=True)
class Table:
    header: list[str]  # its first entry names the table
    rows: list[list[Cell]]
    note: str = ""


def threshold_text(evaluation: Evaluation, threshold: float) -> str:
    count = detection_count(evaluation.detector, threshold)
    return f"{threshold:g}" if count is None else f"{threshold:g} ({count}+ hits)"


def overview(evaluations: Sequence[Evaluation]) -> Table:
    """A column for each detector. For a calibration, the earlier points beside the new, and the other pictures."""
    columns = [(each.figures.detector, each.figures.operating_point, each.figures.rates) for each in evaluations]
    if isinstance(only := evaluations[0], Calibrated):
        tuning, point = only.tuning, only.figures.operating_point
        pictures = f"{len(only.results)} {'held-out' if only.tuning_results else 'pictures'}"
        columns = [
            *(
                (f"{each.name.capitalize()}, on {pictures}", each.operating_point, each.rates)
                for each in tuning.baselines
            ),
            (f"New, on {pictures}", point, only.figures.rates),
        ]
        if only.tuning_results:
            columns += [
                (f"New, on {len(only.tuning_results)} tuning", point, tuning.rates_on_tuning_pictures),
                ("New, on all", point, tuning.rates_on_all_pictures),
            ]
    thresholds = [Cell(", ".join(f"{threshold:g}" for threshold in point.thresholds)) for _, point, _ in columns]
    rows = [
        [Cell(RATE_TITLES[rate]), *(_cell(rate, rates[rate]) for _, _, rates in columns)]
        for rate in ALARM_RATES + HEADLINE_RATES
    ]
    return Table(
        ["At the operating point", *(name for name, _, _ in columns)],
        [[Cell("Thresholds", ", ".join(map(str, Label))), *thresholds], *rows],
        "Missed people and alarms are those of each picture as a still scene. Ranges are 95% intervals.",
    )


def comparison_table(comparison: Comparison) -> Table:
    rows = [
        [Cell(name), Cell(str(change.before)), Cell(str(change.after)), Cell(change.difference, change.interval)]
        for name, change in comparison.rows.items()
    ]
    return Table(["Errors", "Before", "After", "Difference"], rows, f"{comparison.title}.")


def by_class(evaluation: Evaluation) -> Table:
    figures = evaluation.figures
    rows = [
        [
            Cell(class_title(name)),
            Cell(NOTHING if name == ALL else threshold_text(evaluation, getattr(figures.operating_point, name))),
            *(_cell(rate, figures.rates[f"{rate}_{name}"]) for rate in ("recall", "false_rate", "precision")),
        ]
        for name in CLASSES
    ]
    note = (
        f"Faces of {figures.min_face:g} px or more, matched at IoU {figures.min_iou:g}. "
        f"Faces not counted: {figures.faces_not_counted}."
    )
    return Table(["Class", "Threshold", "Recall", "False rate", "Precision"], rows, note)


def details(evaluation: Evaluation) -> list[Table]:
    figures = evaluation.figures
    breakdowns = [_breakdown(name, groups) for name, groups in figures.breakdowns.items() if groups.keys() - {UNKNOWN}]
    tables = [by_class(evaluation), _average_precision(figures), _confusion(figures), *breakdowns]
    return [table for table in tables if table.rows] + alarm_tables(figures)


def alarm_tables(figures: Figures) -> list[Table]:
    if not figures.holds:
        return []
    in_use = next(result for result in figures.holds if result.hold_s == hold_of(figures.operating_point))
    holds = [
        [
            Cell(f"{result.hold_s:g} s", "in use" if result is in_use else ""),
            *_alarm_cells(result),
            *(Cell(NOTHING if s is None else f"{s:.1f} s") for s in (result.median_delay_s, result.longest_delay_s)),
        ]
        for result in figures.holds
    ]
    videos = [
        [
            Cell(video.video),
            *(Cell(str(count)) for count in (video.expected, video.missed, video.false_alarms)),
            Cell(", ".join(f"{time_s:.1f}" for time_s in video.alarms_at_s) or NOTHING),
        ]
        for video in in_use.videos
    ]
    return [
        Table(["Hold time", "False alarms an hour", "Missed people", "Median time to alarm", "Longest"], holds),
        Table(["Video", "Expected", "Missed", "False alarms", "Alarms at (s)"], videos, "At the hold time in use."),
    ]


def _alarm_cells(result: HoldResult) -> tuple[Cell, Cell]:
    false_alarms = Cell(
        f"{result.false_alarms_per_hour:.1f} ({result.false_alarms} in {result.seconds / 60:.1f} min)",
        f"{result.false_alarms_per_hour_low:.1f} to {result.false_alarms_per_hour_high:.1f}",
    )
    missed, of = result.missed, result.expected
    return false_alarms, _cell("share", Rate(missed / of, *binomial_bounds(missed, of), missed, of) if of else None)


def _average_precision(figures: Figures) -> Table:
    rows = [
        [Cell("mean" if name == ALL else name), _cell("ap", each.at_50), _cell("ap", each.at_50_to_95)]
        for name in CLASSES
        if (each := figures.average_precision.get(name))
    ]
    note = "By COCO's rules, over faces of every size and detections of every score."
    return Table(["Average precision", "At IoU 0.5", "At IoU 0.5 to 0.95"], rows, note)


def _confusion(figures: Figures) -> Table:
    rows = [
        [Cell(name), *(_cell("share", rate) for rate in answers.values())]
        for name, answers in figures.confusion.items()
    ]
    rows.append([Cell("no face"), *(Cell(str(n)) for n in figures.detections_on_no_face.values()), Cell(NOTHING)])
    return Table(["True class", *(f"Called {label}" for label in Label), MISSED.capitalize()], rows)


def _breakdown(name: str, groups: dict[str, Rates]) -> Table:
    shown = [rate for rate in _BREAKDOWN_RATES if any(rates[rate] for rates in groups.values())]
    rows = [[Cell(group), *(_cell(rate, rates[rate]) for rate in shown)] for group, rates in groups.items()]
    return Table([_BREAKDOWN_TITLES[name], *map(RATE_TITLES.__getitem__, shown)], rows, _BREAKDOWN_NOTES.get(name, ""))


def _cell(rate: str, estimate: Estimate | None) -> Cell:
    if estimate is None:
        return Cell(NOTHING)
    text = rate_text(rate, estimate.value)
    if isinstance(estimate, Rate):
        text += f" ({estimate.count}/{estimate.of})"
    return Cell(text, f"{rate_text(rate, estimate.low)} to {rate_text(rate, estimate.high)}")
