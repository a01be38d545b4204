"""The HTML report: one file that needs no network and no script."""

from collections.abc import Sequence

from jinja2 import Environment, PackageLoader, StrictUndefined

from orguard.record.days import RoomDay
from orguard.record.report.bars import Bars
from orguard.record.report.table import TITLES, by_room, cells, grand_totals


def render_page(days: Sequence[RoomDay], timezone: str) -> str:
    templates = Environment(loader=PackageLoader("orguard.record.report"), autoescape=True, undefined=StrictUndefined)
    return templates.get_template("report.html").render(
        first=min(day.day for day in days),
        last=max(day.day for day in days),
        timezone=timezone,
        rooms=by_room(days),
        titles=TITLES.values(),
        cells=cells,
        grand_totals=grand_totals,
        charts=_charts,
    )


def _charts(days: Sequence[RoomDay]) -> list[Bars]:
    dates, totals = [day.day for day in days], [day.totals() for day in days]
    hours = {kind: [day[f"{kind}_s"] / 3600 for day in totals] for kind in ("watched", "blind", "disarmed", "off")}
    return [
        Bars("Breaches", dates, {"breaches": [day["breaches"] for day in totals]}),
        Bars("Their length, in minutes", dates, {"minutes": [day["breach_s"] / 60 for day in totals]}),
        Bars("Hours", dates, dict(hours), step=6),
    ]
