from dataclasses import replace

import numpy as np
import pytest

from orguard.datasets.groups import Fingerprint
from orguard.detection import Label, OperatingPoint
from orguard.errors import InputError
from orguard.measure.aims import AlarmAim, FalseRateAim, FlagAim, RecallAim
from orguard.measure.calibration import calibrate
from orguard.measure.comparison import BETTER, TOO_FEW
from orguard.measure.matching import Rules
from orguard.measure.replay import Replay, every_combination
from orguard.measure.tuning import choose
from tests.measure.builders import INCORRECT, MASK, NO_MASK, SquareDetector, box, crowded_scenes, noise, scene


def ladder(more=(), count=10):
    """Masks score 0.8. Bare faces score 0.1, 0.2 and so on, with a stray flag just under each."""
    return [
        scene(
            [(box(0), MASK), (box(1), NO_MASK)],
            [(box(0), MASK, 0.8), (box(1), NO_MASK, step / 10), (box(2), NO_MASK, step / 10 - 0.05), *more],
            name=f"{step}.png",
        )
        for step in range(1, count + 1)
    ]


def run(scenes, aim):
    return calibrate("d", SquareDetector(), scenes, aim, Rules())


@pytest.mark.parametrize(
    ("aim", "no_mask"),
    [(FalseRateAim(), 0.9), (FalseRateAim(0.3), 0.4), (RecallAim(0.9), 0.3), (FlagAim(0, 0.2), 0.8)],
)
def test_each_aim_picks_its_threshold_and_leaves_the_rest(aim, no_mask):
    choice = choose(Replay(ladder(), Rules()), aim, OperatingPoint(hold_s=2))
    assert (choice.point, choice.met) == (OperatingPoint(0.5, no_mask, 0.5, hold_s=2), True)


@pytest.mark.parametrize("seed", range(5))
def test_the_narrowing_search_comes_near_an_exhaustive_one(seed):
    replay = Replay(crowded_scenes(seed, 60, decimals=3), Rules())
    every = replay.count(every_combination([replay.levels(label, useful_only=True) for label in Label]))
    seeing = every["found_no_mask"] >= 0.1 * every["found_no_mask"].max()
    best = every["found_all"][seeing & (every.rates()["false_rate_all"] <= 0.15)].max()
    chosen = replay.count(choose(replay, FalseRateAim(0.15), OperatingPoint()).point.thresholds[None])
    assert chosen.rates()["false_rate_all"][0] <= 0.15
    assert chosen["found_all"][0] >= best - 2


def test_thresholds_are_chosen_jointly():
    """Bare faces are found only once the mask threshold has risen past their wrong rivals."""
    faces = [(box(0), MASK), (box(1), NO_MASK)]
    scenes = [scene(faces, [(box(0), MASK, 0.9), (box(1), MASK, 0.7), (box(1), NO_MASK, 0.4)])] * 5
    assert choose(Replay(scenes, Rules()), FalseRateAim(), OperatingPoint()).point == OperatingPoint(0.9, 0.4, 0.5)


def test_a_flag_aim_does_not_switch_masks_off_for_one_more_bare_face():
    faces = [(box(0), MASK), (box(1), NO_MASK)]
    scenes = [scene(faces, [(box(0), MASK, 0.6 + n / 100), (box(1), NO_MASK, 0.6)]) for n in range(39)]
    scenes.append(scene(faces, [(box(1), MASK, 0.9), (box(1), NO_MASK, 0.6)]))
    assert choose(Replay(scenes, Rules()), FlagAim(0.02), OperatingPoint()).point.mask == 0.5


def test_a_flag_aim_flags_no_misworn_face_on_less_evidence_than_a_bare_one():
    faces = [(box(0), MASK), (box(1), NO_MASK), (box(2), INCORRECT)]
    found = [(box(0), MASK, 0.9), (box(1), NO_MASK, 0.8), (box(3), NO_MASK, 0.7)]
    scenes = [scene(faces, [*found, (box(2), INCORRECT, score)]) for score in (0.2, 0.9) * 5]
    point = choose(Replay(scenes, Rules()), FlagAim(0, 0), OperatingPoint()).point
    assert (point.no_mask, point.incorrect) == (0.8, 0.9)


def test_a_label_without_examples_keeps_its_threshold():
    result = run(ladder([(box(3), INCORRECT, 0.3)]), FalseRateAim(0.3))
    assert result.figures.operating_point.incorrect == 0.5
    assert any("incorrect threshold is unchanged" in warning for warning in result.figures.warnings)


@pytest.mark.parametrize(
    ("scenes", "aim"),
    [
        (ladder([(box(3), NO_MASK, 1.0)]), FalseRateAim()),
        (
            [scene([(box(0), MASK), (box(1), NO_MASK)], [(box(0), MASK, 0.3)], name=str(n)) for n in range(10)],
            RecallAim(0.9),
        ),
    ],
)
def test_an_aim_out_of_reach_changes_nothing_and_says_so(scenes, aim):
    result = run(scenes, aim)
    assert (result.figures.operating_point, result.tuning.aim_met) == (OperatingPoint(), False)
    assert "cannot be met" in result.figures.warnings[0]


def test_an_aim_that_only_a_blind_point_meets_is_not_met():
    """The detector's present threshold finds no bare face, and so makes no false detection."""
    scenes = [
        scene([(box(0), NO_MASK)], [(box(0), NO_MASK, 0.3), (box(1), NO_MASK, 0.4)], name=str(n)) for n in range(10)
    ]
    result = run(scenes, FalseRateAim())
    assert not result.tuning.aim_met
    assert any("the alarm will miss people" in warning for warning in result.figures.warnings)


