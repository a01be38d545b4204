"""`orguard report`"""

import json
import time
from collections.abc import Sequence
from contextlib import ExitStack
from datetime import date, datetime, tzinfo
from pathlib import Path
from typing import get_args

import click

from orguard.cli.console import echo
from orguard.cli.outputs import prepare_outputs
from orguard.config import Config
from orguard.errors import InputError
from orguard.files.documents import replacing
from orguard.files.spreadsheets import write_csv
from orguard.record.logs import RecordedRoom, identify, read_logs, recorded_rooms
from orguard.record.report.summary import Summary, period_before
from orguard.record.report.table import text_report
from orguard.record.schema import reading
from orguard.record.totals import Period, Step, Steps

DAY = click.DateTime(["%Y-%m-%d"])


@click.command()
@click.option("--config", "config_file", type=Path, metavar="FILE", help="For the record's path and the time zone.")
@click.option(
    "--record",
    "records",
    type=Path,
    metavar="FILE",
    multiple=True,
    help="A SQLite record; repeat it for several machines.  [default: the one that run writes]",
)
@click.option("--from", "first", type=DAY, metavar="YYYY-MM-DD", help="The first day.  [default: the record's first]")
@click.option("--to", "last", type=DAY, metavar="YYYY-MM-DD", help="The last day.  [default: the record's last]")
@click.option(
    "--by", "step", type=click.Choice(get_args(Step)), default="day", show_default=True, help="A row's length."
)
@click.option("--room", "rooms", metavar="NAME", multiple=True, help="Only this room; may be repeated.")
@click.option("--json", "as_json", is_flag=True, help="Print each row as a line of JSON.")
@click.option("--csv", type=Path, metavar="FILE", help="Save a spreadsheet.")
@click.option("--html", type=Path, metavar="FILE", help="Save a page with a ranking and charts.")
@click.option("--overwrite", is_flag=True, help="Let --csv and --html replace existing files.")
def report(
    config_file: Path | None,
    records: tuple[Path, ...],
    first: datetime | None,
    last: datetime | None,
    step: Step,
    rooms: tuple[str, ...],
    as_json: bool,
    csv: Path | None,
    html: Path | None,
    overwrite: bool,
) -> None:
    """Report how well masks were worn in each room: compliance, breaches and coverage."""
    if first and last and first > last:
        raise InputError("--from is after --to")
    config = Config.load(config_file)
    paths = list(dict.fromkeys(records)) or [config.record.file]
    if not (records or paths[0].exists()):
        echo(f"Nothing is recorded yet: `orguard run` makes {paths[0]} when it watches a live camera.", err=True)
        return
    summary = _summarise(paths, first.date() if first else None, last.date() if last else None, rooms, config.zone)
    if not summary:
        echo(f"Nothing is recorded in these days{', so no file is saved' if csv or html else ''}.", err=True)
        return
    prepare_outputs(filter(None, [csv, html]), filter(None, [*paths, config_file]), overwrite)
    steps = Steps(summary.period, step)
    if csv:
        with replacing(csv) as draft:
            write_csv(draft, (row for log in summary.logs for row in steps.rows(log)))
    if html:
        # matplotlib takes longer to import than most reports take to make.
        from orguard.record.report.page import render_page

        with replacing(html) as draft:
            draft.write_text(render_page(summary, step), encoding="utf-8", errors="replace")
    json_lines = ("\n".join(map(json.dumps, steps.rows(log))) for log in summary.logs)
    for text in json_lines if as_json else text_report(summary, steps):
        echo(text)


def _summarise(
    paths: Sequence[Path], first: date | None, last: date | None, names: Sequence[str], zone: tzinfo | None
) -> Summary | None:
    """None if nothing is recorded up to the last day."""
    with ExitStack() as stack:
        recorded = [room for path in paths for room in recorded_rooms(stack.enter_context(reading(path)), str(path))]
        rooms = _choose(identify(recorded), names)
        if not (period := Period.covering(recorded, first, last, zone, time.time())):
            return None
        began, ended = period_before(period).bounds[0].item(), period.bounds[1].item()
        logs = [log for log in read_logs(rooms, began, ended) if log.first < ended]
    return Summary(logs, period) if logs else None


def _choose(rooms: dict[str, list[RecordedRoom]], names: Sequence[str]) -> dict[str, list[RecordedRoom]]:
    """The rooms that have one of these names or labels; all, if none is given."""
    known = {*rooms, *(parts[0].name for parts in rooms.values())}
    if unknown := [name for name in names if name not in known]:
        raise InputError(f"nothing is recorded of {unknown[0]!r}, only of {list(rooms)}")
    return {label: parts for label, parts in rooms.items() if not names or label in names or parts[0].name in names}
