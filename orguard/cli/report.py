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
from orguard.record.logs import read_logs
from orguard.record.periods import Period, Step, Steps
from orguard.record.report.summary import Summary
from orguard.record.report.table import text_report
from orguard.record.rooms import RecordedRoom, identify, recorded_rooms
from orguard.record.schema import reading
from orguard.record.totals import rows

DAY = click.DateTime(["%Y-%m-%d"])
# Over ten years of 30 rooms by the hour.
MOST_ROWS = 3_000_000


@click.command()
@click.argument("more_records", metavar="[RECORD]...", type=Path, nargs=-1)
@click.option("--config", "config_file", type=Path, metavar="FILE", help="For the record's path and the time zone.")
@click.option(
    "--record",
    "records",
    type=Path,
    metavar="FILE",
    multiple=True,
    help="A record to read, as RECORD is; may be repeated.  [default: the one that run writes]",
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
    more_records: tuple[Path, ...],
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
    """Report how well masks were worn in each room: compliance, breaches and coverage.

    Name several RECORD files to cover several machines.
    """
    if first and last and first > last:
        raise InputError("--from is after --to")
    config = Config.load(config_file)
    records += more_records
    paths = list(dict.fromkeys(records)) or [config.record.file]
    if not (records or paths[0].exists()):
        echo(f"Nothing is recorded yet: `orguard run` makes {paths[0]} when it watches a live camera.", err=True)
        return
    summary = _summarise(paths, first.date() if first else None, last.date() if last else None, rooms, config.zone)
    if not summary:
        echo(f"Nothing is recorded in these days{', so no file is saved' if csv or html else ''}.", err=True)
        return
    if len(summary.logs) * summary.period.days * (24 if step == "hour" else 1) > MOST_ROWS:
        days = f"{summary.period.first} to {summary.period.last}"
        raise InputError(f"{days} would make over {MOST_ROWS:,} rows: choose fewer days with --from and --to")
    prepare_outputs(filter(None, [csv, html]), filter(None, [*paths, config_file]), overwrite)
    steps = Steps(summary.period, step)
    if csv:
        with replacing(csv) as draft:
            write_csv(draft, (row for log in summary.logs for row in rows(log, steps)))
    if html:
        # matplotlib takes longer to import than most reports take to make.
        from orguard.record.report.page import render_page

        with replacing(html) as draft:
            draft.write_text(render_page(summary, step), encoding="utf-8", errors="replace")
    json_lines = ("\n".join(map(json.dumps, rows(log, steps))) for log in summary.logs)
    for text in json_lines if as_json else text_report(summary, steps):
        echo(text)


def _summarise(
    paths: Sequence[Path], first: date | None, last: date | None, names: Sequence[str], zone: tzinfo | None
) -> Summary | None:
    """The summary of the chosen rooms and days, or None if nothing is recorded up to the last day."""
    with ExitStack() as stack:
        recorded = [room for path in paths for room in recorded_rooms(stack.enter_context(reading(path)), str(path))]
        for source in dict.fromkeys(room.source for room in recorded if room.misdated):
            echo(
                f"{source}: entries dated in the future, from a time when the clock was wrong, are left out.", err=True
            )
        rooms = _choose(identify(recorded), names)
        if not (period := Period.covering(recorded, first, last, zone, time.time())):
            return None
        began, ended = period.before().bounds[0].item(), period.bounds[1].item()
        logs = [log for log in read_logs(rooms, began, ended) if log.first < ended]
    return Summary(logs, period) if logs else None


def _choose(rooms: dict[str, list[RecordedRoom]], names: Sequence[str]) -> dict[str, list[RecordedRoom]]:
    """The rooms that have one of these names or labels; all, if none is given."""
    known = {*rooms, *(parts[0].name for parts in rooms.values())}
    if unknown := [name for name in names if name not in known]:
        raise InputError(f"nothing is recorded of {unknown[0]!r}, only of {list(rooms)}")
    return {label: parts for label, parts in rooms.items() if not names or label in names or parts[0].name in names}
