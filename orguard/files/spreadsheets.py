"""Tables for spreadsheets, in which text stays text."""

import csv
from collections.abc import Iterable
from pathlib import Path
from typing import Any

Row = dict[str, Any]


def write_csv(path: Path, rows: Iterable[Row]) -> None:
    """Save rows under a heading of their keys. Excel needs the byte-order mark to read accents."""
    with path.open("w", encoding="utf-8-sig", errors="replace", newline="") as file:
        writer = csv.writer(file, lineterminator="\n")
        for index, row in enumerate(rows):
            if not index:
                writer.writerow(row)
            writer.writerow(map(_cell, row.values()))


def _cell(value: Any) -> Any:
    if isinstance(value, float):
        return f"{value:.1f}" if abs(value) >= 1e5 else f"{value:.6g}".replace("nan", "")
    # A spreadsheet would run a file name such as "=1+1.png" as a formula.
    return f"'{value}" if isinstance(value, str) and value.startswith(tuple("=+-@\t\r")) else value
