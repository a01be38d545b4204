"""The folder that `evaluate --out` and `calibrate` write."""

import json
import shutil
from collections.abc import Sequence
from pathlib import Path

from orguard.detection import OperatingPoint
from orguard.detectors import CALIBRATED_MODEL_FOLDER, CALIBRATION_FILE, Calibration, locate
from orguard.measure.charts import write_charts
from orguard.measure.evaluation import Evaluation
from orguard.measure.page import render_page
from orguard.measure.plots import class_plots
from orguard.measure.spreadsheets import curve_rows, picture_rows, write_csv

PAGE_FILE = "report.html"
REPORT_FILES = (PAGE_FILE, "figures.json", "curves.csv", "pictures.csv", "roc.png", "precision-recall.png")


def write_report(folder: Path, dataset: Path, evaluations: Sequence[Evaluation], with_gallery: bool) -> None:
    page, figures, curves, pictures, roc, precision_recall = (folder / name for name in REPORT_FILES)
    plots = class_plots(evaluations)
    html = render_page(dataset.resolve().name, evaluations, plots, with_gallery)
    page.write_text(html, encoding="utf-8", errors="replace")
    records = [evaluation.to_record() for evaluation in evaluations]
    figures.write_text(json.dumps(records, indent=1, allow_nan=False) + "\n", encoding="utf-8")
    write_csv(curves, curve_rows(evaluations))
    write_csv(pictures, picture_rows(evaluations))
    if plots:
        write_charts(roc, [plot.roc for plot in plots])
        write_charts(precision_recall, [plot.precision_recall for plot in plots])
    else:
        roc.unlink(missing_ok=True)  # an earlier report's
        precision_recall.unlink(missing_ok=True)


def write_detector(folder: Path, detector: str, point: OperatingPoint) -> None:
    """Make `folder` one that `--detector` runs."""
    model, copy = locate(detector)[0], folder / CALIBRATED_MODEL_FOLDER
    if copy.resolve() != model.resolve():
        # If the copy fails half way, no old thresholds are left beside a new model.
        (folder / CALIBRATION_FILE).unlink(missing_ok=True)
        copy.mkdir(parents=True, exist_ok=True)
        for file in filter(Path.is_file, model.iterdir()):
            shutil.copyfile(file, copy / file.name)
    Calibration(operating_point=point).write(folder / CALIBRATION_FILE)
