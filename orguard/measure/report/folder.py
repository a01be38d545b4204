"""The files of a report: its page, its charts, its figures as JSON, and its spreadsheets."""

import json
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from pathlib import Path

from orguard.detection import Label
from orguard.files.documents import replacing
from orguard.files.spreadsheets import Row, write_csv
from orguard.measure.calibration import Calibrated
from orguard.measure.counts import ALL, CLASSES, Counts
from orguard.measure.evaluation import Evaluation, detection_count
from orguard.measure.metrics import count_by_picture
from orguard.measure.report.charts import class_charts, write_charts
from orguard.measure.report.page import DetectorAddress, render_page

PAGE_FILE = "report.html"
_CHART_FILES = ("roc.png", "precision-recall.png")
REPORT_FILES = (PAGE_FILE, "figures.json", "curves.csv", "pictures.csv", *_CHART_FILES)

_COUNT_COLUMNS = {
    **{f"{kind}_{name}": f"{kind}_{name}" for name in CLASSES for kind in ("faces", "found", "false")},
    "bare_flagged_count": "flagged_no_mask",
    "masked_flagged_count": "flagged_mask",
    "stray_flags_count": "stray",
    **{name: name for name in ("people", "missed_people", "false_alarms", "quiet_scenes", "false_scenes")},
}


def write_report(
    folder: Path,
    datasets: Sequence[Path],
    evaluations: Sequence[Evaluation],
    addresses: Sequence[DetectorAddress],
    with_gallery: bool,
) -> None:
    """An earlier report stays whole until all of the new one is written."""
    charts = class_charts(evaluations)
    title = ", ".join(dataset.resolve().name for dataset in datasets)
    html = render_page(title, evaluations, addresses, charts, with_gallery)
    with ExitStack() as drafts:

        def draft(name: str) -> Path:
            return drafts.enter_context(replacing(folder / name))

        draft(PAGE_FILE).write_text(html, encoding="utf-8", errors="replace")
        records = [evaluation.to_record() for evaluation in evaluations]
        draft("figures.json").write_text(json.dumps(records, indent=1, allow_nan=False) + "\n", encoding="utf-8")
        write_csv(draft("curves.csv"), _curve_rows(evaluations))
        write_csv(draft("pictures.csv"), _picture_rows(evaluations))
        if charts:
            write_charts(draft(_CHART_FILES[0]), [each.roc for each in charts])
            write_charts(draft(_CHART_FILES[1]), [each.precision_recall for each in charts])
    if not charts:
        remove_report(folder, _CHART_FILES)


def remove_report(folder: Path, names: Sequence[str] = REPORT_FILES) -> None:
    for name in names:
        (folder / name).unlink(missing_ok=True)


def _curve_rows(evaluations: Sequence[Evaluation]) -> Iterator[Row]:
    for evaluation in evaluations:
        for name, sweep in (evaluation.sweeps | {"joint": evaluation.joint}).items():
            rates, own = sweep.counts.rates(), name if name in CLASSES else ALL
            for index, (point, counts) in enumerate(zip(sweep.points.tolist(), _count_rows(sweep.counts), strict=True)):
                yield {
                    "detector": evaluation.figures.detector,
                    "sweep": name,
                    **{f"threshold_{label}": point[label] for label in Label},
                    "hits_mask": detection_count(evaluation.detector, point[Label.MASK]),
                    "hits_no_mask": detection_count(evaluation.detector, point[Label.NO_MASK]),
                    **{rate: float(rates[f"{rate}_{own}"][index]) for rate in ("recall", "false_rate", "precision")},
                    **counts,
                }


def _picture_rows(evaluations: Sequence[Evaluation]) -> Iterator[Row]:
    for evaluation in evaluations:
        parts = {"all": evaluation.results}
        if isinstance(evaluation, Calibrated):
            parts = {"held_out": evaluation.results, "tuning": evaluation.tuning_results}
            parts = parts if evaluation.tuning.held_out else {"tuning": evaluation.results}
        for part, results in parts.items():
            for result, counts in zip(results, _count_rows(count_by_picture(results)), strict=True):
                yield {"detector": evaluation.figures.detector, "picture": result.scene.name, "part": part, **counts}


def _count_rows(counts: Counts) -> list[Row]:
    columns = [counts[name].tolist() for name in _COUNT_COLUMNS.values()]
    return [dict(zip(_COUNT_COLUMNS, row, strict=True)) for row in zip(*columns, strict=True)]
