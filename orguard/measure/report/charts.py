"""The ROC and precision-recall charts of each class, with a curve for each detector."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from markupsafe import Markup
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from orguard.files.figures import drawing, inline_svg
from orguard.measure.calibration import Calibrated
from orguard.measure.counts import ALL, CLASSES, class_title
from orguard.measure.evaluation import Evaluation
from orguard.measure.metrics import Rates

# Okabe and Ito's colours, which stay apart under colour blindness.
COLOURS = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9")

# The ROC shows false detections up to this share of the faces. No alarm is of use beyond it.
_SHOWN_FALSE_RATE = 0.25
_INCHES = (4.4, 3.6)
_DPI = 120
# The axes in shares of a chart, as left, bottom, width and height. They are fixed, so that `Chart.place` knows them.
_AXES = np.array([0.135, 0.14, 0.83, 0.76])
_Y_MAX = 1.02

Point = tuple[float, float]


@dataclass(frozen=True, eq=False)
class Series:
    name: str
    colour: str
    points: np.ndarray  # (n, 2); NaN where a point is undefined
    marked: Point | None = None
    baselines: Sequence[tuple[str, Point | None]] = ()  # the points that the marked one replaces, by name


@dataclass(frozen=True)
class Chart:
    """One chart, whose vertical axis runs from 0 to 1."""

    title: str
    x_title: str
    y_title: str
    x_max: float
    series: list[Series]

    def place(self, point: np.ndarray) -> list[float] | None:
        """Per cent of the chart from its left and from its top; None for a point that it does not show."""
        across, up = _AXES[:2] + _AXES[2:] * point / (self.x_max, _Y_MAX)
        return [round(100 * across, 2), round(100 * (1 - up), 2)] if point[0] <= self.x_max and up >= 0 else None

    def svg(self) -> Markup:
        with drawing():
            return inline_svg(_figure([self], 1), self.title)


@dataclass(frozen=True)
class ClassCharts:
    name: str
    evaluations: list[Evaluation]  # one for each series
    roc: Chart
    precision_recall: Chart


def class_charts(evaluations: Sequence[Evaluation]) -> list[ClassCharts]:
    """The charts of each class that has both faces and candidates."""
    charts = []
    for name in CLASSES:
        shown, roc, precision_recall, x_max = [], [], [], 10.0
        for index, evaluation in enumerate(evaluations):
            if name not in evaluation.sweeps or not evaluation.figures.rates[f"recall_{name}"]:
                continue
            counts, style = evaluation.sweeps[name].counts, (evaluation.figures.detector, COLOURS[index % len(COLOURS)])
            rates = counts.rates()
            false, recall, precision = counts[f"false_{name}"], rates[f"recall_{name}"], rates[f"precision_{name}"]
            baselines = evaluation.tuning.baselines if isinstance(evaluation, Calibrated) else []
            measured, names = (
                [evaluation.figures.rates, *(each.rates for each in baselines)],
                [each.name for each in baselines],
            )
            on_roc, on_other = zip(*(_marks(each, name) for each in measured), strict=True)
            shown.append(evaluation)
            roc.append(Series(*style, np.c_[false, recall], on_roc[0], list(zip(names, on_roc[1:], strict=True))))
            precision_recall.append(
                Series(*style, np.c_[recall, precision], on_other[0], list(zip(names, on_other[1:], strict=True)))
            )
            useful = min(false.max(), _SHOWN_FALSE_RATE * counts[f"faces_{ALL}"][0])
            x_max = max(x_max, useful, *(1.5 * mark[0] for mark in on_roc if mark))
        if shown:
            title, pictures = class_title(name), len(shown[0].results)
            charts.append(
                ClassCharts(
                    name,
                    shown,
                    Chart(f"ROC: {title}", f"False detections in {pictures} pictures", "Recall", x_max, roc),
                    Chart(f"Precision and recall: {title}", "Recall", "Precision", 1, precision_recall),
                )
            )
    return charts


def write_charts(path: Path, charts: Sequence[Chart], columns: int = 2) -> None:
    with drawing():
        _figure(charts, min(columns, len(charts))).savefig(path, dpi=_DPI, metadata={"Software": None})


def _marks(rates: Rates, name: str) -> tuple[Point | None, Point | None]:
    """An operating point's place on the ROC, and on the precision-recall chart."""
    false, recall, precision = (rates[f"{rate}_{name}"] for rate in ("false_rate", "recall", "precision"))
    if not (false and recall):
        return None, None
    return (false.count, recall.value), (recall.value, precision.value) if precision else None


def _figure(charts: Sequence[Chart], columns: int) -> Figure:
    grid = np.array([columns, -(-len(charts) // columns)])
    figure = Figure(figsize=tuple(grid * _INCHES))
    for index, chart in enumerate(charts):
        cell = (index % columns, grid[1] - 1 - index // columns, 0, 0)
        axes = figure.add_axes(tuple((_AXES + cell) / np.tile(grid, 2)))
        axes.set(xlim=(0, chart.x_max), ylim=(0, _Y_MAX), xlabel=chart.x_title, ylabel=chart.y_title)
        axes.set_title(chart.title, loc="left", y=1)
        axes.xaxis.set_major_locator(MaxNLocator(5, steps=[1, 2, 5, 10], integer=chart.x_max > 1))
        axes.grid(color="#dde2e7")
        axes.spines[["top", "right"]].set_visible(False)
        keys = []
        for series in chart.series:
            (line,) = axes.plot(*series.points[~np.isnan(series.points).any(1)].T, color=series.colour)
            keys.append((line, series.name.encode(errors="replace").decode()))
            if series.marked:
                axes.plot(*series.marked, "o", color=series.colour, clip_on=False, gid="chosen")
            for (name, point), shape in zip(series.baselines, ("ks", "k^"), strict=False):
                if point:
                    (mark,) = axes.plot(*point, shape, fillstyle="none", ms=9, clip_on=False, gid=name)
                    keys.append((mark, f"{name} thresholds"))
        axes.legend(*zip(*keys, strict=True), loc="lower right" if chart.x_max > 1 else "lower left", fontsize="small")
    return figure
