"""Stacked bars, one a day, laid out for the page's SVG."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from typing import ClassVar

_MOST_DAY_TICKS = 6
_WIDEST_BAR = 36


@dataclass(frozen=True)
class Bars:
    """`layers` holds each kind's value for each of `days`, from the bottom of the stack up."""

    title: str
    days: Sequence[date]
    layers: dict[str, Sequence[float]]
    step: float | None = None

    width: ClassVar[int] = 380
    height: ClassVar[int] = 200
    left: ClassVar[int] = 36
    right: ClassVar[int] = 362
    top: ClassVar[int] = 10
    bottom: ClassVar[int] = 176

    @property
    def y_ticks(self) -> list[tuple[float, float]]:
        """Values and their heights. The steps are whole numbers, since counts are."""
        tallest = max(1.0, *(round(sum(stack), 3) for stack in zip(*self.layers.values(), strict=True)))
        unit = 10 ** max(0, math.floor(math.log10(tallest / 5)))
        step = self.step or next(unit * times for times in (1, 2, 5, 10) if tallest <= 5 * unit * times)
        count = math.ceil(tallest / step)
        return [(tick * step, self.bottom - (self.bottom - self.top) * tick / count) for tick in range(count + 1)]

    @property
    def x_ticks(self) -> list[tuple[str, float]]:
        every = math.ceil(len(self.days) / _MOST_DAY_TICKS)
        return [(f"{day.day} {day:%b}", self._centre(index)) for index, day in enumerate(self.days)][::every]

    def boxes(self) -> Iterator[tuple[str, str, tuple[float, ...]]]:
        """Each one's kind, its meaning in words, and its x, y, width and height."""
        scale = (self.bottom - self.top) / self.y_ticks[-1][0]
        width = min(0.8 * (self.right - self.left) / len(self.days), _WIDEST_BAR)
        for index, day in enumerate(self.days):
            y = float(self.bottom)
            for kind, values in self.layers.items():
                if height := values[index] * scale:
                    y -= height
                    place = self._centre(index) - width / 2, y, width, height
                    yield kind, f"{day}, {kind}: {round(values[index], 2):g}", tuple(round(edge, 2) for edge in place)

    def _centre(self, index: int) -> float:
        return self.left + (self.right - self.left) * (index + 0.5) / len(self.days)
