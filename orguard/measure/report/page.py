"""The HTML report: one file that needs no network."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from jinja2 import Environment, PackageLoader, StrictUndefined

from orguard.measure.calibration import Calibrated
from orguard.measure.counts import ALL
from orguard.measure.evaluation import Evaluation
from orguard.measure.report.gallery import gallery
from orguard.measure.report.phrases import RATE_TITLES, number
from orguard.measure.report.plots import ClassPlots
from orguard.measure.report.tables import details, overview, threshold_text


def render_page(dataset: str, evaluations: Sequence[Evaluation], plots: list[ClassPlots], with_gallery: bool) -> str:
    templates = Environment(
        loader=PackageLoader("orguard.measure.report"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    return templates.get_template("report.html").render(
        dataset=dataset,
        tuning=evaluations[0].tuning if isinstance(evaluations[0], Calibrated) else None,
        evaluations=evaluations,
        overview=overview(evaluations),
        plots=[(plot, [_slider(plot, index) for index in range(len(plot.evaluations))]) for plot in plots],
        details=details,
        gallery=gallery if with_gallery else None,
    )


def _slider(plot: ClassPlots, index: int) -> dict[str, Any]:
    """Each stop comes worded and placed, so that the page's script works nothing out."""
    evaluation, name = plot.evaluations[index], plot.name
    sweep, chosen = evaluation.sweeps[name], evaluation.figures.operating_point
    shown = [f"recall_{name}", f"false_rate_{name}", "bare_flagged", "masked_flagged", "stray_flags"]
    fractions, rates = sweep.counts.fractions(), sweep.counts.rates()
    thresholds = sweep.points[:, np.ptp(sweep.points, axis=0).argmax()]
    target = chosen.no_mask if name == ALL else getattr(chosen, name)
    return {
        "detector": evaluation.figures.detector,
        "colour": plot.roc.series[index].colour,
        "titles": [RATE_TITLES[rate] for rate in shown],
        "start": int(np.abs(thresholds - target).argmin()),
        "thresholds": [threshold_text(evaluation, threshold) for threshold in thresholds],
        "readings": [
            [f"{number(rate, rates[rate][stop])} ({fractions[rate][0][stop]})" for rate in shown]
            for stop in range(len(thresholds))
        ],
        "cursors": [
            [None if np.isnan(xy).any() else xy.tolist() for xy in chart.place(chart.series[index].points)]
            for chart in (plot.roc, plot.precision_recall)
        ],
    }
