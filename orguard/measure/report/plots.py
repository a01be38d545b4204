"""The ROC and precision-recall charts of one class, with a curve for each detector."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from orguard.measure.counts import ALL, CLASSES
from orguard.measure.evaluation import Evaluation
from orguard.measure.metrics import Rates
from orguard.measure.report.charts import COLOURS, Chart, Series
from orguard.measure.report.phrases import class_title

# The ROC shows false detections up to this share of the faces. No alarm is of use beyond it.
_SHOWN_FALSE_RATE = 0.25


@dataclass(frozen=True)
class ClassPlots:
    name: str
    evaluations: list[Evaluation]  # one for each series
    roc: Chart
    precision_recall: Chart


def class_plots(evaluations: Sequence[Evaluation]) -> list[ClassPlots]:
    """For each class that has both faces and candidates."""
    plots = []
    for name in CLASSES:
        shown, roc, precision_recall, x_max = [], [], [], 10.0
        for index, evaluation in enumerate(evaluations):
            if name not in evaluation.sweeps or not evaluation.figures.rates[f"recall_{name}"]:
                continue
            counts, style = evaluation.sweeps[name].counts, (evaluation.figures.detector, COLOURS[index % len(COLOURS)])
            rates = counts.rates()
            false, recall, precision = counts[f"false_{name}"], rates[f"recall_{name}"], rates[f"precision_{name}"]
            chosen_false, chosen_recall, chosen_precision = _chosen(evaluation.figures.rates, name)
            shown.append(evaluation)
            roc.append(Series(*style, np.c_[false, recall], (chosen_false, chosen_recall)))
            marked = None if chosen_precision is None else (chosen_recall, chosen_precision)
            precision_recall.append(Series(*style, np.c_[recall, precision], marked))
            x_max = max(x_max, 1.5 * chosen_false, min(false.max(), _SHOWN_FALSE_RATE * counts[f"faces_{ALL}"][0]))
        if shown:
            title, pictures = class_title(name), len(shown[0].verdicts)
            plots.append(
                ClassPlots(
                    name,
                    shown,
                    Chart(f"ROC: {title}", f"False detections in {pictures} pictures", "Recall", x_max, roc),
                    Chart(f"Precision and recall: {title}", "Recall", "Precision", 1, precision_recall),
                )
            )
    return plots


def _chosen(rates: Rates, name: str) -> tuple[int, float, float | None]:
    false, recall, precision = (rates[f"{rate}_{name}"] for rate in ("false_rate", "recall", "precision"))
    assert false and recall
    return false.count, recall.value, precision.value if precision else None
