"""How many busy cameras this computer carries, from simulated ones that are watched as `orguard run` watches them."""

import logging
import threading
import time
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from statistics import mean, median
from tempfile import TemporaryDirectory
from typing import Any

import cv2
import numpy as np
import psutil

from orguard.alarm import Event
from orguard.config import CameraSettings, Config
from orguard.detection import Detector, box_areas, box_intersections
from orguard.errors import OrguardError
from orguard.monitor.supervisor import Supervisor
from orguard.monitor.worker import FIRST_STALL_S
from orguard.speed.simulated_cameras import Programme
from orguard.video import open_source

log = logging.getLogger(__name__)

# A camera is carried if it is analysed this often, and each alarm comes within this long of the hold time.
LEAST_FPS, LONGEST_DELAY_S = 5.0, 1.0
# The test face stays bare for this much longer than the hold time. A later alarm counts as missed.
WAIT_FOR_ALARM_S = 2.5
# The advice leaves the rest of the processor free for the dashboard, the record and the system.
USABLE_SHARE = 0.9

_SETTLING_S = 3.0
_POLL_S = 0.25
_SECOND_TRY_S = 15.0
_PROGRESS_S = 60.0

_Heard = tuple[float, Event]  # with the `time.monotonic` at which it was reported


class _Stopped(OrguardError):
    pass


@dataclass(frozen=True)
class Capacity:
    """What a number of cameras got. Alarms are those of the test face, and delays are past the hold time."""

    cameras: int
    size: tuple[int, int]
    seconds: float
    wanted_fps: float
    fps: list[float]  # for each camera
    faults: dict[str, int]  # by cause
    alarms_due: int
    delays_s: list[float]
    cores: int
    cores_used: float
    memory_mb: list[float]  # at the start, after each minute, and at the end
    # Overload changes what a frame costs, so the advice then comes from a second try with fewer cameras.
    second_try: "Capacity | None" = None

    @property
    def overloaded(self) -> bool:
        return min(self.fps) < LEAST_FPS

    @property
    def problems(self) -> list[str]:
        slow, late = sum(fps < LEAST_FPS for fps in self.fps), sum(each > LONGEST_DELAY_S for each in self.delays_s)
        counts = {
            f"camera(s) got under {LEAST_FPS:g} frames a second": slow,
            "fault(s) were raised": sum(self.faults.values()),
            f"alarm(s) came over {LONGEST_DELAY_S:g} s late": late,
            "alarm(s) never came": self.alarms_due - len(self.delays_s),
        }
        return [f"{count} {problem}" for problem, count in counts.items() if count]

    @property
    def advised_cameras(self) -> int:
        """As many as would get the wanted rate from the usable share of the processor, at the measured cost a frame."""
        if self.second_try:
            return min(self.second_try.advised_cameras, self.cameras - 1)
        at_wanted_rate = sum(self.fps) / self.wanted_fps
        by_cost = int(at_wanted_rate * USABLE_SHARE * self.cores / max(self.cores_used, 0.01))
        if self.overloaded:  # even if the processor had time left, as when other programs hold it
            return min(by_cost, int(at_wanted_rate), self.cameras - 1)
        return min(by_cost, self.cameras - 1) if self.problems else by_cost

    def to_record(self) -> dict[str, Any]:
        return asdict(self) | {"problems": self.problems, "advised_cameras": self.advised_cameras}

    def __str__(self) -> str:
        alarms = f"{len(self.delays_s)} of {self.alarms_due}"
        if self.delays_s:
            alarms += (
                f"; past the hold time by {median(self.delays_s):.2f} s (median), {max(self.delays_s):.2f} s (most)"
            )
        memory = self.memory_mb
        rows = {
            "Frames analysed a second": f"{min(self.fps):.1f} (least), {mean(self.fps):.1f} (mean)",
            "  by camera": " ".join(f"{fps:.1f}" for fps in self.fps),
            "Faults": "; ".join(f"{count}: {cause}" for cause, count in self.faults.items()) or "none",
            "Alarms for the test face": alarms,
            "Processor": f"{self.cores_used:.2f} of {self.cores} cores",
            "Memory": f"{memory[0]:.0f} MB at the start, {memory[-1]:.0f} MB at the end, {max(memory):.0f} MB at most",
        }
        title = f"{self.cameras} camera(s) of {self.size[0]}x{self.size[1]}, for {self.seconds:.0f} s:"
        return "\n".join([title, *(f"  {name:<26}{value}" for name, value in rows.items()), self._advice()])

    def _advice(self) -> str:
        advised = self.advised_cameras
        if self.problems and not self.overloaded and self.cores_used < USABLE_SHARE * self.cores / 2:
            return f"{'; '.join(self.problems)}. The processor was not the cause: check the video with `orguard run`."
        finding = f"Too many: {'; '.join(self.problems)}." if self.problems else "This computer carries them."
        if not advised:
            return f"{finding} Use a smaller picture, or stop other programs."
        check = f" Check that with --cameras {advised}." if self.problems or advised > self.cameras else ""
        return f"{finding} Plan for at most {advised}, which leaves {1 - USABLE_SHARE:.0%} of the processor.{check}"


