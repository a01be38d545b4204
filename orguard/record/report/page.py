"""The HTML report: one file that needs no network and no script."""

from collections.abc import Sequence
from html import escape

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from orguard.record.periods import Period, Step, Steps
from orguard.record.report import charts, summary, table
from orguard.record.report.summary import Summary
from orguard.record.totals import add_up, sum_up

# A room's table and chart take a longer step where they would have more rows than this.
MOST_ROWS = 800
# More than this is a blur in a narrow chart.
MOST_POINTS = 170
# Up to this many rows in all, the rooms' tables are unfolded, and so printed.
MOST_UNFOLDED_ROWS = 400

_STEPS: Sequence[Step] = ("hour", "day", "week")


def render_page(answer: Summary, step: Step) -> str:
    period, titles = answer.period, table.shown_titles(answer)
    rows, points = _steps(period, step, MOST_ROWS), _steps(period, step, MOST_POINTS)
    series = [sum_up(log, points.edges, period.now) for log in answer.logs]
    templates = Environment(loader=PackageLoader("orguard.record.report"), autoescape=True, undefined=StrictUndefined)
    return templates.get_template("report.html").render(
        answer=answer,
        words=table,
        limits=summary,
        titles=titles,
        timezone=_zone_name(period),
        row_step=rows.step,
        chart_step=points.step,
        tables=[_body(table.step_rows(log, rows, list(titles))) for log in answer.logs],
        unfolded=len(rows.starts) * len(answer.logs) <= MOST_UNFOLDED_ROWS,
        trend_chart=charts.trend_chart(points, add_up(series), answer.suite.earlier),
        weekday_map=charts.weekday_map(list(answer.weeks.values()), answer.by_faces),
        room_charts=list(charts.room_charts(points, series)),
        state_colours=charts.STATE_COLOURS,
    )


def _steps(period: Period, finest: Step, most: int) -> Steps:
    choices = [Steps(period, step) for step in _STEPS[_STEPS.index(finest) :]]
    return next((steps for steps in choices if len(steps.edges) <= most + 1), choices[-1])


def _zone_name(period: Period) -> str:
    """The machine's zone has no name, so it goes by the abbreviations of the report's own days."""
    if period.zone:
        return str(period.zone)
    return " and ".join(dict.fromkeys(f"{start:%Z}" for start in Steps(period, "day").starts))


def _body(rows: Sequence[Sequence[str]]) -> Markup:
    """A table's rows. The template's loops would take a second over a year of them."""
    lines = (escape("\t".join(row)).replace("\t", "</th><td>", 1).replace("\t", "<td>") for row in rows)
    return Markup("".join(f'<tr><th scope="row">{line}</tr>\n' for line in lines))
