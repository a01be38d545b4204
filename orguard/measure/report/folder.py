"""The folder that `evaluate --out` and `calibrate` write."""

import json
import shutil
from collections.abc import Sequence
from pathlib import Path

from orguard.detection import OperatingPoint
from orguard.detectors import CALIBRATED_MODEL_FOLDER, CALIBRATION_FILE, Calibration, locate
from orguard.errors import InputError
from orguard.files.documents import MODEL_FILE
from orguard.files.spreadsheets import write_csv
from orguard.measure.evaluation import Evaluation
from orguard.measure.report.charts import write_charts
from orguard.measure.report.page import render_page
from orguard.measure.report.plots import class_plots
from orguard.measure.report.spreadsheets import curve_rows, picture_rows

PAGE_FILE = "report.html"
REPORT_FILES = (PAGE_FILE, "figures.json", "curves.csv", "pictures.csv", "roc.png", "precision-recall.png")
# A model's folder may also hold its owner's pictures or reports, which must not travel with a calibration.
_MODEL_SUFFIXES = (".json", ".md", ".npz", ".onnx", ".xml")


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


def protect_trained_model(folder: Path, detector: str) -> None:
    """`model/` is ours to replace only as the copy that an earlier calibration left."""
    copy = folder / CALIBRATED_MODEL_FOLDER
    trained = (copy / MODEL_FILE).exists() and not (folder / CALIBRATION_FILE).exists()
    if trained and copy.resolve() != locate(detector)[0].resolve():
        raise InputError(
            f"{copy} holds a model that the copy of '{detector}' would replace: "
            "choose another --out, or name that model as --detector"
        )


def write_detector(folder: Path, detector: str, point: OperatingPoint) -> None:
    """Make `folder` one that `--detector` runs."""
    model, copy = locate(detector)[0], folder / CALIBRATED_MODEL_FOLDER
    if copy.resolve() != model.resolve():
        # If the copy fails half way, no old thresholds are left beside a new model.
        (folder / CALIBRATION_FILE).unlink(missing_ok=True)
        copy.mkdir(parents=True, exist_ok=True)
        for file in model.iterdir():
            if file.is_file() and file.suffix in _MODEL_SUFFIXES and file.name not in REPORT_FILES:
                shutil.copyfile(file, copy / file.name)
    Calibration(operating_point=point).write(folder / CALIBRATION_FILE)
