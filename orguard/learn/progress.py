"""What training is doing and how long it has left: bars on a terminal, and plain lines in a log."""

import threading
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from rich.console import Console
from rich.progress import BarColumn, Progress, TaskID, TextColumn

Item = TypeVar("Item")

_LOG_EVERY_S = 60


class Stopped(Exception):
    """Ends one thread's work because another's has failed or was interrupted."""


def spell_duration(seconds: float) -> str:
    return f"{seconds:.0f} s" if seconds < 100 else f"{seconds / 60:.0f} min"


class Reporter:
    def __init__(self, quiet: bool = False) -> None:
        self.console = Console(stderr=True, quiet=quiet, markup=False, highlight=False, emoji=False, soft_wrap=True)
        self.bars = Progress(
            TextColumn("{task.description}"),
            BarColumn(),
            TextColumn("{task.fields[detail]}"),
            console=self.console,
            transient=True,
            disable=not self.console.is_terminal,
        )
        self.stopping = threading.Event()

    def say(self, line: str) -> None:
        self.console.print(line)

    @contextmanager
    def task(self, name: str, total: float) -> Iterator["Task"]:
        bar, started = self.bars.add_task(name, total=total, detail=""), time.monotonic()
        try:
            yield Task(self, bar, name, total)
            self.say(f"{name}: done in {spell_duration(time.monotonic() - started)}")
        finally:
            self.bars.remove_task(bar)

    def gather(self, name: str, items: Iterable[Item], total: int) -> list[Item]:
        gathered = []
        with self.task(name, total) as task:
            for item in items:
                gathered.append(item)
                task.advance()
        return gathered


class Task:
    def __init__(self, reporter: Reporter, bar: TaskID, name: str, total: float) -> None:
        self._reporter, self._bar, self._name, self._total = reporter, bar, name, total
        self._done = 0.0
        self._started = self._last_logged = time.monotonic()

    def advance(self, amount: float = 1, detail: str = "") -> None:
        self._done += amount
        left = (time.monotonic() - self._started) * (self._total - self._done) / max(self._done, 1e-9)
        self.show(self._done, f"{detail}{spell_duration(max(left, 0))} left")

    def show(self, done: float, detail: str) -> None:
        if self._reporter.stopping.is_set():
            raise Stopped
        self._reporter.bars.update(self._bar, completed=done, detail=detail)
        if self._reporter.bars.disable and time.monotonic() - self._last_logged > _LOG_EVERY_S:
            self._last_logged = time.monotonic()
            self._reporter.say(f"{self._name}: {detail}")
