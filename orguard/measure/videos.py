"""Alarms in labelled videos: false alarms, missed people and the time to alarm, for each hold time."""

import logging
import math
from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass
from pathlib import Path
from statistics import median

from orguard.alarm import Alarm, AlarmSettings, Track
from orguard.config import CameraSettings, Config
from orguard.detection import Detector, OperatingPoint, Role
from orguard.errors import InputError
from orguard.measure.expected_alarms import Breach, LabelledVideo
from orguard.measure.intervals import poisson_bounds
from orguard.monitor.follower import label_of
from orguard.monitor.monitor import Monitor
from orguard.threads import parallel_map
from orguard.video import VideoFile

log = logging.getLogger(__name__)

_HOLDS_S = (0.5, 0.75, 1.0, 1.5, 2.0, 3.0, 5.0)
# Times noted from a video player are a little off.
_LEEWAY_S = 1.0


@dataclass(frozen=True)
class VideoResult:
    video: str
    seconds: float
    expected: int
    missed: int
    false_alarms: int
    alarms_at_s: list[float]
    delays_s: list[float]


@dataclass(frozen=True)
class HoldResult:
    hold_s: float
    seconds: float
    expected: int
    missed: int
    false_alarms: int
    false_alarms_per_hour: float
    false_alarms_per_hour_low: float
    false_alarms_per_hour_high: float
    median_delay_s: float | None
    longest_delay_s: float | None
    videos: list[VideoResult]


def hold_of(point: OperatingPoint) -> float:
    return point.hold_s or AlarmSettings().hold_s


@dataclass(frozen=True, eq=False)
class _Watched:
    video: LabelledVideo
    seconds: float
    frames: list[tuple[Sequence[Track], float, float]]  # of each analysed frame: its heads, time and length
    faults: list[str]


def camera_of(video: LabelledVideo, config: Config | None) -> CameraSettings:
    if not (config and (cameras := config.cameras)):
        return CameraSettings.of(str(video.path))
    if video.camera:
        matching = [camera for camera in cameras if video.camera in (camera.name, camera.room)]
    else:
        matching = [camera for camera in cameras if Path(camera.source).resolve() == video.path] or cameras
    if len(matching) != 1:
        names = ", ".join(camera.camera_name for camera in cameras)
        raise InputError(f"which camera filmed {video.path.name}? In the CSV's column `camera`, name one of: {names}")
    return matching[0]


class VideoReplay:
    """The heads that `orguard run` sees in some videos at one operating point, and the alarms that they give.

    Each video is watched with the `config`, and with the zones and rotation of its camera there.
    """

    def __init__(
        self, videos: Sequence[LabelledVideo], detector: Detector, point: OperatingPoint, config: Config | None = None
    ) -> None:
        self.point, self._config = point, config or Config()
        self._detector = copy(detector)
        self._detector.operating_point = point
        self._watched = list(parallel_map(self._watch, videos)) if len(videos) > 1 else list(map(self._watch, videos))

    @property
    def warnings(self) -> list[str]:
        return [
            f"{each.video.path.name} has a camera fault: {each.faults[0]}." for each in self._watched if each.faults
        ]

    def by_hold(self) -> list[HoldResult]:
        """The results at the usual hold times, and at that of the operating point."""
        return self._results(self._watched, self.point, sorted({*_HOLDS_S, hold_of(self.point)}))

    def at(self, point: OperatingPoint, videos: Sequence[LabelledVideo]) -> HoldResult:
        """The result of some of the videos at another point. It is an estimate: thresholds also steer the following."""
        return self._results([each for each in self._watched if each.video in videos], point, [hold_of(point)])[0]

    def _watch(self, video: LabelledVideo) -> _Watched:
        log.info("watching %s", video.path.name)
        camera = camera_of(video, self._config)
        source = VideoFile(video.path, camera.rotate)
        monitor = Monitor(video.path.name, self._detector, self._config, camera)
        frames, faults, seconds = [], [], 0.0
        for frame in source:
            seconds = frame.time + 1 / source.fps
            if monitor.due(frame):
                sighting = monitor.examine(frame)
                faults += [str(event.reason) for event in monitor.conclude(sighting) if event.event == "fault"]
                if sighting.tracks is not None:
                    frames.append((sighting.tracks, frame.time, sighting.frame_s))
        _check_times(video, seconds)
        return _Watched(video, seconds, frames, faults)

    def _results(self, watched: list[_Watched], point: OperatingPoint, holds_s: list[float]) -> list[HoldResult]:
        by_video = [self._score(each, point, holds_s) for each in watched]
        return [_total(hold_s, list(results)) for hold_s, *results in zip(holds_s, *by_video, strict=True)]

    def _score(self, watched: _Watched, point: OperatingPoint, holds_s: list[float]) -> list[VideoResult]:
        settings, thresholds = self._config.alarm, point.thresholds.tolist()
        alarms: dict[Alarm, list[float]] = {Alarm(settings.model_copy(update={"hold_s": each})): [] for each in holds_s}
        for seen, time_s, frame_s in watched.frames:
            # A head that was never asked about counts as staff, as most are.
            tracks = [t._replace(label=label_of(t.scores, thresholds), role=t.role or Role.STAFF) for t in seen]
            for alarm, times in alarms.items():
                times += [time_s for event in alarm.advance(tracks, time_s, frame_s) if event.event == "alarm"]
        return [score_alarms(watched.video, watched.seconds, times) for times in alarms.values()]


