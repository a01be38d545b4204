"""The HTML report: one file that needs no network."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import Any

import numpy as np
from jinja2 import Environment, PackageLoader, StrictUndefined

from orguard.measure.calibration import Calibrated
from orguard.measure.counts import ALL, RATE_TITLES, rate_text
from orguard.measure.evaluation import Evaluation
from orguard.measure.report.charts import ClassCharts
from orguard.measure.report.gallery import galleries
from orguard.measure.report.tables import comparison_table, details, overview, threshold_text


@dataclass(frozen=True)
class DetectorAddress:
    """How a command names a report's detector. The page learns where it lies from the browser, and holds no path."""

    name: str  # a shipped detector, or a folder relative to the report's
    is_folder: bool
    confirm: bool = True


def render_page(
    dataset: str,
    evaluations: Sequence[Evaluation],
    addresses: Sequence[DetectorAddress],
    charts: list[ClassCharts],
    with_gallery: bool,
) -> str:
    templates = Environment(
        loader=PackageLoader("orguard.measure.report"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    address_of = dict(zip(evaluations, addresses, strict=True))
    return templates.get_template("report.html").render(
        dataset=dataset,
        tuning=evaluations[0].tuning if isinstance(evaluations[0], Calibrated) else None,
        evaluations=evaluations,
        overview=overview(evaluations),
        curves=[
            (each, [_slider(each, index, address_of[shown]) for index, shown in enumerate(each.evaluations)])
            for each in charts
        ],
        comparison_table=comparison_table,
        details=details,
        galleries=galleries if with_gallery else None,
    )


def _slider(charts: ClassCharts, index: int, address: DetectorAddress) -> dict[str, Any]:
    """Each stop comes worded and placed, so that the page's script works out no figure."""
    evaluation, name = charts.evaluations[index], charts.name
    sweep, chosen = evaluation.sweeps[name], evaluation.figures.operating_point
    shown = ["missed_people", "false_alarms", f"recall_{name}", f"false_rate_{name}"]
    shown += ["bare_flagged", "masked_flagged", "stray_flags"]
    fractions, rates = sweep.counts.fractions(), sweep.counts.rates()
    thresholds = sweep.points[:, np.ptp(sweep.points, axis=0).argmax()]
    target = chosen.no_mask if name == ALL else getattr(chosen, name)
    return {
        "detector": evaluation.figures.detector,
        "address": asdict(address),
        "colour": charts.roc.series[index].colour,
        "titles": [RATE_TITLES[rate] for rate in shown],
        "start": int(np.abs(thresholds - target).argmin()),
        "thresholds": [threshold_text(evaluation, threshold) for threshold in thresholds],
        "points": sweep.points.tolist(),
        "readings": [
            [f"{rate_text(rate, rates[rate][stop])} ({fractions[rate][0][stop]})" for rate in shown]
            for stop in range(len(thresholds))
        ],
        "cursors": [list(map(each.place, each.series[index].points)) for each in (charts.roc, charts.precision_recall)],
    }