def test_held_out_pictures_do_not_steer_the_choice_and_their_miss_is_reported():
    scenes = ladder()
    held_names = {result.scene.name for result in run(scenes, FalseRateAim(0.2)).results}
    held = [each.name in held_names for each in scenes]
    spoilt = [bad if out else good for good, bad, out in zip(scenes, ladder([(box(3), MASK, 0.6)]), held, strict=True)]
    result = run(spoilt, FalseRateAim(0.2))
    assert result.figures.operating_point == run(scenes, FalseRateAim(0.2)).figures.operating_point
    assert result.figures.rates["false_rate_mask"].count == 5
    assert result.tuning.rates_on_tuning_pictures["false_rate_mask"].count == 0
    assert any("held-out pictures miss the aim" in warning for warning in result.figures.warnings)
    assert any("Too little data" in warning for warning in result.figures.warnings)


@pytest.mark.parametrize("share", [0.01, 0.5, 0.99])
def test_neither_part_is_empty(share):
    result = calibrate("d", SquareDetector(), ladder(count=2), AlarmAim(), Rules(), share)
    assert len(result.results) == len(result.tuning_results) == 1


def test_copies_of_one_picture_are_never_passed_off_as_held_out():
    scenes = [replace(each, fingerprint=Fingerprint(noise(0), np.empty((0, 4)))) for each in people(0.3, 0.1)]
    result = run(scenes, AlarmAim())
    assert (result.tuning.held_out, result.figures.comparison.verdict) == (False, TOO_FEW)
    assert any("too alike" in warning for warning in result.figures.warnings)


def people(bare, lamp, lamp_label=NO_MASK, count=30):
    faces = [(box(0), MASK), (box(1), NO_MASK)]
    found = [(box(0), MASK, 0.8), (box(1), NO_MASK, bare), (box(2), lamp_label, lamp)]
    return [scene(faces, found, name=f"{bare}-{lamp}-{number}.png") for number in range(count)]


def chosen(scenes, aim):
    return choose(Replay(scenes, Rules()), aim, OperatingPoint()).point


def test_the_alarms_aim_lies_midway_between_people_and_lamps_and_is_proved_better():
    result = run(people(0.4, 0.2), AlarmAim())
    assert result.figures.operating_point.no_mask == pytest.approx(0.3, abs=1e-3)
    assert (result.tuning.baselines[0].rates["missed_people"].count, result.figures.comparison.verdict) == (15, BETTER)


def test_the_alarms_aim_gives_up_no_bare_face_to_find_masked_ones():
    """Masks that score 0.3 can only be had by letting a mask of 0.45 take each bare face."""
    faces = [(box(0), NO_MASK), *((box(n), MASK) for n in range(1, 30))]
    found = [(box(0), NO_MASK, 0.4), (box(0), MASK, 0.45), *((box(n), MASK, 0.3) for n in range(1, 30))]
    replay = Replay([scene(faces, found)] * 6 + people(0.9, 0.1, count=6), Rules())
    points = [choose(replay, aim, OperatingPoint()).point.thresholds for aim in (AlarmAim(), FalseRateAim())]
    assert replay.count(np.array(points))["missed_people"].tolist() == [0, 6]


@pytest.mark.parametrize(("aim", "missed", "false"), [(AlarmAim(), 0, 1), (AlarmAim(0), 10, 0), (AlarmAim(0.05), 0, 1)])
def test_one_lamp_outweighs_ten_people_only_under_a_limit(aim, missed, false):
    replay = Replay(people(0.9, 0.1, count=19) + people(0.6, 0.1, count=10) + people(0.9, 0.7, count=1), Rules())
    counts = replay.count(choose(replay, aim, OperatingPoint()).point.thresholds[None])
    assert (counts["missed_people"][0], counts["false_alarms"][0]) == (missed, false)


def test_the_alarms_aim_silences_a_lamp_called_misworn_without_any_misworn_face():
    assert chosen(people(0.9, 0.6, INCORRECT), AlarmAim()).incorrect > 0.6


def test_the_alarms_aim_does_not_switch_masks_off_for_one_more_bare_face():
    beaten = scene([(box(1), NO_MASK)], [(box(1), MASK, 0.85), (box(1), NO_MASK, 0.6)])
    sure = scene([(box(0), MASK)], [(box(0), MASK, 0.95)])
    assert chosen([*people(0.9, 0.1), beaten, sure], AlarmAim()).mask == 0.5


def test_the_alarms_aim_does_not_count_lamps_as_masked_faces_to_hide_one_false_flag():
    cheek = scene([(box(0), MASK)], [(box(0), MASK, 0.3), (box(0), NO_MASK, 0.25)])
    lamps = [scene([], [(box(0), MASK, 0.35)], name=f"{number}.png") for number in range(20)]
    assert chosen([*people(0.2, 0.1), cheek, *lamps], AlarmAim()).mask > 0.35


@pytest.mark.parametrize(("scenes", "message"), [(ladder(count=1), "at least 2"), ([scene()] * 3, "no labelled face")])
def test_data_that_cannot_calibrate_is_refused(scenes, message):
    with pytest.raises(InputError, match=message):
        run(scenes, FalseRateAim())