def best_hold(results: Sequence[HoldResult], present_s: float) -> float:
    """The hold time with the fewest mistakes of both kinds; then the fewest missed people; then the least change."""
    return min(results, key=lambda r: (r.missed + r.false_alarms, r.missed, abs(r.hold_s - present_s))).hold_s


def score_alarms(video: LabelledVideo, seconds: float, alarms_at_s: list[float]) -> VideoResult:
    """Match alarms to people. Each takes the first free alarm in their time, beginning with the one that ends first."""
    free, delays_s, missed = list(alarms_at_s), [], 0
    for breach in sorted(video.breaches, key=lambda breach: (_window(breach)[1], breach.start_s is None)):
        opens, closes = _window(breach)
        time_s = next((time_s for time_s in free if opens <= time_s <= closes), None)
        if time_s is None:
            missed += 1
            continue
        free.remove(time_s)
        if breach.start_s is not None:
            delays_s.append(max(0.0, time_s - breach.start_s))
    return VideoResult(video.path.name, seconds, len(video.breaches), missed, len(free), alarms_at_s, delays_s)


def _window(breach: Breach) -> tuple[float, float]:
    return (breach.start_s or 0) - _LEEWAY_S, (breach.end_s or math.inf) + _LEEWAY_S


def _check_times(video: LabelledVideo, seconds: float) -> None:
    latest = max((breach.end_s or breach.start_s or 0 for breach in video.breaches), default=0)
    if latest > seconds + _LEEWAY_S:
        raise InputError(
            f"{video.path.name} is {seconds:.1f} s long, but the CSV gives it a time of {latest:g} s "
            "(a spreadsheet may have turned minutes into hours: write seconds)"
        )


def _total(hold_s: float, videos: list[VideoResult]) -> HoldResult:
    seconds, false_alarms = sum(video.seconds for video in videos), sum(video.false_alarms for video in videos)
    delays_s = [delay for video in videos for delay in video.delays_s]
    fewest, most = poisson_bounds(false_alarms)
    return HoldResult(
        hold_s=hold_s,
        seconds=seconds,
        expected=sum(video.expected for video in videos),
        missed=sum(video.missed for video in videos),
        false_alarms=false_alarms,
        false_alarms_per_hour=3600 * false_alarms / seconds,
        false_alarms_per_hour_low=3600 * fewest / seconds,
        false_alarms_per_hour_high=3600 * most / seconds,
        median_delay_s=median(delays_s) if delays_s else None,
        longest_delay_s=max(delays_s, default=None),
        videos=videos,
    )
