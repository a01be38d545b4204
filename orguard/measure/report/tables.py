"""The figures as tables of text, for both the terminal and the report."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from orguard.detection import Label, OperatingPoint
from orguard.measure.calibration import Calibrated
from orguard.measure.comparison import Comparison
from orguard.measure.conditions import UNKNOWN
from orguard.measure.counts import ALL, CLASSES, NOTHING, RATE_TITLES, class_title, rate_text
from orguard.measure.evaluation import Evaluation, Figures, detection_count
from orguard.measure.intervals import Estimate, Rate, binomial_bounds
from orguard.measure.metrics import MISSED, Rates
from orguard.measure.videos import HoldResult, hold_of

_SUMMARY_RATES = ("missed_people", "false_alarms", "bare_flagged", "masked_flagged", "recall_all")
_OVERVIEW_RATES = (*_SUMMARY_RATES, "false_rate_all", "stray_flags", "false_scenes")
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


class _Column(NamedTuple):
    title: str
    point: OperatingPoint
    rates: Rates
    on_videos: HoldResult | None = None


def threshold_text(evaluation: Evaluation, threshold: float) -> str:
    count = detection_count(evaluation.detector, threshold)
    return f"{threshold:g}" if count is None else f"{threshold:g} ({count}+ hits)"


def summary(evaluations: Sequence[Evaluation]) -> Table:
    """The few figures that a command prints."""
    columns = _columns(evaluations)
    rows = _rows(columns, _SUMMARY_RATES)
    if any(column.on_videos for column in columns):
        cells = [_alarm_cells(each.on_videos) if each.on_videos else (Cell(NOTHING),) * 2 for each in columns]
        titles = Cell("Videos: false alarms an hour"), Cell("Videos: missed people")
        rows += [list(row) for row in zip(titles, *cells, strict=True)]
    return Table([_measured_on(evaluations[0]), *(column.title for column in columns)], rows)


def overview(evaluations: Sequence[Evaluation]) -> Table:
    """For a calibration, it also has the new point on the pictures that it was chosen on."""
    columns, first = _columns(evaluations), evaluations[0]
    if isinstance(first, Calibrated) and first.tuning_results:
        tuning, point = first.tuning, first.figures.operating_point
        columns += [
            _Column(f"New, on the {len(first.tuning_results)} tuning pictures", point, tuning.rates_on_tuning_pictures),
            _Column("New, on all", point, tuning.rates_on_all_pictures),
        ]
    note = "Missed people and alarms are those of each picture as a still scene. Ranges are 95% intervals."
    return Table([_measured_on(first), *(column.title for column in columns)], _rows(columns, _OVERVIEW_RATES), note)


def _measured_on(evaluation: Evaluation) -> str:
    held_out = isinstance(evaluation, Calibrated) and evaluation.tuning_results
    return f"On {evaluation.figures.pictures} {'held-out pictures' if held_out else 'pictures'}"


def _columns(evaluations: Sequence[Evaluation]) -> list[_Column]:
    """One for each detector. For a calibration, the earlier points and then the new one."""
    every = [evaluation.figures for evaluation in evaluations]
    columns = [_Column(each.detector, each.operating_point, each.rates, _hold_in_use(each)) for each in every]
    if not isinstance(only := evaluations[0], Calibrated):
        return columns
    earlier = [_Column(each.name.capitalize(), each.operating_point, each.rates) for each in only.tuning.baselines]
    return [*earlier, columns[0]._replace(title="New")]


def _rows(columns: Sequence[_Column], rates: Sequence[str]) -> list[list[Cell]]:
    thresholds = [Cell(", ".join(f"{threshold:g}" for threshold in column.point.thresholds)) for column in columns]
    rows = [[Cell(RATE_TITLES[rate]), *(_cell(rate, column.rates[rate]) for column in columns)] for rate in rates]
    return [[Cell("Thresholds", ", ".join(map(str, Label))), *thresholds], *rows]


def _hold_in_use(figures: Figures) -> HoldResult | None:
    return next((result for result in figures.holds if result.hold_s == hold_of(figures.operating_point)), None)


def comparison_table(comparison: Comparison) -> Table:
    rows = [
        [Cell(name), Cell(str(change.before)), Cell(str(change.after)), Cell(change.difference, change.interval)]
        for name, change in comparison.rows.items()
    ]
    return Table(
        ["Errors", comparison.old, comparison.new, "Difference"],
        rows,
        f"{comparison.title}. {comparison.left_out}".strip(),
    )


def _by_class(evaluation: Evaluation) -> Table:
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
    """A table that these pictures cannot fill has no rows."""
    figures = evaluation.figures
    breakdowns = [_breakdown(name, groups) for name, groups in figures.breakdowns.items()]
    return [_by_class(evaluation), _average_precision(figures), _confusion(figures), *breakdowns, *_on_videos(figures)]


def _on_videos(figures: Figures) -> list[Table]:
    if not (in_use := _hold_in_use(figures)):
        return []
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
    groups = groups if groups.keys() - {UNKNOWN} else {}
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
