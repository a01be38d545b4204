"""The page's charts, each as the data URL of an SVG. They are narrow, so that a phone can show their lettering."""

from base64 import b64encode
from collections.abc import Iterator, Sequence
from io import BytesIO

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import FuncFormatter, MaxNLocator

from orguard.files.figures import drawing
from orguard.record.periods import Steps
from orguard.record.report.summary import LEAST_SHOWN_S, WEEKDAYS
from orguard.record.timeline import HOUR_S
from orguard.record.totals import Totals, ratio

BLUE, ORANGE, GREY = "#0072b2", "#d55e00", "#52606d"
STATE_COLOURS = {"watched": BLUE, "blind": "#f0b400", "disarmed": "#d5dbe1", "off": "#3d4650"}

_WIDTH = 4.8
_MOST_TICKS = 5
_MOST_MARKERS = 100
_STYLE = {
    "font.family": "sans-serif",
    "font.sans-serif": ["DejaVu Sans", "Verdana", "Arial"],
    "font.size": 9.5,
    "axes.titlesize": 9.5,
    "axes.titlelocation": "left",
    # Without a fixed place, each drawing measures every label to find one.
    "axes.titley": 1.0,
    "axes.titlepad": 4,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.edgecolor": "#9aa5b1",
    "xtick.color": GREY,
    "ytick.color": GREY,
}
_PERCENT = FuncFormatter(lambda value, _: f"{round(100 * value, 2):g}%")


def trend_chart(steps: Steps, totals: Totals, earlier: dict[str, float] | None) -> str:
    """Compliance and breaches over time, each with a dashed line at its `earlier` level."""
    with drawing(_STYLE):
        figure, panels = _panels(steps, ["Compliance", "Breaches per watched hour"], height=3.1)
        rates = np.where(totals["watched_s"] >= LEAST_SHOWN_S, totals["breaches_per_hour"], np.nan)
        for axes, name, values, colour in zip(
            panels, ("compliance", "breaches_per_hour"), (_compliance(totals), rates), (BLUE, ORANGE), strict=True
        ):
            _line(axes, values, colour)
            if earlier and not np.isnan(earlier[name]):
                axes.axhline(earlier[name], color=GREY, linestyle="--", linewidth=1)
        _scale_compliance(panels[0], [_compliance(totals), np.array([earlier["compliance"] if earlier else np.nan])])
        panels[1].set_ylim(0, 1.1 * panels[1].get_ylim()[1])
        return _data_url(figure)


def room_charts(steps: Steps, rooms: Sequence[Totals]) -> Iterator[str]:
    """Each room's compliance, breaches and use of time, all on the same scales."""
    with drawing(_STYLE):
        # One figure serves every room, since making axes takes longer than drawing them.
        figure, (compliance, breaches, time) = _panels(steps, ["Compliance", "Breaches", "Share of the time"], 3.3)
        _scale_compliance(compliance, [_compliance(totals) for totals in rooms])
        breaches.set_ylim(0, 1.05 * max(1, *(totals["breaches"].max() for totals in rooms)))
        breaches.yaxis.set_major_locator(MaxNLocator(2, integer=True))
        time.set_ylim(0, 1)
        time.set_yticks([0, 1], ["0%", "100%"])
        for axes in figure.axes:
            # Fixed ticks are not worked out again for each room.
            limits = axes.get_ylim()
            axes.set_yticks([tick for tick in axes.get_yticks() if limits[0] - 1e-9 <= tick <= limits[1] + 1e-9])
        for totals in rooms:
            _line(compliance, _compliance(totals), BLUE)
            _bars(breaches, totals["breaches"], ORANGE)
            stack = np.cumsum([totals[f"{state}_s"] for state in STATE_COLOURS], axis=0) / np.diff(steps.edges)
            for top, colour in reversed(list(zip(stack, STATE_COLOURS.values(), strict=True))):
                _bars(time, top, colour)
            yield _data_url(figure)
            for axes in figure.axes:
                for artist in [*axes.lines, *axes.collections]:
                    artist.remove()


