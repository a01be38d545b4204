"""Alarms in labelled videos: false alarms, missed people and the time to alarm, for each hold time."""

import logging
import math
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import median

from orguard.alarm import Alarm, AlarmSettings
from orguard.detection import Detections, Detector, OperatingPoint
from orguard.errors import InputError
from orguard.light import Lighting
from orguard.measure.expected_alarms import Breach, LabelledVideo
from orguard.measure.intervals import poisson_bounds
from orguard.monitor.monitor import split_by_score
from orguard.threads import parallel_map
from orguard.video import Frame, VideoFile

log = logging.getLogger(__name__)

_HOLDS_S = (0.5, 0.75, 1.0, 1.5, 2.0, 3.0, 5.0)
# Times noted from a video player are a little off.
_LEEWAY_S = 1.0

_Sighting = tuple[Detections, float, Detections]  # the arguments of `Alarm.update`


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


def try_holds(videos: Sequence[LabelledVideo], detector: Detector, point: OperatingPoint) -> list[HoldResult]:
    """Detect in each video once, and run the real alarm on the result for each hold time."""
    results: dict[float, list[VideoResult]] = {hold_s: [] for hold_s in sorted({*_HOLDS_S, hold_of(point)})}
    for video in videos:
        log.info("watching %s", video.path.name)
        source = VideoFile(video.path)
        frames = _detect(source, detector, point)
        seconds = frames[-1][1] + 1 / source.fps
        _check_times(video, seconds)
        for hold_s, each in results.items():
            each.append(score_alarms(video, seconds, _alarm_times(frames, hold_s)))
    return [_total(hold_s, each) for hold_s, each in results.items()]


def best_hold(results: Sequence[HoldResult], present_s: float) -> float:
    """The fewest mistakes of both kinds; then the fewest missed people; then the least change."""
    return min(results, key=lambda r: (r.missed + r.false_alarms, r.missed, abs(r.hold_s - present_s))).hold_s


def score_alarms(video: LabelledVideo, seconds: float, alarms_at_s: list[float]) -> VideoResult:
    """Each expected alarm takes the first free alarm in its time; the one that ends first chooses first."""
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


def _detect(source: VideoFile, detector: Detector, point: OperatingPoint) -> list[_Sighting]:
    """Each frame's detections, time and weak detections, as `orguard run --no-motion` would have them."""

    def look(lit: tuple[Frame, bool]) -> _Sighting:
        frame, use_hue = lit
        sure, weak = split_by_score(detector, detector.candidates(frame.bgr, None, use_hue), point)
        return sure, frame.time, weak

    lighting = Lighting(source.name)
    return list(parallel_map(look, ((frame, lighting.use_hue(frame.bgr, frame.time)) for frame in source)))


def _window(breach: Breach) -> tuple[float, float]:
    return (breach.start_s or 0) - _LEEWAY_S, (breach.end_s or math.inf) + _LEEWAY_S


def _check_times(video: LabelledVideo, seconds: float) -> None:
    latest = max((breach.end_s or breach.start_s or 0 for breach in video.breaches), default=0)
    if latest > seconds + _LEEWAY_S:
        raise InputError(
            f"{video.path.name} is {seconds:.1f} s long, but the CSV gives it a time of {latest:g} s "
            "(a spreadsheet may have turned minutes into hours: write seconds)"
        )


def _alarm_times(frames: Sequence[_Sighting], hold_s: float) -> list[float]:
    alarm = Alarm(AlarmSettings(hold_s=hold_s))
    return [event.time for frame in frames for event in alarm.update(*frame) if event.event == "alarm"]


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
