"""Line charts, laid out once and drawn as PNG here or as SVG by the report.

Matplotlib is not used: importing it and drawing eight panels costs more than the rest of a sweep together.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import ClassVar

import cv2
import numpy as np

from orguard.files.pictures import write_picture

# Okabe and Ito's colours, which stay apart under colour blindness.
COLOURS = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9")
_INK, _GRID = "#1f2933", "#dde2e7"
_ZOOM = 2
_SAVED_ZOOM = 1.25
_SUBPIXEL_BITS = 4


@dataclass(frozen=True, eq=False)
class Series:
    name: str
    colour: str
    points: np.ndarray  # (n, 2); NaN where a point is undefined
    marked: tuple[float, float] | None = None


@dataclass(frozen=True)
class Chart:
    """The vertical axis runs from 0 to 1."""

    title: str
    x_title: str
    y_title: str
    x_max: float
    series: list[Series]

    width: ClassVar[int] = 420
    height: ClassVar[int] = 340
    left: ClassVar[int] = 40
    right: ClassVar[int] = 402
    top: ClassVar[int] = 50
    bottom: ClassVar[int] = 296

    def place(self, points: np.ndarray | Sequence[float]) -> np.ndarray:
        """From data to pixels."""
        scale = (self.right - self.left) / self.x_max, self.top - self.bottom
        return (np.asarray(points) * scale + (self.left, self.bottom)).round(1)

    def line(self, series: Series) -> np.ndarray:
        return self.place(series.points[~np.isnan(series.points).any(1)])

    @property
    def x_ticks(self) -> list[tuple[str, float]]:
        unit = 10 ** math.floor(math.log10(self.x_max / 6))
        step = next(unit * times for times in (1, 2, 5, 10) if self.x_max <= 6 * unit * times)
        return [(f"{x:g}", self.place([x, 0])[0]) for x in np.arange(0, self.x_max * 1.001, step)]

    @property
    def y_ticks(self) -> list[tuple[str, float]]:
        return [(f"{y:g}", self.place([0, y])[1]) for y in np.linspace(0, 1, 6)]


def write_charts(path: Path, charts: Sequence[Chart], columns: int = 2) -> None:
    panels = [_draw(chart) for chart in charts]
    columns = min(columns, len(panels))
    panels += [np.full_like(panels[0], 255)] * (-len(panels) % columns)
    sheet = cv2.vconcat([cv2.hconcat(panels[at : at + columns]) for at in range(0, len(panels), columns)])
    write_picture(path, cv2.resize(sheet, None, fx=_SAVED_ZOOM / _ZOOM, fy=_SAVED_ZOOM / _ZOOM))


def _draw(chart: Chart) -> np.ndarray:
    canvas = np.full((chart.height * _ZOOM, chart.width * _ZOOM, 3), 255, np.uint8)
    for series in chart.series:
        _line(canvas, chart.line(series), series.colour, 3)
        if series.marked:
            centre = _fixed_point(chart.place(series.marked)).tolist()
            cv2.circle(canvas, centre, 9 << _SUBPIXEL_BITS, _bgr(series.colour), -1, cv2.LINE_AA, _SUBPIXEL_BITS)
    canvas[:, (chart.right + 5) * _ZOOM :] = 255  # curves run on past the axis
    grid = np.full_like(canvas, 255)
    for text, x in chart.x_ticks:
        _line(grid, np.array([[x, chart.top], [x, chart.bottom]]), _GRID, 1)
        _text(grid, text, x, chart.bottom + 16, align=0.5)
    for text, y in chart.y_ticks:
        _line(grid, np.array([[chart.left, y], [chart.right, y]]), _GRID, 1)
        _text(grid, text, chart.left - 7, y + 4, align=1)
    cv2.min(canvas, grid, canvas)
    _text(canvas, chart.title, 12, 20, size=0.9)
    _text(canvas, chart.y_title, 12, chart.top - 11)
    _text(canvas, chart.x_title, (chart.left + chart.right) / 2, chart.bottom + 34, align=0.5)
    for row, series in enumerate(reversed(chart.series)):
        y = chart.bottom - 12 - 15 * row
        _line(canvas, np.array([[chart.right - 22, y], [chart.right - 6, y]]), series.colour, 3)
        _text(canvas, series.name, chart.right - 27, y + 4, align=1)
    return canvas


def _line(canvas: np.ndarray, points: np.ndarray, colour: str, thickness: int) -> None:
    cv2.polylines(canvas, [_fixed_point(points)], False, _bgr(colour), thickness, cv2.LINE_AA, _SUBPIXEL_BITS)


def _text(canvas: np.ndarray, text: str, x: float, y: float, size: float = 0.7, align: float = 0) -> None:
    """`align` is the share of the text that lies left of x."""
    text = text.encode("ascii", "replace").decode()  # all that OpenCV 4's font has
    (width, _), _ = cv2.getTextSize(text, cv2.FONT_HERSHEY_SIMPLEX, size, 1)
    origin = round(x * _ZOOM - align * width), round(y * _ZOOM)
    cv2.putText(canvas, text, origin, cv2.FONT_HERSHEY_SIMPLEX, size, _bgr(_INK), 1, cv2.LINE_AA)


def _fixed_point(points: np.ndarray) -> np.ndarray:
    return (points * (_ZOOM << _SUBPIXEL_BITS)).round().astype(np.int32)


def _bgr(colour: str) -> list[int]:
    return list(bytes.fromhex(colour[1:]))[::-1]
