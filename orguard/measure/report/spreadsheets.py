"""The CSV files of a report."""

from collections.abc import Iterator, Sequence

from orguard.detection import Label
from orguard.files.spreadsheets import Row
from orguard.measure.calibration import Calibrated
from orguard.measure.counts import ALL, CLASSES, Counts
from orguard.measure.evaluation import Evaluation, detection_count
from orguard.measure.metrics import count_by_picture

_COUNT_COLUMNS = {
    **{f"{kind}_{name}": f"{kind}_{name}" for name in CLASSES for kind in ("faces", "found", "false")},
    "bare_flagged_count": "flagged_no_mask",
    "masked_flagged_count": "flagged_mask",
    "stray_flags_count": "stray",
}


def curve_rows(evaluations: Sequence[Evaluation]) -> Iterator[Row]:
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


def picture_rows(evaluations: Sequence[Evaluation]) -> Iterator[Row]:
    for evaluation in evaluations:
        parts = {"all": evaluation.verdicts}
        if isinstance(evaluation, Calibrated):
            parts = {"held_out": evaluation.verdicts, "tuning": evaluation.tuning_verdicts}
        for part, verdicts in parts.items():
            for verdict, counts in zip(verdicts, _count_rows(count_by_picture(verdicts)), strict=True):
                yield {"detector": evaluation.figures.detector, "picture": verdict.scene.name, "part": part, **counts}


def _count_rows(counts: Counts) -> list[Row]:
    columns = [counts[name].tolist() for name in _COUNT_COLUMNS.values()]
    return [dict(zip(_COUNT_COLUMNS, row, strict=True)) for row in zip(*columns, strict=True)]
