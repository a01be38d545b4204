"""The CSV that lists videos and the alarms that each should raise."""

import csv
import re
from dataclasses import dataclass, field
from pathlib import Path

from orguard.errors import InputError

_COLUMNS = ("video", "start", "end", "alarms")
_UNIT = re.compile(r"_s$| ?\(s\w*\)$")
_TIME = re.compile(r"(?:(?:(\d{1,3}):)?(\d{1,4}):(?=[0-5]\d(?!\d)))?(\d{1,6}(?:[.,]\d+)?)\s*s?")
_COUNT = re.compile(r"(\d{1,4})(?:[.,]0{1,2})?")


@dataclass(frozen=True)
class Breach:
    """Someone whom the alarm should catch. Without times, an alarm anywhere in the video will do."""

    start_s: float | None = None
    end_s: float | None = None


@dataclass(frozen=True)
class LabelledVideo:
    path: Path
    breaches: list[Breach] = field(default_factory=list)


def read_expected_alarms(path: Path) -> list[LabelledVideo]:
    """Video names are relative to the CSV's folder."""
    videos: dict[Path, LabelledVideo] = {}
    for line, row in _rows(path):
        try:
            if not row["video"]:
                raise ValueError("no video is named")
            video = (path.parent / row["video"].replace("\\", "/")).resolve()
            if not video.is_file():
                raise ValueError(f"no video {row['video']!r} in {path.parent}")
            videos.setdefault(video, LabelledVideo(video)).breaches.extend(_breaches(row))
        except ValueError as error:
            raise InputError(f"{path}, line {line}: {error}") from error
    if not videos:
        raise InputError(f"{path}: lists no videos")
    return list(videos.values())


def _rows(path: Path) -> list[tuple[int, dict[str, str]]]:
    """The rows below the header, with their line numbers. The delimiter is the one that makes a header appear."""
    try:
        lines = path.read_text(encoding="utf-8-sig").split("\n")
        for delimiter in ",;\t|":
            reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
            for header in ([_UNIT.sub("", cell.strip().lower()) for cell in cells] for cells in reader):
                if "video" in header and ("start" in header or "alarms" in header):
                    rows = [(reader.line_num, [cell.strip() for cell in cells]) for cells in reader]
                    return [(line, _named(cells, header, f"{path}, line {line}")) for line, cells in rows if any(cells)]
    except UnicodeDecodeError as error:
        raise InputError(f"{path}: not UTF-8 text; save it as 'CSV UTF-8'") from error
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from error
    except csv.Error as error:
        raise InputError(f"{path}: {error}") from error
    raise InputError(f"{path}: no header row with the columns video, start and end (or video and alarms)")


def _named(cells: list[str], header: list[str], place: str) -> dict[str, str]:
    if any(cells[len(header) :]):
        raise InputError(f"{place}: more cells than the header has; put quotes around a value that holds a comma")
    return dict.fromkeys(_COLUMNS, "") | dict(zip(header, cells, strict=False))


def _breaches(row: dict[str, str]) -> list[Breach]:
    start, end = (_seconds(row[column]) if row[column] else None for column in ("start", "end"))
    if start is None and end is not None:
        raise ValueError("an end needs a start")
    if start is not None and end is not None and end <= start:
        raise ValueError(f"the end, {row['end']}, is not after the start, {row['start']}")
    if not row["alarms"]:
        return [] if start is None else [Breach(start, end)]
    if not (count := _COUNT.fullmatch(row["alarms"])):
        raise ValueError(f"alarms is {row['alarms']!r}: give a whole number")
    return [Breach(start, end)] * int(count[1])


def _seconds(text: str) -> float:
    if not (match := _TIME.fullmatch(text)):
        raise ValueError(f"{text!r} is not a time: give seconds (75.5), or minutes and seconds (1:15.5)")
    if re.fullmatch(r"[1-9]\d{0,2},\d{3}", text):
        raise ValueError(f"the comma in {text!r} may mark decimals or thousands: write it with a point, or without")
    hours, minutes, seconds = match.groups("0")
    return 3600 * int(hours) + 60 * int(minutes) + float(seconds.replace(",", "."))
