"""The CSV that lists videos and the alarms that each should raise."""

import csv
import os
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field
from io import StringIO
from pathlib import Path

from orguard.errors import InputError
from orguard.files.documents import read_text

MAX_ALARMS_A_VIDEO = 10_000

_COLUMNS = ("video", "start", "end", "alarms", "camera")
_UNIT = re.compile(r"_s$| ?\(s\w*\)$")
_TIME = re.compile(r"(?:(?:(\d{1,3}):)?(\d{1,4}):(?=[0-5]\d(?!\d)))?(\d{1,6}(?:[.,]\d+)?)\s*s?")
# Only with decimals after it, or as a space, is a thousands mark beyond doubt.
_THOUSANDS_MARK = re.compile(r"(?<=\d)(,(?=\d{3}\.\d)|\.(?=\d{3},\d)|\s(?=\d{3}\b))")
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
    camera: str = ""  # the name, in a config, of the one that filmed it


def read_expected_alarms(path: Path) -> list[LabelledVideo]:
    """Video names are relative to the CSV's folder."""
    videos: dict[Path, LabelledVideo] = {}
    for line, row in _rows(path):
        try:
            video = _find(path.parent, row["video"])
            known = videos.get(video, LabelledVideo(video))
            if known.camera and row["camera"] not in ("", known.camera):
                raise ValueError(f"an earlier row gives this video the camera {known.camera!r}")
            videos[video] = LabelledVideo(video, known.breaches + _breaches(row), known.camera or row["camera"])
            if len(videos[video].breaches) > MAX_ALARMS_A_VIDEO:
                raise ValueError(f"more than the limit of {MAX_ALARMS_A_VIDEO} alarms in one video")
        except (ValueError, OSError) as error:
            raise InputError(f"{path}, line {line}: {getattr(error, 'strerror', error)}") from error
    if not videos:
        raise InputError(f"{path}: lists no videos")
    return list(videos.values())


def _find(folder: Path, name: str) -> Path:
    if not name:
        raise ValueError("no video is named")
    # macOS stores accents apart from their letters, and keyboards type them together.
    for spelling in (name, unicodedata.normalize("NFC", name), unicodedata.normalize("NFD", name)):
        if (video := Path(os.path.realpath(folder / spelling.replace("\\", "/")))).is_file():
            return video
    raise ValueError(f"no video {name!r} in {folder}")


def _rows(path: Path) -> list[tuple[int, dict[str, str]]]:
    """The rows below the header, with their line numbers. The delimiter is the one that makes a header appear."""
    text = read_text(path, save_as="CSV UTF-8")
    for delimiter in ",;\t|":
        records = _records(text, delimiter, path)
        for _, cells in records:
            header = [_UNIT.sub("", cell.lower()) for cell in cells]
            if "video" in header and ("start" in header or "alarms" in header):
                if repeated := [column for column in _COLUMNS if header.count(column) > 1]:
                    raise InputError(f"{path}: two columns are called {repeated[0]}: rename one")
                *rows, (last_line, last_cells) = list(records) or [(0, [])]
                if last_cells:
                    raise InputError(f"{path}, line {last_line}: a quotation mark is never closed")
                return [(line, _named(cells, header, f"{path}, line {line}")) for line, cells in rows if any(cells)]
    raise InputError(f"{path}: no header row with the columns video, start and end (or video and alarms)")


def _records(text: str, delimiter: str, path: Path) -> Iterator[tuple[int, list[str]]]:
    """Each with the line on which it begins. The last is empty, unless an open quotation has swallowed the rest."""
    reader = csv.reader(StringIO(f"{text}\n\n"), delimiter=delimiter, skipinitialspace=True)
    line = 1
    try:
        for cells in reader:
            yield line, [cell.strip() for cell in cells]
            line = reader.line_num + 1
    except csv.Error as error:
        raise InputError(f"{path}, line {line}: {error}") from error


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
    if not (match := _TIME.fullmatch(_THOUSANDS_MARK.sub("", text))):
        raise ValueError(f"{text!r} is not a time: give seconds (75.5), or minutes and seconds (1:15.5)")
    if re.fullmatch(r"[1-9]\d{0,2},\d{3}", text):
        raise ValueError(f"the comma in {text!r} may mark decimals or thousands: write it with a point, or without")
    hours, minutes, seconds = match.groups("0")
    return 3600 * int(hours) + 60 * int(minutes) + float(seconds.replace(",", "."))