def weekday_map(weeks: Sequence[np.ndarray], by_faces: bool) -> str:
    """The share of face time that was bare, or else breaches per watched hour, from the rooms' `Summary.weeks`."""
    part, whole = np.sum(weeks, 0).reshape(2, 7, 24)
    values = ratio(part, whole * (whole >= LEAST_SHOWN_S)) * (1 if by_faces else HOUR_S)
    with drawing(_STYLE):
        figure = Figure(figsize=(_WIDTH, 3.1))
        axes, legend = figure.add_axes((0.1, 0.32, 0.87, 0.6)), figure.add_axes((0.1, 0.09, 0.87, 0.05))
        most = max(np.nan_to_num(values).max(), 0.05 if by_faces else 0.1)
        mesh = axes.pcolormesh(values, cmap="YlOrRd", vmin=0, vmax=most, edgecolors="white", linewidth=0.4)
        axes.set(title="Share of face time without a mask" if by_faces else "Breaches per watched hour", ylim=(7, 0))
        axes.set_facecolor("#e4e8ec")
        axes.set_xticks(range(0, 25, 4), [f"{hour:02}:00" if hour < 24 else "" for hour in range(0, 25, 4)])
        axes.set_yticks(np.arange(7) + 0.5, WEEKDAYS)
        axes.tick_params(axis="y", length=0)
        axes.spines[:].set_visible(False)
        bar = figure.colorbar(mesh, legend, orientation="horizontal", format=_PERCENT if by_faces else None)
        bar.locator = MaxNLocator(5, prune="upper")
        return _data_url(figure)


def _panels(steps: Steps, titles: Sequence[str], height: float) -> tuple[Figure, list[Axes]]:
    """Axes above one another, along which step n runs from n to n + 1."""
    figure = Figure(figsize=(_WIDTH, height))
    figure.subplots_adjust(left=0.125, right=0.95, bottom=0.09, top=0.92, hspace=0.42)
    panels = list(figure.subplots(len(titles)))
    for axes, title in zip(panels, titles, strict=True):
        axes.set(title=title, xlim=(0, len(steps.starts)), xticks=[])
        axes.yaxis.set_major_locator(MaxNLocator(3, steps=[1, 2, 5, 10]))
        # Without a fixed place, each drawing measures every tick to place the axis's label.
        axes.xaxis.set_label_coords(0, 0)
        axes.yaxis.set_label_coords(0, 0)
    by_clock = steps.step == "hour" and steps.period.days == 1
    places = [place for place, start in enumerate(steps.starts) if by_clock or not start.hour]
    places = places[:: -(-len(places) // _MOST_TICKS)] if places else [0]
    starts = [steps.starts[place] for place in places]
    labels = [f"{start:%H:%M}" if by_clock else f"{start.day} {start:%b}" for start in starts]
    panels[-1].set_xticks(np.add(places, 0 if steps.step == "hour" else 0.5), labels)
    return figure, panels


def _compliance(totals: Totals) -> np.ndarray:
    return np.where(totals["faces_s"] >= LEAST_SHOWN_S, totals["compliance"], np.nan)


def _scale_compliance(axes: Axes, series: Sequence[np.ndarray]) -> None:
    lowest = min(0.95, *(np.nan_to_num(values, nan=1).min() for values in series))
    margin = 0.06 * (1 - lowest)
    axes.set_ylim(lowest - margin, 1 + margin)
    axes.yaxis.set_major_formatter(_PERCENT)


def _line(axes: Axes, values: np.ndarray, colour: str) -> None:
    known = np.pad(~np.isnan(values), 1)
    # A line cannot show a value that has no neighbour.
    marked = known[1:-1] & ((len(values) <= _MOST_MARKERS) | ~(known[:-2] | known[2:]))
    places = np.arange(len(values)) + 0.5
    axes.plot(places, values, color=colour, linewidth=1.2, marker="o", markersize=2.5, markevery=marked.tolist())


def _bars(axes: Axes, values: np.ndarray, colour: str) -> None:
    axes.fill_between(np.arange(len(values) + 1), np.append(values, 0), step="post", color=colour, linewidth=0)


def _data_url(figure: Figure) -> str:
    svg = BytesIO()
    figure.savefig(svg, format="svg", metadata={"Date": None})
    return f"data:image/svg+xml;base64,{b64encode(svg.getvalue()).decode()}"
