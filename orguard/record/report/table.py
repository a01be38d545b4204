"""The report's rows."""

from collections.abc import Sequence
from pathlib import Path

from rich import box
from rich.table import Column, Table
from rich.text import Text

from orguard.files.spreadsheets import write_csv
from orguard.record.days import RoomDay

TITLES = {
    "breaches": "Breaches",
    "breach_s": "In all",
    "longest_breach_s": "Longest",
    "faults": "Faults",
    "watched_s": "Watched",
    "blind_s": "Blind",
    "disarmed_s": "Disarmed",
    "off_s": "Off",
}


def duration(seconds: float) -> str:
    minutes, rest = divmod(round(seconds), 60)
    return f"{minutes // 60}:{minutes % 60:02}:{rest:02}"


def cells(totals: dict[str, float]) -> list[str]:
    return [duration(totals[name]) if name.endswith("_s") else str(totals[name]) for name in TITLES]


def grand_totals(days: Sequence[RoomDay]) -> dict[str, float]:
    every = [day.totals() for day in days]
    return {name: (max if name.startswith("longest") else sum)([totals[name] for totals in every]) for name in TITLES}


def by_room(days: Sequence[RoomDay]) -> dict[str, list[RoomDay]]:
    rooms: dict[str, list[RoomDay]] = {}
    for day in days:
        rooms.setdefault(day.room, []).append(day)
    return rooms


def room_table(room: str, days: Sequence[RoomDay]) -> Table:
    columns = [Column(title, justify="right") for title in TITLES.values()]
    table = Table(
        "Day", *columns, title=Text(room, "bold"), title_justify="left", box=box.SIMPLE_HEAD, padding=0, show_edge=False
    )
    for day in days:
        table.add_row(str(day.day), *cells(day.totals()))
    if len(days) > 1:
        table.add_row("All", *cells(grand_totals(days)), style="bold")
    return table


def write_spreadsheet(path: Path, days: Sequence[RoomDay]) -> None:
    write_csv(path, (day.to_record() for day in days))
