"""Results as the commands print them."""

import json
import logging
import sys
from collections.abc import Sequence

import click
import rich.table
from rich.console import Console
from rich.text import Text

from orguard.measure.calibration import Calibrated
from orguard.measure.evaluation import Evaluation
from orguard.measure.report.tables import summary

log = logging.getLogger(__name__)

_PIPED_WIDTH = 140


def print_results(evaluations: Sequence[Evaluation], as_json: bool) -> None:
    """Figures go to stdout, warnings after them to stderr, and any verdict last."""
    if as_json:
        for evaluation in evaluations:
            print(json.dumps(evaluation.to_record(), allow_nan=False))
    else:
        _print_summary(evaluations)
    for warning in dict.fromkeys(warning for each in evaluations for warning in each.figures.warnings):
        names = [each.figures.detector for each in evaluations if warning in each.figures.warnings]
        log.warning("%s: %s", ", ".join(names), warning)
    for evaluation in evaluations:
        if evaluation.figures.comparison:
            click.echo(f"\n{evaluation.figures.comparison}", err=as_json)


def _print_summary(evaluations: Sequence[Evaluation]) -> None:
    console = Console(markup=False, highlight=False, emoji=False, width=None if sys.stdout.isatty() else _PIPED_WIDTH)
    if isinstance(first := evaluations[0], Calibrated):
        console.print(f"Aim: {first.tuning.aim}.{'' if first.tuning.aim_met else ' NOT MET.'}")
    table, grid = summary(evaluations), rich.table.Table(box=None, pad_edge=False)
    for title in table.header:
        grid.add_column(Text(title), overflow="fold")
    for row in table.rows:
        grid.add_row(*(Text(cell.text) for cell in row))
    console.print(grid)
