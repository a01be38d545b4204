"""Results as the commands print them."""

import json
import logging
import sys
from collections.abc import Sequence

import click
import rich.box
import rich.table
from rich.console import Console
from rich.text import Text

from orguard.measure.calibration import Calibrated
from orguard.measure.evaluation import Evaluation
from orguard.measure.report.tables import Table, alarm_tables, by_class, details, overview

log = logging.getLogger(__name__)

_PIPED_WIDTH = 140


def print_results(evaluations: Sequence[Evaluation], as_json: bool) -> None:
    """Figures go to stdout, warnings after them to stderr, and any verdict last."""
    if as_json:
        for evaluation in evaluations:
            print(json.dumps(evaluation.to_record(), allow_nan=False))
    else:
        _print_tables(evaluations)
    for evaluation in evaluations:
        for warning in evaluation.figures.warnings:
            log.warning("%s: %s", evaluation.figures.detector, warning)
    for evaluation in evaluations:
        if evaluation.figures.comparison:
            click.echo(f"\n{evaluation.figures.comparison}", err=as_json)


def _print_tables(evaluations: Sequence[Evaluation]) -> None:
    console = Console(markup=False, highlight=False, emoji=False, width=None if sys.stdout.isatty() else _PIPED_WIDTH)
    for evaluation in evaluations:
        figures = evaluation.figures
        if isinstance(evaluation, Calibrated):
            console.print(f"Aim: {evaluation.tuning.aim}.{'' if evaluation.tuning.aim_met else ' NOT MET.'}")
            kind = "held-out pictures" if evaluation.tuning_results else "pictures"
            console.print(f"{figures.detector} on {figures.pictures} {kind}", style="bold")
            tables = [by_class(evaluation), *alarm_tables(figures)]
        else:
            console.print(f"{figures.detector} on {figures.pictures} pictures", style="bold")
            tables = details(evaluation)
        for table in tables:
            _print(console, table)
    _print(console, overview(evaluations))


def _print(console: Console, table: Table) -> None:
    grid = rich.table.Table(box=rich.box.SIMPLE_HEAD, pad_edge=False, show_edge=False)
    for title in table.header:
        grid.add_column(Text(title), overflow="fold")
    for row in table.rows:
        grid.add_row(*(Text.assemble(cell.text, (cell.detail and f"\n{cell.detail}", "dim")) for cell in row))
    console.line()
    console.print(grid)
    if table.note:
        console.print(table.note, style="dim")
