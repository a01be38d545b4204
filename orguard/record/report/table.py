"""The report's figures in words, and its tables as text."""

import math
from collections.abc import Iterator, Sequence

from orguard.record.logs import RoomLog
from orguard.record.periods import Period, Steps
from orguard.record.report.summary import Standing, Summary
from orguard.record.totals import sum_up

UNKNOWN = "-"
TITLES = {
    "compliance": "Compliance",
    "faces_s": "Faces",
    "breaches": "Breaches",
    "breaches_per_hour": "Per hour",
    "breach_s": "In all",
    "longest_breach_s": "Longest",
    "trial_alarms": "Trial",
    "false_alarms": "False",
    "patient_alarms": "Patient",
    "faults": "Faults",
    "coverage": "Coverage",
    "watched_s": "Watched",
    "blind_s": "Blind",
    "disarmed_s": "Disarmed",
    "off_s": "Off",
}
_SHARES = ("compliance", "coverage", "true_share")
_STEP_FORMATS = {"hour": "%Y-%m-%d %H:%M", "day": "%Y-%m-%d", "week": "%G-W%V"}


def cell(name: str, value: float) -> str:
    """A figure as it is shown. Times are hours:minutes:seconds."""
    if math.isnan(value):
        return "unknown" if name == "compliance" else UNKNOWN
    if name in _SHARES:
        # Only a perfect share reads 100%.
        return f"{min(value, 0.999) if value < 1 - 1e-6 else value:.1%}"
    if name.endswith("_s"):
        minutes, seconds = divmod(round(value), 60)
        return f"{minutes // 60}:{minutes % 60:02}:{seconds:02}"
    return f"{value:.2f}" if name.endswith("_per_hour") else str(round(value))


def change(room: Standing, name: str = "compliance") -> str:
    """The trend of a figure, in percentage points for a share."""
    if math.isnan(value := room.change(name)):
        return UNKNOWN
    return f"{100 * value:+z.1f}" if name in _SHARES else f"{value:+z.2f}"


def notes(room: Standing) -> str:
    return ", ".join([*room.flags, *([f"last watched {room.last_watched:%Y-%m-%d}"] if room.last_watched else [])])


def reviews(figures: dict[str, float]) -> str:
    """How many of the alarms with a definite verdict were true."""
    judged = figures["true_alarms"] + figures["false_alarms"] + figures["patient_alarms"]
    return f"{figures['true_alarms']} of {judged}" if judged else UNKNOWN


def days_in_words(period: Period) -> str:
    return str(period.first) if period.days == 1 else f"{period.first} to {period.last}"


def shown_titles(summary: Summary) -> dict[str, str]:
    """The columns, less the kinds of alarm of which there are none."""
    figures = summary.suite.figures
    return {name: title for name, title in TITLES.items() if figures[name] or not name.endswith("_alarms")}


def step_rows(log: RoomLog, steps: Steps, names: Sequence[str]) -> list[tuple[str, ...]]:
    """The cells of one room's table."""
    skipped = steps.holding(log.first)
    totals = sum_up(log, steps.edges[skipped:], steps.period.now)
    headings = [start.strftime(_STEP_FORMATS[steps.step]) for start in steps.starts[skipped:]]
    columns = [[cell(name, value) for value in totals[name].tolist()] for name in names]
    return list(zip(headings, *columns, strict=True))


def text_report(summary: Summary, steps: Steps) -> Iterator[str]:
    """A table for each room, and then the ranking: last, so that it stays on the screen."""
    titles = shown_titles(summary)
    for log, room in zip(summary.logs, summary.rooms, strict=True):
        rows = step_rows(log, steps, list(titles))
        total = [("All", *(cell(name, room.figures[name]) for name in titles))] if len(rows) > 1 else []
        yield f"{room.label}\n{_aligned([(steps.step.title(), *titles.values()), *rows, *total])}\n"
    if summary.models:
        yield f"Models\n{_model_table(summary)}\n"
    yield f"Rooms, {days_in_words(summary.period)}\n{_ranking(summary)}"
    if trend := summary.trend:
        yield f"Change is in points: {days_in_words(trend.later)} against {days_in_words(trend.earlier)}."


def _ranking(summary: Summary) -> str:
    figures = "Compliance", "Change", "Breaches", "Per hour", "Coverage", "Reviewed true", "Worst hour"
    rows = [("Rank", *figures, "Room")]
    ranks = [*map(str, range(1, len(summary.ranked) + 1)), *[UNKNOWN] * len(summary.flagged)]
    for rank, room in zip([*ranks, ""], [*summary.ranked, *summary.flagged, summary.suite], strict=True):
        compliance, breaches, rate, coverage = (
            cell(name, room.figures[name]) for name in ("compliance", "breaches", "breaches_per_hour", "coverage")
        )
        label = f"{room.label}: {notes(room)}" if rank and notes(room) else room.label
        worst = summary.worst_hour(room) or UNKNOWN
        rows.append((rank, compliance, change(room), breaches, rate, coverage, reviews(room.figures), worst, label))
    return _aligned(rows, text_last=True)


def _model_table(summary: Summary) -> str:
    rows: list[Sequence[str]] = [("Since", "Watched", "Alarms", "Per hour", "Reviewed true", "Room and model")]
    for use in summary.models:
        figures = (cell(name, use.figures[name]) for name in ("watched_s", "alarms", "alarms_per_hour"))
        rows.append((f"{use.since:%Y-%m-%d %H:%M}", *figures, reviews(use.figures), f"{use.room}: {use.model}"))
    return _aligned(rows, text_last=True)


def _aligned(rows: Sequence[Sequence[str]], text_last: bool = False) -> str:
    """Columns padded with spaces: rich is too slow for a year of rows. Free text goes last, and needs no width."""
    first, *widths = (max(map(len, column)) for column in zip(*rows, strict=True))
    layout = [f"{{:<{first}}}", *(f"{{:>{width}}}" for width in widths)]
    line = "  ".join([*layout[:-1], "{}"] if text_last else layout)
    return "\n".join(line.format(*row) for row in rows)