def bare_seconds(detector: Detector) -> float:
    """How long the test face must stay bare."""
    return Config().alarm_for(detector.operating_point).hold_s + WAIT_FOR_ALARM_S


def measure_capacity(
    addresses: Sequence[str], programme: Programme, detector: Detector, seconds: float, stop: threading.Event
) -> Capacity:
    """Watch the cameras with default settings, but without sound and with a record that is thrown away."""
    capacity = _watch(addresses, programme, detector, seconds, stop)
    if capacity.overloaded and (fewer := capacity.advised_cameras) and not stop.is_set():
        log.info("too many: trying %d camera(s) for the advice", fewer)
        with suppress(_Stopped):
            return replace(capacity, second_try=_watch(addresses[:fewer], programme, detector, _SECOND_TRY_S, stop))
    return capacity


def _watch(
    addresses: Sequence[str], programme: Programme, detector: Detector, seconds: float, stop: threading.Event
) -> Capacity:
    heard: list[_Heard] = []
    cameras = [CameraSettings(source=address, name=str(number)) for number, address in enumerate(addresses)]
    with TemporaryDirectory(prefix="orguard-bench-") as folder:
        config = Config().changed("chime", enabled=False).changed("record", path=Path(folder, "record.sqlite3"))
        sources = [(camera, open_source(camera)) for camera in cameras]
        supervisor = Supervisor(sources, detector, config, lambda event: _note(event, heard))
        try:
            supervisor.start()
            _settle(supervisor, stop)
            standing = [status.fault for status in supervisor.statuses() if status.fault]
            began, cpu_s, frames = time.monotonic(), time.process_time(), _frames(supervisor)
            memory_mb = _follow(supervisor, began + seconds, stop)
            ended, cpu_s, frames = time.monotonic(), time.process_time() - cpu_s, _frames(supervisor) - frames
        finally:
            failures = supervisor.close()
    if failures:
        raise failures[0]
    faults = [str(event.reason) for at, event in heard if event.event == "fault" and began <= at <= ended]
    hold_s = config.alarm_for(detector.operating_point).hold_s
    delays_s = alarm_delays(heard, programme, len(cameras), began, ended, hold_s)
    return Capacity(
        cameras=len(cameras),
        size=programme.size,
        seconds=round(ended - began, 1),
        wanted_fps=config.analysis_fps,
        fps=(frames / (ended - began)).round(2).tolist(),
        faults=dict(Counter(standing + faults)),
        alarms_due=len(delays_s),
        delays_s=[round(delay_s, 2) for delay_s in delays_s if delay_s is not None],
        cores=cv2.getNumberOfCPUs(),
        cores_used=round(cpu_s / (ended - began), 2),
        memory_mb=memory_mb,
    )


def alarm_delays(
    heard: Sequence[_Heard], programme: Programme, cameras: int, since: float, until: float, hold_s: float
) -> list[float | None]:
    """For each spell of the test face without its mask, how long past the hold time its alarm came, if it did."""
    times: dict[str | None, list[float]] = {str(camera): [] for camera in range(cameras)}
    for at, event in heard:
        if event.event == "alarm":
            box = np.array([event.box])
            if box_intersections(box, np.array([programme.test_area])).item() > box_areas(box).item() / 2:
                times[event.camera].append(at)
    return [
        next((at - start - hold_s for at in times[str(camera)] if start <= at <= end), None)
        for camera in range(cameras)
        for start, end in programme.bare_spells(camera, since, until)
    ]


def _note(event: Event, heard: list[_Heard]) -> None:
    if event.event in ("alarm", "fault"):
        heard.append((time.monotonic(), event))


def _frames(supervisor: Supervisor) -> np.ndarray:
    return np.array([status.pace.frames for status in supervisor.statuses()])


def _settle(supervisor: Supervisor, stop: threading.Event) -> None:
    """Wait until every camera is being analysed. The first frame may have to wait for the detector to be compiled."""
    deadline = time.monotonic() + FIRST_STALL_S
    while _frames(supervisor).min() < 2 and time.monotonic() < deadline and not stop.wait(_POLL_S):
        pass
    if stop.wait(_SETTLING_S):
        raise _Stopped("stopped before anything was measured")


def _follow(supervisor: Supervisor, deadline: float, stop: threading.Event) -> list[float]:
    """Wait for the deadline, and return the memory in use at the start, after each minute and at the end."""
    memory_mb = [_memory_mb()]
    while not stop.wait(min(_PROGRESS_S, deadline - time.monotonic())) and time.monotonic() < deadline:
        memory_mb.append(_memory_mb())
        statuses = supervisor.statuses()
        least, faults = min(status.pace.fps for status in statuses), sum(bool(status.fault) for status in statuses)
        log.info("minute %d: %.0f MB, %.1f fps (least), %d in fault", len(memory_mb) - 1, memory_mb[-1], least, faults)
    return [*memory_mb, _memory_mb()]


def _memory_mb() -> float:
    return round(psutil.Process().memory_info().rss / 1e6, 1)
