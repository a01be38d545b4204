from pathlib import Path

import pytest

from orguard.detection import OperatingPoint
from orguard.errors import InputError
from orguard.measure.expected_alarms import Breach, LabelledVideo
from orguard.measure.videos import VideoReplay, best_hold, score_alarms
from tests.measure.builders import INCORRECT, MASK, NO_MASK, SquareDetector, box, write_video

BARE, MASKED = [(box(1), NO_MASK, 0.8)], [(box(1), MASK, 0.8)]
LIT = [(box(place), INCORRECT, 0.4) for place in (3, 4, 5, 6)]  # a black picture would be blind time


@pytest.mark.parametrize(
    ("breaches", "alarms", "missed", "false_alarms", "delays"),
    [
        ([Breach(10, 20)], [12], 0, 0, [2]),
        ([Breach(10, 20)], [5, 25], 1, 2, []),
        ([Breach(10, 20)], [12, 15], 0, 1, [2]),
        ([Breach(0, 50), Breach(10, 20)], [12, 30], 0, 0, [2, 30]),
        ([Breach(), Breach()], [40], 1, 0, []),
        ([Breach(), Breach(30)], [5, 32], 0, 0, [2]),
    ],
)
def test_alarms_are_matched_to_people(breaches, alarms, missed, false_alarms, delays):
    result = score_alarms(LabelledVideo(Path("a.mp4"), breaches), 60, alarms)
    assert (result.missed, result.false_alarms, result.delays_s) == (missed, false_alarms, delays)


def test_the_best_hold_outlasts_a_lowered_mask_and_still_catches_a_bare_face(tmp_path):
    videos = [
        LabelledVideo(write_video(tmp_path / "lowered.avi", (1, MASKED), (1.8, BARE), (1.2, MASKED))),
        LabelledVideo(write_video(tmp_path / "bare.avi", (1, LIT), (4, BARE), (1, LIT)), [Breach(1, 5)]),
    ]
    results = VideoReplay(videos, SquareDetector(), OperatingPoint()).by_hold()
    by_hold = {result.hold_s: result for result in results}
    assert (by_hold[1.5].false_alarms_per_hour, by_hold[5].missed) == (pytest.approx(360), 1)
    assert (by_hold[2].false_alarms, by_hold[2].false_alarms_per_hour_high) == (0, pytest.approx(360 * 3.689, abs=1))
    assert best_hold(results, present_s=1.5) == 2
    assert by_hold[2].median_delay_s == pytest.approx(2, abs=0.15)


def test_a_time_past_the_end_of_its_video_is_refused(tmp_path):
    video = LabelledVideo(write_video(tmp_path / "short.avi", (1, BARE)), [Breach(0, 540)])
    with pytest.raises(InputError, match=r"short\.avi is 1\.0 s long"):
        VideoReplay([video], SquareDetector(), OperatingPoint())
