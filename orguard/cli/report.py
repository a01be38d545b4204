"""`orguard report`"""

import json
import time
from datetime import date, datetime
from pathlib import Path

import click
from rich.console import Console

from orguard.cli.console import echo
from orguard.cli.outputs import prepare_outputs
from orguard.config import Config
from orguard.errors import InputError
from orguard.files.documents import replacing
from orguard.record.days import room_days
from orguard.record.report.page import render_page
from orguard.record.report.table import by_room, room_table, write_spreadsheet
from orguard.record.schema import reading

DAY = click.DateTime(["%Y-%m-%d"])
# Fitted to a narrow terminal, a table would lose digits.
UNCUT_WIDTH = 200


@click.command()
@click.option("--config", "config_file", type=Path, metavar="FILE", help="For the record's path and the time zone.")
@click.option("--record", type=Path, metavar="FILE", help="The SQLite record.  [default: the one that run writes]")
@click.option("--from", "first", type=DAY, metavar="YYYY-MM-DD", help="The first day.  [default: the record's first]")
@click.option("--to", "last", type=DAY, metavar="YYYY-MM-DD", help="The last day.  [default: the record's last]")
@click.option("--room", "rooms", metavar="NAME", multiple=True, help="Only this room; may be repeated.")
@click.option("--json", "as_json", is_flag=True, help="Print a line of JSON for each room and day.")
@click.option("--csv", type=Path, metavar="FILE", help="Save a spreadsheet.")
@click.option("--html", type=Path, metavar="FILE", help="Save a page with charts.")
@click.option("--overwrite", is_flag=True, help="Let --csv and --html replace existing files.")
def report(
    config_file: Path | None,
    record: Path | None,
    first: datetime | None,
    last: datetime | None,
    rooms: tuple[str, ...],
    as_json: bool,
    csv: Path | None,
    html: Path | None,
    overwrite: bool,
) -> None:
    """Sum up breaches, and the time watched and blind, for each room and day."""
    if first and last and first > last:
        raise InputError("--from is after --to")
    config = Config.load(config_file)
    path = record or config.record.file
    if not (record or path.exists()):
        echo(f"Nothing is recorded yet: `orguard run` makes {path} when it watches a live camera.", err=True)
        return
    with reading(path) as database:
        period = first.date() if first else date.min, last.date() if last else date.max
        days = room_days(database, *period, config.zone, time.time())
    known = by_room(days)
    if unknown := [room for room in rooms if room not in known]:
        raise InputError(f"nothing is recorded of {unknown[0]!r} in these days, only of {list(known)}")
    if not (days := [day for day in days if day.room in (rooms or known)]):
        echo(f"{path}: nothing is recorded in these days{', so no file is saved' if csv or html else ''}.", err=True)
        return
    prepare_outputs(filter(None, [csv, html]), filter(None, [path, config_file]), overwrite)
    if csv:
        with replacing(csv) as draft:
            write_spreadsheet(draft, days)
    if html:
        with replacing(html) as draft:
            draft.write_text(render_page(days, config.timezone or time.strftime("%Z")), encoding="utf-8")
    if as_json:
        for day in days:
            echo(json.dumps(day.to_record()))
    else:
        for room, own in by_room(days).items():
            Console(width=UNCUT_WIDTH).print(room_table(room, own), "")
