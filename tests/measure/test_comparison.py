from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from orguard.datasets import read_dataset
from orguard.detection import OperatingPoint
from orguard.files.pictures import write_picture
from orguard.measure.advice import advise
from orguard.measure.comparison import BETTER, ONLY_CROPS, TOO_FEW, TRADE_OFF, WORSE, compare, compare_results
from orguard.measure.matching import Rules
from orguard.measure.metrics import match
from tests.measure.builders import NO_MASK, SquareDetector, box, paint, scene


def results(errors):
    """A picture with one bare face for each pair: whether it is missed, and the number of false alarms."""
    scenes = [
        scene([(box(0), NO_MASK)], [(box(n), NO_MASK, 0.9) for n in range(missed, 1 + false)], name=f"{number}.png")
        for number, (missed, false) in enumerate(errors)
    ]
    return match(scenes, SquareDetector(), OperatingPoint(), Rules())


RIGHT, MISS, FALSE = [(0, 0)], [(1, 0)], [(0, 1)]
CASES = {
    "a quarter more missed": (RIGHT * 38 + MISS * 2, MISS * 12 + RIGHT * 28, WORSE),
    "false alarms": (RIGHT * 40, FALSE * 8 + RIGHT * 32, WORSE),
    "one crowd among other errors": (RIGHT * 40, [(0, 30)] + FALSE * 10 + RIGHT * 29, WORSE),
    "gone blind, and so quiet": ([(0, 2)] * 40, MISS * 40, WORSE),
    "five pictures": (RIGHT * 5, [(1, 30)] + MISS * 4, TOO_FEW),
    "one bad picture": (RIGHT * 80, [(0, 30)] + RIGHT * 79, TOO_FEW),
    "as many mended as spoilt": (MISS * 10 + RIGHT * 70, RIGHT * 68 + FALSE * 12, TRADE_OFF),
    "more missed, and fewer false": (
        MISS * 56 + RIGHT * 312 + FALSE * 17,
        MISS * 80 + RIGHT * 301 + FALSE * 4,
        TRADE_OFF,
    ),
    "a poster cured at a price": (FALSE * 40, MISS * 11 + RIGHT * 29, TRADE_OFF),
    "the same errors": (MISS * 40, MISS * 40, TOO_FEW),
    "no pictures": ([], [], TOO_FEW),
}


@pytest.mark.parametrize(("old", "new", "verdict"), CASES.values(), ids=CASES)
def test_the_verdict_and_its_reverse(old, new, verdict):
    assert compare_results(results(old), results(new)).verdict == verdict
    assert compare_results(results(new), results(old)).verdict == {WORSE: BETTER}.get(verdict, verdict)


@pytest.mark.parametrize(("old", "new", "verdict"), CASES.values(), ids=CASES)
def test_only_a_better_detector_is_recommended(old, new, verdict):
    for pair in ((old, new), (new, old)):
        comparison = compare_results(*map(results, pair))
        assert ("To use it" in advise(comparison, Path("site"), None)) == (comparison.verdict == BETTER)


def test_new_mistakes_are_named_where_there_were_none():
    comparison = compare_results(results(RIGHT * 3), results(RIGHT * 2 + MISS))
    assert "Stay with it, as the new one made 1." in advise(comparison, Path("site"), None)


def test_a_trade_off_is_spelt_out():
    old, new, _ = CASES["more missed, and fewer false"]
    advice = advise(compare_results(results(old), results(new)), Path("site"), None)
    assert advice.startswith("It misses 24 more people, and raises 13 fewer false alarms.")


def test_differences_are_paired_and_printed():
    comparison = compare_results(results(MISS * 9 + FALSE * 20), results(RIGHT * 9 + FALSE * 20), ("old", "new"))
    assert (comparison.missed.before, comparison.missed.after, comparison.false_alarms.value) == (9, 0, 0)
    assert str(comparison).splitlines() == [
        "From old to new, on 29 pictures as still scenes:",
        "  Missed people, of 29: 9 before, 0 after: -9 (95%: -17.1 to -2.9)",
        "  False alarms: 20 before, 20 after: 0 (95%: -3.7 to +3.7)",
        "  Both: 29 before, 20 after: -9 (95%: -17.1 to -2.9)",
        "Verdict: better.",
    ]


def test_copies_of_five_pictures_are_still_too_few():
    old, new = results(RIGHT * 60), results(MISS * 60)
    for index, result in enumerate(old):
        result.pairing.scene = replace(result.scene, fingerprint=old[index % 5].scene.fingerprint)
    comparison = compare_results(old, new)
    assert (comparison.distinct_pictures, comparison.verdict) == (5, TOO_FEW)


def test_results_for_other_pictures_are_refused():
    with pytest.raises(ValueError, match="same pictures"):
        compare_results(results(RIGHT * 3), results(RIGHT * 3)[::-1])


def test_two_detectors_are_run_on_class_folders(tmp_path):
    (tmp_path / "no_mask").mkdir()
    for number in range(12):
        write_picture(tmp_path / "no_mask" / f"{number}.png", paint([(box(1), NO_MASK, 0.7)], backdrop=number))
    strict, pictures = SquareDetector(), read_dataset(tmp_path).pictures
    strict.operating_point = OperatingPoint(no_mask=0.9)
    comparison = compare(SquareDetector(), strict, pictures)
    assert (comparison.missed.before, comparison.missed.after, comparison.verdict) == (0, 12, WORSE)
    assert compare(strict, SquareDetector(), pictures).verdict == ONLY_CROPS
    assert np.isfinite(compare(SquareDetector(), strict, []).errors.high)
